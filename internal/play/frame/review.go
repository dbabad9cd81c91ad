package frame

import (
	"slices"
	"time"

	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/text"
)

// Moves sums up how well a game was played.
type Moves struct {
	// Headline counts the sound moves, and Cost says what the others cost.
	Headline, Cost string
	// Shares are the parts of the moves' bar, from the left.
	Shares []Share
	Link   Action
}

// ToneOf returns the colour of a kind of move.
func ToneOf(kind review.Kind) Tone {
	switch kind {
	case review.Proved, review.GoodGuess:
		return Good
	case review.Blunder:
		return Bad
	}
	return Poor
}

// MovesOf words a review's totals.
func MovesOf(report *review.Report) Moves {
	moves := Moves{Headline: report.Headline(), Cost: report.Cost()}
	for _, kind := range review.Kinds() {
		count := report.Counts[kind]
		if count > 0 {
			moves.Shares = append(moves.Shares, Share{kind.Counted(count), count, ToneOf(kind)})
		}
	}
	if report.Helped > 0 {
		moves.Shares = append(moves.Shares, Share{text.Get("review.helped", "Count", report.Helped), report.Helped, Neutral})
	}
	return moves
}

// Share is the moves of one kind. Its name counts them.
type Share struct {
	Name  string
	Count int
	Tone  Tone
}

// Bars is a small chart.
type Bars struct {
	Title, Note string
	Bars        []Bar
}

// TimeBars is the chart of the time for a move, by pattern.
func TimeBars(paces []review.Pace) Bars {
	chart, longest := Bars{Title: text.Get("review.times.title"), Note: text.Get("review.times.note")}, time.Millisecond
	for _, pace := range paces {
		longest = max(longest, pace.Own, pace.Theirs)
	}
	if !slices.ContainsFunc(paces, func(pace review.Pace) bool { return pace.Theirs > 0 }) {
		chart.Note = ""
	}
	full := 1.1 * longest.Seconds()
	for _, pace := range paces {
		chart.Bars = append(chart.Bars, Bar{
			Name: explain.PatternName(pace.Pattern), Value: text.Seconds(pace.Own, 2), Spoken: pace.Words(),
			Length: pace.Own.Seconds() / full, Marker: pace.Theirs.Seconds() / full,
		})
	}
	return chart
}

// Bar is one row of a chart. Length and Marker, a line to compare with, are from 0 to 1. A marker at 0 is not drawn.
type Bar struct {
	Name, Value, Spoken string
	Length, Marker      float64
}

// TimeSplit is where a game's time went.
type TimeSplit struct {
	// Rows are the game's, and that of faster players if there are any to compare with.
	Rows  []SplitRow
	Parts []PartCard
}

// SplitRow is a bar with a length for each part. Spoken gives its figures.
type SplitRow struct {
	Name, Time, Spoken string
	Split              review.Split
}

// SplitRowOf words a split.
func SplitRowOf(name string, split review.Split) SplitRow {
	row := SplitRow{Name: name, Time: text.Seconds(split.Time(), 1), Split: split}
	for _, part := range review.Parts() {
		row.Spoken = text.Sentences(row.Spoken, text.Get("speed.took", "Name", part.Name(), "Time", text.Seconds(split[part].Time, 1)))
	}
	return row
}

// PartCard is a part of the time. Only the chosen one has a detail, and moments.
type PartCard struct {
	Part               review.Part
	Name, Time, Detail string
	Moments            []Moment
	Toggle             func()
}

// MarkOf returns the mark of a part's clicks.
func MarkOf(part review.Part) Mark { return UsefulClick + Mark(part) }
