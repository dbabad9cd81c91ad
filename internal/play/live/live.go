// Package live is the mode in which a game is played, and its ending. It waits, whole and
// untouched, while another mode shows.
package live

import (
	"slices"
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// Mode is the live game. One serves a whole session, game after game.
type Mode struct {
	mode.Base
	match *match
	// ending is set while the game is over.
	ending *ending
	// replaced is the game before this one, while that is still a running one. Undo brings it back until this one's first click.
	replaced *match
	past     *past

	deal deal
	easy easyMoves
	// ruling is fair or strict guesses moving the mines, and queued the moves that have come meanwhile.
	ruling background.Job
	queued []game.Move
	// openingDaily is not cancelled by a move, as it may have taken over a saved game.
	openingDaily background.Job
	// missedAt is the last position whose hint was counted as a miss.
	missedAt advice.Version
}

// New returns a mode that must be given a game before it is shown.
func New(env *mode.Env) *Mode { return &Mode{Base: mode.NewBase(env), past: &past{env: env}} }

// Game returns the game, for reading only.
func (m *Mode) Game() *game.Game { return m.match.game }

// RankedBoard returns the kind of board that the game is ranked on.
func (m *Mode) RankedBoard() history.Board { return m.match.record.Ranking() }

// HasGivenStart reports whether the board came from a file that names its first cell.
func (m *Mode) HasGivenStart() bool {
	return m.match.record.Origin == history.OriginFile && m.match.record.Start != game.Outside
}

// Refresh reads anew what the panel shows of the records.
func (m *Mode) Refresh() {
	m.past.career = nil
	m.past.read(m.RankedBoard())
}

// Tile hides the end of a game until its result is on the disk, and while a proof tells what could be known before it.
func (m *Mode) Tile(cell int) game.Tile {
	tile := m.match.game.Tile(cell)
	if m.ending == nil || m.ending.isShown && m.Advice.Proof() == nil {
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

func (m *Mode) Decorate(look frame.Look, cell int) frame.Look {
	g := m.match
	switch {
	case g.paused:
		return frame.Look{Tile: game.Covered, Paused: true, Cursor: look.Cursor}
	case g.waste != nil && g.game.Status() != game.Lost:
		look = m.Advice.WithMarks(look, &g.waste.marks, cell)
	case m.ending != nil:
		look = m.Advice.WithMarks(look, &m.ending.marks, cell)
	}
	look.Calm = frame.IsCalm(g.game, look.Tile)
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
	return m.match.paused || m.deal.search.IsRunning() || m.isCommitting()
}

func (m *Mode) isCommitting() bool { return m.ending != nil && !m.ending.isShown }
func (m *Mode) showsEnding() bool  { return m.ending != nil && m.ending.isShown }
func (m *Mode) isPlaying() bool    { return m.TakesMoves() && !m.ruling.IsRunning() }
func (m *Mode) TakesMoves() bool   { return !m.isWaiting() && !m.match.isOver() }

func (m *Mode) Arrive() {
	g := m.match
	m.Advice.Guesses = g.record.Guesses
	m.past.read(m.RankedBoard())
	switch {
	case m.ending != nil:
		m.advanceEnding()
	case g.game.Status() == game.Ready && g.game.Layout() != nil && g.record.Start != game.Outside:
		m.offerStart()
	}
}

func (m *Mode) Leave() {
	if m.match.inProgress() {
		m.pause()
	}
}

func (m *Mode) LookAway() {
	if m.deal.search.IsRunning() {
		m.deal.pauseAfter = true
	} else {
		m.Leave()
	}
}

func (m *Mode) pause() {
	m.match.pause()
	m.Input.Cancel()
	m.Advice.StopThinking()
	m.dropRuling()
}

func (m *Mode) resume() {
	m.match.resume()
	m.Out.Announce(text.Get("game.resumed"))
}

func (m *Mode) Tick() {
	m.playEasyRound()
	if m.match.clock.IsRunning() {
		m.match.save()
	}
}

// IsRankedClockRunning reports whether a ranked game's clock is running, which nothing should slow.
func (m *Mode) IsRankedClockRunning() bool {
	return m.match.clock.IsRunning() && m.match.record.Ranked()
}

func (m *Mode) Point(x, y float32, pressing bool) { m.match.notePointer(x, y, pressing) }

func (m *Mode) OffersWhy() bool { return m.isPlaying() && m.match.safeStart() == game.Outside }

func (m *Mode) TakesNotes() bool { return m.match.game.Status() == game.Playing && !m.match.paused }
func (m *Mode) NotesKey() string { return strconv.FormatInt(m.match.record.ID, 10) }

// Refuses all that would show a paused game's position.
func (m *Mode) Refuses(command frame.Command) bool {
	return m.match.paused && slices.Contains([]frame.Command{frame.StudyBoard, frame.Back, frame.Next, frame.LearnPattern, frame.Escape}, command)
}

func (m *Mode) Action(command frame.Command) func() {
	g := m.match
	switch command {
	case frame.Restart:
		return frame.When(g.waste != nil, m.restart)
	case frame.SameBoard:
		return frame.When(g.game.Layout() != nil && !g.isUnstartedDaily(), m.startAgain)
	case frame.Pause:
		if g.paused {
			return m.resume
		}
		return frame.When(m.isPlaying(), func() {
			m.pause()
			m.Out.Announce(text.Get("game.paused"))
		})
	case frame.Resume:
		return frame.When(g.paused, m.resume)
	case frame.Undo:
		if !g.game.CanUndo() {
			return frame.When(m.replaced != nil, m.bringBack)
		}
		return frame.When(!m.isWaiting() && !m.ruling.IsRunning(), m.undo)
	case frame.Redo:
		return frame.When(m.isPlaying() && g.game.CanRedo(), func() { m.applyOwn(game.Move{Action: game.Redo}) })
	case frame.GiveHint, frame.Nudge, frame.Why, frame.BestGuess, frame.ShowOdds:
		if m.isPlaying() {
			return m.helpAction(command)
		}
	case frame.CountDown:
		return frame.When(m.TakesNotes(), func() { m.toggleHelp(m.Notes.CountsDown(), m.Notes.ToggleCountDown) })
	case frame.Escape:
		return m.escape
	case frame.Proceed:
		return frame.When(m.showsEnding() && m.ending.hasBeenSeen() && !m.Advice.IsShown(), m.proceed)
	case frame.WatchRoute:
		return frame.When(m.showsEnding(), m.Out.Requesting(mode.WatchRoute{Layout: g.game.Layout()}))
	case frame.ReviewGame, frame.Retry:
		return frame.When(m.showsEnding(), func() { m.Out.Request(mode.Watch{Replay: m.ending.replay(), Purpose: command}) })
	}
	return nil
}

func (m *Mode) escape() {
	m.Input.Cancel()
	m.Advice.ResetHintState()
	m.Notes.HideTools()
	if m.deal.search.IsRunning() {
		m.deal.search.Cancel()
		m.Out.Tell(text.Get("game.dealing_cancelled"))
	}
}
