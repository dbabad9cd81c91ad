package coach

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// fewestBySearch tries every order of moves on the numbers that were open at the start.
func fewestBySearch(task Task) int {
	start := task.Game()
	seen := map[string]bool{}
	for clicks, level := 1, [][]game.Move{task.Moves}; ; clicks++ {
		var next [][]game.Move
		for _, moves := range level {
			g := game.Rebuild(task.Layout, moves)
			for cell := range parSize.Cells() {
				move := game.Move{Action: game.Open, Cell: cell}
				if start.Tile(cell).IsNumber() {
					move.Action = game.Chord
				} else if task.Layout.IsMine(cell) {
					move.Action = game.Flag
				}
				if g.Tile(cell) == game.Flagged || !g.Apply(move) {
					continue
				}
				if g.Status() == game.Won {
					return clicks
				}
				if key := strings.Join(g.Visible().Rows(), ""); !seen[key] {
					seen[key], next = true, append(next, append(slices.Clone(moves), move))
				}
				g.Apply(game.Move{Action: game.Undo})
			}
		}
		level = next
	}
}

func TestParIsTheFewestClicksThatCanBeSeen(t *testing.T) {
	for seed := range uint64(10) {
		task, _ := NewParTask(t.Context(), seed)
		g := task.Game()
		certain, _ := solver.FindCertain(t.Context(), g.Position(), solver.DefaultLimit)
		if len(certain.Mines) != parSize.Mines {
			t.Errorf("seed %d: some mines cannot be seen", seed)
		}
		for _, move := range task.Way {
			g.Apply(move)
		}
		if fewest := fewestBySearch(task); g.Status() != game.Won || len(task.Way) != fewest {
			t.Errorf("seed %d: the way is %v, and the fewest are %d", seed, task.Way, fewest)
		}
	}
}
