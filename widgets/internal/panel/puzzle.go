//go:build cgo

package panel

import (
	"slices"

	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

func (b *blocks) addColours(counts []frame.Count, host *Host) {
	counts = slices.DeleteFunc(slices.Clone(counts), func(c frame.Count) bool { return c.Kind() != rules.Colour })
	if len(counts) == 0 {
		return
	}
	b.add(counts, func(presser) qt.Widget {
		row := style.Row(style.Gap)
		for _, count := range counts {
			figure := style.NewColourCount(count)
			host.ConnectPointing(&figure.QWidget, func() int { return count.ID })
			row.AddWide(style.Column(0, figure, style.Note(rules.ColourName(count.Index()))))
		}
		row.Items.SetContentsMargins(0, style.Px(style.Gap), 0, 0)
		return row
	})
}

func (b *blocks) addRules(inForce []frame.Rule) {
	for _, rule := range inForce {
		b.add(rule, func(presser) qt.Widget {
			row := style.Row(style.Pad, style.NewRulePicture(rule.Picture))
			row.AddWide(style.Column(2, style.Strong(rule.Title), style.NewLabel(rule.Statement, style.SmallFont, style.Plain)))
			return style.NewCard(row)
		})
	}
}

var dotWords = map[frame.Dot]string{frame.Passed: "solving.dot_passed", frame.Failed: "solving.dot_failed", frame.Helped: "solving.dot_helped"}

// addIdeas puts the proof under the card that is open.
func (b *blocks) addIdeas(ideas []frame.Idea, proof *frame.Hint) {
	for _, idea := range ideas {
		b.add([]any{idea.Name, idea.Time, idea.Dot, idea.IsOpen}, func(press presser) qt.Widget {
			row := style.Row(style.Tight, style.NewDots("", []frame.Dot{idea.Dot}))
			row.AddWide(style.Strong(idea.Name))
			row.Add(style.Note(idea.Time).OneLine())
			card := style.NewButtonCard(text.Series(idea.Name, idea.Time, text.Get(dotWords[idea.Dot])), press(0), row)
			card.SetPadding(style.Pad, style.Gap)
			card.SetSelected(idea.IsOpen)
			return card
		}, idea.Show)
		if idea.IsOpen && proof != nil {
			b.addArgument(&frame.Hint{Steps: proof.Steps, Open: proof.Open})
			b.openLast(len(proof.Steps) == 1 || (*b)[len(*b)-1].isOpen)
		}
	}
}
