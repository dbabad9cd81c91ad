//go:build cgo

package style

import (
	"math"
	"slices"

	"minesweeper/internal/qt"
	"minesweeper/internal/text"
)

// plot places values in an area: evenly from left to right, and upwards from low to high.
type plot struct {
	area      qt.QRect
	low, high float64
}

func (p plot) y(value float64) float64 {
	share := 0.5
	if p.high > p.low {
		share = (value - p.low) / (p.high - p.low)
	}
	return float64(p.area.Y) + (1-share)*float64(p.area.Height)
}

// points leaves out the values that are not numbers.
func (p plot) points(values []float64) []qt.QPointF {
	var points []qt.QPointF
	for i, value := range values {
		if !math.IsNaN(value) {
			along := (float64(i) + 0.5) / float64(len(values))
			points = append(points, qt.QPointF{X: float64(p.area.X) + along*float64(p.area.Width), Y: p.y(value)})
		}
	}
	return points
}

// NewSparkline shows the course of a figure, with no axes. It is empty for fewer than two values.
func NewSparkline(spoken string, values []float64) *Canvas {
	return NewCanvas(spoken, 48, func(p *qt.QPainter, area qt.QRect) {
		if len(values) > 1 {
			line := plot{Inset(area, 2), slices.Min(values), slices.Max(values)}
			p.DrawPolyline(line.points(values), 2, current.Accent)
		}
	})
}

// NewScatter shows a few values as dots about a dashed line, with no axes.
func NewScatter(spoken string, values []float64, line float64) *Canvas {
	return NewCanvas(spoken, 48, func(p *qt.QPainter, area qt.QRect) {
		chart := plot{Inset(area, Px(Tight)), min(slices.Min(values), line), max(slices.Max(values), line)}
		for x := area.X; x < area.X+area.Width; x += Px(Gap) {
			p.FillRoundedRect(qt.QRect{X: x, Y: int(chart.y(line)), Width: Px(Tight), Height: 1}, 0, current.Muted)
		}
		for _, dot := range chart.points(values) {
			p.FillCircle(dot, float64(Px(Tight)), current.Accent)
		}
	})
}

// NewTrend shows values as dots, oldest first, and a line such as their running average.
// The line has a value for each dot, which may be NaN.
func NewTrend(spoken string, height int, dots, line []float64) *Canvas {
	return NewCanvas(spoken, height, func(p *qt.QPainter, area qt.QRect) {
		if len(dots) == 0 {
			return
		}
		font := SmallFont.Pixels()
		all := slices.DeleteFunc(slices.Concat(dots, line), math.IsNaN)
		step := axisStep(all)
		first, last := math.Floor(slices.Min(all)/step), math.Floor(slices.Max(all)/step)+1
		axis := font * (2*max(len(text.Number(last*step)), len(text.Number((last-1)*step))) + 2) / 3
		chart := plot{qt.QRect{X: axis, Y: font, Width: area.Width - axis, Height: area.Height - 2*font}, first * step, last * step}
		for mark := first; mark <= last; mark++ {
			y := int(chart.y(mark * step))
			p.FillRoundedRect(qt.QRect{X: axis, Y: y, Width: chart.area.Width, Height: 1}, 0, current.Track)
			label := qt.QRect{Y: y - font, Width: axis, Height: 2 * font}
			p.DrawText(label, qt.AlignLeft|qt.AlignVCenter, text.Number(mark*step), font, false, current.Muted)
		}
		for _, dot := range chart.points(dots) {
			p.FillCircle(dot, float64(Px(3)), current.Soft)
		}
		p.DrawPolyline(chart.points(line), 2.5, current.Accent)
	})
}

// axisStep returns 1, 2 or 5 times a power of ten, such that about three steps cover the values.
func axisStep(values []float64) float64 {
	least := 1.0
	if slices.ContainsFunc(values, func(value float64) bool { return value != math.Round(value) }) {
		least = 0.1
	}
	rough := max((slices.Max(values)-slices.Min(values))/3, least)
	power := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= rough {
			return multiple * power
		}
	}
	return 10 * power
}
