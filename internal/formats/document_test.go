package formats

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/picture"
)

func mustRead(t *testing.T, source string) *Document {
	t.Helper()
	doc, err := Read(strings.NewReader(source), "in")
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestNotesSayHowABoardWasRead(t *testing.T) {
	for source, want := range map[string]string{
		"3x2x1\nH10\nH10":           "",
		"*..\n...":                  "",
		"- 1 0\n- 1 0":              `Read as 3x2. "-" is taken for a covered cell.`,
		"  A B C\n1 H 1 _\n2 H 1 _": `Read as 3x2. The row or column labels are left out. "_" is taken for an open zero.`,
		":duck: :one:\n:one: :one:": `Read as 2x2. ":duck:" is taken for a mine.`,
	} {
		if got := strings.Join(mustRead(t, source).Notes, " "); got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestAStandardSizeTakesItsTotalIfTheNumbersAllow(t *testing.T) {
	covered := func(width, height int) string { return strings.Repeat(strings.Repeat("H", width)+"\n", height) }
	for source, want := range map[string]int{
		covered(9, 9): 10, covered(8, 8): 10, covered(16, 16): 40, covered(30, 16): 99, covered(16, 30): 99,
		covered(9, 8): solver.UnknownMines,
		"H10000000\n110000000\n" + strings.Repeat("000000000\n", 7): solver.UnknownMines,
	} {
		doc := mustRead(t, source)
		if doc.Size.Mines != want || doc.Position.Mines != want || doc.TotalAssumed != (want != solver.UnknownMines) {
			t.Errorf("%v, assumed: %v; want %d mines", doc.Size, doc.TotalAssumed, want)
		}
	}
	doc := mustRead(t, covered(9, 9))
	if len(doc.Notes) != 1 || doc.SetMines(12) != nil || doc.Position.Mines != 12 || doc.TotalAssumed || len(doc.Notes) != 0 {
		t.Errorf("an assumed total was not replaced: %+v", doc)
	}
	if doc.SetMines(13) == nil {
		t.Error("a given total was replaced")
	}
}

func TestAScreenshotNamesItsDoubtfulCells(t *testing.T) {
	position := mustRead(t, "1F\n1H").Position
	doc, err := screenshotDocument(&picture.Reading{Position: *position, Doubtful: []bool{false, false, true, false}})
	if got := summary(doc, err); got != "-1: 1F 1H" {
		t.Fatalf("got %q", got)
	}
	if !slices.Contains(doc.Notes, "Check this doubtful cell against the picture: row 2, column 1.") {
		t.Errorf("got %q", doc.Notes)
	}
	if doc.AddLines(1, 0, 1, 0); !slices.Contains(doc.Notes, "Check this doubtful cell against the picture: row 3, column 2.") {
		t.Errorf("with cut edges, got %q", doc.Notes)
	}
}

func TestAnMBFFileMayBeginLikeAPicture(t *testing.T) {
	for _, size := range []game.Size{{Width: 255, Height: 10, Mines: 5}, {Width: 77, Height: 77, Mines: 42}} {
		layout, _ := game.Deal(size, game.FirstAnywhere, 0, 1)
		data, _ := Encode("mbf", Contents{Layout: layout})
		if doc, err := parse(data, "mbf"); err != nil || doc.Size != size {
			t.Errorf("%v: %v", size, err)
		}
	}
}
