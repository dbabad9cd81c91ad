// Package play is one window's session, without Qt.
//
// A [Session] is a shell around one mode at a time: the live game, a replay, a study or a puzzle.
// A window does each thing within [Session.Run], then takes the events, and draws the frame and each cell's look.
// Calls go down from the session to its parts and the mode. What they want of it comes up as requests.
package play

import (
	"time"

	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/guide"
	"minesweeper/internal/play/live"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
)

// Host is what a session needs from outside.
type Host struct {
	// Post runs a function on the session's thread, later, and then redraws. It must not block.
	Post func(func())
	Now  func() time.Time
	// Seed returns a new random number.
	Seed func() uint64
	// Wait is how long input may be held up for background work. Most work is
	// done by then, which spares a flicker and keeps fast input in order.
	Wait time.Duration
}

// Session is everything that one window shows. Only one thread may use it.
type Session struct {
	Controls *Controls
	Files    *Files
	Backlog  *Backlog

	env      *mode.Env
	settings *settings
	records  *records.Records
	// trouble says why games are not being saved, or is "".
	trouble string

	nav   *navigator
	guide *guide.Guide
	notes noteKeeper
}

// Open starts a session. It always can: without a store the game is played unsaved.
func Open(options launch.Options, host Host) *Session {
	s := new(Session)
	post := func(work func()) { host.Post(func() { s.Run(work) }) }
	s.records = records.Open(options.DataDir, func(event history.Event) { post(func() { s.noteSaving(event) }) })
	s.records.SetClock(host.Now)
	s.settings = loadSettings(s.records.Settings(), options)
	s.env = &mode.Env{
		Settings: s.settings.get, Now: host.Now, Seed: host.Seed,
		Runner: background.NewRunner(post, host.Wait, host.Now), Out: frame.NewOutbox(), Input: &mode.Input{Over: game.Outside},
		Games: s.records.Games, Learning: s.records.Learning,
	}
	s.applySettings()
	s.guide, s.notes = guide.New(s.env), noteKeeper{env: s.env}
	s.nav = newNavigator(s.env, s.guide)
	s.Controls, s.Files, s.Backlog = &Controls{env: s.env, nav: s.nav}, &Files{env: s.env, nav: s.nav, records: s.records}, &Backlog{env: s.env}
	s.Run(func() { s.startGame(options) })
	s.env.Out.Announcement = "" // A game at the start is no news.
	s.Run(func() { s.showFirst(options) })
	return s
}

func (s *Session) startGame(options launch.Options) {
	var saved *history.Game
	if options.Resume {
		saved = s.records.Games.Resume()
	}
	switch {
	case saved != nil:
		s.settings.inForce.Dealing = live.DealingAfter(saved, s.Settings().Dealing)
		s.nav.live.Resume(saved)
	case options.Seed != nil:
		s.nav.live.StartSeeded(s.Settings().Dealing, *options.Seed)
	default:
		s.nav.live.Start(s.Settings().Dealing)
	}
}

func (s *Session) showFirst(options launch.Options) {
	switch {
	case options.File != nil:
		s.Files.show(prepare(options.File, options.FileName))
	case options.Puzzle != "":
		s.env.Out.Request(mode.OpenPuzzle{Code: options.Puzzle})
	case options.Rules != nil:
		s.env.Out.Request(mode.RatedPuzzles{Rules: *options.Rules})
	case options.Day != "":
		s.nav.playDaily(options.Day)
	case options.Resume:
		s.guide.ReopenPuzzle()
	}
}

func (s *Session) noteSaving(event history.Event) {
	switch event.Kind {
	case history.SavingFailed:
		s.trouble = event.Message
		logrus.WithError(event.Err).Warn("games are not being saved")
	case history.SavingWorks:
		s.trouble = ""
	case history.Recovered:
		logrus.Warn(event.Message)
	}
	s.env.Out.Warn(event.Message)
}

// Close saves the game and ends all background work.
func (s *Session) Close() {
	s.nav.live.Close()
	s.env.Runner.Stop()
	if err := s.records.Close(); err != nil {
		logrus.WithError(err).Warn("could not save everything")
	}
}

// Run does something that may change the session, and then all that it has requested.
func (s *Session) Run(action func()) {
	action()
	for request := s.env.Out.TakeRequest(); request != nil; request = s.env.Out.TakeRequest() {
		s.answer(request)
	}
	s.nav.mode.AfterAction()
	s.nav.advice().SyncWithBoard()
	s.notes.keep(s.nav.mode)
	s.Backlog.startOrPause(s.nav.live.IsRankedClockRunning())
}

// Do does a command, if it can be done now, or another request.
func (s *Session) Do(request frame.Request) { s.Run(s.env.Out.Requesting(request)) }

// Can reports whether a command can be done now.
func (s *Session) Can(command frame.Command) bool { return s.actionOf(command) != nil }

// Tick is to be called when the frame's NextTick has passed.
func (s *Session) Tick() {
	s.Controls.tick()
	s.nav.mode.Tick()
}

// LookAway stops the clocks, for when the player cannot be looking, as when the window is minimised.
func (s *Session) LookAway() { s.nav.mode.LookAway() }

// Tell shows news, and announces it.
func (s *Session) Tell(sentences string) { s.env.Out.Tell(sentences) }

// TakeEvents returns what has happened since it was last called.
func (s *Session) TakeEvents() frame.Events { return s.env.Out.Take() }

// Size returns the size of the board on show.
func (s *Session) Size() game.Size { return s.nav.mode.Size() }

// Game returns the live game, for reading only.
func (s *Session) Game() *game.Game { return s.nav.live.Game() }

// NextDealing is how Restart would deal.
func (s *Session) NextDealing() game.Dealing { return s.nav.live.NextDealing() }

// Today returns the day by the player's own clock, as [time.DateOnly] writes it.
func (s *Session) Today() string { return s.env.Today() }
