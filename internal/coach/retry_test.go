package coach

import (
	"math/rand/v2"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach/review"
)

func TestEveryRetryCanBeAnsweredAndNeverAsksForTheCellThatExploded(t *testing.T) {
	size, prompts := game.Size{Width: 9, Height: 9, Mines: 18}, map[string]bool{}
	for seed := range uint64(60) {
		layout, _ := game.Deal(size, game.FirstOpening, 0, seed)
		g := game.NewOn(layout)
		for i, cell := range append([]int{0}, rand.New(rand.NewPCG(seed, 0)).Perm(size.Cells())...) {
			if g.Apply(game.Move{Cell: cell, At: time.Duration(i) * 2 * time.Second}); g.Status() == game.Lost {
				g.Apply(game.Move{Action: game.Undo})
			}
		}
		report, _ := review.Assess(t.Context(), layout, g.Moves(), nil, game.ByLuck)
		for _, mistake := range report.Mistakes() {
			task := Retry(t.Context(), layout, g.Moves(), mistake)
			prompts[task.Prompt] = true
			if task.Goal == FindReason {
				if len(task.Reasons) == 0 || !task.Game().Tile(task.Reasons[0]).IsNumber() {
					t.Errorf("seed %d: %+v has no reason", seed, mistake)
				}
				continue
			}
			cell := mistake.Verdict.Evidence
			if answer, _ := task.Judge(t.Context(), task.Game().Trial(game.Move{Cell: cell})); !answer.Right || !task.IsInPlace(cell) || cell == mistake.Cell {
				t.Errorf("seed %d: %s is not answered by the evidence of %+v", seed, task.Prompt, mistake)
			}
		}
	}
	if len(prompts) < 5 {
		t.Errorf("the games met only %v", prompts)
	}
}
