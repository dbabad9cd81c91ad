package review

import (
	"minesweeper/game"
	"minesweeper/game/solver"
)

// pairReasoner knows all that steps of one or two numbers prove from the open cells.
type pairReasoner struct {
	tracker solver.Tracker
	// told is how many of the open cells the tracker knows. At 0 it starts anew.
	told int
	// safe are the cells that it has proved, in that order. Some have opened since.
	safe []int
}

// forgetBeyond follows an undo. A tracker cannot forget a part of what it knows.
func (r *pairReasoner) forgetBeyond(opened int) {
	if r.told > opened {
		r.told = 0
	}
}

func (r *pairReasoner) catchUp(layout *game.Layout, opened []int) {
	if r.told == 0 {
		size := layout.Size()
		r.tracker.Reset(size.Width, size.Height, size.Mines)
		r.safe = nil
	}
	for _, cell := range opened[r.told:] {
		r.tracker.Reveal(cell, layout.Number(cell))
	}
	r.told = len(opened)
	for cell, _, ok := r.tracker.NextSafeUpTo(2); ok; cell, _, ok = r.tracker.NextSafeUpTo(2) {
		r.safe = append(r.safe, cell)
	}
}

func (r *pairReasoner) hasSettled(cell int) bool { return !r.tracker.Undecided(cell) }

// firstSafe returns the covered cell that was proved first, whose proof rests on no other safe cell.
func (r *pairReasoner) firstSafe(isOpen func(cell int) bool) (cell int, ok bool) {
	for len(r.safe) > 0 && isOpen(r.safe[0]) {
		r.safe = r.safe[1:]
	}
	if len(r.safe) == 0 {
		return 0, false
	}
	return r.safe[0], true
}
