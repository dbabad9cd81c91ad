// Package play is one window's session, without Qt.
//
// A [Session] is a shell around one mode at a time: the live game, a replay, a study or a puzzle.
// Each mode is a package that sees only package stage. A window forwards input to [Controls] and
// commands to the session, then takes its events, and draws its frame and each cell's look.
package play

import (
	"time"

	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/live"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
)

// Options are how a session starts.
type Options struct {
	DataDir string
	// Resume continues the saved game, if there is one.
	Resume bool
	// File, if not nil, is shown at the start.
	File *formats.Document
	// Day, if not "", asks for that day's board.
	Day string
	// Puzzle, if not "", is the code of one to show.
	Puzzle string
	// Seed, if not nil, is the first game's.
	Seed *uint64

	// These stand in for the stored settings during this run, where they are not zero.
	Dealing       func(stored game.Dealing) game.Dealing
	QuestionMarks *bool
	Language      string
}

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

	env      *stage.Env
	settings settings
	records  *records.Records
	// trouble says why games are not being saved, or is "".
	trouble string

	nav *navigator
}

// Open starts a session. It always can: without a store the game is played unsaved.
func Open(options Options, host Host) *Session {
	s := new(Session)
	s.Backlog = &Backlog{session: s}
	post := func(work func()) { host.Post(func() { s.Run(work) }) }
	s.records = records.Open(options.DataDir, func(event records.Event) { post(func() { s.noteSaving(event) }) })
	s.Controls, s.Files, s.nav = &Controls{session: s, over: game.Outside}, &Files{session: s}, &navigator{session: s}
	s.env = &stage.Env{
		Settings: s.Settings, Now: host.Now, Seed: host.Seed,
		Runner: stage.NewRunner(post, host.Wait), Out: stage.NewOutbox(),
		Games: s.records.Games, Learning: s.records.Learning, Input: s.Controls, Requests: s.nav,
	}
	s.settings.load(s.records.Settings(), options)
	s.applySettings()
	s.nav.guide = puzzle.NewGuide(s.env)
	s.nav.live = live.New(s.env, s.nav.guide, s.nav.enter)
	s.Run(func() { s.begin(options) })
	return s
}

func (s *Session) begin(options Options) {
	var saved *records.Game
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
	s.env.Out.Announcement = "" // A game at the start is no news.
	if options.Day != "" {
		s.PlayDaily(options.Day)
	}
	if options.Puzzle != "" {
		s.nav.guide.OpenPuzzle(options.Puzzle)
	} else if options.Resume {
		s.nav.guide.ReopenPuzzle()
	}
	if options.File != nil {
		s.Files.show(prepare(options.File, ""))
	}
}

func (s *Session) noteSaving(event records.Event) {
	switch event.Kind {
	case records.SavingFailed:
		s.trouble = event.Message
		logrus.WithError(event.Err).Warn("games are not being saved")
	case records.SavingWorks:
		s.trouble = ""
	case records.Recovered:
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

// Run does something that may change the board, such as an action that a frame has offered.
func (s *Session) Run(action func()) {
	action()
	s.advice().SyncWithBoard()
	s.Backlog.startOrPause()
}

// Can reports whether a command can be done now.
func (s *Session) Can(command stage.Command) bool { return s.nav.actionOf(command) != nil }

// Do does a command, if it can be done now.
func (s *Session) Do(command stage.Command) { s.Run(func() { s.nav.Do(command) }) }

// Tick is to be called when the frame's NextTick has passed.
func (s *Session) Tick() {
	s.Controls.tick()
	s.Run(s.nav.mode.Tick)
}

// LookAway stops the clocks, for when the player cannot be looking, as when the window is minimised.
func (s *Session) LookAway() { s.Run(s.nav.mode.LookAway) }

// Tell shows news, and announces it.
func (s *Session) Tell(sentences string) { s.env.Out.Tell(sentences) }

// TakeEvents returns what has happened since it was last called.
func (s *Session) TakeEvents() stage.Events { return s.env.Out.Take() }

// Size returns the size of the board on show.
func (s *Session) Size() game.Size { return s.nav.mode.Size() }

// Game returns the live game, for reading only.
func (s *Session) Game() *game.Game { return s.nav.live.Game() }

// Choose starts a game, and keeps its dealing for the games to come.
func (s *Session) Choose(dealing game.Dealing) { s.Run(func() { s.nav.Choose(dealing) }) }

// NextDealing is how Restart would deal.
func (s *Session) NextDealing() game.Dealing { return s.nav.live.NextDealing() }

// Today returns the day by the player's own clock, as [time.DateOnly] writes it.
func (s *Session) Today() string { return s.env.Today() }

// PlayDaily starts the board of a day, or goes on with it. Only the first try, made on the day itself, is ranked.
func (s *Session) PlayDaily(day string) { s.Run(func() { s.nav.playDaily(day) }) }

func (s *Session) advice() *stage.Advice { return &s.nav.mode.Common().Advice }
