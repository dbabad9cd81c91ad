//go:build cgo

package style

import (
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
)

// NewCard is a column of parts in a rounded frame.
func NewCard(parts ...qt.Widget) *Box {
	card := Column(Tight, parts...)
	card.SetPadding(Pad, Pad)
	card.ConnectPaint(func(p *qt.QPainter) { paintCard(p, card.Rect(), current.Card, current.Line, 1) })
	return card
}

// NewBanner is a tinted card, for the one thing on a page that should be read first.
func NewBanner(parts ...qt.Widget) *Box {
	banner := Column(Tight, parts...)
	banner.SetPadding(Pad, Pad)
	banner.ConnectPaint(func(p *qt.QPainter) { p.FillRoundedRect(banner.Rect(), radius, current.Tint) })
	return banner
}

func paintCard(p *qt.QPainter, rect qt.QRect, fill, line qt.QColor, width int) {
	p.FillRoundedRect(rect, radius, fill)
	p.DrawOutline(rect, radius, width, line)
}

// ButtonCard is a card that can be pressed, by the mouse, the keyboard or a screen reader.
type ButtonCard struct {
	*qt.QPushButton
	Stack
	selected bool
}

// NewButtonCard takes the name that a screen reader says for the whole card.
func NewButtonCard(name string, pressed func(), parts ...qt.Widget) *ButtonCard {
	c := &ButtonCard{QPushButton: newPressable(name, pressed)}
	c.Stack = newStack(qt.NewQVBoxLayout(c), Tight, parts)
	c.SetPadding(Pad, Pad)
	c.TrackHover()
	c.ConnectPaint(c.paint)
	return c
}

// NewChoice is a card that works as a radio button among the others in its box. SetChecked chooses it.
func NewChoice(name string, chosen func(), parts ...qt.Widget) *ButtonCard {
	c := NewButtonCard(name, chosen, parts...)
	c.SetCheckable(true)
	c.SetAutoExclusive(true)
	c.SetFocusPolicy(qt.StrongFocus)
	return c
}

// SetSelected frames the card in the accent's colour.
func (c *ButtonCard) SetSelected(selected bool) {
	if selected != c.selected {
		c.selected = selected
		c.UpdateAll()
	}
}

func (c *ButtonCard) paint(p *qt.QPainter) {
	fill, line, width := current.Card, current.Line, 1
	if c.IsEnabled() && (c.UnderMouse() || c.HoldsFocus()) {
		fill = current.Tint
	}
	switch {
	case c.selected || c.IsChecked():
		line, width = current.Accent, 2
	case c.HoldsFocus():
		line, width = current.Text, 2
	}
	paintCard(p, c.Rect(), fill, line, width)
}

// NewEntry is a card in a list of things to do: a picture or nil, a title above a detail, and a sign at the end.
func NewEntry(picture qt.Widget, title, detail string, sign Sign, pressed func()) *ButtonCard {
	row := Row(Pad)
	if picture != nil {
		row.Add(picture)
	}
	words := Column(2, Strong(title), Note(detail))
	row.AddWide(words)
	row.Items.SetAlignment(words, qt.AlignVCenter)
	ink := Muted
	if sign == Tick {
		ink = Good
	}
	row.Add(NewSign(sign, ink, Margin))
	return NewButtonCard(spoken(title, detail), pressed, row)
}

// spoken joins the labels of a card.
func spoken(first, second string) string {
	if second == "" {
		return first
	}
	return text.Series(first, second)
}

// NewFigure is a small card with a value above what it is of. Put several in a row with AddWide.
func NewFigure(value, caption string) *Box {
	card := NewCard(Strong(value), Note(caption))
	card.SetPadding(Gap+2, Gap+2)
	card.PackAtTop()
	card.SetAccessibleName(spoken(caption, value))
	return card
}

// NewFigureLink is a figure that leads somewhere.
func NewFigureLink(value, caption string, pressed func()) *ButtonCard {
	card := NewButtonCard(spoken(caption, value), pressed, Strong(value), NewLabel(caption, SmallFont, Accent))
	card.SetPadding(Gap+2, Gap+2)
	card.PackAtTop()
	return card
}

// NewPill is a golden tag with a star, for a record. It keeps to the left of a column.
func NewPill(words string) *Box {
	pill := Row(Tight+2, NewSign(Star, onGold, Margin))
	label := NewLabel(words, StrongFont, onGold)
	pill.AddWide(label)
	pill.SetPadding(Pad, Tight+1)
	pill.SetMaximumWidth(label.TextWidth(words) + Px(2*Pad+Margin+Pad))
	pill.ConnectPaint(func(p *qt.QPainter) { p.FillRoundedRect(pill.Rect(), float64(Px(14)), current.Gold) })
	return pill
}
