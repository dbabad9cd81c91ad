package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers is the direction of every import between our packages: each may import only those in earlier rows.
var layers = [][]string{
	{"game/logic", "game/solver/prospect", "internal/text/flattoml"},
	{"game/solver", "utils", "internal/parallel", "internal/qt", "internal/dev/cputime", "internal/dev/proptest", "internal/dev/xtest"},
	{"game"},
	{"game/route", "game/autoplay", "game/input"},
	{"internal/text", "internal/records/history"},
	{"internal/formats/safefile", "internal/formats/plaintext", "internal/formats/picture", "internal/coach/explain", "internal/dev/fit"},
	{"internal/formats/grid", "internal/coach/puzzles/rules", "internal/records/store"},
	{"internal/formats", "internal/dev/storetest"},
	{"internal/cli/launch", "internal/formats/replay", "internal/coach/review", "internal/coach/partial"},
	{"internal/coach/puzzles"},
	{"internal/coach", "internal/records/archive", "internal/dev/humantimes", "internal/dev/propose"},
	{"internal/coach/findings"},
	{"internal/records"},
	{"internal/play/frame"},
	{"internal/play/background"},
	{"internal/play/advice", "internal/play/notes"},
	{"internal/play/mode"},
	{"internal/play/live", "internal/play/viewer", "internal/play/study", "internal/play/puzzle"},
	{"internal/play/guide"},
	{"internal/play", "internal/cli"},
	{"widgets/internal/style"},
	{"widgets/internal/panel", "widgets/internal/dialogs"},
	{"widgets"},
	{""},
}

func layerOf(name string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, name) })
}

func mayImport(name, imported string) bool {
	isWindow := strings.HasPrefix(name, "widgets")
	switch imported {
	case "internal/qt":
		return isWindow
	case "internal/records/store":
		return slices.Contains([]string{"internal/records", "internal/records/archive", "internal/dev/storetest"}, name)
	case "internal/play/live", "internal/play/viewer", "internal/play/study", "internal/play/guide":
		return name == "internal/play"
	case "internal/play/puzzle":
		return name == "internal/play/guide"
	}
	if strings.HasPrefix(imported, "internal/dev/") && !strings.HasPrefix(name, "internal/dev/") ||
		strings.HasPrefix(imported, "internal/play") && name == "internal/cli" {
		return false
	}
	return layerOf(imported) < layerOf(name)
}

// The rules touch no file, clock, logger or global random source. They use time for Duration, and rand for a seeded PCG.
var pure = []string{
	"cmp", "context", "embed", "encoding/json", "errors", "fmt", "image", "iter", "maps", "math", "math/bits", "math/rand/v2",
	"slices", "sync", "sync/atomic", "time",
}

func TestImportsPointOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	short := func(path string) string { return strings.TrimPrefix(strings.TrimPrefix(path, "minesweeper"), "/") }
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		name := short(paths[0])
		for _, path := range paths[1:] {
			switch ours := strings.HasPrefix(path, "minesweeper/"); {
			case ours && !mayImport(name, short(path)),
				path == "C" && name != "internal/qt",
				!ours && strings.HasPrefix(name, "game") && !slices.Contains(pure, path):
				t.Errorf("%s must not import %s", paths[0], path)
			}
		}
	}
}

func TestInternalIsAShortListing(t *testing.T) {
	if entries, err := os.ReadDir("internal"); err != nil || len(entries) > 9 {
		t.Errorf("internal/ has %d entries (%v), want nine at most", len(entries), err)
	}
}
