package puzzles

import (
	"cmp"
	"slices"

	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
)

// The ratings that a puzzle can be asked for.
const (
	LowestRating  = 800
	HighestRating = 2600
)

// MostClues is as many as a player can be asked to hold in mind for one step.
const MostClues = 7

// Key is the kind of a step. That of its hardest is a puzzle's key idea.
type Key int

// Inside and Overlap are two clues, as in a 1-1 and a 1-2. Counting is any step that needs the total.
const (
	Inside Key = iota + 1
	Overlap
	Counting
	ThreeClues
	FourClues
	ManyClues
)

// A step's points are on the scale of ratings, and whole numbers, so that a seed gives one puzzle on every machine.
// Two clues follow tournament players' times, at 5 points for each percent over a 1-1. The rest are estimates.
var pointsByClues = [...]int{2: 800, 3: 1300, 4: 1600, 5: 1850}

const (
	pointsPastFive    = 150
	overlapPoints     = 205
	reductionPoints   = 85
	countingPoints    = 150
	pointsPerGroup    = 120
	pointsPerWideCell = 10
	pointsPerIdleClue = 20
)

// ratedStep is a step of more than one clue.
type ratedStep struct {
	logic.Step
	key    Key
	points int
}

// rate goes by how many clues a step takes, how many cells they span, and whether known mines must be taken off a number.
func rate(p *position, step logic.Step) ratedStep {
	const mostWideCells = 8
	clues := len(step.Clues)
	r := ratedStep{step, ThreeClues + Key(min(clues, 5)-3), pointsByClues[min(clues, 5)] + pointsPastFive*max(clues-5, 0)}
	var spanned logic.Cells
	isReduced, overlap := false, false
	for _, c := range p.live[1:] {
		if slices.Contains(step.Clues, c.ID) {
			overlap, spanned = overlap || spanned.Meets(c.Cells), spanned.Plus(c.Cells)
			isReduced = isReduced || c.Kind() == rules.Number && p.board.Number(c.ID).Most != c.Most
		}
	}
	switch isCount := slices.Contains(step.Clues, rules.TotalID); {
	case isCount && !overlap: // A sum is far easier than a chain of as many clues.
		r.key, r.points = Counting, pointsByClues[2]+countingPoints+pointsPerGroup*(clues-2)
	case isCount:
		r.key = Counting
	case clues == 2 && len(step.Mines) > 0:
		r.key, r.points = Overlap, r.points+overlapPoints
	case clues == 2:
		r.key = Inside
	}
	r.points += pointsPerWideCell * min(max(spanned.Count()-2*clues, 0), mostWideCells)
	if isReduced {
		r.points += reductionPoints
	}
	return r
}

// searchPoints is for how few ways in there are among the clues to look at. A pattern is one of them once it is down to two cells.
func searchPoints(p *position, steps []logic.Step) int {
	const usualClues, mostIdleClues = 6, 8
	var reached logic.Cells
	ways, clues := 0, 0
	for _, step := range steps {
		if !reached.Meets(cellsOf(step)) {
			ways++
		}
		reached = reached.Plus(cellsOf(step))
	}
	for _, c := range p.live[1:] {
		if !c.IsPattern() || c.Cells.Count() == 2 {
			clues++
		}
	}
	return pointsPerIdleClue * min(clues/ways-usualClues, mostIdleClues)
}

// way is the easiest way through a puzzle.
type way struct {
	steps []ratedStep
	// ideas has the points of each place where easy moves stop: those of the hardest step that it takes to open a cell.
	ideas   []int
	hardest ratedStep
	// longestRun is the most cells that one idea opens.
	longestRun int
}

// easiestWay clears a position that has no easy move, by steps of up to most clues. It reports whether it could.
func (f *finder) easiestWay(p position, most int) (w way, isCleared bool) {
	p = p.clone()
	for points := 0; !p.isCleared(); {
		steps, open := f.easiestSteps(&p, most), p.open.Count()
		if steps == nil {
			return w, false
		}
		var step ratedStep
		step, p = w.choose(&p, steps)
		w.steps, points = append(w.steps, step), max(points, step.points)
		if step.points > w.hardest.points {
			w.hardest = step
		}
		if run := p.open.Count() - open; run > 0 {
			w.ideas, w.longestRun, points = append(w.ideas, points), max(w.longestRun, run), 0
		}
	}
	return w, true
}

// choose takes the step that opens most, of those that are as easy as any, or no harder than one already taken.
// It returns the position after that step's easy moves.
func (w *way) choose(p *position, steps []logic.Step) (best ratedStep, after position) {
	search, rated := searchPoints(p, steps), make([]ratedStep, len(steps))
	for i, step := range steps {
		rated[i] = rate(p, step)
		rated[i].points += search
	}
	slices.SortStableFunc(rated, func(a, b ratedStep) int { return cmp.Compare(a.points, b.points) })
	for i, step := range rated {
		if i > 0 && step.points > max(rated[0].points, w.hardest.points) {
			break
		}
		// A step that the best one brings with it cannot bring more.
		if i > 0 && !cellsOf(step.Step).Meets(after.unknown()) {
			continue
		}
		next := p.clone()
		next.settleCells(cellsOf(step.Step))
		next.playEasyMoves()
		if i == 0 || next.open.Count() > after.open.Count() {
			best, after = step, next
		}
	}
	return best, after
}

// overrun is how many cells too many the longest run opens, for a board of so many safe ones.
func (w *way) overrun(safeCells int) int { return max(w.longestRun-max(20, safeCells/2), 0) }

// endsOnLesserCount reports whether it ends on a count that is not its key idea. Left to chance, most puzzles would.
func (w *way) endsOnLesserCount() bool {
	return w.steps[len(w.steps)-1].key == Counting && w.hardest.key != Counting
}

// rating is the hardest idea's points, and a little for each other idea: 20 for a 1-1, and about 70 for a chain of three.
func (w *way) rating() int {
	const mostForOthers = 400
	worth := func(points int) int { return (points - 600) / 10 }
	others := -worth(w.hardest.points)
	for _, points := range w.ideas {
		others += worth(points)
	}
	return w.hardest.points + min(others, mostForOthers)
}
