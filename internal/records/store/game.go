package store

import (
	"slices"
	"time"

	"minesweeper/game"
)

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

func (g *Game) hasBegun() bool {
	return slices.ContainsFunc(g.Moves, func(m game.Move) bool { return m.Action == game.Open })
}

// flaggedNoMine reports whether the game had no effective right click, which makes it a no-flag game.
func (g *Game) flaggedNoMine() bool {
	flagsMine := func(m game.Move) bool {
		return isFlag(m) && m.Cell >= 0 && m.Cell < g.Layout.Size().Cells() && g.Layout.IsMine(m.Cell)
	}
	if !slices.ContainsFunc(g.Moves, flagsMine) {
		return true
	}
	// Playing the moves takes many times as long, and is needed only if that flag may have been taken back.
	wasUndone := slices.ContainsFunc(g.Moves, func(m game.Move) bool { return m.Action == game.Undo })
	return wasUndone && g.Played().Counters(g.Time, nil).Effective.Right == 0
}

func isFlag(m game.Move) bool { return m.Action == game.Flag || m.Action == game.FlagOrQuestion }
