package records

import "minesweeper/internal/store"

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

// The kinds of [Event].
const (
	SavingFailed = store.SavingFailed
	SavingWorks  = store.SavingWorks
	Recovered    = store.Recovered
)
