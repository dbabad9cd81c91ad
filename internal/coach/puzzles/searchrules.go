package puzzles

import (
	"math"
	"slices"

	"minesweeper/internal/coach/puzzles/rules"
)

// pare makes a puzzle under other rules. It deals boards that tell all, and takes from each every clue that it can do without.
// How hard that leaves a board is a matter of luck, so it keeps the nearest to the wish, and asks for less the longer it takes.
func (s *search) pare() (best draft, found bool) {
	const wrongKey, perTry, usualConcession, patience = 40, 10, 50, 40
	// Proofs grow long with the board and with each rule. So a mixture gets less room, and each draft corrects it.
	const perRule, perDraft = 400, 70
	least, room := math.MaxInt, s.Rating-LowestRating-perRule*(len(s.Rules.Each())-1)
	for try := 0; least > perTry*try && s.ctx.Err() == nil; try++ {
		d, isDealt := s.paredDraft(s.shape(room))
		var w way
		isCleared := false
		if isDealt {
			w, isCleared = s.easiestWay(d.start(), s.most)
		}
		if isCleared && w.rating() < s.Rating {
			room += perDraft
		} else if isDealt || s.gaveUp {
			room -= perDraft
		}
		miss := s.missOf(w.rating())
		if s.isWrong(w.hardest.key) {
			miss = max(miss, wrongKey)
		}
		isNearest := miss < least && miss <= usualConcession+perTry*max(try-patience, 0)
		if isCleared && isNearest && s.needsItsRules(&d) && !s.hasClueToSpare(d) && !s.gaveUp {
			best, least, found = d, miss, true
		}
	}
	return best, found
}

func (s *search) paredDraft(shape *rules.Shape) (d draft, isDealt bool) {
	d.board = shape.Deal(0, s.random)
	for _, c := range d.board.Counts() {
		if isDecisive(c) {
			d.board.Drop(c)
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

// shape is square or nearly so, and one in three has cells missing.
// Its room is in points of rating.
func (s *search) shape(room int) *rules.Shape {
	const pointsPerLine, shortest, longest = 600, 5, 9
	height := min(shortest+max(room+s.random.IntN(pointsPerLine), 0)/pointsPerLine, longest)
	width := min(height+s.random.IntN(2), longest)
	var missing rules.Cells
	outline := s.random.IntN(9)
	for cell := range width * height {
		// These count from the nearest edge.
		down, right := min(cell/width, height-1-cell/width), min(cell%width, width-1-cell%width)
		isMissing := [9]bool{down+right == 0, down+right < height/3, down == (height-1)/2 && right == (width-1)/2}
		if isMissing[outline] {
			missing = missing.Plus(rules.CellsOf(cell))
		}
	}
	return rules.NewShape(s.Rules, width, height, missing)
}

// canSpare reports whether a draft that has lost a clue or a given cell still gets to settle the cells that this was about.
// From there on, it is as good as it was.
func (s *search) canSpare(less draft, about rules.Cells, most int) bool {
	start := less.start()
	return s.playUntil(&start, about, most)
}

func (s *search) coverGiven(d *draft, most int) {
	for _, cell := range s.shuffled(d.given) {
		if less := (draft{d.board, d.given.Minus(rules.CellsOf(cell))}); s.canSpare(less, rules.CellsOf(cell), most) {
			*d = less
		}
	}
}

func (s *search) dropCounts(d *draft, most int) {
	counts := d.board.Counts()
	for _, i := range s.random.Perm(len(counts)) {
		less := *d
		if less.board.Drop(counts[i]); s.canSpare(less, counts[i].Cells, most) {
			*d = less
		}
	}
}

// silenceNumbers plays the board, and tries doing without each number as it comes into view. So no trial has to start from the beginning.
func (s *search) silenceNumbers(d *draft) (isCleared bool) {
	var tried rules.Cells
	for p := d.start(); ; {
		for _, cell := range s.shuffled(p.open.Minus(tried)) {
			number, less := d.board.Number(cell), p.without(cell)
			if len(less.live) == len(p.live) || s.playUntil(&less, number.Cells, s.most) {
				d.board.Drop(number)
				p = p.without(cell)
			}
		}
		if tried = p.open; p.isCleared() {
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
		return false // It was pared by proofs of any length.
	}
	less := d
	s.coverGiven(&less, anyLength)
	s.dropCounts(&less, anyLength)
	return less != d || slices.ContainsFunc(d.board.Cells.Minus(d.board.Mines).Minus(d.board.Silent).List(), func(cell int) bool {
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
