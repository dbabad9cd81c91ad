//go:build cgo

package dialogs

import (
	"context"

	"minesweeper/game"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// overviewPage sets the standard boards and the puzzles side by side, above the charts of the chosen one.
type overviewPage struct {
	*qt.QScrollArea
	dialog *pageHost
	// showsBoards hears which boards the charts are of.
	showsBoards func(game.Size, []history.Board)

	choices, bests, charts *replaceable
	filters                *style.Box
	scope                  records.Scope
	showsPuzzles           bool
	// charted is the record that is charted in place of the latest games, or nil.
	charted   *history.Measure
	isLoading bool
}

func newOverviewPage(d *pageHost, size game.Size, showsBoards func(game.Size, []history.Board)) *overviewPage {
	p := &overviewPage{dialog: d, showsBoards: showsBoards, choices: newReplaceable(), bests: newReplaceable(), charts: newReplaceable()}
	p.scope.Size = size
	p.filters = style.Row(style.Gap)
	p.filters.AddWide(
		newScopeList("progress.any_first_click", &p.scope.FirstClick, game.FirstAnywhere, text.FirstClick, p.load),
		newScopeList("progress.any_grade", &p.scope.Grade, game.Fiendish, text.Grade, p.load),
		newScopeList("progress.any_guesses", &p.scope.Guesses, game.Strict, text.Guesses, p.load),
	)
	column := style.Column(style.Gap, p.choices, p.filters, p.bests, p.charts)
	column.AddSpace()
	p.QScrollArea = style.Scrolling(column)
	p.SetAccessibleName(text.Get("progress.overview"))
	return p
}

// newScopeList offers every value from 0 to last, after a first choice that takes them all.
func newScopeList[T ~int | ~uint8](all string, chosen **T, last T, nameOf func(T) string, changed func()) *qt.QComboBox {
	labels := []string{text.Get(all)}
	for value := T(0); value <= last; value++ {
		labels = append(labels, nameOf(value))
	}
	return newList(labels[0], labels, 0, func(index int) {
		if *chosen = nil; index > 0 {
			*chosen = new(T(index - 1))
		}
		changed()
	})
}

func (p *overviewPage) load() {
	scope, charted := p.scope, p.charted
	p.isLoading = true
	var course []history.Point
	fetch(p.dialog, func(_ context.Context, r *records.Records) (records.Overview, error) {
		o, err := r.Overview(scope)
		if err == nil && charted != nil {
			course, err = r.Games.Course(o.Boards, *charted, mostDots)
		}
		return o, err
	}, func(o records.Overview) { p.show(o, course) })
}

func (p *overviewPage) show(o records.Overview, course []history.Point) {
	p.scope.Size, p.scope.IsChosen, p.isLoading = o.Size, true, false
	p.showsBoards(o.Size, o.Boards)
	p.filters.SetVisible(!p.showsPuzzles)
	p.choices.set([]any{o.Sizes, len(o.Puzzles)}, func() qt.Widget { return p.newChoices(o) })
	isExpert, hasRecords := !o.IsNewcomer || p.dialog.host.Session.Settings().Counters, o.Records != history.Values{}
	p.bests.SetVisible(hasRecords && !p.showsPuzzles)
	p.bests.set(o.Records, func() qt.Widget {
		return newRecordChoices(o.Records, isExpert, p.charted, func(measure *history.Measure) {
			p.charted = measure
			p.VerticalScrollBar().SetValue(p.bests.Y()) // On a low screen, the chart would be below the fold.
			p.load()
		})
	})
	switch {
	case p.showsPuzzles:
		p.charts.set(len(o.Puzzles), func() qt.Widget { return p.dialog.newPuzzleCharts(o) })
	case p.charted != nil && hasRecords:
		p.charts.set([]any{*p.charted, course}, func() qt.Widget { return newCourseChart(*p.charted, course) })
	default:
		p.charts.set([]any{o.Size, o.Latest}, func() qt.Widget { return p.dialog.newBoardCharts(o, isExpert) })
	}
}

func (p *overviewPage) newChoices(o records.Overview) qt.Widget {
	row := style.Row(style.Gap)
	add := func(name, value, detail string, isChosen bool, choose func()) {
		card := style.NewChoice(text.Series(name, value, detail), func() {
			choose()
			p.load()
		}, style.Note(name), style.Title(value), style.Note(detail))
		card.PackAtTop()
		card.SetToolTip(records.CountingRules())
		row.AddWide(card)
		card.SetChecked(isChosen)
	}
	for _, t := range o.Sizes {
		best, detail := "–", text.Get("progress.wins", "Count", t.Wins)
		if t.Wins > 0 {
			best = text.Seconds(t.Best, 1)
		}
		if t.Played > 0 {
			detail = text.Labels(detail, text.Share(float64(t.Won)/float64(t.Played), 0))
		}
		add(text.ShortSize(t.Size), best, detail, t.Size == o.Size && !p.showsPuzzles, func() { p.scope.Size, p.showsPuzzles = t.Size, false })
	}
	rating, _ := o.Puzzles.Under(rules.Classic).Rating()
	add(text.Get("path.puzzles"), records.RatingText(rating), text.Get("progress.best_rush", "Number", o.BestRush), p.showsPuzzles, func() { p.showsPuzzles = true })
	return row
}
