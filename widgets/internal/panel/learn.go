//go:build cgo

package panel

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// These are the views of the Learn tab.

func (b *blocks) addTask(t *frame.Task) {
	b.addHeading(t.Common())
	if t.Hint != nil && len(t.Ideas) == 0 {
		b.addLabel(t.Hint.Headline, style.StrongFont, style.Plain)
		b.addArgument(t.Hint)
	}
	b.addRules(t.Rules)
	b.addLinks([]frame.Action{t.Introduction})
	b.addNote(t.RuleNote)
	b.addHonours(t.Honours)
	b.addStanding(t.Standing)
	b.addIdeas(t.Ideas, t.Hint)
	b.addDotRow(t.Sitting)
}

func (b *blocks) addStanding(s frame.Standing) {
	if s.Value == "" {
		return
	}
	if s.IsBrief {
		b.addNote(text.Labels(s.Name, s.Value, s.Change))
		return
	}
	b.add(s, func(presser) qt.Widget {
		row := style.Row(style.Margin, style.Headline(s.Value).OneLine())
		row.AddWide(style.NewSparkline("", s.History))
		return style.NewCard(style.Note(s.Name), row, style.NewLabel(s.Change, style.StrongFont, signInk(s.Tone)))
	})
}

func (b *blocks) addPath(p *frame.Path) {
	b.addFigures(p.Figures)
	b.addCards([]frame.Card{p.Book}, false)
	b.addLinks([]frame.Action{p.Ready})
	b.addCards(p.Chapters, true)
	b.addLinks(p.ForSpeed)
}

func (b *blocks) addBook(book *frame.Book) {
	b.add(book.Solved, func(presser) qt.Widget {
		return style.Spread(style.Title(book.Headline), style.Note(book.Solved).OneLine())
	})
	for _, set := range book.Sets {
		actions := []func(){set.More.Do}
		for _, puzzle := range set.Puzzles {
			actions = append(actions, puzzle.Do)
		}
		b.add(set, func(press presser) qt.Widget {
			squares := style.Row(2)
			for i, puzzle := range set.Puzzles {
				squares.AddWide(style.DotButton(puzzle.Label, puzzle.Dot, press(i+1)))
			}
			more := style.ShortLink(set.More.Label, press(0))
			more.SetAccessibleDescription(set.Title)
			return style.NewCard(style.Spread(style.Strong(set.Title), more), squares)
		}, actions...)
		b.openLast(set.IsNext)
	}
}
