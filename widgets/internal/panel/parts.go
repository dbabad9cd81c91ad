//go:build cgo

package panel

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

var (
	toneInks = [...]style.Ink{frame.Neutral: style.Plain, frame.Good: style.Good, frame.Poor: style.Warn, frame.Bad: style.Bad}
)

// signInk is a tone's colour for a bar or a badge.
func signInk(tone frame.Tone) style.Ink {
	if tone == frame.Neutral {
		return style.Muted
	}
	return toneInks[tone]
}

func (b *blocks) addLabel(words string, font style.Font, ink style.Ink) {
	if words != "" {
		b.add([]any{words, font, ink}, func(presser) qt.Widget { return style.NewLabel(words, font, ink) })
	}
}

func (b *blocks) addNote(words string) { b.addLabel(words, style.SmallFont, style.Muted) }

func (b *blocks) addText(words string) {
	if words != "" {
		b.add(words, func(presser) qt.Widget { return style.Lettered(words, style.Plain) })
	}
}

func (b *blocks) addHeading(basics *frame.Basics) {
	b.addLabel(basics.Headline, style.TitleFont, toneInks[basics.Tone])
	b.addText(basics.Text)
}

func (b *blocks) addBanner(words string, ink style.Ink) {
	if words != "" {
		b.add(words, func(presser) qt.Widget { return style.NewBanner(style.NewLabel(words, style.SmallFont, ink)) })
	}
}

func (b *blocks) addHonours(honours []string) {
	for _, honour := range honours {
		b.add(honour, func(presser) qt.Widget { return style.NewPill(honour) })
	}
}

// addLinks shows an action that cannot be done as a plain note.
func (b *blocks) addLinks(actions []frame.Action) {
	for _, action := range actions {
		switch {
		case action.Do == nil:
			b.addNote(action.Label)
		case action.Label != "":
			b.add(action.Label, func(press presser) qt.Widget { return style.Link(action.Label, press(0)) }, action.Do)
		}
	}
}

// addFigure is a card with a name above a value. It is left out if there is no value.
func (b *blocks) addFigure(f frame.Figure) {
	if f.Value == "" {
		return
	}
	b.add(f, func(press presser) qt.Widget {
		row := style.Spread(style.Column(0, style.Note(f.Name), style.Title(f.Value)))
		if f.Link.Label != "" {
			row.Add(style.ShortLink(f.Link.Label, press(0)))
		}
		return style.NewCard(row)
	}, f.Link.Do)
}

// addFigures is a row of small cards.
func (b *blocks) addFigures(figures []frame.Figure) {
	if len(figures) == 0 {
		return
	}
	var actions []func()
	for _, f := range figures {
		actions = append(actions, f.Link.Do)
	}
	b.add(figures, func(press presser) qt.Widget {
		row := style.Row(style.Gap)
		for i, f := range figures {
			var card *qt.QWidget
			if f.Link.Do == nil {
				card = style.NewFigure(f.Value, f.Name).QWidget
			} else {
				card = qt.AsWidget(style.NewFigureLink(f.Value, f.Name, press(i)))
			}
			card.SetToolTip(f.Tooltip)
			row.AddWide(card)
		}
		return row
	}, actions...)
}

func (b *blocks) addCards(cards []frame.Card, scrollsToNext bool) {
	for _, c := range cards {
		b.add(c, func(press presser) qt.Widget {
			var picture qt.Widget
			if c.Picture.Width > 0 {
				picture = style.NewThumbnail(c.Picture.Width, c.Picture.Tiles)
			}
			sign := style.Onward
			if c.IsDone {
				sign = style.Tick
			}
			card := style.NewEntry(picture, c.Title, c.Detail, sign, press(0))
			card.SetSelected(c.IsNext)
			if len(c.Dots) > 0 {
				card.Add(style.NewDots("", c.Dots))
			}
			return card
		}, c.Do)
		b.openLast(c.IsNext && scrollsToNext)
	}
}

func (b *blocks) addDotRow(row frame.DotRow) {
	if len(row.Dots) > 0 {
		b.add(row, func(presser) qt.Widget {
			return style.Column(style.Gap, style.Note(row.Title), style.NewDots(row.Spoken, row.Dots))
		})
	}
}

func newMovesBar(shares []frame.Share) *style.Canvas {
	var names []string
	var parts []style.Share
	for _, share := range shares {
		names, parts = append(names, share.Name), append(parts, style.Share{Amount: share.Count, Ink: signInk(share.Tone)})
	}
	bar := style.NewSplitBar(text.Series(names...), parts...)
	bar.SetToolTip(text.Series(names...))
	return bar
}

func (b *blocks) addBars(chart frame.Bars) {
	if len(chart.Bars) == 0 {
		return
	}
	b.add(chart, func(presser) qt.Widget {
		return style.NewCard(style.Strong(chart.Title), style.NewAccentBars(chart.Bars), style.Note(chart.Note))
	})
}
