package history

import (
	"time"
)

// Filter chooses among the results. Its zero value takes them all.
type Filter struct {
	// Board is nil for all boards.
	Board *Board
	// Among, unless it is nil, takes only the games on these boards.
	Among []Board
	// Without, unless it is 0, leaves out the game with that ID.
	Without int64
	// From and Until take the games that ended at or after From, and before Until. A zero time sets no limit.
	From, Until time.Time
	// NoFlags takes only games with no effective right click, and RankedWins only those that were won without help.
	NoFlags, RankedWins bool
	Pauses              Pauses
}

// Pauses chooses games by whether they were paused.
type Pauses int

// The choices of Pauses.
const (
	PausedOrNot Pauses = iota
	NeverPaused
	OnlyPaused
)

// Column is something that a table of results shows, and can be sorted by.
type Column int

// The columns of a table of results.
const (
	ByDate Column = iota
	ByTime
	ByBBBV
	BySpeed
	ByEfficiency
	ByNotes
	ByOutcome
	ByBoard
)

// Order sorts results. Equal ones go by date, in the same direction. Its zero value puts the newest first.
type Order struct {
	By        Column
	Ascending bool
}
