package frame

import "minesweeper/internal/coach/puzzles/rules"

// RuleLook is what a puzzle's rules add to a cell.
type RuleLook struct {
	// IsMissing is a gap in the board, and IsSilent an open cell that shows no number.
	IsMissing, IsSilent bool
	// LeadsAcross and LeadsDown are set on a gap between the count of a row, or of a column, and its first cell.
	LeadsAcross, LeadsDown bool
	// Colour is from 1, or 0 for none.
	Colour uint8
	// Reach is rules.Cross or rules.Knight on a number of that kind.
	Reach rules.Set
	// Lit has the clues that count the cell, have no cell of their own, and are being pointed out. They are drawn one inside another.
	Lit [3]Lit
}

// Lit is a cell's part in the outline of a row, a colour or a square. Its Mark is NoMark if there is none.
type Lit struct {
	Mark          Mark
	Letter, Order uint8
	Joined        Sides
	// HasTag is set on the cell that shows the letter.
	HasTag bool
}

// Count is the clue of a row, a column or a colour.
type Count struct {
	rules.Clue
	Spoken string
	// Look has its pointer, and its count down.
	Look Look
}

// Rule is a card that says one of a puzzle's rules.
type Rule struct {
	Title, Statement string
	// Picture is as [rules.Set.Picture] has it.
	Picture []string
}

// Idea is a card at a puzzle's end. Show takes the board back to it, or forward again if it IsOpen.
type Idea struct {
	Name, Time string
	Dot        Dot
	IsOpen     bool
	Show       func()
}
