//go:build cgo

package dialogs

import (
	"slices"

	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// mostDots is about as many as a chart has room for.
const mostDots = 400

// newRecordChoices has a card for the latest games, which is nil, and one for each record.
func newRecordChoices(best history.Values, isExpert bool, current *history.Measure, chosen func(*history.Measure)) qt.Widget {
	row := style.Row(style.Gap)
	add := func(name, value string, measure *history.Measure) {
		card := style.NewChoice(text.Series(name, value), func() { chosen(measure) }, style.Strong(value), style.Note(name))
		card.SetPadding(style.Pad, style.Gap)
		card.PackAtTop()
		row.AddWide(card)
		card.SetChecked(measure == current || measure != nil && current != nil && *measure == *current)
	}
	add(text.Get("career.latest_games"), text.Get("career.lately"), nil)
	for _, measure := range records.Measures(isExpert) {
		if best[measure] > 0 { // Single replays set no record of wins in a row, or in 100.
			add(records.RecordName(measure), records.ValueText(measure, best[measure]), &measure)
		}
	}
	return row
}

// newCourseChart shows a measure from the first game to the last, under the line of its record.
func newCourseChart(measure history.Measure, course []history.Point) qt.Widget {
	return newChart(text.Get("career.ever", "Name", records.RecordName(measure)), "progress.no_wins", len(course) == 0, func() qt.Widget {
		scale := 1.0
		if measure == history.Efficiency {
			scale = 100
		}
		var dots, line []float64
		var steps []string
		best := 0.0
		for _, point := range course {
			if better := measure.Better(best, point.Value); better != best {
				best, steps = better, append(steps, text.Get("career.on", "Value", records.ValueText(measure, better), "Date", text.Date(point.At)))
			}
			dots, line = append(dots, scale*point.Value), append(line, scale*best)
		}
		slices.Reverse(steps)
		const mostSteps = 5
		return style.Column(style.Gap, style.NewTrend(text.Get("career.key"), 2*trendHeight-style.Margin, dots, line), newDateAxis(course),
			style.Body(text.Get("career.steps", "Names", text.Labels(steps[:min(len(steps), mostSteps)]...))), style.Note(text.Get("career.key")))
	})
}

func newDateAxis(course []history.Point) qt.Widget {
	row, gaps := style.Row(0), min(len(course)-1, 4)
	row.Add(style.Note(text.Date(course[0].At)).OneLine())
	for i := 1; i <= gaps; i++ {
		row.AddSpace()
		row.Add(style.Note(text.Date(course[i*(len(course)-1)/gaps].At)).OneLine())
	}
	return row
}
