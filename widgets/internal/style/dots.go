//go:build cgo

package style

import (
	"minesweeper/internal/play/stage"
	"minesweeper/internal/qt"
)

// NewDots shows a run of results, ten to a row.
func NewDots(spoken string, dots []stage.Dot) *Canvas {
	const perRow, pitch = 10, badgeSide + 6
	rows := (len(dots) + perRow - 1) / perRow
	c := NewCanvas(spoken, max(rows-1, 0)*pitch+badgeSide, func(p *qt.QPainter, _ qt.QRect) {
		for i, dot := range dots {
			square := qt.QRect{X: Px(i % perRow * pitch), Y: Px(i / perRow * pitch), Width: Px(badgeSide), Height: Px(badgeSide)}
			sign := [...]Sign{stage.Passed: Tick, stage.Failed: Cross, stage.Helped: Approximately}[dot]
			color := [...]qt.QColor{
				stage.ToCome: current.Track, stage.UnderWay: current.Accent, stage.Passed: current.Good, stage.Failed: current.Bad, stage.Helped: current.Warn,
			}[dot]
			PaintBadge(p, sign, square, color)
		}
	})
	c.SetFixedWidth(Px(min(len(dots), perRow) * pitch))
	return c
}
