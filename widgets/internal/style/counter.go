//go:build cgo

package style

import (
	"fmt"
	"strings"

	"minesweeper/internal/qt"
)

// Counter is a large figure after a sign, or in the classic skin a display of seven-segment digits.
// It is painted, so that a new figure costs no layout.
type Counter struct {
	*Canvas
	sign   Sign
	figure string
}

const (
	counterPixels = 24
	counterSign   = 20
	segmentPitch  = 17
)

// NewCounter returns one with no figure yet.
func NewCounter(sign Sign) *Counter {
	c := &Counter{sign: sign}
	c.Canvas = NewCanvas("", ButtonHeight, c.paint)
	c.SetFont(Px(counterPixels), qt.Bold)
	return c
}

// WidthFor is the room that a figure needs.
func (c *Counter) WidthFor(figure string) int {
	if current.Bevelled {
		return Px(max(len(strings.ReplaceAll(figure, ".", "")), 3)*segmentPitch + Gap)
	}
	return Px(counterSign+Tight+2) + c.TextWidth(figure)
}

// Set shows a figure. A screen reader says what spoken returns.
func (c *Counter) Set(figure string, spoken func() string) {
	if figure != c.figure {
		c.figure = figure
		c.SetAccessibleName(spoken())
		c.UpdateAll()
	}
}

func (c *Counter) paint(p *qt.QPainter, area qt.QRect) {
	if current.Bevelled {
		paintDisplay(p, area, c.figure)
		return
	}
	side, indent := Px(counterSign), Px(counterSign+Tight+2)
	PaintSign(p, c.sign, qt.QRect{Y: (area.Height - side) / 2, Width: side, Height: side}, current.Text)
	words := qt.QRect{X: indent, Width: area.Width - indent, Height: area.Height}
	p.DrawText(words, qt.AlignLeft|qt.AlignVCenter, c.figure, Px(counterPixels), true, current.Text)
}

// segments names the lit ones of each character, from a at the top, clockwise, to g in the middle.
var segments = map[rune]string{
	'0': "abcdef", '1': "bc", '2': "abdeg", '3': "abcdg", '4': "bcfg", '5': "acdfg", '6': "acdefg", '7': "abc", '8': "abcdefg", '9': "abcdfg", '-': "g",
}

// segmentEnds are in a digit that is 1 wide and 2 high.
var segmentEnds = map[rune][4]float64{
	'a': {0.2, 0, 0.8, 0}, 'b': {1, 0.2, 1, 0.8}, 'c': {1, 1.2, 1, 1.8}, 'd': {0.2, 2, 0.8, 2},
	'e': {0, 1.2, 0, 1.8}, 'f': {0, 0.2, 0, 0.8}, 'g': {0.2, 1, 0.8, 1},
}

// paintDisplay leaves out a figure's fraction.
func paintDisplay(p *qt.QPainter, area qt.QRect, figure string) {
	const lit, unlit, black = 0xFFFF2A1A, 0xFF3C0A08, 0xFF000000
	p.FillRoundedRect(area, 2, black)
	if fraction := strings.IndexAny(figure, ".,"); fraction >= 0 {
		figure = figure[:fraction]
	}
	unit, places := float64(Px(11)), (area.Width-Px(Gap)+1)/Px(segmentPitch)
	for place, digit := range fmt.Sprintf("%*s", places, figure) {
		left, top := float64(Px(Gap-1+place*segmentPitch)), float64(area.Height)/2-unit
		for name, ends := range segmentEnds {
			color := qt.QColor(unlit)
			if strings.ContainsRune(segments[digit], name) {
				color = lit
			}
			line := path(left+ends[0]*unit, top+ends[1]*unit, left+ends[2]*unit, top+ends[3]*unit)
			p.DrawLine(line[0], line[1], unit/4, color)
		}
	}
}
