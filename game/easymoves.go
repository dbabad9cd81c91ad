package game

import (
	"context"
	"slices"

	"minesweeper/game/solver"
)

// EasyMoves are the cells that single numbers prove, each list in row order.
type EasyMoves struct {
	// Flag is the mines that have no flag, and Open the safe cells that have none.
	Flag, Open []int
}

// InOrder returns the flags to set, and then the cells to open.
func (m EasyMoves) InOrder() (moves []Move) {
	for _, cell := range m.Flag {
		moves = append(moves, Move{Action: Flag, Cell: cell})
	}
	for _, cell := range m.Open {
		moves = append(moves, Move{Action: Open, Cell: cell})
	}
	return moves
}

// FindEasyMoves returns all that single numbers prove with nothing more opened. Call it again after opening.
// Flags may be nil. One counts as a mine only if the solver proves it so, by any reasoning.
// Some layout must fit the position. FindEasyMoves fails as [solver.FindCertain] does.
func FindEasyMoves(ctx context.Context, p solver.Position, flags []bool) (EasyMoves, error) {
	easy, err := solver.FindEasy(ctx, p, flags)
	if err != nil {
		return EasyMoves{}, err
	}
	isFlagged := func(cell int) bool { return flags != nil && flags[cell] }
	return EasyMoves{slices.DeleteFunc(easy.Mines, isFlagged), slices.DeleteFunc(easy.Safe, isFlagged)}, nil
}
