package findings

import (
	"math"
	"time"

	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/text"
)

// Title names what a cost is about.
func (f Finding) Title() string {
	switch {
	case f.Pattern != "":
		return explain.PatternName(f.Pattern)
	case f.Kind == AvoidableLosses:
		return text.Get("progress.endings")
	case f.Kind == NeedlessRisks:
		return review.NeedlessRisk.Name()
	}
	return f.Habit.Kind.Part().Name()
}

// Words gives a finding in a sentence or a few.
func (f Finding) Words() string {
	id := "progress.finding." + string(f.Kind)
	switch f.Kind {
	case Faster, Slower:
		return text.Get(id, "Share", text.Share(f.Amount, 0), "Date", text.Date(f.Since))
	case WinsMore, WinsLess:
		return text.Get(id, "Number", int(math.Round(100*f.Amount)), "Date", text.Date(f.Since))
	case MissedPattern:
		return text.Get(id, "Name", explain.PatternName(f.Pattern), "Number", f.Count, "Of", f.Of)
	case AvoidableLosses, NeedlessRisks:
		return text.Get(id, "Number", f.Count, "Of", f.Of)
	case SlowPattern:
		return text.Get(id, "Name", explain.PatternName(f.Pattern), "Time", text.Seconds(time.Duration(f.Amount*float64(time.Second)), 1))
	}
	trend := text.Get("speed.trend.none")
	if f.Change > 0 {
		trend = text.Get("speed.trend.up", "Share", text.Share(f.Change, 0), "Date", text.Date(f.Since))
	} else if f.Change < 0 {
		trend = text.Get("speed.trend.down", "Share", text.Share(-f.Change, 0), "Date", text.Date(f.Since))
	}
	return text.Sentences(text.Get("speed.a_win", "Words", f.Habit.Figure()), trend, f.Habit.Lesson())
}

// Headline is the trend, or says why there is none.
func (f Findings) Headline() string {
	switch {
	case f.Trend.Kind != "":
		return f.Trend.Words()
	case f.IsTooSoon:
		return text.Get("progress.too_soon", "Number", fewestValues)
	}
	return text.Get("progress.no_trend")
}
