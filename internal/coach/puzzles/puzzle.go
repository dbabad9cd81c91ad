// Package puzzles makes, rates and encodes puzzles, and rates the player who solves them.
package puzzles

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// Puzzle is a small board, partly open, that proof alone clears. No single number gives its first safe cell.
type Puzzle struct {
	// The position's flags are all provably mines.
	game.Position
	Layout *game.Layout
	// Ideas are the places where single numbers stop, on the easiest way through.
	Ideas []Idea
	// Rating is estimated from the costs of the ideas, and not from players' results.
	Rating int
}

// From plays the easy moves that follow from some open cells, and rates the rest.
// It is nil if that needs a guess, or no idea.
func From(ctx context.Context, layout *game.Layout, open []int) *Puzzle {
	s := &Solving{Game: game.NewOn(layout), known: make([]bool, layout.Size().Cells())}
	for _, cell := range open {
		s.Game.Apply(game.Move{Action: game.Open, Cell: cell})
	}
	s.PlayEasyMoves(ctx)
	p := &Puzzle{Position: game.Position{Position: s.Game.Position(), Flags: slices.Clone(s.known)}, Layout: layout}
	ideas, isCleared := s.finish(ctx)
	if !isCleared || len(ideas) == 0 {
		return nil
	}
	p.Ideas, p.Rating = ideas, ratingOf(costOf(ideas))
	return p
}

// after returns what is left of the puzzle after some of its ideas. It is nil if most of the board is open by then.
func (p *Puzzle) after(ctx context.Context, ideas int) *Puzzle {
	if ideas == 0 {
		return p
	}
	s := p.Begin()
	for range ideas {
		s.takeEasiestIdea(ctx)
	}
	if size := s.Game.Size(); 3*s.Game.Score() > 2*(size.Cells()-size.Mines) {
		return nil
	}
	// Its flags must follow from its open cells, as a code has no others.
	rest := From(ctx, p.Layout, OpenCells(s.Game.Position()))
	if rest == nil || costOf(rest.Ideas) != costOf(p.Ideas[ideas:]) {
		return nil
	}
	return rest
}

// OpenCells lists the cells that show a number.
func OpenCells(p solver.Position) (cells []int) {
	for cell, number := range p.Cells {
		if number != solver.Covered {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Begin returns the puzzle, ready to be solved.
func (p *Puzzle) Begin() *Solving {
	return &Solving{Game: game.Rebuild(p.Layout, p.Moves()), known: slices.Clone(p.Flags)}
}
