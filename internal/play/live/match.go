package live

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
)

// match is one game, with its clock and its record.
type match struct {
	games *records.Games
	game  *game.Game
	// record is all that is saved of the game, but for what game and clock hold.
	record history.Game
	clock  mode.Clock
	paused bool
	// figures are those of its latest ending.
	figures history.Figures
	// undos counts the changes to the board that were no openings: see [advice.Version].
	undos int
	// inherited is how many of the moves came from a replay, and so may not be the player's.
	inherited int
	// sitting is the one that has counted its start, or nil.
	sitting *sitting
	// waste is set in a game on which every click counts.
	waste *waste
}

// newMatch returns the game of a record, which it gives an ID if it has none.
func newMatch(env *mode.Env, record history.Game) *match {
	if record.ID == 0 {
		record.ID = int64(env.Seed()>>2) + 1
	}
	isCell := record.Start >= 0 && record.Start < record.Cells()
	if !isCell || record.Layout != nil && record.Layout.IsMine(record.Start) {
		record.Start = game.Outside
	}
	g := &match{games: env.Games, game: record.Played(), record: record, clock: env.NewClock()}
	g.clock.StopAt(record.Time)
	g.record.Moves = nil
	return g
}

func (g *match) isOver() bool             { return g.game.Status().Over() }
func (g *match) Size() game.Size          { return g.game.Size() }
func (g *match) Tile(cell int) game.Tile  { return g.game.Tile(cell) }
func (g *match) Position() *game.Position { return g.game.Visible() }
func (g *match) Version() advice.Version {
	return advice.Version{Undos: g.undos, Openings: g.game.Score()}
}
func (g *match) HasOdds() bool { return !g.paused && !g.isOver() && g.safeStart() == game.Outside }

// inProgress reports whether starting another game would abandon this one.
func (g *match) inProgress() bool {
	return !g.isOver() && (g.game.Status() == game.Playing || g.clock.Read() > 0)
}

// isUnstartedDaily is true of a day's board before its first click. It does not count as tried yet, so nothing may give it away.
func (g *match) isUnstartedDaily() bool { return g.record.Daily && g.game.Status() == game.Ready }

// isRankedDaily is true while the day's one ranked try is at stake.
func (g *match) isRankedDaily() bool { return g.record.Daily && g.record.Ranked() && !g.isOver() }

// safeStart returns a first click that the deal guarantees, without a look at the layout.
func (g *match) safeStart() int {
	switch {
	case g.game.Status() != game.Ready:
		return game.Outside
	case g.game.Layout() != nil:
		return g.record.Start
	case g.record.FirstCanLose():
		return game.Outside
	}
	return g.game.Size().Centre()
}

func (g *match) lastCell() int {
	if last, ok := g.game.LastMove(); ok {
		return last.Cell
	}
	return g.game.Size().Centre()
}

// assist takes the game's rank, for good.
func (g *match) assist() {
	if g.record.Ranked() && !g.isOver() {
		g.record.Assisted, g.record.Helped = true, g.inProgress()
		g.save()
	}
}

func (g *match) pause() {
	g.paused = true
	g.clock.Run(false)
	g.save()
}

func (g *match) resume() {
	g.paused, g.record.Paused = false, g.record.Paused || g.inProgress()
	g.clock.Run(g.inProgress())
}

func (g *match) snapshot() history.Game {
	record := g.record
	record.Layout, record.Moves, record.Time = g.game.Layout(), g.game.Moves(), g.clock.Read()
	return record
}

// isWorthSaving is false of a game in which nothing has happened: it would hide an earlier one that is waiting.
func (g *match) isWorthSaving() bool { return !g.isOver() && (g.game.CanUndo() || g.game.CanRedo()) }

func (g *match) save() {
	if g.isWorthSaving() {
		g.games.Save(g.snapshot())
	}
}

// forget removes a game that was saved for its marks, and never began.
func (g *match) forget() {
	if g.isWorthSaving() {
		g.games.Forget(g.record.ID)
	}
}

// finish records the game, unless it has a result already. The channel closes once that is on the disk, or has failed.
func (g *match) finish(outcome history.Outcome) <-chan struct{} {
	committed := make(chan struct{})
	done, total := g.game.BBBV()
	g.figures = history.Figures{Time: g.clock.Read(), BBBV: total, BBBVDone: done, Clicks: g.game.Clicks().Total()}
	g.games.Finish(g.snapshot(), outcome, g.figures, func(error) { close(committed) })
	g.record.Counted = true
	return committed
}

// notePointer records the pointer's path while the clock runs: every press and release, and movements at the pace of the ranking programs.
func (g *match) notePointer(x, y float32, pressing bool) {
	const closest = 8 * time.Millisecond
	path, now := g.record.Path, g.clock.Read()
	isDue := len(path) == 0 || now-path[len(path)-1].At >= closest
	if g.clock.IsRunning() && (pressing || isDue) {
		g.record.Path = append(g.record.Path, game.Point{At: now, X: x, Y: y})
		if len(path) == 0 {
			g.record.Path = game.PathFromStart(g.Size(), g.game.Moves(), g.record.Path)
		}
	}
}
