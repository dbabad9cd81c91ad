package play

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/input"
	"minesweeper/internal/text"
)

// Button is a mouse button.
type Button int

// The buttons that play.
const (
	Left Button = iota
	Right
	Middle
)

// Modifiers are the keys held during a press, and whether it was made with a finger.
type Modifiers struct {
	Shift, Control, Touch bool
}

// longPress is how long a button must be held to do the opposite of a click.
const longPress = 350 * time.Millisecond

// mouse is the state of the pointer, be it a mouse or a finger.
type mouse struct {
	input.Gesture
	// over is the cell under the pointer, or game.Outside.
	over int
	// ctrlClick is set while the left button stands in for the right.
	ctrlClick bool
	touching  bool
	// heldSince is when a press began that may become a long one.
	heldSince time.Time

	flagMode, showsSwitch bool
	// usesKeys is set while the keys were used last, and so the cursor shows.
	usesKeys bool
}

func (m *mouse) untilLongPress(now time.Time) time.Duration {
	if m.heldSince.IsZero() {
		return 0
	}
	return max(m.heldSince.Add(longPress).Sub(now), time.Millisecond)
}

// Press takes a button going down over a cell, which may be game.Outside.
func (s *Session) Press(button Button, cell int, held Modifiers) {
	m := &s.mouse
	m.usesKeys, m.over, m.touching, m.heldSince = false, cell, held.Touch, time.Time{}
	m.showsSwitch = m.showsSwitch || held.Touch
	advice := &s.mode.common().advice
	switch {
	case s.Can(Resume):
		s.Do(Resume)
	case advice.picking && cell != game.Outside:
		advice.explainCell(cell)
	case s.mode.takesMoves():
		s.feed(s.pressOf(button, held), cell)
	}
}

func (s *Session) pressOf(button Button, held Modifiers) formats.EventKind {
	if button != Left {
		return map[Button]formats.EventKind{Right: formats.RightDown, Middle: formats.MiddleDown}[button]
	}
	s.mouse.ctrlClick = held.Control
	switch {
	case held.Control:
		return formats.RightDown
	case held.Shift:
		return formats.ShiftLeftDown
	case (held.Touch || s.Settings().LongPress) && !s.mouse.IsPressed():
		s.mouse.heldSince = s.host.Now()
	}
	return formats.LeftDown
}

// Release takes a button coming up.
func (s *Session) Release(button Button, cell int) {
	s.mouse.heldSince = time.Time{}
	if button == Left && s.mouse.ctrlClick {
		button, s.mouse.ctrlClick = Right, false
	}
	// A replay may have a middle release alone, but here that is a press that was cancelled.
	if button != Middle || s.mouse.MiddleIsDown() {
		s.feed([...]formats.EventKind{formats.LeftUp, formats.RightUp, formats.MiddleUp}[button], cell)
	}
}

// Point takes the pointer's place, in cells from the board's corner, as it moves or just before a
// press or release. It reports whether the cells that look pressed may have changed.
func (s *Session) Point(x, y float32, cell int, pressing bool) bool {
	s.mode.point(x, y, pressing)
	s.mouse.over = cell
	if !s.mouse.Drag(cell) {
		return false
	}
	s.mouse.heldSince = time.Time{}
	return s.mouse.IsPressed()
}

// CancelGesture forgets the buttons that are down, as their release may never come.
func (s *Session) CancelGesture() {
	s.mouse.Cancel()
	s.mouse.ctrlClick, s.mouse.heldSince = false, time.Time{}
}

// PointAway takes the pointer leaving the board.
func (s *Session) PointAway() { s.mouse.over = game.Outside }

func (s *Session) feed(kind formats.EventKind, cell int) {
	move, complete := s.mouse.Feed(s.mode, kind, cell)
	if !complete {
		return
	}
	onNumber := move.Cell != game.Outside && s.mode.Tile(move.Cell).IsNumber()
	switch {
	case move.Action == game.Open && onNumber && (s.mouse.touching || s.mouse.flagMode):
		move.Action = game.Chord // One button has no other way to chord.
	case s.mouse.flagMode && !onNumber:
		move = s.opposite(move)
	}
	s.move(move)
}

// opposite swaps opening and marking.
func (s *Session) opposite(move game.Move) game.Move {
	switch move.Action {
	case game.Open:
		return s.mouse.Mark(move.Cell)
	case game.Flag, game.FlagOrQuestion:
		move.Action = game.Open
	}
	return move
}

func (s *Session) checkLongPress() {
	m := &s.mouse
	if m.heldSince.IsZero() || s.host.Now().Sub(m.heldSince) < longPress {
		return
	}
	m.heldSince = time.Time{}
	if m.over == game.Outside || s.mode.Tile(m.over).IsNumber() {
		return
	}
	s.CancelGesture()
	move := m.Mark(m.over)
	if m.flagMode {
		move = s.opposite(move)
	}
	s.move(move)
}

func (s *Session) toggleFlagMode() {
	s.mouse.flagMode, s.mouse.showsSwitch = !s.mouse.flagMode, true
	if s.mouse.flagMode {
		s.Tell(text.Get("game.flag_mode_on"))
	} else {
		s.Tell(text.Get("game.flag_mode_off"))
	}
}

// move hands a move to the mode. Whatever was on its way to being shown would now land on a game in play.
func (s *Session) move(m game.Move) {
	if s.mode.takesMoves() {
		s.opening.cancel()
		s.status.afterMove()
		s.mode.move(m)
	}
}
