package explain

import (
	"slices"

	"minesweeper/game/logic"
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
	board Board
	flags []bool
	facts []fact // by cell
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

func newTeller(board Board, flags []bool, knownMines []int) *teller {
	t := &teller{board: board, flags: flags, facts: make([]fact, board.Size().Cells())}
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

func (t *teller) cellsOf(clue int) []int { return t.board.Clue(clue).Cells }

// needOf returns a clue without the cells that the reader knows, and how many of those are mines.
func (t *teller) needOf(id int) (need logic.Clue, found int) {
	whole := t.board.Clue(id)
	var cells []int
	for _, cell := range whole.Cells {
		if t.facts[cell] == undecided {
			cells = append(cells, cell)
		} else if t.facts[cell].isMine() {
			found++
		}
	}
	return logic.Clue{ID: id, Cells: cells, Fewest: whole.Fewest - found, Most: whole.Most - found}, found
}

func (t *teller) minesLeft() int { return t.board.Size().Mines - len(t.cellsWhere(fact.isMine)) }

// cellsWhere returns the covered cells whose fact passes a test.
func (t *teller) cellsWhere(test func(fact) bool) (cells []int) {
	for cell, f := range t.facts {
		if t.board.IsCovered(cell) && test(f) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (t *teller) undecidedCells() []int {
	return t.cellsWhere(func(f fact) bool { return f == undecided })
}
