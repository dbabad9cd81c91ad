package solver

import (
	"context"
	"slices"

	"minesweeper/game/logic"
)

// ProofOf returns a step of few numbers that proves a cell safe, with no flag and no earlier step.
// It fails with [ErrNoSafeCell] if that is not one of a.Safe.
func (a *Analysis) ProofOf(ctx context.Context, cell int) (logic.Step, error) {
	if !slices.Contains(a.Safe, cell) {
		return logic.Step{}, ErrNoSafeCell
	}
	s := borrow(ctx, a.position, 0)
	defer s.release()
	proof, found := s.reasonerOf(s.clues, true).Proof(cell)
	if !found {
		proof = s.stepOfEveryNumber(cell, false, true)
	}
	return proof, ctx.Err()
}

// stepOfEveryNumber is the proof of a certain cell for which the work limit allowed no shorter one.
func (g *grid) stepOfEveryNumber(cell int, isMine, usesTotal bool) logic.Step {
	step := logic.Step{Clues: g.cells(g.liveClues()), UsesTotal: usesTotal, Safe: []int{cell}}
	if isMine {
		step.Mines, step.Safe = step.Safe, nil
	}
	return step
}

// Example returns the mines of a layout that fits a position and has one in a given cell,
// among the cells that numbers touch. It is nil if it finds none.
func Example(ctx context.Context, p Position, cell int) []int {
	s := borrow(ctx, p, 0)
	defer s.release()
	return s.reasonerOf(s.clues, p.Mines != UnknownMines).Example(cell)
}
