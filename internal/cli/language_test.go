package cli

import (
	"regexp"
	"strings"
	"testing"

	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/text"
)

// technical is what stays as it is in any language: commands, flags, their values, files and signs.
var technical = regexp.MustCompile(`\(first click at row \d+, column \d+\)|` +
	`--?[a-z-]+|\bH+\b|\.?\b(` +
	`minesweeper|analyze|generate|autoplay|info|convert|stats|import|backup|help|completion|FILE|IN|OUT|PATH|` +
	`lines|colours|cross|knight|quad|triplet|original|wide|beginner|intermediate|expert|ranking|opening|luck|warn|en|XA|de|es|tr|zh|CN|Hans|txt|mine|mbf|id|rawvf|evf|grid|missing)\b`)

func TestEveryWordOfTheCommandsComesFromTheCatalogue(t *testing.T) {
	defer text.Use(text.English)
	t.Chdir(t.TempDir())
	if err := storetest.Fill("data", 30); err != nil {
		t.Fatal(err)
	}
	const position, replay = "3x2x2\nHHH\n121\n", "Width: 4\nHeight: 2\nMines: 1\nBoard:\n000*\n0000\n0 lc (8 8)\n0 lr (8 8)\n1 lc (56 8)\n1 lr (56 8)\n"
	for line, input := range map[string]string{
		"--help": "", "analyze --help": "", "generate --help": "", "autoplay --help": "", "info --help": "", "convert --help": "",
		"stats --help": "", "import --help": "", "backup --help": "", "--width 0": "", "missing.txt": "", "convert": "", "convert - 1.mine": position,
		"analyze -": position, "analyze - --mines 1": position, "analyze - --mines 0": "1H0", "info -": "- - -\n1 2 1", "info - --route": replay,
		"generate --seed 1": "", "generate --no-guess --mines 254": "", "autoplay --games 5": "", "stats": "", "import .": "",
	} {
		r := run(input, append(strings.Fields(line), "--lang", text.Pseudo, "--data-dir", "data")...)
		if words := regexp.MustCompile(`[a-zA-Z]{2,}`).FindAllString(technical.ReplaceAllString(r.stdout+r.stderr, ""), -1); words != nil {
			t.Errorf("%s: %q", line, words)
		}
	}
}

func TestColumnsLineUpWithWideLetters(t *testing.T) {
	rows := [][]string{{"用时", "1"}, {"3BV", "22"}}
	if got := aligned(rows, toLeft) + aligned(rows, toRight); got != "用时  1\n3BV   22\n  用时   1\n   3BV  22\n" {
		t.Errorf("got %q", got)
	}
}
