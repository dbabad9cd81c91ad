package play

import (
	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

// Controls take the mouse, touches and the board's keys to the mode on show.
type Controls struct {
	env             *mode.Env
	nav             *navigator
	showsFlagButton bool
}

func (c *Controls) mode() mode.Mode { return c.nav.mode }

// Press takes a button going down over a cell, which may be game.Outside.
func (c *Controls) Press(button input.Button, cell int, held input.Modifiers) {
	c.env.Input.UsesKeys, c.env.Input.Over = false, cell
	if button == input.Middle && c.mode().Action(frame.Proceed) != nil {
		c.env.Out.Request(frame.Proceed)
	} else if c.beginsMove(cell) {
		if button == input.Left && c.nav.tool() == frame.Grouping {
			c.nav.notes().BeginDrag(cell)
		}
		c.moveIf(c.env.Input.Press(c.mode(), button, cell, held, c.env.Now()))
	}
}

// beginsMove reports whether a press belongs to a move. If it resumes the game or asks Why?, it does that.
func (c *Controls) beginsMove(cell int) bool {
	switch {
	case c.mode().Action(frame.Resume) != nil:
		c.env.Out.Request(frame.Resume)
	case !c.nav.advice().IsAsking():
		return c.mode().TakesMoves()
	case cell != game.Outside:
		c.nav.explainCell(cell)
	}
	return false
}

// Release takes a button coming up.
func (c *Controls) Release(button input.Button, cell int) {
	c.endDrag()
	c.moveIf(c.env.Input.Release(c.mode(), button, cell))
}

// Point takes the mouse's place, in cells from the board's corner, as it moves or just before a
// press or release. It reports whether any cell may look different.
func (c *Controls) Point(x, y float32, cell int, pressing bool) bool {
	c.mode().Point(x, y, pressing)
	movesOutline := cell != c.env.Input.Over && c.nav.notes().Outlines()
	c.env.Input.Over = cell
	c.dragTo(cell)
	return c.env.Input.MoveTo(cell) || movesOutline
}

// dragTo shades a cell, while a group is being drawn. The press is then no click.
func (c *Controls) dragTo(cell int) {
	if c.nav.tool() == frame.Grouping && c.nav.notes().DragTo(cell) {
		c.env.Input.Cancel()
	}
}

func (c *Controls) endDrag() {
	if c.nav.notes().EndDrag() {
		c.env.Input.Cancel()
	}
}

// PointAtClue takes the mouse or a finger coming to a count that has no cell.
func (c *Controls) PointAtClue(id int) { c.env.Input.Over, c.env.Input.UsesKeys = id, false }

// PointAway takes the mouse leaving the board.
func (c *Controls) PointAway() { c.env.Input.Over = game.Outside }

// TouchBegin takes the first finger coming down, at a place in cells from the board's corner.
func (c *Controls) TouchBegin(x, y float32, cell int) {
	c.env.Input.UsesKeys, c.env.Input.Over, c.showsFlagButton = false, game.Outside, true
	if cell != game.Outside && c.mode().Tile(cell).IsNumber() { // A finger cannot hover over a clue.
		c.env.Input.Over = cell
	}
	if c.beginsMove(cell) {
		if c.nav.tool() == frame.Grouping {
			c.nav.notes().BeginDrag(cell)
		}
		c.mode().Point(x, y, true)
		c.env.Input.TouchBegin(c.mode(), cell, game.Point{X: x, Y: y}, c.env.Now())
	}
}

// TouchMove takes that finger moving. For a second finger or a cancelled touch, call CancelGesture.
func (c *Controls) TouchMove(x, y float32) {
	place := game.Point{X: x, Y: y}
	c.dragTo(place.Cell(c.mode().Size()))
	c.env.Input.TouchMove(place)
}

// TouchEnd takes the last finger lifting.
func (c *Controls) TouchEnd() {
	c.endDrag()
	c.moveIf(c.env.Input.TouchEnd(c.mode()))
}

// HasButtonDown reports whether a press on the board awaits its release.
func (c *Controls) HasButtonDown() bool { return c.env.Input.HasButtonDown() }

// CancelGesture forgets the buttons that are down, as their release may never come.
func (c *Controls) CancelGesture() {
	c.nav.notes().EndDrag()
	c.env.Input.Cancel()
}

func (c *Controls) tick() { c.moveIf(c.env.Input.Tick(c.mode(), c.env.Now())) }

// MoveCursor moves the keyboard's cursor by rows and columns, and stops it at the edges.
func (c *Controls) MoveCursor(down, right int) {
	size := c.mode().Size()
	row, column := size.RowColumn(c.mode().Common().Cursor)
	c.PlaceCursor(size.Cell(min(max(row+down, 0), size.Height-1), min(max(column+right, 0), size.Width-1)))
}

// PlaceCursor puts the cursor on a cell, and shows it.
func (c *Controls) PlaceCursor(cell int) { c.mode().Common().ShowCursor(cell) }

// showCursor returns the cursor's cell, for a key that acts on it.
func (c *Controls) showCursor() int {
	cell := c.mode().Common().Cursor
	c.PlaceCursor(cell)
	return cell
}

// OpenAtCursor opens the cell under the cursor, or chords if it is a number. Where nothing opens, it proceeds.
func (c *Controls) OpenAtCursor() {
	if !c.nav.advice().IsAsking() && c.mode().Action(frame.Proceed) != nil {
		c.env.Out.Request(frame.Proceed)
		return
	}
	switch cell := c.showCursor(); {
	case c.nav.advice().IsAsking():
		c.nav.explainCell(cell)
	case c.mode().Tile(cell).IsNumber():
		c.moveIf(game.Move{Action: game.Chord, Cell: cell}, true)
	default:
		c.moveIf(game.Move{Action: game.Open, Cell: cell}, true)
	}
}

// MarkAtCursor does what a right click on the cursor's cell would.
func (c *Controls) MarkAtCursor() { c.moveIf(c.env.Input.Mark(c.showCursor()), true) }

// moveIf hands a move to the mode. A file that is still being opened is dropped, so as not to interrupt the play.
func (c *Controls) moveIf(move game.Move, isComplete bool) {
	opensWhileAsking := c.nav.advice().IsAsking() && (move.Action == game.Open || move.Action == game.Chord)
	if !isComplete || !c.mode().TakesMoves() || opensWhileAsking {
		return
	}
	c.env.Opening.Cancel()
	c.nav.overlay = ""
	c.env.Out.AfterMove()
	if c.nav.tool() != frame.OpenCells {
		c.nav.notes().Take(move)
		return
	}
	c.nav.notes().AfterMove()
	c.mode().Move(move)
}

func (c *Controls) toggleFlagMode() {
	c.env.Input.FlagMode, c.showsFlagButton = !c.env.Input.FlagMode, true
	if c.env.Input.FlagMode {
		c.env.Out.Tell(text.Get("game.flag_mode_on"))
	} else {
		c.env.Out.Tell(text.Get("game.flag_mode_off"))
	}
}

func (c *Controls) describe(f *frame.Frame) {
	f.Switches.FlagMode, f.Switches.ShowsFlagButton = c.env.Input.FlagMode, c.showsFlagButton
	f.TickWithin(c.env.Input.UntilLongPress(c.env.Now()))
}
