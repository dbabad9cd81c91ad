package game

import (
	"context"
	"slices"

	"minesweeper/game/solver"
)

// Waiting is a game as it would stand if the player had waited: if they had opened every provably
// safe cell, again and again, before taking a risk.
type Waiting struct {
	layout   *Layout
	tracker  solver.Tracker
	position solver.Position
}

// NewWaiting starts on a covered board.
func NewWaiting(layout *Layout) *Waiting {
	w := &Waiting{layout: layout, position: CoveredPosition(layout.size).Position}
	w.tracker.Reset(layout.size.Width, layout.size.Height, layout.size.Mines)
	return w
}

// Open opens a safe cell, unless it is open.
func (w *Waiting) Open(cell int) {
	if w.position.Cells[cell] == solver.Covered {
		w.position.Cells[cell] = int8(w.layout.Number(cell))
		w.tracker.Reveal(cell, w.layout.Number(cell))
	}
}

// Settles opens provably safe cells until a cell is proved safe or a mine. It reports false if they run out first.
func (w *Waiting) Settles(ctx context.Context, cell int) bool {
	for w.tracker.Undecided(cell) {
		if safe, ok := w.tracker.NextSafe(); ok {
			w.Open(safe)
		} else if w.tracker.Undecided(cell) && !w.tracker.Search(ctx, solver.DefaultLimit) {
			break
		}
	}
	return !w.tracker.Undecided(cell)
}

// region returns the undecided cells that a cell is joined to, by touching or by sharing a number.
func (w *Waiting) region(cell int) []int {
	region, isSeen := []int{cell}, make([]bool, len(w.position.Cells))
	isSeen[cell] = true
	for queue := []int{cell}; len(queue) > 0; queue = queue[1:] {
		isCovered := w.position.Cells[queue[0]] == solver.Covered
		for _, next := range w.layout.size.Neighbours(queue[0], new([8]int)) {
			switch {
			case isSeen[next]:
			case w.tracker.Undecided(next):
				isSeen[next], region, queue = true, append(region, next), append(queue, next)
			case isCovered && w.position.Cells[next] != solver.Covered:
				isSeen[next], queue = true, append(queue, next)
			}
		}
	}
	slices.Sort(region)
	return region
}

// Waiting starts from the position before the move.
func (t Trial) Waiting() *Waiting {
	w := NewWaiting(t.layout)
	for cell, number := range t.position.Cells {
		if number != solver.Covered {
			w.Open(cell)
		}
	}
	return w
}

// Moves lead a new game to where the waiting has come, with a flag on every proved mine.
func (w *Waiting) Moves() []Move {
	p := Position{Position: w.position, Flags: make([]bool, len(w.position.Cells))}
	for _, mine := range w.layout.Mines() {
		p.Flags[mine] = !w.tracker.Undecided(mine)
	}
	return p.Moves()
}

// RateEarlyGuess rates a guess that waiting has not settled, beside the other cells of its region.
// It takes the verdict's Cell and Risk, and fails only if the context ends.
func (w *Waiting) RateEarlyGuess(ctx context.Context, v Verdict) (Verdict, error) {
	a, err := solver.Analyze(ctx, w.position, solver.DefaultLimit)
	if err != nil || !a.Exact {
		return Verdict{Kind: TooHard, Cell: v.Cell, Risk: v.Risk, Evidence: Outside}, err
	}
	v.Kind, v.IsEarly, v.LaterRisk = ForcedGuess, true, a.Probability[v.Cell]
	v.Best = solver.Guess{Cell: v.Cell, Risk: v.LaterRisk}
	for _, cell := range w.region(v.Cell) {
		if a.Probability[cell] < v.Best.Risk {
			v.Best = solver.Guess{Cell: cell, Risk: a.Probability[cell]}
		}
	}
	v.Evidence, v.LowestRisk = v.Best.Cell, v.Best.Risk
	v.Good = IsNearlyAsSafe(v.LaterRisk, v.LowestRisk) || a.IsCoinToss(ctx, v.Cell)
	if !v.Good {
		_, v.Good, _ = a.RateGuess(ctx, v.Cell) // It may tell enough to be worth its risk.
	}
	return v, ctx.Err()
}
