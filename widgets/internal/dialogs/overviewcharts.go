//go:build cgo

package dialogs

import (
	"slices"
	"strconv"

	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/findings"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

const trendHeight = 130

func (d *pageHost) command(label string, command frame.Command) *style.Button {
	return style.PlainButton(text.Get(label), d.leaveFor(command))
}

// newFinding is the banner at the top. Its button may be nil.
func newFinding(headline, detail string, button *style.Button) *style.Box {
	row := style.Spread(style.Column(0, style.Strong(headline), style.Body(detail)))
	if button != nil {
		row.AddAligned(button, qt.AlignVCenter)
	}
	return style.NewBanner(row)
}

// newChart is a card with a title. With no chart, it says why.
func newChart(title, whyEmpty string, isEmpty bool, chart func() qt.Widget) *style.Box {
	card := style.NewCard(style.Strong(title))
	if isEmpty {
		card.Add(style.Note(text.Get(whyEmpty)))
	} else {
		card.Add(chart())
	}
	card.AddSpace()
	return card
}

func (d *pageHost) newBoardCharts(o records.Overview, isExpert bool) qt.Widget {
	if len(o.Latest) == 0 {
		return newFinding(text.Get("progress.no_games", "Name", text.ShortSize(o.Size)), text.Get("progress.how_to_fill"), d.command("progress.play", frame.NewGame))
	}
	found := findings.Find(o.Latest)
	banners := style.Column(style.Gap)
	if len(found.Costs) == 0 {
		banners.Add(newFinding(found.Headline(), "", d.command("offer.puzzles", frame.Puzzles)))
	} else if found.Trend.Kind != "" {
		banners.Add(newFinding(found.Headline(), "", nil))
	}
	const mostCosts = 3
	for _, cost := range found.Costs[:min(len(found.Costs), mostCosts)] {
		banners.Add(newFinding(cost.Title(), cost.Words(), d.practiceFor(cost)))
	}
	pair := func(wide, narrow qt.Widget) qt.Widget {
		row := style.Row(style.Gap)
		row.Items.AddWidget(wide, 3)
		row.Items.AddWidget(narrow, 2)
		return row
	}
	return style.Column(style.Gap, banners,
		pair(newWinningTimes(o.Latest), newEndings(o.Latest)), pair(d.newBestTimes(o.Best, isExpert), newMoveTimes(o.Latest)))
}

func (d *pageHost) practiceFor(cost findings.Finding) *style.Button {
	request, label := frame.Request(frame.Puzzles), text.Get("offer.puzzles")
	switch {
	case cost.Kind == findings.NeedlessRisks:
		request, label = frame.Rush, text.Get("speed.offer.rush")
	case cost.Pattern != "":
		request, label = mode.Drill{Pattern: cost.Pattern}, text.Get("offer.drill", "Name", explain.PatternName(cost.Pattern))
	case cost.Habit.Kind != "":
		practice, id := mode.PracticeFor(cost.Habit.Kind)
		request, label = practice, text.Get(id)
	}
	return style.PlainButton(label, d.leaveFor(request))
}

func newWinningTimes(games []findings.Game) qt.Widget {
	const averaged = 12
	times, means := findings.WinningTimes(games, averaged)
	return newChart(text.Get("progress.winning_times", "Number", averaged), "progress.no_wins", len(times) == 0, func() qt.Widget {
		spoken := text.Get("progress.trend_spoken", "From", text.Number(means[min(averaged, len(means))-1]), "To", text.Number(means[len(means)-1]))
		return style.NewTrend(spoken, trendHeight, times, means)
	})
}

var endingInks = []struct {
	ending review.Ending
	ink    style.Ink
}{
	{review.Won, style.Good}, {review.LostToNeedlessRisk, style.Warn}, {review.LostToBlunder, style.Bad},
	{review.LostToForcedGuess, style.Muted}, {review.Unfinished, style.Muted},
}

func newEndings(games []findings.Game) qt.Widget {
	counts, total := findings.Endings(games)
	return newChart(text.Get("progress.endings"), "progress.not_reviewed", total == 0, func() qt.Widget {
		var bars []style.Bar
		for _, row := range endingInks {
			share := float64(counts[row.ending]) / float64(total)
			bars = append(bars, style.Bar{Bar: frame.Bar{Name: text.Get("progress.ending." + string(row.ending)), Value: text.Share(share, 0), Length: share}, Ink: row.ink})
		}
		return style.Column(style.Gap, style.NewBars(bars), style.Note(text.Get("progress.of_games", "Count", total)))
	})
}

func newMoveTimes(games []findings.Game) qt.Widget {
	chart := frame.TimeBars(review.Times(findings.Tallies(games)))
	return newChart(chart.Title, "progress.not_reviewed", len(chart.Bars) == 0, func() qt.Widget {
		return style.Column(style.Gap, style.NewAccentBars(chart.Bars), style.Note(chart.Note))
	})
}

func (d *pageHost) newBestTimes(best []history.Result, isExpert bool) qt.Widget {
	const mostShown = 5
	return newChart(withoutMnemonic(text.Get("records.best")), "progress.no_wins", len(best) == 0, func() qt.Widget {
		table, grid := style.Grid(style.Tight)
		var figures []history.Column
		if isExpert {
			figures = []history.Column{history.BySpeed, history.ByEfficiency}
		}
		columns := slices.Concat([]history.Column{history.ByTime}, figures, []history.Column{history.ByDate})
		for i, column := range columns {
			grid.AddWidget(style.Note(records.ColumnHeading(column)).OneLine(), 0, i+1)
			grid.SetColumnStretch(i+1, 1)
		}
		for i, result := range best[:min(len(best), mostShown)] {
			cells := []*style.Label{style.Note(strconv.Itoa(i+1) + " "), style.Strong(text.Seconds(result.Time, 2))}
			for _, column := range figures {
				cells = append(cells, style.Body(records.ColumnText(column, result)))
			}
			cells = append(cells, style.Body(text.Date(result.Ended)))
			for column, cell := range cells {
				cell.SetToolTip(records.BoardName(result.Board))
				cell.SetAlignment(qt.AlignLeft | qt.AlignVCenter)
				grid.AddWidget(cell.OneLine(), i+1, column)
			}
			link := style.ShortLink(text.Get("offer.review"), d.review(result))
			link.SetAccessibleDescription(text.Series(text.Seconds(result.Time, 2), text.Date(result.Ended)))
			grid.AddWidget(link, i+1, len(cells))
		}
		return table
	})
}
