// Package viewer is the mode that plays back a recorded game with its review, or a route.
package viewer

import (
	"context"
	"time"

	"minesweeper/game"
	"minesweeper/game/route"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// Mode is a viewer.
type Mode struct {
	stage.Base
	replay stage.Replay
	player *replay.Player
	// route is set in place of a review, as it has no moves to judge.
	route *Route

	playback playback
	reviewer reviewer
}

// New returns a viewer of a game. The purpose is ReviewGame, Retry, or "" to play it.
func New(env *stage.Env, r stage.Replay, purpose stage.Command) *Mode {
	m := &Mode{replay: r, player: replay.NewPlayer(r.Recording)}
	m.SetUp(env, m)
	m.playback, m.reviewer = newPlayback(m), reviewer{mode: m, purpose: purpose}
	return m
}

// Route is the fewest clicks that clear a layout.
type Route struct {
	route.Route
	recording *formats.Recording
}

// FindRoute fails only if the context ends.
func FindRoute(ctx context.Context, layout *game.Layout) (*Route, error) {
	best, err := route.Fewest(ctx, layout, route.DefaultLimit)
	if err != nil {
		return nil, err
	}
	return &Route{best, replay.OfRoute(layout, best.Moves)}, nil
}

// NewOfRoute returns a viewer of a route.
func NewOfRoute(env *stage.Env, r *Route) *Mode {
	m := New(env, stage.Replay{Recording: r.recording, Dealing: stage.FixedLayoutDealing(r.recording.Game.Size())}, "")
	m.route = r
	return m
}

func (m *Mode) game() *game.Game         { return m.player.Game() }
func (m *Mode) Size() game.Size          { return m.game().Size() }
func (m *Mode) Tile(cell int) game.Tile  { return m.game().Tile(cell) }
func (m *Mode) Position() *game.Position { return m.game().Visible() }
func (m *Mode) Version() stage.Version   { return stage.Version{Board: m, Undos: m.player.Index()} }
func (m *Mode) HasOdds() bool            { return !m.game().Status().Over() }
func (m *Mode) LookAway()                { m.playback.stop() }
func (m *Mode) Leave()                   { m.playback.stop() }
func (m *Mode) Tick()                    { m.playback.tick() }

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
	if m.reviewer.report != nil { // The player is back from a retry.
		m.reviewer.showSummary()
		return
	}
	m.Out.Announce(text.Get("viewer.opened", "Board", text.Size(m.Size())))
	if m.reviewer.purpose == "" {
		m.playback.clock.Run(true)
	} else {
		m.playback.goToEnd()
	}
	if m.route == nil {
		m.reviewer.start()
	} else {
		m.Out.Announce(m.routeText())
	}
}

func (m *Mode) Action(command stage.Command) func() {
	isOver := m.game().Status().Over()
	switch command {
	case stage.Pause, stage.Proceed:
		return m.playback.toggle
	case stage.Back, stage.Next:
		if proof := m.Advice.Proof(); proof == nil || len(proof.Pages) == 1 {
			return func() { m.playback.step(command) }
		}
	case stage.Escape:
		if !m.Advice.IsShown() && m.replay.FromProgress {
			return m.returnToProgress
		}
	case stage.Restart:
		return m.playSameSize
	case stage.GiveHint:
		return stage.When(!isOver, func() { m.Advice.GiveHint(m.Cursor, nil) })
	case stage.Why:
		return stage.When(!isOver, func() { m.WithHelp(m.Advice.AskWhy) })
	case stage.ShowOdds:
		return func() { m.Advice.SetOdds(!m.Advice.ShowsOdds()) }
	case stage.WatchRoute:
		return func() { m.Requests.WatchRoute(m.game().Layout()) }
	case stage.ShowReview:
		return m.Advice.ResetHintState
	case stage.ReviewGame, stage.Retry, stage.LearnPattern:
		if m.route == nil && (command != stage.LearnPattern || !m.Advice.IsShown()) {
			return m.reviewer.action(command)
		}
	}
	return m.Base.Action(command)
}

func (m *Mode) playSameSize() {
	dealing := m.Settings().Dealing
	dealing.Size = m.Size()
	m.Requests.Play(dealing)
}

func (m *Mode) playFromHere() {
	m.playback.stop()
	m.Requests.PlayOn(m.replay, m.player.Index(), m.playback.time())
}

func (m *Mode) returnToProgress() {
	m.Requests.Do(stage.Return)
	m.Requests.Do(stage.ShowProgress)
}

func (m *Mode) Frame() stage.Frame {
	const trail = 400 * time.Millisecond
	at := m.playback.time()
	f := stage.Frame{Header: stage.HeaderOf(m.game()), Strip: m.playback.timeline(), Tab: stage.ReviewTab, Panel: m.panel()}
	f.Header.Clock, f.Header.ClockFace, f.Header.Title = at, stage.Tenths, m.title()
	if m.replay.FromProgress {
		f.Header.Back = stage.Action{Label: text.Get("offer.back_to_progress"), Command: stage.Escape, Do: m.returnToProgress}
	}
	f.Board.Trail = m.player.Trail(at, trail)
	f.Status.Busy = m.reviewer.work.IsRunning()
	if m.Settings().Counters {
		f.Panel.Common().Counters = stage.CounterFigures(m.player.Counters(at), false)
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

func (m *Mode) panel() stage.Panel {
	if hint := m.Advice.Hint(); hint != nil {
		if hint.Main.Label == "" {
			hint.Main = m.Offer(stage.Escape, "offer.back_to_review")
		}
		return hint
	}
	if odds := m.Advice.Odds(); odds != nil {
		return odds
	}
	var panel stage.Panel
	if m.route == nil {
		panel = m.reviewer.panel()
	} else {
		panel = &stage.Notice{Basics: stage.Basics{Headline: text.Get("viewer.route_title"), Text: m.routeText()}}
	}
	if basics := panel.Common(); !m.game().Status().Over() {
		basics.Others = append(basics.Others, stage.Action{Label: text.Get("offer.play_from_here"), Do: m.playFromHere})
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
func (m *Mode) Decorate(look stage.Look, cell int) stage.Look {
	look = m.reviewer.marks.Decorate(look, cell, &m.Advice)
	if cell == m.Cursor && m.game().CanUndo() && len(m.replay.Path) == 0 && !m.game().Status().Over() {
		look.Cursor = true
	}
	look.Calm = stage.IsCalm(m.game(), look.Tile)
	return look
}
