//go:build cgo

package panel

import (
	"slices"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

func (b *blocks) addSitting(s frame.Sitting, titleFont style.Font) {
	b.addLabel(s.Title, titleFont, style.Plain)
	b.addFigures(s.Counts)
	if wins := s.Wins; wins.Title != "" {
		b.add(wins, func(presser) qt.Widget {
			return style.NewCard(style.Note(wins.Title), style.NewScatter(wins.Spoken, wins.Seconds, wins.Average))
		})
	}
	if last := s.Last; last.Title != "" {
		b.add(last, func(press presser) qt.Widget {
			link := style.ShortLink(last.Review.Label, press(0))
			link.SetAccessibleDescription(last.Title)
			return style.NewCard(style.Spread(style.Strong(last.Title), link), style.Note(last.Text))
		}, last.Review.Do)
	}
	for pair := range slices.Chunk(s.Form, 2) {
		b.addFigures(pair)
	}
}
