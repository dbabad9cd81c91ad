//go:build cgo

package style

import (
	"math"

	"minesweeper/internal/qt"
)

// Sign is a small drawing. Fonts differ too much for these to be characters.
type Sign uint8

// The signs.
const (
	NoSign Sign = iota
	Tick
	Cross
	Exclamation
	Approximately
	Onward
	Down
	Star
	Clock
	Flag
	Play
	Pause
)

// strokes are the lines of a sign, in a square from 0 to 1.
var strokes = map[Sign][][]qt.QPointF{
	Tick:          {path(.2, .52, .42, .74, .8, .28)},
	Cross:         {path(.27, .27, .73, .73), path(.73, .27, .27, .73)},
	Exclamation:   {path(.5, .18, .5, .55), path(.5, .81, .5, .82)},
	Approximately: {path(.2, .4, .38, .3, .62, .42, .8, .32), path(.2, .68, .38, .58, .62, .7, .8, .6)},
	Onward:        {path(.4, .25, .65, .5, .4, .75)},
	Down:          {path(.25, .4, .5, .65, .75, .4)},
	Clock:         {path(.5, .28, .5, .52, .66, .62)},
	Flag:          {path(.3, .1, .3, .88), path(.14, .9, .56, .9)},
	Pause:         {path(.33, .22, .33, .78), path(.67, .22, .67, .78)},
}

// path pairs up coordinates.
func path(coordinates ...float64) []qt.QPointF {
	var points []qt.QPointF
	for i := 0; i < len(coordinates); i += 2 {
		points = append(points, qt.QPointF{X: coordinates[i], Y: coordinates[i+1]})
	}
	return points
}

func star() []qt.QPointF {
	var corners []qt.QPointF
	for i := range 10 {
		reach := .5
		if i%2 == 1 {
			reach = .22
		}
		x, y := math.Sincos(float64(i) * math.Pi / 5)
		corners = append(corners, qt.QPointF{X: .5 + x*reach, Y: .53 - y*reach})
	}
	return corners
}

// PaintSign draws a sign in a square.
func PaintSign(p *qt.QPainter, sign Sign, square qt.QRect, color qt.QColor) {
	const flagRed = 0xFFE0303C
	side := float64(square.Width)
	place := func(points []qt.QPointF) []qt.QPointF {
		placed := make([]qt.QPointF, len(points))
		for i, point := range points {
			placed[i] = qt.QPointF{X: float64(square.X) + point.X*side, Y: float64(square.Y) + point.Y*side}
		}
		return placed
	}
	width := max(side/10, 1.8)
	switch sign {
	case Star:
		p.FillPolygon(place(star()), color)
	case Play:
		p.FillPolygon(place(path(.26, .16, .86, .5, .26, .84)), color)
	case Flag:
		p.FillPolygon(place(path(.3, .06, .9, .32, .3, .58)), flagRed)
	case Clock:
		p.DrawCircle(centreOf(square), side*.42, width, color)
	}
	for _, stroke := range strokes[sign] {
		p.DrawPolyline(place(stroke), width, color)
	}
}

func centreOf(r qt.QRect) qt.QPointF {
	return qt.QPointF{X: float64(r.X) + float64(r.Width)/2, Y: float64(r.Y) + float64(r.Height)/2}
}

// NewSign is a sign beside words that say the same.
func NewSign(sign Sign, ink Ink, side int) *Canvas {
	return newFixedCanvas("", side, side, func(p *qt.QPainter, area qt.QRect) { PaintSign(p, sign, area, ink.Color()) })
}

// PaintBadge draws a sign on a coloured disc.
func PaintBadge(p *qt.QPainter, sign Sign, square qt.QRect, color qt.QColor) {
	p.FillCircle(centreOf(square), float64(square.Width)/2, color)
	PaintSign(p, sign, Inset(square, square.Width/5), current.OnFill)
}

const badgeSide = 22

// NewBadge is a verdict's sign on a disc.
func NewBadge(sign Sign, ink Ink) *Canvas {
	return newFixedCanvas("", badgeSide, badgeSide, func(p *qt.QPainter, area qt.QRect) { PaintBadge(p, sign, area, ink.Color()) })
}
