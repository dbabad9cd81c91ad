package solver

import (
	"context"
	"fmt"
	"math"
	"slices"

	"minesweeper/game/logic"
)

// Tracker follows one game as its cells open, and hands out cells that are
// proved safe. It does only the work that each new number causes, so a whole
// board costs about as much as a few calls of [Analyze]. It uses no floating
// point. The numbers that it is given must be true.
type Tracker struct {
	solver solver
	// linked is memory for applyOneStep.
	linked []int32
	// level is that of the hardest step since NextSafeUpTo last gave a cell.
	level int
}

// Reset starts on a covered board. A Tracker needs it before its first use.
func (t *Tracker) Reset(width, height, mines int) {
	t.solver.reset(width, height, mines)
	t.solver.engine.prepare(&t.solver.grid)
	t.level = 1
}

// Load is [Tracker.Reset] for a game that is under way. Flags may be nil. One counts as a mine
// if any reasoning proves it so. Load fails as [FindCertain] does.
func (t *Tracker) Load(ctx context.Context, p Position, flags []bool) error {
	if err := p.validateWith(flags); err != nil {
		return err
	}
	s := &t.solver
	s.begin(ctx, p, 0, true)
	s.updateSafeAndMineCells()
	t.level = 1
	var inDoubt []int
	for cell, flagged := range flags {
		if flagged && t.Undecided(cell) {
			inDoubt = append(inDoubt, cell)
		}
	}
	if len(inDoubt) == 0 {
		return nil
	}
	certain, err := FindCertain(ctx, p, DefaultLimit)
	if err != nil {
		return err
	}
	for _, cell := range inDoubt {
		if _, isMine := slices.BinarySearch(certain.Mines, cell); isMine {
			s.settle(s.at(cell), mine)
		}
	}
	return nil
}

// TakeEasy returns what single numbers have proved since it was last called, each list in row order.
func (t *Tracker) TakeEasy() (mines, safe []int) {
	s := &t.solver
	s.updateSafeAndMineCells()
	mines, safe = s.cells(s.provedMines), s.cells(s.provedSafe)
	s.provedMines, s.provedSafe = s.provedMines[:0], s.provedSafe[:0]
	return mines, safe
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
// when one step proves several cells, all but the first are of level 1. When no mine is left to find,
// every other cell is safe at level 1. If each cell is revealed before the next call, the
// highest level that comes up is the board's grade.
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
	for size := 3; size <= most && size < TopLevel; size++ {
		if t.applyOneStep(size) {
			return size, true
		}
	}
	return 0, false
}

// applyOneStep settles the cells of the first step of so many numbers, once smaller steps prove nothing.
// The logic is given only what one changed number can reach, so the cost does not grow with the board.
func (t *Tracker) applyOneStep(size int) bool {
	g, reasoner := &t.solver.grid, &t.solver.reasoner
	var cells [8]int
	for queue := g.queue(size); len(*queue) > 0; g.passOn(size) {
		linked := t.withinReach((*queue)[len(*queue)-1], size)
		if len(linked) < size {
			continue
		}
		reasoner.Reset(context.Background(), math.MaxInt)
		reasoner.Add(g.clueAt(linked[0], &cells))
		for _, at := range linked[1:] {
			reasoner.AddTried(g.clueAt(at, &cells))
		}
		if step, found := reasoner.Next(size); found {
			g.settleStep(step)
			return true
		}
	}
	return false
}

// withinReach returns a number, and those that can be in a step of a size with it. It leaves out those that still wait for their own turn.
func (t *Tracker) withinReach(first int32, size int) []int32 {
	g := &t.solver.grid
	var buffer [len(overlaps)]int32
	t.linked = append(t.linked[:0], first)
	for links, inner := 1, 0; links < size; links++ {
		ring := t.linked[inner:]
		inner = len(t.linked)
		for _, at := range ring {
			for _, other := range g.appendLinked(buffer[:0], at) {
				if g.sites[other].queued&queuedFor(size) == 0 && !slices.Contains(t.linked, other) {
					t.linked = append(t.linked, other)
				}
			}
		}
	}
	return t.linked
}

// EasiestSafe returns every safe cell of the least level, in row order, once [Tracker.NextSafe] gives no more.
// The tracker learns only the mines that steps below [TopLevel] find, so a count of such ideas is the same for any solver.
func (t *Tracker) EasiestSafe(ctx context.Context, limit int) (cells []int, level int) {
	s := &t.solver
	s.engine.ctx = ctx
	// Counting the layouts is quicker than trying every team in vain.
	truth := s.borrowCopy()
	defer truth.release()
	truth.engine.left = limit
	truth.engine.prepare(&truth.grid)
	if _, possible := truth.solve(); !possible || len(truth.provedSafe) == 0 {
		return nil, 0
	}
	var buffer [8]int
	s.reasoner.Reset(ctx, explanationLimit)
	for _, at := range s.liveClues() {
		// Every step has a number that touches a certain cell.
		if s.sites[at].unknowns == truth.sites[at].unknowns {
			s.reasoner.AddTried(s.clueAt(at, &buffer))
		} else {
			s.reasoner.Add(s.clueAt(at, &buffer))
		}
	}
	mines, cells, level := s.reasoner.EasiestSafe()
	s.settleStep(logic.Step{Mines: mines})
	if len(cells) > 0 {
		return cells, level
	}
	if s.minesLeft > 0 {
		level = TopLevel
	}
	return truth.cells(truth.provedSafe), level
}

// Set makes the tracker know just what another knows, so that a number can be tried and taken back.
// The two share no memory.
func (t *Tracker) Set(other *Tracker) {
	t.solver.copyFrom(&other.solver.grid)
	t.solver.engine.prepare(&t.solver.grid)
	t.level = other.level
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
