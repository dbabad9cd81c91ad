package play

import (
	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// Controls take the mouse, touches and the board's keys to the mode on show.
type Controls struct {
	session *Session
	pointer input.Pointer
	// over is the cell under the mouse, or game.Outside.
	over int
	// usesKeys is set while the keys were used last, and so the cursor shows.
	usesKeys        bool
	showsFlagButton bool
}

func (c *Controls) mode() stage.Mode { return c.session.nav.mode }

// Press takes a button going down over a cell, which may be game.Outside.
func (c *Controls) Press(button input.Button, cell int, held input.Modifiers) {
	c.usesKeys, c.over = false, cell
	if button == input.Middle && c.session.Can(stage.Proceed) {
		c.session.Do(stage.Proceed)
	} else if c.beginsMove(cell) {
		c.moveIf(c.pointer.Press(c.mode(), button, cell, held, c.session.env.Now()))
	}
}

// beginsMove reports whether a press belongs to a move. If it resumes the game or asks Why?, it does that.
func (c *Controls) beginsMove(cell int) bool {
	s := c.session
	switch {
	case s.Can(stage.Resume):
		s.Do(stage.Resume)
	case !s.advice().IsAsking():
		return c.mode().TakesMoves()
	case cell != game.Outside:
		s.Run(func() { s.advice().ExplainCell(cell) })
	}
	return false
}

// Release takes a button coming up.
func (c *Controls) Release(button input.Button, cell int) {
	c.moveIf(c.pointer.Release(c.mode(), button, cell))
}

// Point takes the mouse's place, in cells from the board's corner, as it moves or just before a
// press or release. It reports whether the cells that look pressed may have changed.
func (c *Controls) Point(x, y float32, cell int, pressing bool) bool {
	c.mode().Point(x, y, pressing)
	c.over = cell
	return c.pointer.MoveTo(cell)
}

// PointAway takes the mouse leaving the board.
func (c *Controls) PointAway() { c.over = game.Outside }

// TouchBegin takes the first finger coming down, at a place in cells from the board's corner.
func (c *Controls) TouchBegin(x, y float32, cell int) {
	c.usesKeys, c.over, c.showsFlagButton = false, game.Outside, true
	if c.beginsMove(cell) {
		c.mode().Point(x, y, true)
		c.pointer.TouchBegin(c.mode(), cell, game.Point{X: x, Y: y}, c.session.env.Now())
	}
}

// TouchMove takes that finger moving. For a second finger or a cancelled touch, call CancelGesture.
func (c *Controls) TouchMove(x, y float32) { c.pointer.TouchMove(game.Point{X: x, Y: y}) }

// TouchEnd takes the last finger lifting.
func (c *Controls) TouchEnd() { c.moveIf(c.pointer.TouchEnd(c.mode())) }

// HasButtonDown reports whether a press on the board awaits its release.
func (c *Controls) HasButtonDown() bool { return c.pointer.HasButtonDown() }

// CancelGesture forgets the buttons that are down, as their release may never come.
func (c *Controls) CancelGesture() { c.pointer.Cancel() }

func (c *Controls) tick() { c.moveIf(c.pointer.Tick(c.mode(), c.session.env.Now())) }

// MoveCursor moves the keyboard's cursor by rows and columns, and stops it at the edges.
func (c *Controls) MoveCursor(down, right int) {
	size := c.mode().Size()
	row, column := size.RowColumn(c.mode().Common().Cursor)
	c.PlaceCursor(size.Cell(min(max(row+down, 0), size.Height-1), min(max(column+right, 0), size.Width-1)))
}

// PlaceCursor puts the cursor on a cell, and shows it.
func (c *Controls) PlaceCursor(cell int) {
	c.usesKeys = true
	c.mode().Common().Spotlight(cell)
}

// showCursor returns the cursor's cell, for a key that acts on it.
func (c *Controls) showCursor() int {
	cell := c.mode().Common().Cursor
	c.PlaceCursor(cell)
	return cell
}

// OpenAtCursor opens the cell under the cursor, or chords if it is a number. Where nothing opens, it proceeds.
func (c *Controls) OpenAtCursor() {
	s := c.session
	if !s.advice().IsAsking() && s.Can(stage.Proceed) {
		s.Do(stage.Proceed)
		return
	}
	switch cell := c.showCursor(); {
	case s.advice().IsAsking():
		s.Run(func() { s.advice().ExplainCell(cell) })
	case c.mode().Tile(cell).IsNumber():
		c.moveIf(game.Move{Action: game.Chord, Cell: cell}, true)
	default:
		c.moveIf(game.Move{Action: game.Open, Cell: cell}, true)
	}
}

// MarkAtCursor does what a right click on the cursor's cell would.
func (c *Controls) MarkAtCursor() { c.moveIf(c.pointer.Mark(c.showCursor()), true) }

// PointedCell returns the cell that the player is pointing at, with the keys or the mouse, or game.Outside.
func (c *Controls) PointedCell() int {
	if c.usesKeys {
		return c.mode().Common().Cursor
	}
	if c.over >= c.mode().Size().Cells() { // The board has changed under a mouse that lay still.
		return game.Outside
	}
	return c.over
}

// moveIf hands a move to the mode. Whatever was on its way to being shown would now land on a game in play.
func (c *Controls) moveIf(move game.Move, isComplete bool) {
	s := c.session
	opensWhileAsking := s.advice().IsAsking() && (move.Action == game.Open || move.Action == game.Chord)
	if !isComplete || !c.mode().TakesMoves() || opensWhileAsking {
		return
	}
	s.nav.opening.Cancel()
	s.nav.overlay = stage.PlayTab
	s.env.Out.AfterMove()
	s.Run(func() { c.mode().Move(move) })
}

func (c *Controls) toggleFlagMode() {
	c.pointer.FlagMode, c.showsFlagButton = !c.pointer.FlagMode, true
	if c.pointer.FlagMode {
		c.session.Tell(text.Get("game.flag_mode_on"))
	} else {
		c.session.Tell(text.Get("game.flag_mode_off"))
	}
}

func (c *Controls) describe(f *stage.Frame) {
	f.Switches.FlagMode, f.Switches.ShowsFlagButton = c.pointer.FlagMode, c.showsFlagButton
	f.TickWithin(c.pointer.UntilLongPress(c.session.env.Now()))
}
