package puzzles

import (
	"math"
	"slices"

	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
)

// draftUnderRules makes a puzzle under other rules. It deals boards that tell all, and takes from each every clue that it can do without.
// How hard that leaves a board is a matter of luck, so it keeps the nearest to the wish, and asks for less the longer it takes.
func (s *search) draftUnderRules() (best draft, found bool) {
	// Proofs grow long with the board and with each rule. So a mixture gets less room, and each draft corrects it.
	const perRule, perDraft, mostExtraRoom, usualConcession, patience = 400, 70, 500, 50, 60
	above := s.Rating - LowestRating
	least, room := math.MaxInt, above-perRule*(len(s.Rules.Each())-1)
	// A draft's work is about its cells times its clues. Each point of flaw is worth so much work, which grows as a classic puzzle's does.
	workPerPoint := (above + 200) * (above + 200) / 2400
	most := s.most
	if most >= mostInTeam { // It is stripped of clues by proofs of any length, and one that is too long may still suit the rating.
		most = MostClues
	}
	for try, work := 0, 0; least > work/workPerPoint && s.ctx.Err() == nil; try++ {
		d, isDealt := s.minimalDraft(s.shape(room))
		cells := d.board.Cells.Count()
		work += cells * (cells + len(d.board.Clues(logic.Cells{})))
		var w way
		isCleared := false
		if isDealt {
			w, isCleared = s.easiestWay(d.start(), most)
		}
		if isCleared && w.rating() < s.Rating {
			room = min(room+perDraft, above+mostExtraRoom)
		} else if isDealt || s.gaveUp {
			room -= perDraft
		}
		// The rating is conceded last, and slowly.
		s.concession = usualConcession + 2*max(try-patience, 0)
		if !isCleared || s.missOf(w.rating()) > s.concession {
			continue
		}
		if flaws := s.flawsOf(&w, d.board.Safe().Count()); flaws < least && s.needsItsRules(&d) && !s.hasClueToSpare(d) && !s.gaveUp {
			best, least, found = d, flaws, true
		}
	}
	return best, found
}

// flawsOf is how far a way is from the wish, in points of rating.
// Half its steps should use a rule, and no idea should clear most of the board.
// Left to chance, nearly every puzzle would open on an overlap.
func (s *search) flawsOf(w *way, safeCells int) int {
	const wrongKey, sameKey, idleRules, perCell, lastCount, usualOpening = 40, 30, 80, 3, 15, 35
	withoutRule := 0
	for _, step := range w.steps {
		if !slices.ContainsFunc(step.Clues, func(id int) bool { return s.Rules.RuleOf(id) != 0 }) {
			withoutRule++
		}
	}
	flaws := s.missOf(w.rating()) + idleRules*max(2*withoutRule-len(w.steps), 0)/len(w.steps) + perCell*w.overrun(safeCells)
	if w.endsOnLesserCount() {
		flaws += lastCount
	}
	if w.steps[0].key == Overlap && s.key != Overlap && len(s.Rules.Each()) == 1 { // A mixture is dear enough to search for.
		flaws += usualOpening
	}
	if s.isWrong(w.hardest.key) {
		flaws += wrongKey
	}
	if w.hardest.key == s.Unlike {
		flaws += sameKey
	}
	return flaws
}

func (s *search) minimalDraft(shape *rules.Shape) (d draft, isDealt bool) {
	d.board = shape.Deal(0, s.random)
	counts := d.board.Counts()
	for kept, i := range s.random.Perm(len(counts)) {
		// Among three rules or more, many counts make proofs that nobody could follow.
		if isDecisive(counts[i]) || kept >= 4 && len(s.Rules.Each()) >= 3 {
			d.board.Drop(counts[i])
		}
	}
	if !s.giveCells(&d, true) {
		return d, false
	}
	s.coverGiven(&d, 2)
	if !s.silenceNumbers(&d) {
		return d, false
	}
	// Counts go last, so that the rule is what is left.
	s.dropCounts(&d, s.most)
	s.coverGiven(&d, s.most)
	start := d.start()
	return d, start.easyCells().IsEmpty() && !s.gaveUp
}

// shape is square or nearly so, and two in five have cells missing.
// Its room is in points of rating.
func (s *search) shape(room int) *rules.Shape {
	const pointsPerLine, shortest, longest, outlines = 600, 5, 9, 15
	height := min(shortest+max(room+s.random.IntN(pointsPerLine), 0)/pointsPerLine, longest)
	width := min(height+s.random.IntN(2), longest)
	var missing logic.Cells
	outline := s.random.IntN(outlines)
	for cell := range width * height {
		row, column := cell/width, cell%width
		// These count from the nearest edge.
		down, right := min(row, height-1-row), min(column, width-1-column)
		isMiddleRow, isMiddleColumn := down == (height-1)/2, right == (width-1)/2
		isMissing := [outlines]bool{
			down+right == 0,                                       // rounded
			down+right < height/3,                                 // a diamond
			max(down, right) < (height-1)/3,                       // a plus
			isMiddleRow && isMiddleColumn,                         // a ring
			isMiddleRow && right == 0,                             // an hourglass
			min(row+column, width+height-2-row-column) < height/2, // a slanted band
		}
		if isMissing[outline] {
			missing = missing.Plus(logic.CellsOf(cell))
		}
	}
	return rules.NewShape(s.Rules, width, height, missing)
}

// canSpare reports whether a draft that has lost a clue or a given cell still gets to settle the cells that this was about.
// From there on, it is as good as it was.
func (s *search) canSpare(less draft, about logic.Cells, most int) bool {
	start := less.start()
	return s.playUntil(&start, about, most)
}

func (s *search) coverGiven(d *draft, most int) {
	for _, cell := range s.shuffled(d.given) {
		if less := (draft{d.board, d.given.Minus(logic.CellsOf(cell))}); s.canSpare(less, logic.CellsOf(cell), most) {
			*d = less
		}
	}
}

func (s *search) dropCounts(d *draft, most int) {
	counts := d.board.Counts()
	for _, i := range s.random.Perm(len(counts)) {
		less := *d
		less.board.Drop(counts[i])
		if s.canSpare(less, counts[i].Cells, most) {
			*d = less
		}
	}
}

// silenceNumbers plays the board, and tries doing without each number as it comes into view. So no trial has to start from the beginning.
func (s *search) silenceNumbers(d *draft) (isCleared bool) {
	var tried logic.Cells
	for p := d.start(); ; {
		for _, cell := range s.shuffled(p.open.Minus(tried)) {
			number, less := d.board.Number(cell), p.without(cell)
			if len(less.live) == len(p.live) || s.playUntil(&less, number.Cells, s.most) {
				d.board.Drop(number)
				p = p.without(cell)
			}
		}
		tried = p.open
		if p.isCleared() {
			return true
		}
		cells := s.nextCells(&p, s.most)
		if cells.IsEmpty() {
			return false
		}
		p.settleCells(cells)
	}
}

// hasClueToSpare reports whether a harder proof could do without one.
func (s *search) hasClueToSpare(d draft) bool {
	if s.most >= mostInTeam {
		return false // It was stripped of clues by proofs of any length.
	}
	less := d
	s.coverGiven(&less, anyLength)
	s.dropCounts(&less, anyLength)
	return less != d || slices.ContainsFunc(d.board.Safe().Minus(d.board.Silent).List(), func(cell int) bool {
		less := d
		less.board.Drop(d.board.Number(cell))
		return s.canSpare(less, d.board.Number(cell).Cells, anyLength)
	})
}

// needsItsRules reports whether each rule gives a clue that the puzzle cannot do without.
func (s *search) needsItsRules(d *draft) bool {
	return !slices.ContainsFunc(s.Rules.Each(), func(one rules.Set) bool {
		return s.canSpare(draft{d.board.Without(one), d.given}, d.board.Cells, anyLength)
	})
}
