package explain

import (
	"slices"

	"minesweeper/game/logic"
	"minesweeper/internal/text"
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

func (f fact) isMine() bool     { return f == provedMine || f == supposedMine }
func (f fact) isSupposed() bool { return f == supposedMine || f == supposedSafe }
func (f fact) isSafe() bool     { return f == provedSafe || f == supposedSafe }

// teller writes pages, and keeps track of what their reader knows.
type teller struct {
	board Board
	flags []bool
	facts []fact // by cell
	// letters are those of the clues and the supposed cells. colourUsed is higher for a colour that was used later.
	letters       map[int]int
	unusedLetters []byte
	colourUsed    [colours]int
	// numbered counts the forced moves of the whole hint, so that a number has one meaning.
	numbered int
	// supposed is the cells of the suppositions in force, the outermost first.
	supposed []int
	// brief keeps a step of one or two numbers to one short page.
	brief bool
	// toldOfFlags is set once the reader has heard why some flag does not count.
	toldOfFlags bool

	pages []Page
}

func newTeller(board Board, flags []bool, knownMines []int) *teller {
	t := &teller{board: board, flags: flags, letters: map[int]int{}, facts: make([]fact, board.Size().Cells())}
	t.learn(knownMines, true)
	return t
}

// spoken joins all the pages so far, for a listener.
func (t *teller) spoken() (words string) {
	for _, page := range t.pages {
		words = text.Sentences(words, page.Words().Spoken)
	}
	return words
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

// colours is how many the letters have between them: A has the first, and G has it again.
const colours = 6

// letterOf returns the letter that a clue or a supposed cell has throughout a hint.
// A new one is the first whose colour has been out of use for longest, so that a page seldom has a colour twice.
func (t *teller) letterOf(id int) int {
	letter, isKnown := t.letters[id]
	if !isKnown {
		if len(t.unusedLetters) == 0 {
			t.unusedLetters = []byte("ABCDEFGHJKLMNPQRSTUVWXYZ") // I and O would pass for numbers.
		}
		next := slices.MinFunc(t.unusedLetters, func(a, b byte) int { return t.colourUsed[(a-'A')%colours] - t.colourUsed[(b-'A')%colours] })
		t.unusedLetters = slices.DeleteFunc(t.unusedLetters, func(other byte) bool { return other == next })
		letter = int(next - 'A')
		t.letters[id] = letter
	}
	t.colourUsed[letter%colours] = slices.Max(t.colourUsed[:]) + 1
	return letter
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
