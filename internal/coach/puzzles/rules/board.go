package rules

import (
	"math/rand/v2"
	"slices"

	"minesweeper/game"
	"minesweeper/game/logic"
)

// The largest board.
const (
	MostSide  = 12
	MostCells = MostSide * MostSide
)

// Shape is all that a board's mines have no say in. It never changes.
type Shape struct {
	Rules         Set
	Width, Height int
	// Cells are those that are not missing.
	Cells logic.Cells

	reach    []logic.Cells
	patterns []Clue
}

var neighbours = []offset{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}

// NewShape takes known rules that do not clash, and sides from 1 to MostSide.
func NewShape(rules Set, width, height int, missing logic.Cells) *Shape {
	s, reach := &Shape{Rules: rules, Width: width, Height: height, reach: make([]logic.Cells, width*height)}, neighbours
	for cell := range s.reach {
		s.Cells = s.Cells.Plus(logic.CellsOf(cell).Minus(missing))
	}
	for _, one := range rules.Each() {
		if one.rule().reach != nil {
			reach = one.rule().reach
		}
	}
	for cell := range s.reach {
		s.reach[cell] = s.around(cell, reach)
	}
	s.layPatterns()
	return s
}

func (s *Shape) layPatterns() {
	for _, one := range s.Rules.Each() {
		if patterns := one.rule().patterns; patterns != nil {
			s.patterns = append(s.patterns, patterns(s)...)
		}
	}
}

// around returns the cells that there are at some offsets from one.
func (s *Shape) around(cell int, offsets []offset) (cells logic.Cells) {
	size := game.Size{Width: s.Width, Height: s.Height}
	row, column := size.RowColumn(cell)
	for _, o := range offsets {
		if other := size.Cell(row+o.down, column+o.right); other != game.Outside {
			cells = cells.Plus(logic.CellsOf(other))
		}
	}
	return cells.Within(s.Cells)
}

// everywhere returns a clue for each place that has all the cells of a figure. IDs count from that of the first.
func (s *Shape) everywhere(figure []offset, first Clue) (clues []Clue) {
	for cell := range s.Cells.All() {
		if cells := s.around(cell, figure); cells.Count() == len(figure) {
			clues = append(clues, Clue{first.ID + cell, cells, first.Fewest, first.Most})
		}
	}
	return clues
}

// Board is a shape, its mines, and which of its clues it tells. A copy can be changed by itself.
type Board struct {
	*Shape
	Mines logic.Cells
	// Silent are the safe cells that show no number once they are open.
	Silent logic.Cells
	// Rows and Columns are the lines that have their count in the margin.
	Rows, Columns [MostSide]bool
	// Colours are the cells of each colour, which may be none.
	Colours [MostColours]logic.Cells
}

// Size has the mine total.
func (b *Board) Size() game.Size {
	return game.Size{Width: b.Width, Height: b.Height, Mines: b.Mines.Count()}
}

// Safe is the cells that are no mines.
func (b *Board) Safe() logic.Cells { return b.Cells.Minus(b.Mines) }

func (b *Board) count(id int, cells logic.Cells) Clue {
	mines := cells.Within(b.Mines).Count()
	return Clue{id, cells, mines, mines}
}

// Number is the clue that a safe cell gives, unless it is silent.
func (b *Board) Number(cell int) Clue { return b.count(cell, b.reach[cell]) }

// ColourOf counts from 1, and is 0 for a cell with no colour.
func (b *Board) ColourOf(cell int) int {
	return 1 + slices.IndexFunc(b.Colours[:], func(cells logic.Cells) bool { return cells.Has(cell) })
}

// Counts returns the clues of the lines and the colours.
func (b *Board) Counts() (clues []Clue) {
	for _, one := range b.Rules.Each() {
		if counts := one.rule().counts; counts != nil {
			clues = counts(b, clues)
		}
	}
	return clues
}

// Clues returns every clue that is in force once some cells are open. The first is the total.
func (b *Board) Clues(open logic.Cells) []Clue {
	clues := slices.Concat([]Clue{b.count(TotalID, b.Cells)}, b.Counts(), b.patterns)
	for cell := range open.Minus(b.Silent).All() {
		clues = append(clues, b.Number(cell))
	}
	return clues
}

// Drop stops telling a number, or the count of a line or a colour.
func (b *Board) Drop(c Clue) {
	switch c.Kind() {
	case Row:
		b.Rows[c.Index()] = false
	case Column:
		b.Columns[c.Index()] = false
	case Colour:
		b.Colours[c.Index()] = logic.Cells{}
	default:
		b.Silent = b.Silent.Plus(logic.CellsOf(c.ID))
	}
}

// KeepsItsRules reports whether the mines fit every pattern.
func (b *Board) KeepsItsRules() bool {
	return !slices.ContainsFunc(b.patterns, func(c Clue) bool { return !c.Holds(b.Mines) })
}

// Deal returns a random board with about some percentage of mines, or more if a rule calls for that. It tells all that it can.
func (s *Shape) Deal(percentMines int, random *rand.Rand) Board {
	b := Board{Shape: s}
	for _, one := range s.Rules.Each() {
		percentMines = max(percentMines, one.rule().percentMines)
	}
	for b.Mines.IsEmpty() || !b.KeepsItsRules() {
		b.Mines = logic.Cells{}
		for _, i := range random.Perm(len(s.patterns)) {
			if !s.patterns[i].Holds(b.Mines) {
				b.addMines(s.patterns[i].Cells, 1, random)
			}
		}
		b.addMines(s.Cells, s.Cells.Count()*percentMines/100-b.Mines.Count(), random)
	}
	for _, one := range s.Rules.Each() {
		if chooseCounts := one.rule().chooseCounts; chooseCounts != nil {
			chooseCounts(&b, random)
		}
	}
	return b
}

// addMines adds as many of them as the patterns have room for.
func (b *Board) addMines(among logic.Cells, mines int, random *rand.Rand) {
	cells := among.Minus(b.Mines).List()
	for _, i := range random.Perm(len(cells)) {
		with := b.Mines.Plus(logic.CellsOf(cells[i]))
		if mines > 0 && !slices.ContainsFunc(b.patterns, func(c Clue) bool { return c.Cells.Within(with).Count() > c.Most }) {
			b.Mines, mines = with, mines-1
		}
	}
}

// Without returns the board less the clues that one of its rules gives.
func (b Board) Without(one Set) Board {
	if one.rule().reach != nil {
		b.Silent = b.Cells
		return b
	}
	shape := *b.Shape
	shape.Rules, shape.patterns = b.Rules&^one, nil
	shape.layPatterns()
	b.Shape = &shape
	return b
}
