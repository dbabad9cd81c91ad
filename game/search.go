package game

import (
	"slices"

	"minesweeper/game/solver"
)

// levels describe a grade. Steps up to the level free are too easy to count, and none may be above most.
type levels struct{ free, most int }

var levelsOf = [...]levels{
	AnyGrade: {2, solver.TopLevel},
	Easy:     {1, 1},
	Medium:   {1, 2},
	Hard:     {2, 4},
	Fiendish: {2, solver.TopLevel},
}

// search deals and repairs boards until one is of a grade, and then varies that one to need the grade more often.
//
// It acts only on all that a level can prove, never on the order in which the tracker finds
// it, so its boards outlast changes to the solver. A change here does change every daily board.
type search struct {
	*prover
	levels
	// A board's merit counts how often it needs its grade. One below least will not do, and wanted ends the search.
	least, wanted int
	// budget is the effort after which no more boards are begun, and allowance is what one may take.
	budget, allowance int

	best           []uint8
	proved         []int
	saved, scratch solver.Tracker
}

func newSearch(p *prover, grade Grade) *search {
	size := p.layout.size
	s := &search{prover: p, levels: levelsOf[grade], budget: 1_500_000}
	s.allowance = min(2000*size.Cells(), 2_000_000+150*size.Cells())
	if grade > Easy {
		s.least, s.wanted = 1, min(3+size.Mines/30, 6)
	}
	if grade == AnyGrade {
		// A long strip has walls all along it, and each takes several passes from the start.
		length := max(size.Width, size.Height)
		s.budget, s.allowance = 10_000_000, s.allowance+100*length*length
	}
	p.nextSafe = func() (int, bool) {
		cell, _, ok := p.tracker.NextSafeUpTo(s.free)
		return cell, ok
	}
	return s
}

// run leaves the best board that it finds in s.layout, and reports whether there is one.
func (s *search) run() bool {
	// choosing is the effort after which any board of the grade will do.
	const choosing, dealEffort = 80_000, 10
	for spent := 0; spent < s.budget && s.least <= s.wanted && s.ctx.Err() == nil; {
		granted := s.allowance
		if s.best == nil {
			s.placeMines()
		} else {
			s.varyBest(8)
			granted = s.budget - spent
		}
		s.effort = granted - dealEffort
		if merit, ok := s.repairFully(); ok {
			s.best, s.least, s.budget = slices.Clone(s.layout.cells), merit+1, choosing
		}
		spent += granted - s.effort
	}
	copy(s.layout.cells, s.best)
	return s.best != nil
}

// varyBest throws some mines of the best board elsewhere: about one in ten, with a try for every 8 cells.
// That often leaves its hard steps, and may add another.
func (s *search) varyBest(cellsForATry int) {
	copy(s.layout.cells, s.best)
	anyCell := func() int { return int(s.allowed[s.below(len(s.allowed))]) }
	for range 1 + len(s.allowed)/cellsForATry {
		from, to := anyCell(), anyCell()
		if s.layout.IsMine(from) && !s.layout.IsMine(to) {
			s.swap(from, to)
		}
	}
}

// repairFully plays the layout again and again, until a pass needs no repair. It gives up on one of too little merit.
func (s *search) repairFully() (merit int, ok bool) {
	for s.canGoOn() {
		merit, repaired := s.pass()
		if merit < s.least && s.isNearTheEnd() {
			break
		}
		if s.covered == 0 && !repaired {
			return merit, true
		}
	}
	return 0, false
}

// pass plays by free steps, takes those of the grade only when it must, and moves mines where they fail too.
func (s *search) pass() (merit int, repaired bool) {
	s.begin()
	for s.covered > 0 && s.canGoOn() && merit+s.meritToHopeFor() >= s.least {
		s.report()
		s.frontier = s.tracker.Frontier(s.frontier[:0])
		slices.Sort(s.frontier)
		if s.proveUpTo(s.most) {
			merit += s.takeGradeStep()
			continue
		}
		repaired = true
		if merit < s.wanted && s.swapUntil(s.needsGrade) {
			merit += s.takeGradeStep()
		} else if !s.unstick() {
			s.openPockets()
			break
		}
	}
	return merit, repaired
}

func (s *search) isNearTheEnd() bool {
	size := s.layout.size
	return 10*s.covered <= size.Cells()-size.Mines
}

func (s *search) meritToHopeFor() int {
	if s.isNearTheEnd() {
		return 1
	}
	return s.wanted
}

// proveUpTo puts in s.proved all that steps of a level prove safe with nothing more opened, and reports whether there is any.
func (s *search) proveUpTo(level int) bool {
	s.effort -= 2 * level * len(s.frontier)
	if level == solver.TopLevel {
		s.tracker.Search(s.ctx, searchLimit)
		level = 1 // The cells only need handing out.
	}
	s.proved = s.proved[:0]
	for cell, _, ok := s.tracker.NextSafeUpTo(level); ok; cell, _, ok = s.tracker.NextSafeUpTo(level) {
		s.proved = append(s.proved, cell)
	}
	return len(s.proved) > 0
}

// takeGradeStep opens s.proved and all that follows freely. It returns the step's merit, which is less near the end.
func (s *search) takeGradeStep() (merit int) {
	merit = 2
	if s.isNearTheEnd() {
		merit = 1
	}
	for _, cell := range s.proved {
		s.open(cell)
	}
	s.openSafeCells()
	return merit
}

// swapUntil tries swaps beside the stuck numbers, and keeps the first after which the board is as wanted.
func (s *search) swapUntil(isWanted func() bool) bool {
	const triesForANumber, mostTries = 3, 60
	var buffer [8]int
	size := s.layout.size
	s.saved.Set(s.tracker)
	for range min(triesForANumber*len(s.frontier), mostTries) {
		around := size.Neighbours(s.frontier[s.below(len(s.frontier))], &buffer)
		around = slices.DeleteFunc(around, func(cell int) bool { return !s.tracker.Undecided(cell) })
		a := around[s.below(len(around))]
		b, ok := s.partner(a, s.tracker.Undecided)
		if !ok {
			continue
		}
		s.effort -= 10 + size.Cells()/100
		s.swapInPlay(a, b)
		if isWanted() {
			return true
		}
		s.swap(a, b)
		s.tracker.Set(&s.saved)
	}
	return false
}

// needsGrade reports whether play can go on, but only by a step of the grade. Steps
// of three and four numbers are the dearest to look for, so it asks about them last.
func (s *search) needsGrade() bool {
	if _, isFree := s.nextSafe(); isFree {
		return false
	}
	return (s.most <= 2 || s.hasAnySafeCell()) && s.proveUpTo(s.most)
}

// hasAnySafeCell tells the tracker nothing.
func (s *search) hasAnySafeCell() bool {
	s.effort -= 2 * len(s.frontier)
	s.scratch.Set(s.tracker)
	return s.scratch.Search(s.ctx, searchLimit)
}

// unstick moves one mine, which leaves the other hard places as they are. A long frontier cannot wait for that.
func (s *search) unstick() bool {
	const longFrontier = 100
	if len(s.frontier) > longFrontier {
		return s.swapAlongFrontier(len(s.frontier))
	}
	return s.swapAlongFrontier(1)
}

func (s *search) openPockets() {
	if s.below(2) == 0 {
		s.swapAtPocketRims()
	} else {
		s.breakWalls()
	}
}
