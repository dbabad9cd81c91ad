package records

import "minesweeper/internal/records/store"

// These are the store's values, so that no user of the records needs the store.
type (
	// Game is a snapshot of a game.
	Game = store.Game
	// Origin is where a game's board came from.
	Origin = store.Origin
	// Board is a size and the way of dealing it.
	Board = store.Board
	// Outcome is how a game first ended.
	Outcome = store.Outcome
	// Figures measure how well a game was played.
	Figures = store.Figures
	// Result is a finished game.
	Result = store.Result
	// Standing is where a game stands among the ranked wins on its board.
	Standing = store.Standing
	// Rank is a place among wins.
	Rank = store.Rank
	// DailyResult is how the first try at a day's board ended.
	DailyResult = store.DailyResult
	// PuzzleTry is the first attempt at a puzzle.
	PuzzleTry = store.PuzzleTry
	// Totals sum up the games on a board.
	Totals = store.Totals
	// Average is the mean of some of the latest ranked wins.
	Average = store.Average
	// Filter chooses among the results.
	Filter = store.Filter
	// Pauses chooses games by whether they were paused.
	Pauses = store.Pauses
	// Column is something that a table of results shows.
	Column = store.Column
	// Order sorts results by a column.
	Order = store.Order
	// Event is a change in whether games are saved.
	Event = store.Event
)

// The origins of a game.
const (
	OriginDealt    = store.OriginDealt
	OriginDaily    = store.OriginDaily
	OriginSeeded   = store.OriginSeeded
	OriginFile     = store.OriginFile
	OriginAgain    = store.OriginAgain
	OriginImported = store.OriginImported
)

// The outcomes of a game.
const (
	Won       = store.Won
	Lost      = store.Lost
	Abandoned = store.Abandoned
)

// The columns of a table of results.
const (
	ByDate       = store.ByDate
	ByTime       = store.ByTime
	ByBBBV       = store.ByBBBV
	BySpeed      = store.BySpeed
	ByEfficiency = store.ByEfficiency
	ByNotes      = store.ByNotes
	ByOutcome    = store.ByOutcome
	ByBoard      = store.ByBoard
)

// The kinds of [Event].
const (
	SavingFailed = store.SavingFailed
	SavingWorks  = store.SavingWorks
	Recovered    = store.Recovered
)
