package advice

import (
	"context"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// AskWhy makes each click ask why its cell is safe or a mine, or ends that. It reports whether the cell that the player
// points at, which may be game.Outside, is to be explained at once.
func (a *Advice) AskWhy(cell int) bool {
	isNew := cell != game.Outside && !a.board.Tile(cell).IsNumber() && (!a.asking || a.current().asked != cell)
	switch {
	case isNew:
		a.asking = true
	case a.asking:
		a.ResetHintState()
		a.out.Announce(text.Get("advice.why_ended"))
	default:
		a.asking = true
		a.AskForACell()
	}
	return isNew
}

// AskForACell says that Why? needs a covered cell.
func (a *Advice) AskForACell() { a.Tell(sayPickACell, frame.Marks{}) }

func sayPickACell() Saying {
	return Saying{text.Get("offer.why"), explain.Plain(text.Get("advice.pick_a_cell"))}
}

// IsAsking reports whether a click asks Why?, and opens nothing.
func (a *Advice) IsAsking() bool { return a.asking }

// StopAsking lets clicks open cells again.
func (a *Advice) StopAsking() { a.asking = false }

// ExplainCell says why a covered cell is safe, why it is a mine, or what sets its odds.
func (a *Advice) ExplainCell(cell int) {
	if a.askPuzzle((*puzzles.Solving).Why, cell, func(reason *partial.Proof) { a.showProof(reason, cell) }) {
		return
	}
	a.Think(func(ctx context.Context, p *partial.Position) func() {
		if !p.Shows(cell) {
			return func() { a.Tell(Say("study.unseen"), frame.Marks{}) }
		}
		reason, err := p.Why(ctx, cell)
		if err != nil {
			return func() { a.TellFailure(err) }
		}
		return func() { a.showProof(reason, cell) }
	})
}
