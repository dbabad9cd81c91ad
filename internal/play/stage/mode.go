// Package stage is what a session's modes share: the [Env] that a mode is given, the [Frame], [Look]
// and [Events] that it gives back, and the solver's [Advice] on its board.
//
// A mode embeds [Base], and imports neither the session nor another mode. To go elsewhere it makes one of the [Requests].
package stage

import (
	"context"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/formats"
)

// Mode is something that a session can show. [Base] has a default for most of these.
type Mode interface {
	input.Board
	// Version names the position on show.
	Version() Version
	// Position and Contents are what the solver may see, and what may be written to a file.
	Position() *game.Position
	Contents(formats.Kind) (formats.Contents, error)

	// Frame and Decorate say what to draw, beyond the tiles and the advice on them. They change nothing.
	Frame() Frame
	Decorate(look Look, cell int) Look

	// Action returns what a command does now, or nil if it cannot be done.
	Action(Command) func()
	// TakesMoves reports whether the mouse and the keys make moves now.
	TakesMoves() bool
	Move(game.Move)
	// Point takes the pointer's place, in cells from the board's corner.
	Point(x, y float32, pressing bool)
	Tick()
	// LookAway stops the clocks, for when the player cannot be looking.
	LookAway()

	// HasOdds reports whether the position has odds to show.
	HasOdds() bool
	// WithHelp notes what help costs in this mode, and gives it.
	WithHelp(give func())

	// BeforeLeaving asks the player, if leaving would lose something, and leaves.
	BeforeLeaving(leave func())
	// Arrive and Leave are called as the mode comes on show, and goes.
	Arrive()
	Leave()
	Common() *Base
}

// Version names a position, so that what is known of one is never shown on another.
type Version struct {
	// Board is a pointer that stands for the board.
	Board any
	// Undos changes when anything but an opening happens to the numbers, and Openings when cells open.
	Undos, Openings int
}

// Base is what every mode has.
type Base struct {
	*Env
	Cursor int
	Advice Advice

	// ctx ends when the mode is left, so that nothing stale can reach the next one.
	ctx context.Context
	end context.CancelFunc
}

// SetUp must be called with the mode that embeds the base.
func (b *Base) SetUp(env *Env, mode Mode) {
	b.Env = env
	b.Advice = Advice{base: b, mode: mode}
}

// Switch takes one mode off show, unless it is nil, and puts another on. All that the first had under way is dropped.
func Switch(from, to Mode) {
	if from != nil {
		from.Leave()
		from.Common().end()
		from.Common().Advice.asking = false
	}
	b := to.Common()
	b.ctx, b.end = context.WithCancel(b.Runner.Context())
	to.Arrive()
}

// Background starts work that ends with the mode.
func (b *Base) Background(slot *Job, patience Patience, work Work) {
	b.Runner.Run(b.ctx, slot, patience, work)
}

// Spotlight moves the cursor to a cell, and has the window scroll to it.
func (b *Base) Spotlight(cell int) {
	if cell != game.Outside {
		b.Cursor, b.Out.Spotlight = cell, cell
	}
}

// Action offers the commands that turn or end the advice on show, and then the shell's.
// A mode asks it for all that it does not decide itself.
func (b *Base) Action(command Command) func() {
	if action := b.Advice.action(command); action != nil {
		return action
	}
	return b.Requests.Action(command)
}

// The defaults of a [Mode].

func (b *Base) Common() *Base                { return b }
func (b *Base) TakesMoves() bool             { return false }
func (b *Base) Move(game.Move)               {}
func (b *Base) Point(float32, float32, bool) {}
func (b *Base) Tick()                        {}
func (b *Base) LookAway()                    {}
func (b *Base) WithHelp(give func())         { give() }
func (b *Base) BeforeLeaving(leave func())   { leave() }
func (b *Base) Leave()                       {}
