//go:build cgo

package dialogs

import (
	"context"
	"time"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/findings"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// patternsPage shows each pattern's strength, time and trend.
type patternsPage struct {
	*qt.QScrollArea
	dialog *pageHost
	rows   *replaceable
}

func newPatternsPage(d *pageHost) *patternsPage {
	p := &patternsPage{dialog: d, rows: newReplaceable()}
	column := style.Column(style.Gap, p.rows)
	column.AddAligned(style.ShortLink(text.Get("progress.clear_learning"), func() {
		d.askToDelete("question.clear_progress.title", "question.clear_progress.question", "question.clear_progress.yes",
			func(r *records.Records) error { return r.Learning.Clear() }, p.load)
	}), qt.AlignLeft)
	column.AddSpace()
	p.QScrollArea = style.Scrolling(column)
	p.SetAccessibleName(text.Get("progress.patterns"))
	return p
}

func (p *patternsPage) load() {
	fetch(p.dialog, func(_ context.Context, r *records.Records) ([]findings.Pattern, error) {
		return r.Patterns(time.Now())
	},
		func(patterns []findings.Pattern) {
			p.rows.set(patterns, func() qt.Widget {
				column := style.Column(style.Gap)
				for _, pattern := range patterns {
					column.Add(p.newRow(pattern))
				}
				return column
			})
		})
}

func (p *patternsPage) newRow(pattern findings.Pattern) qt.Widget {
	name, row := explain.PatternName(pattern.Pattern), style.Row(style.Margin)
	for _, lesson := range coach.Lessons() {
		if lesson.Name == string(pattern.Pattern) {
			picture := frame.ThumbnailOf(lesson.Picture)
			row.Add(style.NewThumbnail(picture.Width, picture.Tiles))
		}
	}
	strength := text.Get("progress.strength", "Number", pattern.Strength, "Of", coach.MaxStrength)
	dots := make([]frame.Dot, coach.MaxStrength)
	for i := range pattern.Strength {
		dots[i] = frame.UnderWay
	}
	pace, trend := "–", ""
	if pattern.Time > 0 {
		pace, trend = text.Seconds(pattern.Time, 2), trendWords(pattern)
	}
	practise := style.ShortLink(text.Get("path.practise"), p.dialog.leaveFor(mode.Drill{Pattern: pattern.Pattern}))
	practise.SetAccessibleName(text.Get("offer.drill", "Name", name))
	for i, part := range []qt.Widget{
		style.Column(0, style.Strong(name), style.Note(tallyWords(pattern))), style.Column(style.Tight, style.Note(strength), style.NewDots("", dots)),
		style.Column(0, style.Strong(pace), style.Note(trend)), style.NewSparkline("", pattern.Course),
	} {
		qt.AsWidget(part).SetSizePolicy(qt.Ignored, qt.Preferred) // Every row then has the same columns.
		row.Items.AddWidget(part, []int{5, 4, 4, 2}[i])
		row.Items.SetAlignment(part, qt.AlignVCenter)
	}
	row.Add(practise)
	card := style.NewCard(row)
	card.SetPadding(style.Pad, style.Tight)
	return card
}

func tallyWords(p findings.Pattern) string {
	words := text.Get("progress.in_all", "Number", p.Solved, "Of", p.Seen)
	switch {
	case p.Seen == 0:
		return text.Get("progress.not_met")
	case p.IsFromGames:
		words = text.Get("progress.in_games", "Number", p.Solved, "Of", p.Seen)
	case p.IsFromPractice:
		words = text.Get("progress.in_practice", "Number", p.Solved, "Of", p.Seen)
	}
	if p.IsDue {
		return text.Labels(words, text.Get("path.is_due"))
	}
	return words
}

func trendWords(p findings.Pattern) string {
	switch {
	case p.Gain > 0:
		return text.Get("progress.faster", "Share", text.Share(p.Gain, 0))
	case p.Gain < 0:
		return text.Get("progress.slower", "Share", text.Share(-p.Gain, 0))
	}
	return text.Get("progress.a_move")
}
