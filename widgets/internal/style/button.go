//go:build cgo

package style

import (
	"minesweeper/game"
	"minesweeper/internal/qt"
)

// Button is a push button whose words are a label, and so can wrap.
type Button struct {
	*qt.QPushButton
	Stack
	Label *Label
}

// newPressable returns a button that a click does not give the focus, so that the keys stay where they were.
func newPressable(name string, pressed func()) *qt.QPushButton {
	b := qt.NewLayoutButton(nil)
	b.SetAccessibleName(name)
	b.SetFocusPolicy(qt.TabFocus)
	b.SetAutoDefault(false)
	b.SetPointingCursor(true)
	b.ConnectClicked(pressed)
	b.ConnectKeyPress(func(event qt.QKeyEvent) bool {
		isEnter := event.Key == qt.KeyReturn || event.Key == qt.KeyEnter
		if isEnter && !event.IsAutoRepeat {
			b.Click()
		}
		return isEnter
	})
	return b
}

func newButton(text string, font Font, ink Ink, pressed func()) *Button {
	b := &Button{QPushButton: newPressable(text, pressed), Label: NewLabel(text, font, ink)}
	b.Stack = newStack(qt.NewQHBoxLayout(b), Gap, nil)
	b.AddWide(b.Label)
	b.SetSizePolicy(qt.Preferred, qt.Maximum)
	return b
}

// PlainButton is an outlined button of one line.
func PlainButton(text string, pressed func()) *Button {
	b := newButton(text, BodyFont, Plain, pressed)
	b.Label.OneLine().SetAlignment(qt.AlignCenter)
	b.SetPadding(Pad, 0)
	b.SetFixedHeight(Px(ButtonHeight))
	return b
}

// MainButton is the one filled button of a state. It names its key, if it has one.
func MainButton(text, key string, pressed func()) *Button {
	b := newButton(text, StrongFont, onFill, pressed)
	b.SetDefault(true)
	b.Label.SetAlignment(qt.AlignCenter)
	b.SetPadding(Pad, Pad)
	if key != "" {
		b.Add(NewLabel(key, SmallFont, onFill).OneLine())
	}
	return b
}

// Link is a button that is only words, in the accent's colour. Its sides line up with other text.
func Link(text string, pressed func()) *Button {
	b := newButton(text, BodyFont, Accent, pressed)
	b.SetPadding(0, 2)
	b.TrackHover()
	b.ConnectPaint(func(p *qt.QPainter) {
		if b.HoldsFocus() {
			p.FillRoundedRect(b.Rect(), Tight, current.Tint)
		}
		if b.IsEnabled() && (b.UnderMouse() || b.HoldsFocus()) {
			width := min(b.Label.TextWidth(b.Label.text), b.Width())
			p.FillRoundedRect(qt.QRect{Y: b.Height() - 2, Width: width, Height: 2}, 0, current.Accent)
		}
	})
	return b
}

// ShortLink is a link of one line, for the end of a row.
func ShortLink(text string, pressed func()) *Button {
	b := Link(text, pressed)
	b.Label.OneLine()
	return b
}

// PaintedButton is drawn by its caller, who also gives it its name and size.
func PaintedButton(pressed func(), paint func(*qt.QPainter)) *qt.QPushButton {
	b := newPressable("", pressed)
	b.ConnectPaint(paint)
	return b
}

// TileButton is a cell's picture that can be pressed. It takes no focus, as a key types the same.
func TileButton(tile game.Tile, name string, pressed func()) *qt.QPushButton {
	const side = 36
	b := newPressable(name, pressed)
	b.SetFocusPolicy(qt.NoFocus)
	b.SetToolTip(name)
	b.SetFixedSize(Px(side), Px(side))
	b.ConnectPaint(func(p *qt.QPainter) { current.PaintTiles(p, b.Rect(), 1, []game.Tile{tile}) })
	return b
}

// SignButton is a square button that shows a sign.
func SignButton(name string, sign func() Sign, pressed func()) *qt.QPushButton {
	b := newPressable(name, pressed)
	b.SetFixedSize(Px(ButtonHeight), Px(ButtonHeight))
	face := NewCanvas("", Margin, func(p *qt.QPainter, area qt.QRect) { PaintSign(p, sign(), area, current.Text) })
	newStack(qt.NewQHBoxLayout(b), 0, []qt.Widget{face}).SetPadding((ButtonHeight-Margin)/2, 0)
	return b
}

// Set changes the button's words.
func (b *Button) Set(text string) {
	if text != b.Label.text {
		b.Label.Set(text)
		b.SetAccessibleName(text)
	}
}
