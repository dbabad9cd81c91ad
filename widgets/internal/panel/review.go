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
	frame.Shortcut: style.Onward,
}

func (b *blocks) addReview(r *frame.Review, title string) {
	b.addNote(title)
	b.addHeading(r.Common())
	moments := r.Moments
	if r.LeadsWithTime {
		b.addText(r.Advice)
		b.addSplit(r.Split)
		b.addText(r.Moves.Cost)
	} else {
		b.add(r.Moves.Shares, func(presser) qt.Widget { return newMovesBar(r.Moves.Shares) })
		b.addText(r.Moves.Cost)
		b.addText(r.Advice)
		if len(moments) > 0 {
			b.addMoment(moments[0])
			moments = moments[1:]
		}
		b.addText(r.AlsoAdvice)
	}
	b.addLinks([]frame.Action{r.Practise})
	for _, moment := range moments {
		b.addMoment(moment)
		b.openLast(moment.IsOpen)
	}
	if !r.LeadsWithTime {
		b.addSplit(r.Split)
	}
	b.addBars(r.Times)
}

func (b *blocks) addSplit(split *frame.TimeSplit) {
	if split == nil {
		return
	}
	b.add(split.Rows, func(presser) qt.Widget {
		card := style.NewCard()
		for _, row := range split.Rows {
			card.Add(style.Spread(style.Note(row.Name), style.Note(row.Time).OneLine()))
			card.Add(style.NewPartsBar(row.Spoken, row.Split, split.Rows[0].Split.Time()))
		}
		return card
	})
	for _, part := range split.Parts {
		b.add([]string{part.Name, part.Time, part.Detail}, func(press presser) qt.Widget {
			row := style.Row(style.Gap, style.NewPartDot(part.Part))
			row.AddWide(style.Body(part.Name))
			row.Add(style.Strong(part.Time).OneLine())
			card := style.NewButtonCard(text.Sentences(frame.SpokenHeading(text.Series(part.Name, part.Time)), part.Detail), press(0), row, style.Note(part.Detail))
			card.SetPadding(style.Pad, style.Gap)
			card.SetSelected(part.Detail != "")
			return card
		}, part.Toggle)
		for _, moment := range part.Moments {
			b.addMoment(moment)
			b.openLast(moment.IsOpen)
		}
	}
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
