package solver

import (
	"context"
	"fmt"
)

// Tracker follows one game as its cells open, and hands out cells that are
// proved safe. It does only the work that each new number causes, so a whole
// board costs about as much as a few calls of [Analyze]. It uses no floating
// point. The numbers that it is given must be true.
type Tracker struct {
	solver solver
	teams  teamLister
	// level is that of the hardest step since NextSafeUpTo last gave a cell.
	level int
}

// Reset starts on a covered board. A Tracker needs it before its first use.
func (t *Tracker) Reset(width, height, mines int) {
	t.solver.reset(width, height, mines)
	t.solver.engine.prepare(&t.solver.grid)
	t.level = 1
}

// Reveal tells the tracker the number in an open cell. A later call may change
// the number, provided that no proved cell changes with it. It panics if the
// cell is off the board, or the number is not from 0 to 8.
func (t *Tracker) Reveal(cell, number int) {
	if width, height := t.solver.width, t.solver.height; cell < 0 || cell >= width*height {
		panic(fmt.Sprintf("solver: Tracker.Reveal: cell %d is off the %dx%d board", cell, width, height))
	}
	if number < 0 || number > 8 {
		panic(fmt.Sprintf("solver: Tracker.Reveal: %d is not a number from 0 to 8", number))
	}
	t.solver.reveal(t.solver.at(cell), number)
}

// NextSafe returns a covered cell that single numbers, pairs of numbers or an
// earlier Search prove safe, and that it has not returned before.
func (t *Tracker) NextSafe() (cell int, ok bool) {
	s := &t.solver
	for {
		if cell, ok := t.takeProved(); ok {
			return cell, true
		}
		s.updateSafeAndMineCells()
		if len(s.provedSafe) == 0 && !s.applyOnePair() {
			return 0, false
		}
	}
}

func (t *Tracker) takeProved() (cell int, ok bool) {
	s := &t.solver
	for n := len(s.provedSafe); n > 0; n-- {
		at := s.provedSafe[n-1]
		s.provedSafe = s.provedSafe[:n-1]
		if s.sites[at].state == safe {
			return s.cell(at), true
		}
	}
	return 0, false
}

// NextSafeUpTo is [Tracker.NextSafe] by the easiest steps there are, of no more than
// most numbers each. The level is that of the hardest step since it last gave a cell, so
// when one step proves several cells, all but the first are of level 1. Once every mine
// is found, so are the rest. If each cell is revealed before the next call, the highest
// level that comes up is the board's grade.
//
// It takes no step of [TopLevel] itself: call [Tracker.Search], and the next cell has that level.
func (t *Tracker) NextSafeUpTo(most int) (cell, level int, ok bool) {
	for {
		if cell, ok := t.takeProved(); ok {
			level, t.level = t.level, 1
			return cell, level, true
		}
		size, stepped := t.takeEasiestStep(most)
		if !stepped {
			return 0, 0, false
		}
		t.level = max(t.level, size)
	}
}

func (t *Tracker) takeEasiestStep(most int) (level int, ok bool) {
	g := &t.solver.grid
	switch {
	case most < 1 || g.clash != 0:
		return 0, false
	case len(g.singles) > 0:
		g.updateSafeAndMineCells()
		return 1, true
	case g.minesLeft == 0 && g.unknownCells > 0:
		for at := range g.sites {
			if g.sites[at].state == unknown {
				g.settle(int32(at), safe)
			}
		}
		return 1, true
	case most >= 2 && g.applyOnePair():
		return 2, true
	}
	for size := 3; size <= min(most, mostInTeam); size++ {
		if t.teams.applyOneTeam(g, size) {
			return size, true
		}
	}
	return 0, false
}

// Search applies the complete method of [Analyze] with no more than limit work,
// and reports whether NextSafe has more to give.
func (t *Tracker) Search(ctx context.Context, limit int) bool {
	s := &t.solver
	s.engine.budget = budget{ctx: ctx, left: limit}
	unknownBefore := s.unknownCells
	_, possible := s.solve()
	if s.unknownCells < unknownBefore {
		t.level = TopLevel
	}
	return possible && len(s.provedSafe) > 0
}

// Undecided reports whether a cell is covered and proved neither safe nor a mine.
func (t *Tracker) Undecided(cell int) bool {
	return t.solver.sites[t.solver.at(cell)].state == unknown
}

// Frontier appends the open cells that touch an undecided one.
func (t *Tracker) Frontier(cells []int) []int {
	for _, at := range t.solver.liveClues() {
		cells = append(cells, t.solver.cell(at))
	}
	return cells
}
