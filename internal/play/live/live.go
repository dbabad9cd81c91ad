// Package live is the mode in which a game is played, and its ending. It waits, whole and
// untouched, while another mode shows.
package live

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Guide says what there is to do today.
type Guide interface {
	// Refresh reads the player's progress anew.
	Refresh()
	Cards() []stage.Card
}

// Mode is the live game. One serves a whole session, game after game.
type Mode struct {
	stage.Base
	Daily    *Daily
	Exposure *Exposure

	match *match
	// replaced is the game before this one, while that is still a running one. Undo brings it back until this one's first click.
	replaced *match
	guide    Guide
	// show puts the mode on show, and asks nothing.
	show func(stage.Mode)

	mover   mover
	dealer  dealer
	referee referee
	easy    easyPlayer
	helper  helper
	past    past
}

// New returns a mode that must be given a game before it is shown.
func New(env *stage.Env, guide Guide, show func(stage.Mode)) *Mode {
	m := &Mode{guide: guide, show: show}
	m.SetUp(env, m)
	m.Daily, m.Exposure = &Daily{mode: m}, &Exposure{m}
	m.mover.mode, m.dealer.mode, m.referee.mode, m.easy.mode, m.helper.mode, m.past.mode = m, m, m, m, m, m
	return m
}

// Game returns the game, for reading only.
func (m *Mode) Game() *game.Game { return m.match.game }

// RankedBoard returns the kind of board that the game is ranked on.
func (m *Mode) RankedBoard() records.Board { return m.match.record.Ranking() }

// HasGivenStart reports whether the board came from a file that names its first cell.
func (m *Mode) HasGivenStart() bool {
	return m.match.record.Origin == records.OriginFile && m.match.record.Start != game.Outside
}

// Refresh reads anew what the panel shows of the records.
func (m *Mode) Refresh() {
	m.past.read()
	m.guide.Refresh()
}

func (m *Mode) Size() game.Size          { return m.match.game.Size() }
func (m *Mode) Position() *game.Position { return m.match.game.Visible() }
func (m *Mode) Move(move game.Move)      { m.mover.make(move) }
func (m *Mode) WithHelp(give func())     { m.helper.withHelp(give) }

func (m *Mode) Version() stage.Version {
	return stage.Version{Board: m.match, Undos: m.match.undos, Openings: m.match.game.Score()}
}

// Tile hides the end of a game until its result is on the disk, and while a proof tells what could be known before it.
func (m *Mode) Tile(cell int) game.Tile {
	tile := m.match.game.Tile(cell)
	if m.match.ending == nil || m.match.ending.isShown && m.Advice.Proof() == nil {
		return tile
	}
	switch tile {
	case game.Mine, game.ExplodedMine:
		return game.Covered
	case game.FlaggedMine, game.WrongFlag:
		return game.Flagged
	}
	return tile
}

func (m *Mode) Decorate(look stage.Look, cell int) stage.Look {
	g := m.match
	switch {
	case g.paused:
		return stage.Look{Tile: game.Covered, Paused: true, Cursor: look.Cursor}
	case g.ending != nil:
		look = g.ending.marks.Decorate(look, cell, &m.Advice)
		look.Calm = stage.IsCalm(g.game, look.Tile)
	}
	return look
}

// Contents gives the mines out only as those of an assisted game, if it is still running.
func (m *Mode) Contents(kind formats.Kind) (formats.Contents, error) {
	g := m.match
	switch {
	case kind == formats.PositionFile && g.paused:
		return formats.Contents{}, text.Error("files.hidden_position")
	case kind == formats.PositionFile:
		return formats.Contents{Position: m.Position()}, nil
	case g.game.Layout() == nil:
		return formats.Contents{}, text.Error("files.no_board_yet")
	case g.isUnstartedDaily():
		return formats.Contents{}, text.Error("files.sealed_board")
	}
	snapshot := g.snapshot()
	snapshot.Assisted = snapshot.Assisted || !g.isOver()
	recording := records.Recording(snapshot)
	recording.Ended = m.Now()
	return formats.Contents{Layout: snapshot.Layout, Start: snapshot.Start, Recording: recording}, nil
}

// isWaiting reports whether the game takes no input for the moment, not even an undo.
func (m *Mode) isWaiting() bool {
	return m.match.paused || m.dealer.search.IsRunning() || m.match.isCommitting()
}

func (m *Mode) TakesMoves() bool { return !m.isWaiting() && !m.match.isOver() }

func (m *Mode) HasOdds() bool {
	return !m.match.paused && !m.match.isOver() && m.match.safeStart() == game.Outside
}

func (m *Mode) Arrive() {
	g := m.match
	m.Advice.Guesses = g.record.Guesses
	m.Refresh()
	switch {
	case g.ending != nil:
		g.ending.advance()
	case g.game.Status() == game.Ready && g.game.Layout() != nil && g.record.Start != game.Outside:
		m.helper.offerStart()
	}
}

func (m *Mode) Leave() { m.pauseIfInProgress() }

func (m *Mode) pauseIfInProgress() {
	if m.match.inProgress() {
		m.pause()
	}
}

func (m *Mode) LookAway() {
	if m.dealer.search.IsRunning() {
		m.dealer.pauseAfter = true
	} else {
		m.pauseIfInProgress()
	}
}

func (m *Mode) pause() {
	m.match.pause()
	m.Input.CancelGesture()
	m.Advice.StopThinking()
	m.referee.cancel()
}

func (m *Mode) resume() {
	m.match.resume()
	m.Out.Announce(text.Get("game.resumed"))
}

func (m *Mode) Tick() {
	m.easy.tick()
	if m.match.clock.IsRunning() {
		m.match.save()
	}
}

// IsRankedClockRunning reports whether a ranked game's clock is running, which nothing should slow.
func (m *Mode) IsRankedClockRunning() bool {
	return m.match.clock.IsRunning() && m.match.record.Ranked()
}

// Point records the pointer's path while the clock runs: every press and release, and movements at the pace of the ranking programs.
func (m *Mode) Point(x, y float32, pressing bool) {
	const closest = 8 * time.Millisecond
	g := m.match
	path, now := g.record.Path, g.clock.Read()
	isDue := len(path) == 0 || now-path[len(path)-1].At >= closest
	if g.clock.IsRunning() && (pressing || isDue) {
		g.record.Path = append(g.record.Path, game.Point{At: now, X: x, Y: y})
		if len(path) == 0 {
			g.record.Path = game.PathFromStart(m.Size(), g.game.Moves(), g.record.Path)
		}
	}
}

func (m *Mode) Action(command stage.Command) func() {
	g, playing := m.match, m.TakesMoves() && !m.referee.ruling.IsRunning()
	switch command {
	case stage.SameBoard:
		return stage.When(g.game.Layout() != nil && !g.isUnstartedDaily(), m.startAgain)
	case stage.Pause:
		if g.paused {
			return m.resume
		}
		return stage.When(playing, func() {
			m.pause()
			m.Out.Announce(text.Get("game.paused"))
		})
	case stage.Resume:
		return stage.When(g.paused, m.resume)
	case stage.Undo:
		if !g.game.CanUndo() {
			return stage.When(m.replaced != nil, m.bringBack)
		}
		return stage.When(!m.isWaiting() && !m.referee.ruling.IsRunning(), m.mover.undo)
	case stage.Redo:
		return stage.When(playing && g.game.CanRedo(), func() { m.mover.applyOwn(game.Move{Action: game.Redo}) })
	case stage.GiveHint, stage.Nudge, stage.Why, stage.BestGuess, stage.ShowOdds:
		return stage.When(playing, func() { m.helper.give(command) })
	case stage.StudyBoard, stage.Back, stage.Next, stage.LearnPattern:
		if g.paused {
			return nil
		}
	case stage.Escape:
		return stage.When(!g.paused, m.escape)
	case stage.Proceed, stage.ReviewGame, stage.Retry, stage.WatchRoute:
		if g.ending != nil && g.ending.isShown {
			return g.ending.action(command)
		}
	}
	return m.Base.Action(command)
}

func (m *Mode) escape() {
	m.Input.CancelGesture()
	m.Advice.ResetHintState()
	m.dealer.cancel()
}
