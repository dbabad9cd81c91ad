//go:build cgo

package style

import (
	"time"

	"minesweeper/internal/coach/review"
	"minesweeper/internal/qt"
)

// PartColor is the colour of a part of a game's time, in a bar, on the board and on the timeline.
func (s *Skin) PartColor(part review.Part) qt.QColor {
	return [...]qt.QColor{review.Useful: s.Accent, review.SpareFlags: s.LetterColor(3), review.Empty: s.LetterColor(1), review.Pauses: s.LetterColor(2)}[part]
}

// NewPartDot is the key to a part's colour.
func NewPartDot(part review.Part) *Canvas {
	return newFixedCanvas("", Pad, Pad, func(p *qt.QPainter, area qt.QRect) { paintBar(p, area, current.PartColor(part)) })
}

// NewPartsBar shows a split to scale, where the whole width is a given time.
func NewPartsBar(spoken string, split review.Split, whole time.Duration) *Canvas {
	return NewCanvas(spoken, Pad, func(p *qt.QPainter, area qt.QRect) {
		const seam = 2
		room := float64(area.Width - 2*seam*len(split))
		for _, part := range review.Parts() {
			if split[part].Time > 0 {
				area.Width = seam + int(room*split[part].Time.Seconds()/whole.Seconds())
				p.FillRoundedRect(area, seam, current.PartColor(part))
				area.X += area.Width + seam
			}
		}
	})
}
