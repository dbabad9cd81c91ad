package coach

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/solver"
)

func TestAnAnswerIsJudgedByProofAndNotByTheMines(t *testing.T) {
	lucky := 0
	for seed, pattern := range solver.Patterns() {
		drill, err := NewDrill(t.Context(), pattern, uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		task := drill.Task()
		g := task.Game()
		if !slices.Equal(g.Position().Cells, drill.Cells) || !slices.Equal(flagsOf(g), drill.Flags) {
			t.Fatalf("%s: the task is not the drill", pattern)
		}
		for cell := range g.Size().Cells() {
			if g.Tile(cell) != game.Covered {
				continue
			}
			answer, err := task.Judge(t.Context(), g.Trial(game.Move{Cell: cell}))
			if err != nil || answer.Right != slices.Contains(drill.Safe, cell) || len(answer.Reason.Pages) == 0 {
				t.Fatalf("%s, cell %d: got %+v, %v", pattern, cell, answer, err)
			}
			isLucky := !answer.Right && !drill.Layout.IsMine(cell)
			if !answer.Right && isLucky != strings.Contains(answer.Objection(), "luck") {
				t.Errorf("%s, cell %d: %q", pattern, cell, answer.Objection())
			}
			if isLucky {
				lucky++
			}
		}
	}
	if lucky == 0 {
		t.Error("no lucky click was tried")
	}
}
