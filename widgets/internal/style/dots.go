//go:build cgo

package style

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
)

// NewDots shows a run of results, ten to a row.
func NewDots(spoken string, dots []frame.Dot) *Canvas {
	const perRow, pitch = 10, badgeSide + 6
	rows := (len(dots) + perRow - 1) / perRow
	c := NewCanvas(spoken, max(rows-1, 0)*pitch+badgeSide, func(p *qt.QPainter, _ qt.QRect) {
		for i, dot := range dots {
			square := qt.QRect{X: Px(i % perRow * pitch), Y: Px(i / perRow * pitch), Width: Px(badgeSide), Height: Px(badgeSide)}
			sign := [...]Sign{frame.Passed: Tick, frame.Failed: Cross, frame.Helped: Approximately}[dot]
			color := [...]qt.QColor{
				frame.ToCome: current.Track, frame.UnderWay: current.Accent, frame.Passed: current.Good, frame.Failed: current.Bad, frame.Helped: current.Warn,
			}[dot]
			PaintBadge(p, sign, square, color)
		}
	})
	c.SetFixedWidth(Px(min(len(dots), perRow) * pitch))
	return c
}
