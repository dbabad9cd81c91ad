package advice

import (
	"context"

	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
)

// askPuzzle is Think for a puzzle's board. It reports false for any other.
func (a *Advice) askPuzzle(ask func(*puzzles.Solving, context.Context, int) (*explain.Explanation, error), cell int, found func(*partial.Proof)) bool {
	solving := puzzles.SolvingOn(a.board)
	if solving == nil {
		return false
	}
	snapshot := solving.Clone()
	a.think(func(ctx context.Context) func() {
		answer, err := ask(snapshot, ctx, cell)
		if err != nil {
			return func() { a.TellFailure(err) }
		}
		return func() { found(&partial.Proof{Explanation: answer}) }
	})
	return true
}

// ShowIdea proves an idea on the board as it stood, which must be on show.
func (a *Advice) ShowIdea(idea *puzzles.Idea) {
	a.think(func(ctx context.Context) func() {
		proof, _ := idea.Proof(ctx) // It fails only if it is cancelled, and is then dropped.
		return func() { a.ShowProof(proof, proof.Cell) }
	})
}

// PointerAt returns how the advice on show points at a clue that has no cell.
func (a *Advice) PointerAt(id int) frame.Pointer { return a.current().marks.At(id) }
