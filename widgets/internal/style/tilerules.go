//go:build cgo

package style

import (
	"strconv"
	"strings"

	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
)

// cellColours are orange, teal and pink. Each has a texture of its own, and reads beside every skin's covered cell.
var cellColours = [rules.MostColours]struct{ fill, texture qt.QColor }{{0xFFF4B45E, 0xFFC97F1C}, {0xFF72D2C2, 0xFF1F9684}, {0xFFF3A3CB, 0xFFCB5A94}}

// paintColour paints a colour, from 1, in stripes, dots or rings.
func paintColour(p *qt.QPainter, face qt.QRect, colour uint8) {
	const repeats = 4
	c, step := cellColours[colour-1], float64(face.Width)/repeats
	p.FillRoundedRect(face, float64(face.Width)/12, c.fill)
	for i := range repeats * repeats {
		centre := qt.QPointF{X: float64(face.X) + (float64(i%repeats)+0.5)*step, Y: float64(face.Y) + (float64(i/repeats)+0.5)*step}
		switch half := step * 0.4; colour {
		case 1:
			p.DrawLine(qt.QPointF{X: centre.X - half, Y: centre.Y + half}, qt.QPointF{X: centre.X + half, Y: centre.Y - half}, step/8, c.texture)
		case 2:
			p.FillCircle(centre, step/7, c.texture)
		default:
			p.DrawCircle(centre, step/3.5, step/10, c.texture)
		}
	}
}

// paintRules goes over a tile's picture: the dot of a silent cell, or the frame that tells a cross or a knight from an ordinary number.
func (p tilePainter) paintRules(look frame.Look) {
	centre, side := centreOf(p.face), float64(p.face.Width)
	at := func(x, y float64) qt.QPointF { return qt.QPointF{X: centre.X + x*side, Y: centre.Y + y*side} }
	if look.Rule.IsSilent {
		p.FillCircle(centre, max(side/18, 1.5), p.skin.Muted)
	}
	if look.Rule.Reach != 0 && look.Tile == 0 && look.Note.Found == 0 {
		p.DrawText(p.face, qt.AlignCenter, "0", p.face.Height/2, false, p.skin.Muted)
	}
	for _, way := range [][2]float64{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		x, y := way[0], way[1]
		switch look.Rule.Reach {
		case rules.Cross:
			p.FillPolygon([]qt.QPointF{at(x*.49, y*.49), at(x*.36+y*.11, y*.36+x*.11), at(x*.36-y*.11, y*.36-x*.11)}, p.skin.Muted)
		case rules.Knight:
			p.FillCircle(at(x*.39+y*.2, y*.39+x*.2), side/18, p.skin.Muted)
			p.FillCircle(at(x*.39-y*.2, y*.39-x*.2), side/18, p.skin.Muted)
		}
	}
}

func (s *Skin) clueColor(mark frame.Mark, letter uint8) qt.QColor {
	if mark == frame.BrokenClue {
		return s.Bad
	}
	return s.LetterColor(letter)
}

// tagOf is a clue's letter, or else its place among forced moves.
func tagOf(letter, order uint8) string {
	switch {
	case letter != 0:
		return letterName(letter)
	case order != 0:
		return strconv.Itoa(int(order))
	}
	return ""
}

// paintLit outlines the rows, colours and squares that are pointed out, each inside the last.
func (p tilePainter) paintLit(look frame.Look) {
	for slot, lit := range look.Rule.Lit {
		if lit.Mark != frame.NoMark {
			p.paintEdgesAt(slot*p.line, p.line, lit.Joined, p.skin.clueColor(lit.Mark, lit.Letter))
		}
	}
	place := qt.QRect{X: p.whole.Width, Width: p.tagSide() * 4 / 5, Height: p.tagSide() * 4 / 5}
	place.X -= place.Width
	for _, lit := range look.Rule.Lit {
		if tag := tagOf(lit.Letter, lit.Order); lit.HasTag && tag != "" {
			p.paintTag(place, tag, p.skin.LetterColor(lit.Letter))
			place.Y += place.Height
		}
	}
}

// PaintCount draws a line's or a colour's figure in a square, with what points at it.
func PaintCount(p *qt.QPainter, square qt.QRect, count frame.Count) {
	look, ink, side := count.Look, current.Text, square.Height
	need := count.Most - int(look.Note.Found)
	if look.Mark != frame.NoMark {
		p.DrawOutline(Inset(square, 1), float64(side)/8, max(side/14, 2), current.clueColor(look.Mark, look.Letter))
	}
	switch {
	case need < 0:
		ink = current.Bad
	case need == 0 && look.Note.Found > 0:
		ink = current.Muted
	}
	p.DrawText(square, qt.AlignCenter, strconv.Itoa(need), side*11/20, true, ink)
	small := side * 2 / 5
	if look.Note.Found > 0 {
		p.DrawText(corner(square, small), qt.AlignCenter, strconv.Itoa(count.Most), small*3/4, false, current.Muted)
	}
	if tag := tagOf(look.Letter, look.Order); tag != "" {
		place := qt.QRect{X: square.X, Y: square.Y, Width: small, Height: small}
		p.FillRoundedRect(place, float64(side)/12, current.LetterColor(look.Letter))
		p.DrawText(place, qt.AlignCenter, tag, small*9/10, true, current.OnFill)
	}
}

// NewColourCount is a colour's swatch beside its figure.
func NewColourCount(count frame.Count) *Canvas {
	const side = 36
	return newFixedCanvas(count.Spoken, 2*side, side, func(p *qt.QPainter, area qt.QRect) {
		square := qt.QRect{Width: area.Height, Height: area.Height}
		paintColour(p, Inset(square, 2), uint8(count.Index()+1))
		square.X = area.Height
		PaintCount(p, square, count)
	})
}

// NewRulePicture draws the signs of [rules.Set.Picture].
func NewRulePicture(rows []string) *Canvas {
	const width = 65
	return newFixedCanvas("", width, width/max(len(rows[0]), len(rows), 4)*len(rows), func(p *qt.QPainter, area qt.QRect) {
		side := area.Height / len(rows)
		for i, sign := range strings.Join(rows, "") {
			face := qt.QRect{X: i % len(rows[0]) * side, Y: i / len(rows[0]) * side, Width: side - 1, Height: side - 1}
			switch {
			case sign == 'c':
				paintColour(p, face, 1)
			case sign >= '0' && sign <= '9':
				p.DrawText(face, qt.AlignCenter, string(sign), side, true, current.Text)
			case sign != ' ':
				p.FillRoundedRect(face, 2, map[rune]qt.QColor{'.': current.Track, '+': current.Soft, 'x': current.Soft, '*': current.Soft}[sign])
			}
			if sign == '*' {
				p.FillCircle(centreOf(face), float64(side)/4, current.Text)
			}
		}
	})
}

// paintLeaders joins a figure in the margin to its cells with dots, over a gap.
func (p tilePainter) paintLeaders(look frame.RuleLook) {
	const dots = 4
	side := float64(p.whole.Width)
	for i := range dots {
		along := side * (float64(i) + 0.5) / dots
		if look.LeadsAcross {
			p.FillCircle(qt.QPointF{X: along, Y: side / 2}, side/40, p.skin.Disabled)
		}
		if look.LeadsDown {
			p.FillCircle(qt.QPointF{X: side / 2, Y: along}, side/40, p.skin.Disabled)
		}
	}
}
