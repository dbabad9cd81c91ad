// Package puzzles makes, rates and encodes puzzles under any rules, and rates the player who solves them.
package puzzles

import (
	"context"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
)

// Puzzle is a small board, partly open, that proof alone clears. No single clue settles a cell at its start.
type Puzzle struct {
	Board *rules.Board
	// Layout is nil unless the puzzle is a position of the classic game.
	Layout *game.Layout
	// Rating is estimated from the easiest way through, and not from players' results.
	Rating int
	// Ideas counts the places on that way where easy moves stop.
	Ideas int
	Key   Key

	open, flags logic.Cells
	steps       []ratedStep
}

// From plays the easy moves that follow from the cells that some moves open on a classic board, and rates the rest.
// It is nil if that needs a guess, or no idea. The board must be no larger than a puzzle.
func From(ctx context.Context, layout *game.Layout, moves []game.Move) *Puzzle {
	size := layout.Size()
	board := rules.Board{Shape: rules.NewShape(rules.Classic, size.Width, size.Height, logic.Cells{}), Mines: logic.CellsOf(layout.Mines()...)}
	var open logic.Cells
	for _, move := range moves {
		if move.Action == game.Open {
			open = open.Plus(logic.CellsOf(move.Cell))
		}
	}
	p, _ := newPuzzle(ctx, board, open)
	return p
}

// newPuzzle is From for any board. Its errors are clauses about a code.
func newPuzzle(ctx context.Context, board rules.Board, open logic.Cells) (*Puzzle, error) {
	const codeLimit = workLimit / 20 // A code may hold any board, and is to be refused at once.
	f, start := finder{ctx: ctx, proofLimit: codeLimit}, positionOf(&board, open, logic.Cells{})
	start.playEasyMoves()
	if start.isCleared() {
		return nil, errNoThought
	}
	w, isCleared := f.easiestWay(start, anyLength)
	if !isCleared && (f.gaveUp || f.reasoner.GaveUp()) {
		return nil, errTooHard
	}
	if !isCleared {
		return nil, errNeedsAGuess
	}
	p := &Puzzle{Board: &board, Rating: w.rating(), Ideas: len(w.ideas), Key: w.hardest.key, open: start.open, flags: start.known, steps: w.steps}
	if board.Rules == rules.Classic && board.Silent.IsEmpty() && board.Cells.Count() == board.Size().Cells() {
		p.Layout, _ = game.NewLayout(board.Width, board.Height, board.Mines.List()) // It has a safe cell, and the mines are its own.
	}
	return p, nil
}

// Begin returns the puzzle, ready to be solved.
func (p *Puzzle) Begin() *Solving {
	return &Solving{Puzzle: p, at: positionOf(p.Board, p.open, p.flags), flags: p.flags}
}
