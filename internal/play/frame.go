package play

import (
	"minesweeper/game"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// Frame returns what to draw, but for the cells. It changes nothing.
func (s *Session) Frame() stage.Frame {
	n := s.nav
	f := n.mode.Frame()
	f.Board.Size, f.Board.Cursor = n.mode.Size(), n.mode.Common().Cursor
	if n.mode != n.live && f.Header.Back.Label == "" {
		f.Header.Back = s.env.Offer(stage.Return, "offer.return")
	}
	f.Board.Identity = n.mode.Version().Board
	switch n.overlay {
	case stage.LearnTab:
		f.Tab, f.Panel = n.overlay, n.guide.Path()
	case stage.ReviewTab:
		f.Tab = n.overlay
		f.Panel = &stage.Notice{Basics: stage.Basics{Headline: text.Get("viewer.no_game"), Text: text.Get("viewer.nothing_yet")}}
	}
	f.Status.News, f.Status.Trouble = s.env.Out.News(), s.trouble
	f.Status.Busy = f.Status.Busy || n.opening.IsRunning() || n.guide.IsReading()
	f.Switches.Counters, f.Switches.Panel = s.Settings().Counters, !s.Settings().HidePanel
	s.advice().Describe(&f)
	s.Controls.describe(&f)
	return f
}

// Look returns how to draw a cell.
func (s *Session) Look(cell int) stage.Look {
	mode := s.nav.mode
	base := mode.Common()
	look := stage.Look{Tile: mode.Tile(cell), Cursor: cell == base.Cursor && s.Controls.usesKeys}
	base.Advice.Decorate(&look, cell)
	if look.Tile == game.Covered || look.Tile == game.Questioned {
		look.Pressed = s.Controls.pointer.Presses(mode, cell)
	} else if look.Tile.IsNumber() && look.Mark == stage.NoMark {
		look.Mark = s.flagCountMark(look.Tile, cell)
	}
	return mode.Decorate(look, cell)
}

// flagCountMark points out, if the player wants it, a number that is done or has too many flags. It tells nothing new.
func (s *Session) flagCountMark(number game.Tile, cell int) stage.Mark {
	settings := &s.settings.inForce
	if number == 0 || !settings.DimDone && !settings.MarkOverflags {
		return stage.NoMark
	}
	var flags game.Tile
	covered := false
	for _, neighbour := range s.Size().Neighbours(cell, new([8]int)) {
		switch tile := s.nav.mode.Tile(neighbour); {
		case tile == game.Flagged || tile == game.FlaggedMine || tile == game.WrongFlag:
			flags++
		case !tile.IsNumber():
			covered = true
		}
	}
	switch {
	case settings.MarkOverflags && flags > number:
		return stage.Overflagged
	case settings.DimDone && flags == number && !covered:
		return stage.Done
	}
	return stage.NoMark
}

// CellName returns what a screen reader says of a cell. It tells no more than the picture.
func (s *Session) CellName(cell int) string {
	if cell < 0 || cell >= s.Size().Cells() {
		return ""
	}
	return s.advice().CellName(s.Look(cell), cell)
}
