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
	return newFixedCanvas(spoken, min(len(dots), perRow)*pitch, max(rows-1, 0)*pitch+badgeSide, func(p *qt.QPainter, _ qt.QRect) {
		for i, dot := range dots {
			square := qt.QRect{X: Px(i % perRow * pitch), Y: Px(i / perRow * pitch), Width: Px(badgeSide), Height: Px(badgeSide)}
			sign, fill := lookOfDot(dot)
			PaintBadge(p, sign, square, fill)
		}
	})
}

// DotButton is a result as a square that can be pressed.
func DotButton(name string, dot frame.Dot, pressed func()) *qt.QPushButton {
	b := newPressable(name, pressed)
	b.SetToolTip(name)
	b.SetFixedHeight(Px(badgeSide + 2))
	b.TrackHover()
	b.ConnectPaint(func(p *qt.QPainter) {
		area, ink := b.Rect(), current.OnFill
		sign, fill := lookOfDot(dot)
		if dot == frame.Starred {
			ink = current.OnGold
		}
		p.FillRoundedRect(area, Tight, fill)
		side := min(area.Width, area.Height) * 2 / 3
		PaintSign(p, sign, qt.QRect{X: (area.Width - side) / 2, Y: (area.Height - side) / 2, Width: side, Height: side}, ink)
		if b.HoldsFocus() || b.UnderMouse() {
			p.DrawOutline(area, Tight, 2, current.Text)
		}
	})
	return b
}

func lookOfDot(dot frame.Dot) (Sign, qt.QColor) {
	signs := map[frame.Dot]Sign{frame.Passed: Tick, frame.Failed: Cross, frame.Helped: Approximately, frame.Starred: Star}
	fills := [...]qt.QColor{
		frame.ToCome: current.Track, frame.UnderWay: current.Accent, frame.Passed: current.Good,
		frame.Failed: current.Bad, frame.Helped: current.Warn, frame.Starred: current.Gold,
	}
	return signs[dot], fills[dot]
}
