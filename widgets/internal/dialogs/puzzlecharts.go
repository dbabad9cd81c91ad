//go:build cgo

package dialogs

import (
	"slices"

	"minesweeper/internal/coach/findings"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// newPuzzleCharts has the classic rating, the book, and the rating of each other rule or mixture that has one.
func (d *pageHost) newPuzzleCharts(o records.Overview) qt.Widget {
	solved, counted, inUse := 0, 0, []rules.Set{rules.Classic}
	for _, p := range o.Puzzles {
		isSolved, counts := p.Score()
		if counts {
			counted, inUse = counted+1, append(inUse, p[0].Rules)
		}
		if counts && isSolved {
			solved++
		}
	}
	book := o.Puzzles.Book()
	column := style.Column(style.Gap,
		newFinding(text.Get("progress.puzzles_solved", "Number", solved, "Of", counted), text.Get("progress.rating_is_a_model"), d.command("offer.puzzles", frame.Puzzles)),
		newFinding(text.Get("book.progress", "Number", book.Solved, "Of", book.Size), "", d.command("book.title", frame.ShowBook)))
	slices.Sort(inUse)
	for _, set := range slices.Compact(inUse) {
		column.Add(newRatingChart(set, o.Puzzles.Under(set)))
	}
	return column
}

func newRatingChart(set rules.Set, tries records.Puzzles) qt.Widget {
	rating, history := tries.Rating()
	history = history[max(len(history)-findings.MostGames, 0):]
	title := text.Labels(text.Get("puzzle.your_rating"), set.Title(), records.RatingText(rating))
	return newChart(title, "progress.no_puzzles", len(history) == 0, func() qt.Widget {
		return style.NewTrend(text.Get("progress.trend_spoken", "From", int(history[0]), "To", int(rating.Value)), trendHeight, history, history)
	})
}
