package records

import (
	"path/filepath"
	"slices"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

func TestAnExportComesBackOnTheBoardsThatItWasPlayedOn(t *testing.T) {
	here, there, size := openEmpty(t), openEmpty(t), game.Size{Width: 9, Height: 9, Mines: 1}
	for i, dealing := range []game.Dealing{
		{}, {FirstClick: game.FirstSafe}, {FirstClick: game.FirstAnywhere}, {Grade: game.Hard}, {FirstClick: game.FirstSafe, Guesses: game.Fair},
	} {
		dealing.Size = size
		g := history.Game{ID: int64(i + 1), Layout: must(game.NewLayout(9, 9, []int{80 - 9*i})), Moves: []game.Move{{Cell: 0}}, Assisted: i == 4}
		g.Dealing = dealing
		here.Games.Finish(g, history.Won, history.Figures{}, nil)
	}
	path := filepath.Join(t.TempDir(), "all.zip")
	must(0, here.Games.Export(t.Context(), path, history.Filter{}, func(int, int) {}))
	must(there.Import(t.Context(), []string{path}, nil))
	boards := func(r *Records) (boards []history.Board) {
		for _, totals := range must(r.db.Totals()) {
			boards = append(boards, totals.Board)
		}
		return boards
	}
	if !slices.Equal(boards(here), boards(there)) {
		t.Errorf("got %+v", boards(there))
	}
}
