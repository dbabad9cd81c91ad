//go:build cgo

package style

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
)

const barHeight = 8

// Share is one coloured part of a split bar.
type Share struct {
	Amount int
	Ink    Ink
}

// NewSplitBar shows how a whole divides, as a game's moves do by verdict. Even the smallest share can be seen.
func NewSplitBar(spoken string, shares ...Share) *Canvas {
	return NewCanvas(spoken, barHeight, func(p *qt.QPainter, area qt.QRect) {
		const seam = 2
		total, shown := 0, 0
		for _, share := range shares {
			total += share.Amount
			shown += min(share.Amount, 1)
		}
		if total == 0 {
			paintBar(p, area, current.Track)
			return
		}
		least := area.Height + seam
		spare := area.Width + seam - shown*least
		for _, share := range shares {
			if share.Amount > 0 {
				width := least + spare*share.Amount/total
				paintBar(p, qt.QRect{X: area.X, Width: width - seam, Height: area.Height}, share.Ink.Color())
				area.X += width
			}
		}
	})
}

func paintBar(p *qt.QPainter, rect qt.QRect, color qt.QColor) {
	p.FillRoundedRect(rect, float64(rect.Height)/2, color)
}

// Bar is a row of a bar chart.
type Bar struct {
	frame.Bar
	Ink Ink
}

// NewBars lines up labels, bars and their values.
func NewBars(bars []Bar) *qt.QWidget {
	chart, grid := Grid(Tight + 2)
	grid.SetColumnStretch(0, 2)
	grid.SetColumnStretch(1, 3)
	for row, bar := range bars {
		value := NewLabel(bar.Value, SmallFont, Plain).OneLine()
		value.SetAlignment(qt.AlignRight | qt.AlignVCenter)
		grid.AddWidget(NewLabel(bar.Name, SmallFont, Plain), row, 0)
		grid.AddWidget(NewCanvas(bar.Spoken, 2*barHeight, bar.paint), row, 1)
		grid.AddWidget(value, row, 2)
	}
	return chart
}

// NewAccentBars is NewBars for bars that carry no verdict.
func NewAccentBars(rows []frame.Bar) *qt.QWidget {
	var bars []Bar
	for _, bar := range rows {
		bars = append(bars, Bar{bar, Accent})
	}
	return NewBars(bars)
}

func (b Bar) paint(p *qt.QPainter, area qt.QRect) {
	along := func(share float64) int { return int(min(share, 1) * float64(area.Width)) }
	track := qt.QRect{Y: area.Height / 4, Width: area.Width, Height: area.Height / 2}
	paintBar(p, track, current.Track)
	if b.Length > 0 {
		track.Width = max(along(b.Length), track.Height)
		paintBar(p, track, b.Ink.Color())
	}
	if b.Marker > 0 {
		p.FillRoundedRect(qt.QRect{X: min(along(b.Marker), area.Width-2), Width: 2, Height: area.Height}, 0, current.Text)
	}
}
