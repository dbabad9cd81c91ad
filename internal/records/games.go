package records

import (
	"sync/atomic"
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
)

// Games is what a mode needs of the running and the finished games.
//
// Save, Forget, Finish and MinesShown return at once. The other methods block, and see all that was saved before them.
// If the store fails, which it reports by itself, they give zero values.
type Games struct {
	db *store.Store
	// last is the latest game that was finished through these records. It serves while the store cannot.
	last atomic.Pointer[history.Game]
}

// Save stores a running game. Other running games on its layout lose their rank, and a rank that was lost stays lost.
func (g *Games) Save(running history.Game) { g.db.Save(running) }

// Forget removes a running game that leaves no result.
func (g *Games) Forget(id int64) { g.db.Forget(id) }

// Finish records a game, unless it has a result already, and treats ranks as Save does.
// It calls done, which may be nil, on another goroutine, once that is on the disk or has failed.
func (g *Games) Finish(finished history.Game, outcome history.Outcome, figures history.Figures, done func(error)) {
	if !finished.Counted {
		g.last.Store(&finished)
	}
	g.db.Finish(finished, outcome, figures, done)
}

// MinesShown takes the rank from every unfinished game on a layout, in any window.
func (g *Games) MinesShown(layout *game.Layout) { g.db.MinesShown(layout) }

// flushed returns the store, once all that was saved is in it or has been reported as unsaved.
func flushed(db *store.Store) *store.Store {
	_ = db.Flush()
	return db
}

// Resume takes over the latest running game that no live window has, or returns nil.
func (g *Games) Resume() *history.Game {
	resumed, _ := flushed(g.db).Resume()
	return resumed
}

// ResumeDaily is Resume for the games on a day's board. It takes the first try before any other.
func (g *Games) ResumeDaily(day string) *history.Game {
	resumed, _ := flushed(g.db).ResumeDaily(day)
	return resumed
}

// DailyTried reports whether a day's board was ever begun, even if its result has been deleted.
func (g *Games) DailyTried(day string) bool {
	tried, _ := flushed(g.db).DailyTried(day)
	return tried
}

// Standing returns where a finished game stands. It is zero for any but a ranked win.
func (g *Games) Standing(id int64) history.Standing {
	standing, _ := flushed(g.db).Standing(id)
	return standing
}

// IsRanked reports false only if the store knows that a running or finished game has no rank.
func (g *Games) IsRanked(id int64) bool {
	ranked, _ := flushed(g.db).IsRanked(id)
	return ranked
}

// Best returns the best time of a board's ranked wins, or 0.
func (g *Games) Best(board history.Board) time.Duration {
	best, _ := flushed(g.db).BestTime(history.Filter{Board: &board})
	return best
}

// Wins counts the games that were won, here or in an import, with or without help, up to 100.
func (g *Games) Wins() int {
	wins, _ := flushed(g.db).CountWins(100)
	return wins
}

// Last returns the latest game that was played here, up to its first ending. It is nil if there is none.
func (g *Games) Last() (*history.Game, error) {
	if last := g.last.Load(); last != nil {
		own := *last
		own.Assisted = own.Assisted || !g.IsRanked(own.ID)
		return &own, nil
	}
	latest, err := flushed(g.db).LastPlayed()
	if latest == nil {
		return nil, err
	}
	return g.db.Replay(latest.Number)
}

// Recording returns a finished game, up to its first ending.
func (g *Games) Recording(result history.Result) (*formats.Recording, error) {
	saved, err := flushed(g.db).Replay(result.Number)
	if err != nil {
		return nil, err
	}
	recording := Recording(*saved)
	recording.Ended = result.Ended
	return recording, nil
}

// Delete deletes one game's result and replay.
func (g *Games) Delete(number int64) error {
	g.last.Store(nil)
	return g.db.Delete(number)
}

// Clear deletes every result and replay.
func (g *Games) Clear() error {
	g.last.Store(nil)
	return g.db.ClearResults()
}

// Recording makes a game ready to be watched or written.
func Recording(g history.Game) *formats.Recording {
	r := &formats.Recording{
		Game: g.Played(), Time: g.Time, Path: g.Path, HelpedMoves: g.HelpedMoves,
		Aids: formats.AidsNone, NoGuess: g.NoGuess(), Guesses: g.Guesses, Paused: g.Paused, Dealt: history.DealingName(g.Dealing),
	}
	if !g.Ranked() {
		r.Aids = formats.AidsUsed
	}
	return r
}
