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

func TestATotalIsNeverMadeUp(t *testing.T) {
	doc := mustRead(t, strings.Repeat("HHHHHHHHH\n", 9))
	if _, err := Encode("mine", Contents{Position: doc.Position}); doc.Size.Mines != solver.UnknownMines || err == nil {
		t.Errorf("%v was read, and written", doc.Size)
	}
	if doc.SetMines(12) != nil || doc.Position.Mines != 12 || doc.SetMines(13) == nil {
		t.Errorf("a total is not given once: %+v", doc)
	}
}

func TestNumbersThatFitOnlyAsAPartAreReadAsOne(t *testing.T) {
	for source, want := range map[string]game.Edges{
		"HHHHH\nH08HH\nHHHHH": 0, "1F\n1H": 0, "3x2\n31H\n11H": 0, "3x2x2\n31H\n11H": 0, "31H\n11H": game.AllEdges,
		"3 1 -\n1 1 -": game.AllEdges, "3F1 1..\n211 12.\n1    1.": game.AllEdges, "3F1 1..  \n211 12.  \n1    1.  ": game.AllEdges,
	} {
		if doc := mustRead(t, source); doc.Cut != want || doc.InDoubt != want {
			t.Errorf("%q: cut at %v", source, doc.Cut.Names())
		}
	}
}

func TestAScreenshotNamesItsDoubtfulCells(t *testing.T) {
	position := mustRead(t, "1F\n1H").Position
	doc, err := screenshotDocument(&picture.Reading{Position: *position, Doubtful: []bool{false, false, true, false}, Cut: game.AllEdges, InDoubt: game.AllEdges})
	if got := summary(doc, err); got != "-1: 1F 1H" {
		t.Fatalf("got %q", got)
	}
	if !slices.Contains(doc.AllNotes(), "Check this doubtful cell against the picture: row 2, column 1.") {
		t.Errorf("got %q", doc.Notes)
	}
	if got := doc.Widen(doc.DoubtfulCells()); doc.InDoubt != game.AllEdges || !slices.Equal(got, []int{9}) {
		t.Errorf("with every edge in doubt, got %v", got)
	}
}

func TestAnMBFFileMayBeginLikeAPicture(t *testing.T) {
	for _, size := range []game.Size{{Width: 255, Height: 10, Mines: 5}, {Width: 77, Height: 77, Mines: 42}} {
		layout, _ := game.Deal(size, game.FirstAnywhere, 0, 1)
		data, _ := Encode("mbf", Contents{Layout: layout})
		if doc, err := parse(t.Context(), data, "mbf"); err != nil || doc.Size != size {
			t.Errorf("%v: %v", size, err)
		}
	}
}
