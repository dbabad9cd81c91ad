package frame

import "minesweeper/game"

// Look is everything about how a cell is drawn. Equal looks are equal pictures.
type Look struct {
	Tile game.Tile
	Pointer
	Note                            NoteLook
	Rule                            RuleLook
	Hinted, Pressed, Paused, Cursor bool
	// Unseen is a cell of another game that the player cannot see: beyond a cut edge, or under something.
	Unseen bool
	// Calm tones a mine down, flagged or not, as on a board that is won.
	Calm bool
	// Odds is the chance of a mine in percent, such as "33" or "<1", or "".
	Odds string
	// Heat is that chance on a scale from 1, which is safe, to [HeatLevels], which is a mine. It is 0 with no odds.
	Heat uint8
}

// HeatLevels is how many colours the odds have.
const HeatLevels = 7

// IsCalm is true of the mines on a board that is won.
func IsCalm(g Played, tile game.Tile) bool {
	return g.Status() == game.Won && (tile == game.Mine || tile == game.FlaggedMine)
}

// Pointer is how an explanation points at a cell.
type Pointer struct {
	Mark Mark
	// Letter is a clue's, from 1 for A, or 0.
	Letter uint8
	// Order is the cell's place among forced moves that share one picture, from 1, or 0.
	Order uint8
	// LightsCells is set on a number whose cells are outlined, in a puzzle with other rules.
	LightsCells bool
	Shade       Shade
}

// Mark is something that has been pointed out on a cell.
type Mark uint8

// The marks of an explanation, a best guess, a verdict and a study.
const (
	NoMark Mark = iota
	Clue
	BrokenClue
	ProvedMine
	ProvedSafe
	SupposedMine
	SupposedSafe
	FlagOnSafe
	Asked
	Guess
	WasSafe
	WasBestGuess
	CausedLoss
	Risked
	Clashing
	Doubtful
	Done
	Overflagged
	// These four are the clicks of a part of the time, in the order of [review.Part].
	UsefulClick
	SpareFlag
	EmptyClick
	AfterPause
	// Elsewhere dims a cell, so that the place of a task is lit.
	Elsewhere
)

// Shade is a cell's part in a group that is shaded as one.
type Shade struct {
	// Shaded is set for every cell of the group, and Letter is that of the clue whose colour it takes, or 0.
	Shaded bool
	Letter uint8
	// Joined has a bit for each side on which the group goes on.
	Joined Sides
	// Badge says how many mines the group holds, such as "1 at most". One of its cells shows it, or the Figure, such as "≤1".
	Badge, Figure string
	ShowsBadge    bool
}

// Sides is a set of a cell's sides.
type Sides uint8

// The four sides.
const (
	Top Sides = 1 << iota
	Bottom
	Left
	Right
)
