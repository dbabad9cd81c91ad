package records

import (
	"minesweeper/internal/records/history"
)

// These are the store's values, so that no user of the records needs the store.
type (
	// Game is a snapshot of a game.
	Game = history.Game
	// Origin is where a game's board came from.
	Origin = history.Origin
	// Board is a size and the way of dealing it.
	Board = history.Board
	// Outcome is how a game first ended.
	Outcome = history.Outcome
	// Figures measure how well a game was played.
	Figures = history.Figures
	// Result is a finished game.
	Result = history.Result
	// Standing is where a game stands among the ranked wins on its board.
	Standing = history.Standing
	// Rank is a place among wins.
	Rank = history.Rank
	// DailyResult is how the first try at a day's board ended.
	DailyResult = history.DailyResult
	// Totals sum up the games on a board.
	Totals = history.Totals
	// Average is the mean of some of the latest ranked wins.
	Average = history.Average
	// Filter chooses among the results.
	Filter = history.Filter
	// Pauses chooses games by whether they were paused.
	Pauses = history.Pauses
	// Column is something that a table of results shows.
	Column = history.Column
	// Order sorts results by a column.
	Order = history.Order
	// Event is a change in whether games are saved.
	Event = history.Event
)

// The origins of a game.
const (
	OriginDealt    = history.OriginDealt
	OriginDaily    = history.OriginDaily
	OriginSeeded   = history.OriginSeeded
	OriginFile     = history.OriginFile
	OriginAgain    = history.OriginAgain
	OriginImported = history.OriginImported
)

// The outcomes of a game.
const (
	Won       = history.Won
	Lost      = history.Lost
	Abandoned = history.Abandoned
)

// The columns of a table of results.
const (
	ByDate       = history.ByDate
	ByTime       = history.ByTime
	ByBBBV       = history.ByBBBV
	BySpeed      = history.BySpeed
	ByEfficiency = history.ByEfficiency
	ByNotes      = history.ByNotes
	ByOutcome    = history.ByOutcome
	ByBoard      = history.ByBoard
)

// The kinds of [Event].
const (
	SavingFailed = history.SavingFailed
	SavingWorks  = history.SavingWorks
	Recovered    = history.Recovered
)
