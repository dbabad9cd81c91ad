package play

import (
	"time"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// Frame returns what to draw, but for the cells. It changes nothing.
func (s *Session) Frame() frame.Frame {
	n := s.nav
	f := n.mode.Frame()
	f.Board.Size, f.Board.Cursor, f.Board.Counts = n.mode.Size(), n.mode.Common().Cursor, n.mode.Counts()
	if n.mode != n.live && f.Header.Back.Label == "" {
		f.Header.Back = s.env.Out.Offer(frame.Return, "offer.return")
	}
	f.Board.Identity = n.advice() // Each board has its own.
	if today, isToday := f.Panel.(*frame.Today); isToday && today.Headline != "" {
		today.Cards = s.guide.Cards()
		f.TickWithin(untilMidnight(s.env.Now()))
	}
	if n.mode.TakesNotes() {
		n.notes().Describe(&f)
	}
	switch n.overlay {
	case frame.ShowLearn:
		f.Tab, f.Panel = frame.LearnTab, s.guide.Path()
	case frame.ShowBook:
		f.Tab, f.Panel = frame.LearnTab, s.guide.Book()
	case frame.ShowReview:
		f.Tab = frame.ReviewTab
		f.Panel = &frame.Notice{Basics: frame.Basics{Headline: text.Get("viewer.no_game"), Text: text.Get("viewer.nothing_yet")}}
	}
	f.Status.News, f.Status.Trouble = s.env.Out.News(), s.trouble
	f.Status.Busy = f.Status.Busy || s.guide.IsReading()
	f.Switches.Counters, f.Switches.Panel = s.Settings().Counters, !s.Settings().HidePanel
	n.advice().Describe(&f)
	s.env.Opening.Describe(&f, s.env.Opening.Cancel)
	s.Controls.describe(&f)
	return f
}

func untilMidnight(now time.Time) time.Duration {
	year, month, day := now.Date()
	return time.Date(year, month, day+1, 0, 0, 0, 0, now.Location()).Sub(now)
}

// Look returns how to draw a cell.
func (s *Session) Look(cell int) frame.Look {
	shown := s.nav.mode
	base := shown.Common()
	look := frame.Look{Tile: shown.Tile(cell), Cursor: cell == base.Cursor && s.env.Input.UsesKeys}
	isWriting := s.nav.tool() != frame.OpenCells
	if !isWriting {
		base.Advice.Decorate(&look, cell)
	}
	if look.Tile.CanOpen() {
		look.Pressed = s.env.Input.Presses(shown, cell)
	} else if look.Tile.IsNumber() && look.Mark == frame.NoMark {
		look.Mark = s.flagCountMark(cell)
	}
	look = shown.Decorate(look, cell)
	if shown.TakesNotes() {
		look = base.Notes.Decorate(look, cell, base.PointedClue(), !isWriting && base.Advice.IsShown())
	}
	return look
}

// flagCountMark points out, if the player wants it, a number that is done or has too many flags. It tells nothing new.
func (s *Session) flagCountMark(cell int) frame.Mark {
	settings := &s.settings.inForce
	if !settings.DimDone && !settings.MarkOverflags {
		return frame.NoMark
	}
	mark := s.nav.notes().FlagCountMark(cell)
	if mark == frame.Done && settings.DimDone || mark == frame.Overflagged && settings.MarkOverflags {
		return mark
	}
	return frame.NoMark
}

// CellName returns what a screen reader says of a cell. It tells no more than the picture.
func (s *Session) CellName(cell int) string {
	if cell < 0 || cell >= s.Size().Cells() {
		return ""
	}
	return frame.CellName(s.Size(), cell, s.Look(cell), s.nav.advice().Chance(cell), s.nav.mode.Counts())
}
