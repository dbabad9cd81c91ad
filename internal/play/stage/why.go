package stage

import (
	"context"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// AskWhy explains the covered cell that the player points at, and from then on each one that is clicked.
// Asked again with no new cell to explain, it ends.
func (a *Advice) AskWhy() {
	cell, f := a.base.Input.PointedCell(), a.current()
	isNew := cell != game.Outside && !a.mode.Tile(cell).IsNumber() && (!a.asking || f == nil || f.asked != cell)
	switch {
	case isNew:
		a.asking = true
		a.ExplainCell(cell)
	case a.asking:
		a.ResetHintState()
		a.base.Out.Announce(text.Get("advice.why_ended"))
	default:
		a.asking = true
		a.Tell(sayPickACell, Marks{})
	}
}

func sayPickACell() Saying {
	return Saying{text.Get("offer.why"), explain.Plain(text.Get("advice.pick_a_cell"))}
}

// IsAsking reports whether a click asks Why?, and opens nothing.
func (a *Advice) IsAsking() bool { return a.asking }

// ExplainCell says why a covered cell is safe, why it is a mine, or what sets its odds.
func (a *Advice) ExplainCell(cell int) {
	if a.mode.Tile(cell).IsNumber() {
		a.Tell(sayPickACell, Marks{})
		return
	}
	a.mode.WithHelp(func() {
		a.Think(func(ctx context.Context, p *game.Position) func() {
			reason, err := explain.Why(ctx, p.Position, p.Flags, cell)
			if err != nil {
				return func() { a.TellFailure(err) }
			}
			return func() { a.ShowProof(reason, cell) }
		})
	})
}
