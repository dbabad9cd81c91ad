// Package viewer is the mode that plays back a recorded game with its review, or a route.
package viewer

import (
	"context"
	"time"

	"minesweeper/game"
	"minesweeper/game/route"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

// Mode is a viewer.
type Mode struct {
	mode.Base
	replay   mode.Replay
	playback *playback
	// route is set in place of a review, as it has no moves to judge.
	route *Route

	reviewing background.Job
	report    *review.Report
	// keyMoments always have cards, and partMoments while a part of the time is chosen. The board has the marks of the one on show.
	keyMoments, partMoments []review.Moment
	marks                   frame.Marks
	// chosen is the card that was last pressed, as two can be about one move.
	chosen review.Moment
	// part is nil unless one is chosen.
	part *chosenPart
	// purpose is ReviewGame or Retry if that is to be done once the report is there.
	purpose frame.Command
}

// New returns a viewer of a game. The purpose is ReviewGame, Retry, or "" to play it.
func New(env *mode.Env, r mode.Replay, purpose frame.Command) *Mode {
	m := &Mode{Base: mode.NewBase(env), replay: r, playback: newPlayback(r.Recording, env.NewClock()), purpose: purpose}
	m.SetBoard(m.playback)
	return m
}

// Route is the fewest clicks that clear a layout.
type Route struct {
	route.Route
	recording *formats.Recording
}

// FindRoute is the work of a job. It fails only if the context ends.
func FindRoute(ctx context.Context, layout *game.Layout) (*Route, error) {
	background.Name(ctx, "viewer.finding_route")
	best, err := route.Fewest(ctx, layout, route.DefaultLimit, background.Reporter(ctx))
	if err != nil {
		return nil, err
	}
	return &Route{best, replay.OfRoute(layout, best.Moves)}, nil
}

// NewOfRoute returns a viewer of a route.
func NewOfRoute(env *mode.Env, r *Route) *Mode {
	m := New(env, mode.Replay{Recording: r.recording, Dealing: mode.FixedLayoutDealing(r.recording.Game.Size())}, "")
	m.route = r
	return m
}

func (m *Mode) OffersWhy() bool { return !m.playback.isOver() }
func (m *Mode) LookAway()       { m.playback.stop() }
func (m *Mode) Leave()          { m.playback.stop() }

// WithHelp stops the playback, which must not run on behind the advice.
func (m *Mode) WithHelp(give func()) {
	m.playback.stop()
	give()
}

func (m *Mode) Contents(formats.Kind) (formats.Contents, error) {
	r := m.replay.Recording
	return formats.Contents{Layout: r.Game.Layout(), Start: replay.FirstOpened(r.Game), Position: m.Position(), Recording: r}, nil
}

func (m *Mode) Arrive() {
	if m.report != nil { // The player is back from a retry.
		m.showSummary()
		return
	}
	m.Out.Announce(text.Get("viewer.opened", "Board", text.Size(m.Size())))
	if m.purpose == "" {
		m.playback.clock.Run(true)
	} else {
		m.goToEnd()
	}
	if m.route == nil {
		m.startReview()
	} else {
		m.Out.Announce(m.routeText())
	}
}

func (m *Mode) Action(command frame.Command) func() {
	switch command {
	case frame.Pause, frame.Proceed:
		return m.togglePlaying
	case frame.Back, frame.Next:
		if proof := m.Advice.Proof(); proof == nil || len(proof.Pages) == 1 {
			return func() { m.step(command) }
		}
	case frame.Escape:
		if !m.Advice.IsShown() && m.replay.FromProgress {
			return m.returnToProgress
		}
	case frame.Restart:
		return m.playSameSize
	case frame.GiveHint:
		return frame.When(!m.playback.isOver(), func() { m.WithHelp(func() { m.Advice.GiveHint(m.Cursor, nil) }) })
	case frame.ShowOdds:
		return m.Advice.ToggleOdds
	case frame.WatchRoute:
		return m.Out.Requesting(mode.WatchRoute{Layout: m.replay.Game.Layout()})
	case frame.ShowReview:
		return m.Advice.ResetHintState
	case frame.ReviewGame, frame.Retry, frame.LearnPattern:
		if m.route == nil && (command != frame.LearnPattern || !m.Advice.IsShown()) {
			return m.reviewAction(command)
		}
	}
	return nil
}

// Refuses Retry where this game has no mistake, as the session would turn to the last game's.
func (m *Mode) Refuses(command frame.Command) bool {
	return command == frame.Retry && m.route == nil && m.reviewAction(command) == nil
}

func (m *Mode) playSameSize() {
	dealing := m.Settings().Dealing
	dealing.Size = m.Size()
	m.Out.Request(mode.Play{Dealing: dealing})
}

func (m *Mode) playFromHere() {
	m.playback.stop()
	m.Out.Request(mode.PlayOn{Replay: m.replay, Moves: m.playback.Index(), At: m.playback.time()})
}

func (m *Mode) returnToProgress() {
	m.Out.Request(frame.Return)
	m.Out.Request(frame.ShowProgress)
}

func (m *Mode) Frame() frame.Frame {
	const trail = 400 * time.Millisecond
	at := m.playback.time()
	f := frame.Frame{Header: frame.HeaderOf(m.playback.Game()), Strip: m.timeline(), Tab: frame.ReviewTab, Panel: m.panel()}
	f.Header.Clock, f.Header.ClockFace, f.Header.Title = at, frame.Tenths, m.title()
	if m.replay.FromProgress {
		f.Header.Back = frame.Action{Label: text.Get("offer.back_to_progress"), Command: frame.Escape, Do: m.returnToProgress}
	}
	f.Board.Trail = m.playback.Trail(at, trail)
	m.reviewing.Describe(&f, m.reviewing.Cancel)
	if m.Settings().Counters {
		f.Panel.Common().Counters = frame.CounterFigures(m.playback.Counters(at), replay.Hidden{})
	}
	if m.playback.clock.IsRunning() {
		f.TickWithin(playbackInterval)
	}
	return f
}

// title says whose game it is, or when it was played, and how it ended.
func (m *Mode) title() string {
	r := m.replay
	name := text.Get("viewer.last_game")
	switch {
	case m.route != nil:
		return text.Get("viewer.route_title")
	case r.File != "":
		name = r.File
	case !r.Ended.IsZero():
		name = text.DateTime(r.Ended)
	}
	switch r.Game.Status() {
	case game.Won:
		return text.Labels(name, text.Get("viewer.won"))
	case game.Lost:
		return text.Labels(name, text.Get("viewer.lost"))
	}
	return name
}

func (m *Mode) panel() frame.Panel {
	if hint := m.Advice.Hint(false); hint != nil {
		if hint.Main.Label == "" {
			hint.Main = m.Out.Offer(frame.Escape, "offer.back_to_review")
		}
		return hint
	}
	if odds := m.Advice.Odds(); odds != nil {
		return odds
	}
	var panel frame.Panel
	if m.route == nil {
		panel = m.reviewPanel()
	} else {
		panel = &frame.Notice{Basics: frame.Basics{Headline: text.Get("viewer.route_title"), Text: m.routeText()}}
	}
	if basics := panel.Common(); !m.playback.isOver() {
		basics.Others = append(basics.Others, frame.Action{Label: text.Get("offer.play_from_here"), Do: m.playFromHere})
	}
	return panel
}

func (m *Mode) routeText() string {
	if m.route.Exact {
		return text.Get("viewer.route", "Count", len(m.route.Moves))
	}
	return text.Get("viewer.route_inexact", "Count", len(m.route.Moves))
}

// Decorate shows the cursor on the latest move, where there is no pointer to follow.
func (m *Mode) Decorate(look frame.Look, cell int) frame.Look {
	look = m.Advice.WithMarks(look, &m.marks, cell)
	if m.part != nil && m.part.marks(cell, m.playback.Index()) && m.marks.IsEmpty() && !m.Advice.IsShown() {
		look.Mark = frame.MarkOf(m.part.Part)
	}
	if cell == m.Cursor && m.playback.Game().CanUndo() && len(m.replay.Path) == 0 && !m.playback.isOver() {
		look.Cursor = true
	}
	look.Calm = frame.IsCalm(m.playback.Game(), look.Tile)
	return look
}
