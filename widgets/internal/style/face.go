//go:build cgo

package style

import (
	"minesweeper/game"
	"minesweeper/internal/qt"
)

// mouths are in a face that is 1 wide.
var mouths = map[game.Status][]qt.QPointF{
	game.Lost: path(0.3, 0.74, 0.4, 0.66, 0.5, 0.64, 0.6, 0.66, 0.7, 0.74),
	game.Won:  path(0.26, 0.58, 0.36, 0.74, 0.5, 0.8, 0.64, 0.74, 0.74, 0.58, 0.26, 0.58),
}

// NewFace is the classic skin's face on Restart. It shows how the game stands.
func NewFace(status func() game.Status) *Canvas {
	const side, yellow, black = 22, 0xFFFFE14D, 0xFF000000
	return newFixedCanvas("", side, side, func(p *qt.QPainter, area qt.QRect) {
		size := float64(area.Height)
		at := func(point qt.QPointF) qt.QPointF { return qt.QPointF{X: point.X * size, Y: point.Y * size} }
		p.FillCircle(centreOf(area), size/2, black)
		p.FillCircle(centreOf(area), size/2-1, yellow)
		for _, eye := range path(0.35, 0.38, 0.65, 0.38) {
			p.FillCircle(at(eye), size/14, black)
		}
		mouth, isSpecial := mouths[status()]
		if !isSpecial {
			mouth = path(0.3, 0.62, 0.4, 0.72, 0.5, 0.74, 0.6, 0.72, 0.7, 0.62)
		}
		for i := range mouth[1:] {
			p.DrawLine(at(mouth[i]), at(mouth[i+1]), size/16, black)
		}
	})
}
