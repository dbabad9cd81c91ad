package puzzles

import (
	"math"
	"slices"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
)

// classicDraft makes a classic puzzle. Every open cell shows its number, so hard steps are rare, and have to be brought about:
// it moves mines and given cells, and keeps each change that leaves the puzzle no further from the wish.
func (s *search) classicDraft() (d draft, found bool) {
	const mostIdleChanges, patience = 200, 40
	above := s.Rating - LowestRating
	width, height := 6+(above+s.random.IntN(450))/450, 5+(above+s.random.IntN(450))/480
	if s.Rating < 1000 && s.OneIdea == 0 { // The easiest would all have one size.
		width += s.random.IntN(2)
	}
	d.board = rules.NewShape(rules.Classic, width, height, logic.Cells{}).Deal(22+above/130+s.random.IntN(4), s.random)
	isSparse := s.OneIdea == 0 && s.random.IntN(3) > 0
	if !s.giveCells(&d, isSparse) {
		return d, false
	}
	distance := s.distanceOf(&d, isSparse, math.MaxInt)
	for idle := 0; idle < mostIdleChanges && distance > 0 && s.ctx.Err() == nil; idle++ {
		// The last two flaws of the hardest puzzles take longer to mend than all the others, so in time it settles for them.
		if s.Rating >= 2300 && distance <= perIdea*min(idle/patience, 2) {
			return d, true
		}
		next := s.changed(d)
		if nextDistance := s.distanceOf(&next, isSparse, distance); nextDistance <= distance {
			if nextDistance < distance {
				idle = 0
			}
			d, distance = next, nextDistance
		}
	}
	return d, distance == 0
}

// changed moves a mine or a given cell a short way, or covers a given cell.
func (s *search) changed(d draft) draft {
	size, taken := d.board.Size(), d.board.Mines.Plus(d.given)
	for {
		from := s.random.IntN(size.Cells())
		row, column := size.RowColumn(from)
		to := size.Cell(row+s.random.IntN(5)-2, column+s.random.IntN(5)-2)
		switch {
		case to == game.Outside || taken.Has(to) || !taken.Has(from):
			continue
		case d.board.Mines.Has(from):
			d.board.Mines = d.board.Mines.Toggled(logic.CellsOf(from, to))
		case s.random.IntN(2) == 0:
			d.given = d.given.Toggled(logic.CellsOf(from, to))
		default:
			d.given = d.given.Minus(logic.CellsOf(from))
		}
		return d
	}
}

// perIdea is the distance of an idea too many or too few.
const perIdea = 60

// distanceOf is how far a draft is from the wish, in points of rating. Past worst, it may be overstated.
func (s *search) distanceOf(d *draft, isSparse bool, worst int) int {
	const wrongKey, perCell, noIdea = 150, 15, 5000
	start := d.start()
	start.playEasyMoves()
	// No corner should be idle: neither open from the start, nor cleared with no thought.
	safe := d.board.Safe().Count()
	mostOpen := safe * 3 / 5
	if isSparse {
		mostOpen = safe / 4
	}
	distance := perCell * max(start.open.Count()-mostOpen, 0)
	// On the small boards of easy puzzles, a player would soon meet the same start again.
	if s.Rating < 1400 && s.OneIdea == 0 && isCommonStart(start) {
		distance += perIdea
	}
	if distance > worst || s.most > mostInTeam && hasCoinToss(&start) {
		return math.MaxInt
	}
	w, isCleared := s.easiestWay(start, s.most)
	switch {
	case !isCleared:
		return math.MaxInt
	case len(w.ideas) == 0:
		return noIdea
	}
	distance += perCell * w.overrun(safe)
	if s.OneIdea > 0 {
		return distance + perIdea*(len(w.ideas)-1) + wrongKey*(s.OneIdea-len(w.hardest.Clues))
	}
	if s.isWrong(w.hardest.key) {
		distance += wrongKey
	}
	if w.endsOnLesserCount() {
		distance += perIdea
	}
	// The hardest puzzles have several ideas of three clues or more, and none is merely long.
	hardWanted, mostIdeas := max(s.Rating-1750, 0)/140, 2+(s.Rating-LowestRating)/240
	for _, points := range w.ideas {
		if points >= pointsByClues[3] {
			hardWanted--
		}
	}
	if miss := s.missOf(w.rating()); miss > 0 {
		distance += 2*perIdea + miss // That is more than classicDraft ever settles for.
	}
	return distance + perIdea*(max(hardWanted, 0)+max(len(w.ideas)-mostIdeas, 0))
}

// isCommonStart reports whether only two cells are open, or a small opening. Such starts have few shapes.
func isCommonStart(start position) bool {
	const smallOpening = 12
	open := start.open.List()
	isZero := func(cell int) bool { return start.board.Number(cell).Most == 0 }
	return len(open) <= 2 || len(open) <= smallOpening && slices.ContainsFunc(open, isZero)
}

// hasCoinToss reports whether a safe cell could swap with a mine beside it, and change no other number.
// That is far quicker than playing up to the toss by long proofs.
func hasCoinToss(p *position) bool {
	b := p.board
	for cell := range p.unknown().Minus(b.Mines).All() {
		around, otherSafe := b.Number(cell).Cells, b.Safe().Minus(logic.CellsOf(cell))
		for mine := range around.Within(b.Mines).All() {
			if !around.Toggled(b.Number(mine).Cells).Meets(otherSafe) {
				return true
			}
		}
	}
	return false
}
