//go:build cgo

package panel

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// These are the views of the Play tab.

func (b *blocks) addToday(t *frame.Today) {
	if t.Headline == "" {
		b.addSitting(t.Sitting, style.TitleFont)
		return
	}
	b.addHeading(t.Common())
	b.addCards(t.Cards, false)
	b.addSitting(t.Sitting, style.StrongFont)
}

func (b *blocks) addHint(h *frame.Hint) {
	b.addLabel(h.Headline, style.TitleFont, style.Plain)
	b.addArgument(h)
}

// addArgument lists every step, so that the argument is seen whole.
func (b *blocks) addArgument(h *frame.Hint) {
	b.addLinks([]frame.Action{h.Pattern})
	b.addText(h.Text)
	for i, step := range h.Steps {
		isOpen := i == h.Open
		b.add([]any{step, isOpen}, func(press presser) qt.Widget {
			ink := style.Muted
			if isOpen {
				ink = style.Plain
			}
			card := style.NewButtonCard(text.Sentences(frame.SpokenHeading(step.Title), step.Spoken), press(0), style.Note(step.Title), style.Lettered(step.Text, ink))
			card.SetSelected(isOpen)
			return card
		}, step.Show)
		b.openLast(isOpen && i > 0)
	}
}

func (b *blocks) addOddsKey(key frame.OddsKey) {
	if len(key.Levels) == 0 {
		return
	}
	b.add(key.Levels, func(presser) qt.Widget {
		card := style.NewCard()
		for i, level := range key.Levels {
			row := style.Row(style.Gap, style.NewSwatch(i+1))
			row.AddWide(style.NewLabel(level, style.SmallFont, style.Plain))
			card.Add(row)
		}
		return card
	})
	b.addFigure(key.Untouched)
	b.addNote(key.Note)
}

func (b *blocks) addResult(r *frame.Result) {
	b.addLabel(r.Headline, style.StrongFont, toneInks[r.Tone])
	if r.Tone == frame.Good {
		b.addLabel(r.Large, style.HeadlineFont, style.Plain)
	} else {
		b.addLabel(r.Large, style.TitleFont, style.Plain)
	}
	b.addHonours(r.Honours)
	b.addText(r.Text)
	b.addFigures(r.Figures)
	if moves := r.Moves; moves.Headline != "" {
		b.add(moves, func(press presser) qt.Widget {
			card := style.NewCard(style.Spread(style.Strong(moves.Headline), style.ShortLink(moves.Link.Label, press(0))), newMovesBar(moves.Shares), style.Note(moves.Cost))
			card.Items.SetSpacing(style.Px(style.Gap))
			return card
		}, moves.Link.Do)
	}
}
