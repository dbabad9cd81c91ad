package cli

import (
	"os"
	"strings"
	"testing"

	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/text"
)

// lostReplay ends on a needless risk, so that its review has a sentence.
const lostReplay = "Width: 4\nHeight: 2\nMines: 1\nBoard:\n000*\n0000\n0 lc (8 8)\n0 lr (8 8)\n1.25 lc (56 8)\n1.25 lr (56 8)\n"

func speak(t *testing.T, system string) {
	for _, name := range []string{"LANG", "LC_ALL", "LANGUAGE"} {
		t.Setenv(name, system)
	}
}

// forPrograms returns all that the commands write for other programs to read.
func forPrograms(t *testing.T) string {
	var all strings.Builder
	for _, c := range []struct{ line, input, file string }{
		{line: "analyze - --json", input: "3x2x2\nHHH\n121\n3x3x2\n1HH\nHHH\nHHH\n2x1x1\n3H\n"},
		{line: "info - missing --json --route", input: lostReplay},
		{line: "info - --json", input: "- - -\n1 2 1"},
		{line: "generate --seed 1 --grade fiendish --first-click OPENING --json"},
		{line: "generate --seed 1 --drill 1-2 --json"},
		{line: "import missing --json"},
		{line: "stats --json"},
		{line: "stats --csv"},
		{line: "generate --seed 1 --no-guess -o board.txt", file: "board.txt"},
		{line: "generate --seed 1 -o board.ID", file: "board.ID"},
		{line: "convert board.ID board.MINE", file: "board.MINE"},
		{line: "convert - game.rawvf", input: lostReplay, file: "game.rawvf"},
		{line: "convert - game.evf", input: lostReplay, file: "game.evf"},
	} {
		r := runAsGiven(c.input, append(strings.Fields(c.line), "--data-dir", "data")...)
		written := r.stdout
		if c.file != "" {
			contents, _ := os.ReadFile(c.file) // A missing file fails below.
			written = string(contents)
		}
		if written == "" {
			t.Fatalf("%s wrote nothing: %s", c.line, r.stderr)
		}
		all.WriteString(written)
	}
	return all.String()
}

func TestJSONAndCSVAndFilesIgnoreTheSystemsLanguage(t *testing.T) {
	defer text.Use(text.English)
	t.Chdir(t.TempDir())
	if err := storetest.Fill("data", 30); err != nil {
		t.Fatal(err)
	}
	speak(t, "en_US.UTF-8")
	want := forPrograms(t)
	if !strings.Contains(want, `"time_seconds":1.25`) {
		t.Errorf("no decimal point in %s", want)
	}
	for _, system := range []string{"de_DE.UTF-8", "tr_TR.UTF-8"} {
		speak(t, system)
		if got := forPrograms(t); got != want {
			t.Errorf("under %s:\n%s\nin place of\n%s", system, got, want)
		}
	}
}

func TestLangChangesTheSentencesInJSON(t *testing.T) {
	defer text.Use(text.English)
	const position = "3x2x2\nHHH\n121\n"
	english, other := run(position, "analyze", "-", "--json"), run(position, "analyze", "-", "--json", "--lang", text.Pseudo)
	expectJSON(t, other.stdout, `{"safe": [[0, 1]]}`)
	if other.stdout == english.stdout {
		t.Errorf("still %s", other.stdout)
	}
}
