//go:build cgo

package panel

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

var momentSigns = [...]style.Sign{
	frame.LongThink: style.Clock, frame.AboutEqual: style.Approximately, frame.Warning: style.Exclamation, frame.Wrong: style.Cross,
}

func (b *blocks) addReview(r *frame.Review, title string) {
	b.addNote(title)
	b.addHeading(r.Common())
	b.add(r.Moves.Shares, func(presser) qt.Widget { return newMovesBar(r.Moves.Shares) })
	b.addText(r.Moves.Cost)
	for i, moment := range r.Moments {
		b.addMoment(moment)
		b.openLast(moment.IsOpen && i > 0)
	}
	b.addBars(r.Times)
	b.addText(r.Advice)
	b.addLinks([]frame.Action{r.Practise})
}

func (b *blocks) addMoment(m frame.Moment) {
	actions := []func(){m.Show}
	for _, link := range m.Links {
		actions = append(actions, link.Do)
	}
	b.add(m, func(press presser) qt.Widget {
		row := style.Row(style.Gap, style.NewBadge(momentSigns[m.Sign], signInk(m.Tone)))
		row.AddWide(style.Strong(m.Title))
		row.Add(style.Note(m.Time).OneLine())
		card := style.NewButtonCard(text.Sentences(frame.SpokenHeading(text.Series(m.Title, m.Time)), m.Spoken), press(0), row, style.Body(m.Text))
		card.SetSelected(m.IsOpen)
		for i, link := range m.Links {
			card.Add(style.Link(link.Label, press(1+i)))
		}
		return card
	}, actions...)
}
