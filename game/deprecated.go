package game

import (
	"context"

	"minesweeper/game/solver"
)

// Review plays moves on a layout, and calls found with the index and verdict
// of each that could have lost. A first click that was safe is passed over.
// It fails only if the context ends.
//
// Deprecated: use [Game.Trial] and [Trial.Judge] on each move, which also give the moves that were proved.
func Review(ctx context.Context, layout *Layout, moves []Move, found func(move int, v Verdict)) error {
	r := reviewer{game: NewOn(layout), safe: make([]bool, layout.size.Cells())}
	r.catchUp()
	for i, m := range moves {
		if err := ctx.Err(); err != nil {
			return err
		}
		if r.isDoubtful(m) {
			v, err := r.game.Trial(m).Judge(ctx)
			if err != nil {
				return err
			}
			if v.Finding != Proved && (v.Finding != BlindStart || layout.IsMine(v.Cell)) {
				found(i, v)
			}
		}
		before := len(r.game.changes)
		if r.game.Apply(m) && m.Action == Undo {
			r.catchUp()
		} else {
			r.learn(r.game.changes[before:])
		}
	}
	return nil
}

// reviewer follows a game with the cheap rules, so that few moves need the full solver.
type reviewer struct {
	game    *Game
	tracker solver.Tracker
	safe    []bool
}

// catchUp starts the tracker anew, as it cannot forget.
func (r *reviewer) catchUp() {
	r.tracker.Reset(r.game.size.Width, r.game.size.Height, r.game.size.Mines)
	clear(r.safe)
	r.learn(r.game.changes)
}

func (r *reviewer) learn(changes []change) {
	for _, c := range changes {
		if tile := r.game.tiles[c.cell()]; tile.IsNumber() {
			r.tracker.Reveal(c.cell(), int(tile))
		}
	}
	for cell, ok := r.tracker.NextSafe(); ok; cell, ok = r.tracker.NextSafe() {
		r.safe[cell] = true
	}
}

func (r *reviewer) isDoubtful(m Move) bool {
	for _, cell := range r.game.Targets(m) {
		if !r.safe[cell] {
			return true
		}
	}
	return false
}
