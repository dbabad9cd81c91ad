package explain

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// fact is what the reader knows of a covered cell.
type fact uint8

const (
	undecided fact = iota
	provedMine
	provedSafe
	supposedMine
	supposedSafe
)

func (f fact) isMine() bool { return f == provedMine || f == supposedMine }
func (f fact) isSafe() bool { return f == provedSafe || f == supposedSafe }

// teller writes pages, and keeps track of what their reader knows.
type teller struct {
	position solver.Position
	size     game.Size
	flags    []bool
	facts    []fact // by cell
	// lettered is the clues and the supposed cells, in the order of their letters.
	lettered []int
	// supposed is the cells of the suppositions in force, the outermost first.
	supposed []int
	// brief keeps a step of one or two numbers to one short page.
	brief bool
	// toldOfFlags is set once the reader has heard why some flag does not count.
	toldOfFlags bool

	pages []Page
}

func newTeller(p solver.Position, flags []bool, knownMines []int) *teller {
	t := &teller{
		position: p, size: game.Size{Width: p.Width, Height: p.Height, Mines: p.Mines},
		flags: flags, facts: make([]fact, len(p.Cells)),
	}
	t.learn(knownMines, true)
	return t
}

// learn records cells as mines or as safe, for as long as the suppositions in force hold.
func (t *teller) learn(cells []int, areMines bool) {
	f := provedSafe
	switch supposing := len(t.supposed) > 0; {
	case supposing && areMines:
		f = supposedMine
	case supposing:
		f = supposedSafe
	case areMines:
		f = provedMine
	}
	for _, cell := range cells {
		t.facts[cell] = f
	}
}

// letterOf gives a cell the next letter, unless it has one.
func (t *teller) letterOf(cell int) int {
	const letters = "ABCDEFGHJKLMNPQRSTUVWXYZ" // I and O would pass for numbers.
	if !slices.Contains(t.lettered, cell) {
		t.lettered = append(t.lettered, cell)
	}
	return int(letters[slices.Index(t.lettered, cell)%len(letters)] - 'A')
}

func (t *teller) isFlagged(cell int) bool { return t.flags != nil && t.flags[cell] }

func (t *teller) coveredAround(clue int) []int {
	return slices.DeleteFunc(t.size.Neighbours(clue, new([8]int)), func(cell int) bool { return t.position.Cells[cell] != solver.Covered })
}

// needOf returns a number's undecided neighbours, and how many of them are mines.
func (t *teller) needOf(clue int) (cells []int, need int) {
	need = int(t.position.Cells[clue])
	for _, cell := range t.coveredAround(clue) {
		if t.facts[cell] == undecided {
			cells = append(cells, cell)
		} else if t.facts[cell].isMine() {
			need--
		}
	}
	return cells, need
}

// cellsWhere returns the covered cells whose fact passes a test.
func (t *teller) cellsWhere(test func(fact) bool) (cells []int) {
	for cell, f := range t.facts {
		if t.position.Cells[cell] == solver.Covered && test(f) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (t *teller) undecidedCells() []int {
	return t.cellsWhere(func(f fact) bool { return f == undecided })
}
