// Package input turns button events into moves, for the window and for replays.
package input

import (
	"minesweeper/game"
)

// Board is what a gesture needs to know of the cells under it.
type Board interface {
	Size() game.Size
	Tile(cell int) game.Tile
}

// Gesture turns button events into moves by the tournament rules. The window
// and every replay go through it. A cell opens where the button comes up, and
// is marked where it goes down.
type Gesture struct {
	QuestionMarks, ChordOnClick bool
	buttons
}

type buttons struct {
	left, right, middle bool
	shift               bool // the left press began a chord by itself
	spent               bool // the left button is still down after a chord
	// idle is set while a right press has marked nothing. It becomes a click
	// only on release, as it may turn out to be the first half of a chord.
	idle     bool
	idleCell int
	pointer  int
}

// Feed takes one event, and returns the move that it completes, if any.
func (s *Gesture) Feed(g Board, kind EventKind, cell int) (game.Move, bool) {
	s.pointer = cell
	isOpen := cell != game.Outside && g.Tile(cell).IsNumber()
	switch kind = s.resolve(kind); kind {
	case LeftDown, ShiftLeftDown:
		s.left, s.shift = true, kind == ShiftLeftDown
	case BothDown:
		s.left, s.right = true, true
	case RightDown:
		return s.pressRight(cell, isOpen)
	case LeftUp:
		return s.releaseLeft(cell, isOpen)
	case RightUp:
		return s.releaseRight(cell)
	case MiddleDown:
		s.middle = true
	case MiddleUp:
		s.middle = false
		return game.Move{Action: game.Chord, Cell: cell}, cell != game.Outside
	case PresetFlag:
		if cell != game.Outside && g.Tile(cell) != game.Covered {
			cell = game.Outside
		}
		return s.Mark(cell), true
	case MarksSwitched:
		s.QuestionMarks = !s.QuestionMarks
	}
	return game.Move{}, false
}

// resolve turns "the button changed" into a press or a release.
func (s *Gesture) resolve(kind EventKind) EventKind {
	either := func(isDown bool, up, down EventKind) EventKind {
		if isDown {
			return up
		}
		return down
	}
	switch kind {
	case LeftChanged:
		return either(s.left, LeftUp, LeftDown)
	case RightChanged:
		return either(s.right, RightUp, RightDown)
	case MiddleChanged:
		return either(s.middle, MiddleUp, MiddleDown)
	}
	return kind
}

// HasButtonDown reports whether any press awaits its release.
func (s *Gesture) HasButtonDown() bool { return s.left || s.right || s.middle }

// Mark returns the move that a right click on a cell makes.
func (s *Gesture) Mark(cell int) game.Move {
	if s.QuestionMarks {
		return game.Move{Action: game.FlagOrQuestion, Cell: cell}
	}
	return game.Move{Action: game.Flag, Cell: cell}
}

func (s *Gesture) pressRight(cell int, isOpen bool) (game.Move, bool) {
	alone := !s.right && !s.left
	s.right = true
	if !alone {
		return game.Move{}, false
	}
	s.idle, s.idleCell = isOpen || cell == game.Outside, cell
	return s.Mark(cell), !s.idle
}

func (s *Gesture) releaseLeft(cell int, isOpen bool) (game.Move, bool) {
	was := s.buttons
	s.left, s.spent, s.shift = false, false, false
	switch {
	case !was.left:
	case was.right || was.shift:
		return s.releaseChord(cell)
	case was.spent:
	case s.ChordOnClick && isOpen:
		return game.Move{Action: game.Chord, Cell: cell}, true
	default:
		return game.Move{Action: game.Open, Cell: cell}, true
	}
	return game.Move{}, false
}

func (s *Gesture) releaseRight(cell int) (game.Move, bool) {
	if !s.right {
		return game.Move{}, false
	}
	s.right = false
	if s.left {
		s.spent = true
		return s.releaseChord(cell)
	}
	return s.IdleClick()
}

func (s *Gesture) releaseChord(cell int) (game.Move, bool) {
	s.idle = false
	return game.Move{Action: game.Chord, Cell: cell}, cell != game.Outside
}

// IdleClick returns the right click that marked nothing, if one is waiting to be counted.
func (s *Gesture) IdleClick() (game.Move, bool) {
	idle := s.idle
	s.idle = false
	return s.Mark(s.idleCell), idle
}

// Presses reports whether a cell is held down, as a preview of what a release would do.
func (s *Gesture) Presses(g Board, cell int) bool {
	if !s.left && !s.middle || s.pointer == game.Outside {
		return false
	}
	opening := s.left && !s.spent
	chording := s.middle || s.left && (s.right || s.shift) || opening && s.ChordOnClick && g.Tile(s.pointer).IsNumber()
	if !chording {
		return opening && cell == s.pointer
	}
	row, column := g.Size().RowColumn(cell)
	pointerRow, pointerColumn := g.Size().RowColumn(s.pointer)
	return max(row-pointerRow, pointerRow-row, column-pointerColumn, pointerColumn-column) <= 1
}

// Cancel forgets the buttons that are down, as their release may never come.
func (s *Gesture) Cancel() { s.buttons = buttons{} }

// Drag takes the pointer moving, and reports whether it is over another cell.
func (s *Gesture) Drag(cell int) bool {
	moved := cell != s.pointer
	s.pointer = cell
	return moved
}
