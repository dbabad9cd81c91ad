// Package frame is what a mode gives back: a [Frame] and each cell's [Look] to draw, and an [Outbox] of what has happened once.
// They are plain values, and reading them changes nothing.
package frame

import (
	"time"

	"minesweeper/game"
)

// Frame is all that the window shows, but for the cells.
type Frame struct {
	Header Header
	Board  Board
	Strip  Strip
	// Tools is nil until the notes are asked for.
	Tools *Tools
	// Tab is the one that Panel stands under.
	Tab   Tab
	Panel Panel

	Status   Status
	Switches Switches
	// NextTick is when the session next wants a tick, or 0 for never: a game that waits uses no CPU.
	NextTick time.Duration
}

// TickWithin asks for a tick no later than the wait, unless that is 0.
func (f *Frame) TickWithin(wait time.Duration) {
	if wait > 0 && (f.NextTick == 0 || wait < f.NextTick) {
		f.NextTick = wait
	}
}

// Header is the row above the board.
type Header struct {
	// MinesLeft means nothing if the board's mines are unknown.
	MinesLeft int
	Clock     time.Duration
	ClockFace ClockFace
	// Title, unless it is "", stands in the score's place.
	Score int
	Title string
	// ShortTitle, if it is set, stands in where there is no room for the title.
	ShortTitle string
	// Game is how the game on show stands.
	Game game.Status
	// Back, if it is offered, stands in Restart's place.
	Back Action
}

// ClockFace is how the clock is written.
type ClockFace int

// The ways to write the clock.
const (
	NoClock ClockFace = iota
	WholeSeconds
	Tenths
)

// HeaderOf starts the header of a game, be it played or watched.
func HeaderOf(g Played) Header {
	h := Header{MinesLeft: g.Size().Mines - g.Flags(), Score: g.Score(), Game: g.Status()}
	if g.Status() == game.Won {
		h.MinesLeft = 0
	}
	return h
}

// Board is the grid. The session gives each cell's [Look].
type Board struct {
	// Identity changes when another game or task takes the board, even one of the same size.
	Identity any
	Size     game.Size
	Cursor   int
	// IsLive is set for the game in play, the only board whose size the window follows.
	IsLive bool
	// Counts are those of a puzzle's lines and colours.
	Counts []Count
	// Trail is the latest places of a replay's pointer.
	Trail []game.Point
	// Type, unless it is nil, sets the cursor's cell to a number, a flag or covered.
	Type func(game.Tile)
	// TypeCount, unless it is nil, takes a digit for a group of the notes. A drag then shades cells, and does not scroll.
	TypeCount func(int)
}

// Tab is one of the panel's three.
type Tab int

// The tabs. Their commands are [ShowPlay], [ShowReview] and [ShowLearn].
const (
	PlayTab Tab = iota
	ReviewTab
	LearnTab
)

// Status is what the session has to say in any mode.
type Status struct {
	// News is the latest of what has happened, in whole sentences. It must be seen, with or without the panel.
	News string
	// Trouble says why games are not being saved.
	Trouble string
	// Busy says that work is under way. It is not drawn, and tests wait for it to end.
	Busy bool
	// Work is nil unless the player is waiting for some that has proved slow.
	Work *Work
}

// Work says how far some work has come.
type Work struct {
	// Figure gives the Percent in words, or while that is 0, the time taken.
	Name, Figure string
	Percent      int
	Stop         func()
}

// Switches are the commands that a menu ticks.
type Switches struct {
	Paused, Odds, Counters, Panel bool
	// FlagMode swaps open and flag. Its button is hidden until it is asked for or a touch is seen.
	FlagMode, ShowsFlagButton bool
}
