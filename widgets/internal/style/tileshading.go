//go:build cgo

package style

import (
	"math"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
)

// paintShade paints a cell's part in a group. Each cell carries the group's letter, as a group may be in
// pieces, and not everyone can tell the colours apart.
func (p tilePainter) paintShade(look frame.Look, plain bool) {
	shade := look.Shade
	color := p.skin.LetterColor(shade.Letter)
	if plain {
		p.paintHatching(color)
	}
	p.paintEdgesAt(0, p.line+1, shade.Joined, color)
	switch {
	case shade.Letter == 0 || look.Tile.IsNumber():
	case plain && !look.Hinted:
		side := p.tagSide()
		p.DrawText(qt.QRect{X: p.line, Y: p.line, Width: side, Height: side}, qt.AlignCenter, letterName(shade.Letter), side*4/5, true, color)
	case !p.tiny || isSettled(look): // The picture keeps its room.
		p.paintLetter(shade.Letter)
	}
}

// paintHatching is faint, so that a letter reads over it. A seam keeps the cells of a group countable.
func (p tilePainter) paintHatching(color qt.QColor) {
	side := p.whole.Width
	p.FillRoundedRect(p.whole, 0, p.skin.Card)
	p.FillRoundedRect(p.whole, 0, Translucent(color, 0x30))
	for start := 0; start <= 2*side; start += side / 3 {
		p.DrawLine(qt.QPointF{X: float64(start)}, qt.QPointF{Y: float64(start)}, float64(p.line)*0.8, Translucent(color, 0x38))
	}
	p.DrawOutline(p.whole, 0, max(p.line/3, 1), Translucent(color, 0x50))
}

// NewGroupFigure is a badge that fits inside one cell, below its letter.
func NewGroupFigure(parent qt.Widget, figure string, letter uint8, cell int) *qt.QLabel {
	pixels := min(max(cell*2/5, 9), BodyFont.Pixels())
	return newPill(parent, figure, letter, pixels, cell)
}

// NewGroupBadge says on the board how many mines a shaded group holds. Its size suits that of a cell.
func NewGroupBadge(parent qt.Widget, words string, letter uint8, cell int) *qt.QLabel {
	return newPill(parent, words, letter, min(max(cell*2/5, 11), BodyFont.Pixels()), math.MaxInt)
}

func newPill(parent qt.Widget, words string, letter uint8, pixels, widest int) *qt.QLabel {
	badge := qt.NewQLabel("", parent)
	badge.SetFont(pixels, qt.Bold)
	badge.SetTransparentForMouse(true)
	badge.SetFixedSize(min(badge.TextWidth(words)+pixels*3/4, widest), pixels*5/4)
	badge.ConnectPaint(func(p *qt.QPainter) {
		area := badge.Rect()
		p.FillRoundedRect(area, float64(area.Height)/2, current.LetterColor(letter))
		p.DrawText(area, qt.AlignCenter, words, pixels, true, current.OnFill)
	})
	return badge
}

// paintEdgesAt draws a patch's edge where it has no neighbour, some way in from the tile's.
func (p tilePainter) paintEdgesAt(inset, thick int, joined frame.Sides, color qt.QColor) {
	side := p.whole.Width
	far := side - thick - inset
	for edge, rect := range map[frame.Sides]qt.QRect{
		frame.Top: {Y: inset, Width: side, Height: thick}, frame.Bottom: {Y: far, Width: side, Height: thick},
		frame.Left: {X: inset, Width: thick, Height: side}, frame.Right: {X: far, Width: thick, Height: side},
	} {
		if joined&edge == 0 {
			p.FillRoundedRect(rect, 0, color)
		}
	}
}
