package game

import (
	"math"
	"slices"

	"minesweeper/game/solver"
)

// hardIdeasFor is how often a fiendish board must need level 3 or more.
func hardIdeasFor(size Size) int {
	const cellsForEach, most = 64, 7
	return min(size.Cells()/cellsForEach, most)
}

// fiendishSearch repairs a board until it needs the top level, and enough hard ideas.
type fiendishSearch struct {
	*search
	// ideas counts the hard ones of this pass, and hasTop is set once one was of the top level.
	ideas  int
	hasTop bool
	// level is that of the cells in proved.
	level int
	// cutEdge is not empty if the board is only the part round the start of a larger one. Play ends where it reaches these cells.
	cutEdge []int
}

// run leaves its board in s.layout, and reports whether there is one. Chance gives too few hard ideas, so
// it moves a few mines of the best board so far, repairs what then sticks, and keeps the result unless it is worse.
func (s *fiendishSearch) run() bool {
	const cellsForATry = 28
	patience, least := max(s.allowance, 6_000_000), math.MaxInt
	s.effort = patience
	for s.deal(); s.canGoOn(); {
		isSound := !s.pass() && s.isOver()
		switch {
		case isSound && s.shortfall() == 0:
			return true
		case s.isLarge() && s.isNearTheEnd() && s.ideas < hardIdeasFor(s.layout.size):
			s.deal()
		case isSound && s.shortfall() <= least:
			if s.shortfall() < least {
				s.effort = patience
			}
			s.best, least = append(s.best[:0], s.layout.cells...), s.shortfall()
			s.varyBest(cellsForATry)
		case s.shortfall() > least && (s.isNearTheEnd() || s.isOver()):
			s.varyBest(cellsForATry)
		}
	}
	return false
}

// shortfall is how many ideas the pass still lacks. One of the top level counts for itself too.
func (s *fiendishSearch) shortfall() int {
	lacking := max(hardIdeasFor(s.layout.size)-s.ideas, 0)
	if !s.hasTop {
		lacking++
	}
	return lacking
}

// pass plays the board from the start, moves mines where it sticks, and reports whether it did.
func (s *fiendishSearch) pass() (repaired bool) {
	s.ideas, s.hasTop = 0, s.cutEdge != nil
	for s.begin(); !s.isOver() && s.canGoOn(); s.openSafeCells() {
		s.report()
		s.frontier = s.tracker.Frontier(s.frontier[:0])
		slices.Sort(s.frontier)
		if !s.findIdea() {
			repaired = true
			if s.shortfall() == 0 || !s.swapUntil(s.needsWantedIdea) {
				if s.unstick() {
					continue
				}
				s.openPockets()
				break
			}
		}
		s.ideas, s.hasTop = s.ideas+1, s.hasTop || s.level == solver.TopLevel
		for _, cell := range s.proved {
			s.open(cell)
		}
	}
	return repaired
}

// findIdea puts in s.proved the safe cells of the least level, and reports whether there are any.
// Once enough ideas are counted, it takes all that a level proves, which is quicker.
func (s *fiendishSearch) findIdea() bool {
	switch {
	case s.ideas < hardIdeasFor(s.layout.size):
		s.effort -= 10 * len(s.frontier)
		s.proved, s.level = s.tracker.EasiestSafe(s.ctx, searchLimit)
		return len(s.proved) > 0
	case s.hasTop:
		return s.proveUpTo(solver.TopLevel)
	case !s.hasAnySafeCell():
		return false
	}
	s.level = solver.TopLevel - 1
	if !s.proveUpTo(s.level) {
		s.level++
		return s.proveUpTo(s.level)
	}
	return true
}

// needsWantedIdea reports whether play can go on, but only by an idea that the board still lacks.
func (s *fiendishSearch) needsWantedIdea() bool {
	if _, isSimple := s.nextSafe(); isSimple || !s.findIdea() {
		return false
	}
	return s.level == solver.TopLevel || s.ideas < hardIdeasFor(s.layout.size)
}

// isOver reports whether the pass has come to its end.
func (s *fiendishSearch) isOver() bool {
	return s.covered == 0 || s.cutEdge != nil && (s.shortfall() == 0 || slices.ContainsFunc(s.cutEdge, func(cell int) bool { return s.opened[cell] }))
}
