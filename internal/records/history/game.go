// Package history has the plain values of a player's history of games: what the store is given, and what it answers.
package history

import (
	"time"

	"minesweeper/game"
)

// Board is a size and the way of dealing it. Games are ranked only against others on the same.
type Board struct {
	game.Dealing
	// Daily marks the boards of the day, which are ranked together whatever their grade.
	Daily bool
}

// Ranking returns the board under which games on this one are recorded.
func (b Board) Ranking() Board {
	if b.Daily {
		b.Grade = game.AnyGrade
	}
	return b
}

// Origin is where a game's board came from. The file holds these numbers.
type Origin int

const (
	// OriginDealt is a board that was dealt from a random seed.
	OriginDealt Origin = iota
	// OriginDaily is the board of a day.
	OriginDaily
	// OriginSeeded is a board that was dealt from a seed of the player's choice.
	OriginSeeded
	// OriginFile is a layout that was opened or pasted.
	OriginFile
	// OriginAgain is the layout of an earlier game or of a replay.
	OriginAgain
	// OriginImported is a game that was played elsewhere.
	OriginImported
)

// Game is a snapshot of a game. Taking one copies nothing: a layout never changes,
// though another may take its place, and moves and points are only added.
type Game struct {
	ID int64
	Board
	Origin Origin
	// Chosen is what Restart deals after this game. Its size is zero if that is not known.
	Chosen game.Dealing
	// Chapter names the chapter of the path that winning a running game ends, or is "".
	Chapter string
	// Day is a daily board's date, as [time.DateOnly] writes it, or "".
	Day  string
	Seed uint64
	// Start is the cell that the layout was dealt for, or game.Outside.
	Start int
	// Layout is nil until the mines are laid.
	Layout *game.Layout
	Moves  []game.Move
	// HelpedMoves are the indexes of the moves that help gave, in ascending order.
	HelpedMoves []int
	// Path is where the pointer went. It is stored to a 64th of a cell.
	Path []game.Point
	Time time.Duration
	// Lent is how often luck was lent.
	Lent int

	// Assisted keeps the game out of the best times, and unless it is Helped, out of the win rate and streaks.
	Assisted bool
	// Helped says that the game began ranked and then took help. It counts as played and not won.
	Helped bool
	// Paused says that the game was paused at some time.
	Paused bool
	// Counted says that the game has a result already, and went on after an undo.
	Counted bool
}

// Ranked reports whether the game had no help, on a board that the player could not know.
func (g *Game) Ranked() bool {
	couldBeKnown := g.Origin == OriginSeeded || g.Origin == OriginFile || g.Origin == OriginAgain
	return !g.Assisted && !g.Helped && !couldBeKnown
}

// Played makes the snapshot's moves.
func (g *Game) Played() *game.Game {
	if g.Layout != nil {
		return game.Rebuild(g.Layout, g.Moves)
	}
	played, _ := game.RebuildUndealt(g.Size, g.Moves) // Every size has been checked on its way in.
	return played
}
