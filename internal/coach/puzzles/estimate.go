package puzzles

import (
	"minesweeper/game/solver"
)

// roughPlay is how a board is cleared by the easiest steps.
type roughPlay struct {
	cost, ideas int
	// openAtStart is how many cells are open before the first idea, and longestRun the most that one idea brings.
	openAtStart, longestRun int
	isCleared               bool
}

// roughCosts are by level.
var roughCosts = [...]int{2: 120, 3: 310, 4: 450, solver.TopLevel: 450}

// nextSafe goes from two numbers straight to the whole search where it may, as trying every three or four costs many times as much.
func (s *puzzleSearch) nextSafe(t *solver.Tracker) (cell, level int, ok bool) {
	const searchLimit = 20_000
	if s.topLevel <= 3 {
		return t.NextSafeUpTo(s.topLevel)
	}
	cell, level, ok = t.NextSafeUpTo(2)
	if !ok && t.Search(s.ctx, searchLimit) {
		return t.NextSafeUpTo(2)
	}
	return cell, level, ok
}

func (s *puzzleSearch) play() (p roughPlay) {
	t, open, run := &s.tracker, 0, 0
	t.Reset(s.size.Width, s.size.Height, s.size.Mines)
	for cell, isGiven := range s.isGiven {
		if isGiven {
			t.Reveal(cell, s.numbers[cell])
			open++
		}
	}
	for open < s.size.Cells()-s.size.Mines {
		cell, level, ok := s.nextSafe(t)
		if !ok {
			return p
		}
		if level > 1 {
			if p.ideas == 0 {
				p.openAtStart = open
			}
			p.cost, p.ideas, run = p.cost+roughCosts[level], p.ideas+1, 0
		}
		t.Reveal(cell, s.numbers[cell])
		open, run = open+1, run+1
		if p.ideas > 0 {
			p.longestRun = max(p.longestRun, run)
		}
	}
	p.isCleared = true
	return p
}
