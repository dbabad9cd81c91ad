package input

import (
	"math"
	"time"

	"minesweeper/game"
)

// Button is a mouse button.
type Button int

// The buttons that play.
const (
	Left Button = iota
	Right
	Middle
)

// Modifiers are the keys held during a press.
type Modifiers struct{ Shift, Control bool }

const (
	// longPress is how long a press must be held to do the opposite of a click.
	longPress = 350 * time.Millisecond
	// wobble is how many cells a finger may stray from where it came down.
	wobble = 0.6
)

// Pointer is a [Gesture] with what only a live window has: Ctrl-click, a long press, flag mode and touch.
// A method that completes a move returns it, and true.
type Pointer struct {
	Gesture
	// LongPress lets the mouse press long, as a finger always may. FlagMode swaps open and flag.
	LongPress, FlagMode bool

	// ctrlClick is set while the left button stands in for the right.
	ctrlClick bool
	// heldSince is when a press began that may become a long one.
	heldSince time.Time
	// finger is where a touch began, in cells from the board's corner. It is nil between touches.
	finger *game.Point
}

// Press takes a button going down over a cell, which may be game.Outside.
func (p *Pointer) Press(b Board, button Button, cell int, held Modifiers, now time.Time) (game.Move, bool) {
	p.heldSince = time.Time{}
	switch button {
	case Right:
		return p.feed(b, RightDown, cell)
	case Middle:
		return p.feed(b, MiddleDown, cell)
	}
	p.ctrlClick = held.Control
	switch {
	case held.Control:
		return p.feed(b, RightDown, cell)
	case held.Shift:
		return p.feed(b, ShiftLeftDown, cell)
	case p.LongPress && !p.HasButtonDown():
		p.heldSince = now
	}
	return p.feed(b, LeftDown, cell)
}

// Release takes a button coming up.
func (p *Pointer) Release(b Board, button Button, cell int) (game.Move, bool) {
	p.heldSince = time.Time{}
	if button == Left && p.ctrlClick {
		button, p.ctrlClick = Right, false
	}
	if button == Middle && !p.middle { // A replay may have that release alone, but here its press was cancelled.
		return game.Move{}, false
	}
	return p.feed(b, [...]EventKind{LeftUp, RightUp, MiddleUp}[button], cell)
}

// MoveTo takes the mouse moving, and reports whether the cells that look pressed may have changed.
func (p *Pointer) MoveTo(cell int) bool {
	if p.finger != nil || !p.Drag(cell) {
		return false
	}
	p.heldSince = time.Time{}
	return p.HasButtonDown()
}

// TouchBegin takes a finger coming down. The touch belongs to that cell, however the finger wobbles.
func (p *Pointer) TouchBegin(b Board, cell int, at game.Point, now time.Time) {
	p.Cancel()
	p.finger, p.heldSince = &at, now
	p.Feed(b, LeftDown, cell)
}

// TouchMove gives the touch up once the finger has strayed.
func (p *Pointer) TouchMove(to game.Point) {
	if p.finger != nil && math.Hypot(float64(to.X-p.finger.X), float64(to.Y-p.finger.Y)) > wobble {
		p.Cancel()
	}
}

// TouchEnd takes the finger lifting.
func (p *Pointer) TouchEnd(b Board) (game.Move, bool) {
	if p.finger == nil {
		return game.Move{}, false
	}
	defer p.Cancel()
	return p.feed(b, LeftUp, p.pointer)
}

// Cancel forgets the buttons that are down and the finger, as their release may never come.
func (p *Pointer) Cancel() {
	p.Gesture.Cancel()
	p.ctrlClick, p.heldSince, p.finger = false, time.Time{}, nil
}

// UntilLongPress returns when to call Tick, or 0 for never.
func (p *Pointer) UntilLongPress(now time.Time) time.Duration {
	if p.heldSince.IsZero() {
		return 0
	}
	return max(p.heldSince.Add(longPress).Sub(now), time.Millisecond)
}

// Tick completes a long press.
func (p *Pointer) Tick(b Board, now time.Time) (game.Move, bool) {
	if p.heldSince.IsZero() || now.Sub(p.heldSince) < longPress {
		return game.Move{}, false
	}
	p.heldSince = time.Time{}
	cell := p.pointer
	if cell == game.Outside || b.Tile(cell).IsNumber() {
		return game.Move{}, false
	}
	p.Cancel()
	if p.FlagMode {
		return game.Move{Action: game.Open, Cell: cell}, true
	}
	return p.Mark(cell), true
}

func (p *Pointer) feed(b Board, kind EventKind, cell int) (game.Move, bool) {
	move, complete := p.Feed(b, kind, cell)
	if !complete {
		return move, false
	}
	onNumber := move.Cell != game.Outside && b.Tile(move.Cell).IsNumber()
	switch {
	case onNumber && move.Action == game.Open && (p.finger != nil || p.FlagMode):
		move.Action = game.Chord // One button has no other way to chord.
	case onNumber || !p.FlagMode || move.Action == game.Chord:
	case move.Action == game.Open:
		move = p.Mark(move.Cell)
	default:
		move.Action = game.Open
	}
	return move, true
}
