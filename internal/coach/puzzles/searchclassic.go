package puzzles

import (
	"math"

	"minesweeper/game"
	"minesweeper/internal/coach/puzzles/rules"
)

// climb makes a classic puzzle. Every open cell shows its number, so hard steps are rare, and have to be brought about:
// it moves mines and given cells, and keeps each change that leaves the puzzle no further from the wish.
func (s *search) climb() (d draft, found bool) {
	const mostChanges = 400
	above := s.Rating - LowestRating
	width, height := 6+(above+s.random.IntN(450))/450, 5+(above+s.random.IntN(450))/480
	d.board = rules.NewShape(rules.Classic, width, height, rules.Cells{}).Deal(22+above/130+s.random.IntN(4), s.random)
	isSparse := s.OneIdea == 0 && s.random.IntN(3) > 0
	if !s.giveCells(&d, isSparse) {
		return d, false
	}
	distance := s.distanceOf(&d, isSparse)
	for changes := 0; changes < mostChanges && distance > 0 && s.ctx.Err() == nil; changes++ {
		next := s.changed(d)
		if nextDistance := s.distanceOf(&next, isSparse); nextDistance <= distance {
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
			d.board.Mines = d.board.Mines.Toggled(rules.CellsOf(from, to))
		case s.random.IntN(2) == 0:
			d.given = d.given.Toggled(rules.CellsOf(from, to))
		default:
			d.given = d.given.Minus(rules.CellsOf(from))
		}
		return d
	}
}

// distanceOf is how far a draft is from the wish, in points of rating.
func (s *search) distanceOf(d *draft, isSparse bool) int {
	const wrongKey, perIdea, perCell, noIdea = 150, 60, 15, 5000
	start := d.start()
	start.playEasyMoves()
	w, isCleared := s.easiestWay(start, s.most)
	switch {
	case !isCleared:
		return math.MaxInt
	case len(w.ideas) == 0:
		return noIdea
	}
	// No corner should be idle: neither open from the start, nor cleared with no thought.
	safe := d.board.Cells.Minus(d.board.Mines).Count()
	mostOpen := safe * 3 / 5
	if isSparse {
		mostOpen = safe / 4
	}
	distance := perCell * (max(start.open.Count()-mostOpen, 0) + max(w.longestRun-max(18, safe*2/5), 0))
	if s.OneIdea > 0 {
		return distance + perIdea*(len(w.ideas)-1) + wrongKey*(s.OneIdea-len(w.hardest.Clues))
	}
	if w.hardest.key != s.key {
		distance += wrongKey
	}
	fewestIdeas := 1 + max(s.Rating-1100, 0)/300
	return distance + s.missOf(w.rating()) + perIdea*max(fewestIdeas-len(w.ideas), len(w.ideas)-fewestIdeas-3, 0)
}
