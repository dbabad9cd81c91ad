package explain

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// Board is what a player sees, under any rules. A clue that is shown in a cell has that cell as its ID, and any other an ID past the last cell.
type Board interface {
	// Size has the mine total.
	Size() game.Size
	IsCovered(cell int) bool
	// Clue has all its covered cells, flagged or not.
	Clue(id int) logic.Clue
	// Name is for a listener, such as "the 2 at row 1, column 3". It is called whenever a page is worded.
	Name(id int, opensSentence bool) string
	// Rule is where a clue's own words are in the topic "rule". It is "" for a number that counts the cells that it touches.
	Rule(id int) string
	// IsClassic reports whether it is a position of the classic game.
	IsClassic() bool
}

// classic is a board whose only clues are ordinary numbers.
type classic solver.Position

func (c classic) Size() game.Size         { return game.SizeOf(solver.Position(c)) }
func (c classic) IsCovered(cell int) bool { return c.Cells[cell] == solver.Covered }
func (c classic) IsClassic() bool         { return true }
func (c classic) Rule(int) string         { return "" }

func (c classic) Clue(id int) logic.Clue {
	cells := slices.DeleteFunc(c.Size().Neighbours(id, new([8]int)), func(cell int) bool { return !c.IsCovered(cell) })
	return logic.Clue{ID: id, Cells: cells, Fewest: int(c.Cells[id]), Most: int(c.Cells[id])}
}

func (c classic) Name(id int, opensSentence bool) string {
	return text.Get("hint.spoken.number."+formOf(opensSentence), "Number", c.Cells[id], "Place", text.Place(c.Size(), id))
}

func formOf(opensSentence bool) string {
	if opensSentence {
		return "opening"
	}
	return "within"
}
