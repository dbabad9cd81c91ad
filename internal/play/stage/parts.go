package stage

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"minesweeper/game"
	"minesweeper/internal/explain"
	"minesweeper/internal/replay"
	"minesweeper/internal/review"
	"minesweeper/internal/text"
)

// Action is a button or a link. One with no label is not offered, and one with no Do is only a label.
type Action struct {
	Label string
	// Command, if it is set, is the one whose key does the same.
	Command Command
	// Do is for the session's Run.
	Do func()
}

// Tone is a verdict's colour.
type Tone int

// The tones. Poor is the amber one.
const (
	Neutral Tone = iota
	Good
	Poor
	Bad
)

// Tag finds the letters of clues and the numbers of forced moves in a text.
var Tag = regexp.MustCompile(`\[([A-Z1-9])\]`)

// PlainLetters takes the brackets off them.
func PlainLetters(sentences string) string { return Tag.ReplaceAllString(sentences, "$1") }

// Figure is a value and what it counts.
type Figure struct {
	Value, Name, Tooltip string
	Link                 Action
}

// CounterFigures words a game's counters. See [replay.Readings].
func CounterFigures(c game.Counters, hideLayout bool) (figures []Figure) {
	for _, reading := range replay.Readings(c, hideLayout) {
		figures = append(figures, Figure{Value: reading.Value, Name: reading.Name, Tooltip: reading.Tooltip})
	}
	return figures
}

// Card is something to do, which a press starts.
type Card struct {
	Title, Detail string
	Picture       Thumbnail
	Dots          []Dot
	// IsNext marks the one that is suggested.
	IsNext, IsDone bool
	Do             func()
}

// Thumbnail is a few cells of a board, in row order.
type Thumbnail struct {
	Width int
	Tiles []game.Tile
}

// ThumbnailOf reads a row a word, of digits, H for covered and F for a flag.
func ThumbnailOf(rows string) (t Thumbnail) {
	for row := range strings.FieldsSeq(rows) {
		t.Width = len(row)
		for _, sign := range row {
			switch sign {
			case 'H':
				t.Tiles = append(t.Tiles, game.Covered)
			case 'F':
				t.Tiles = append(t.Tiles, game.Flagged)
			default:
				t.Tiles = append(t.Tiles, game.Tile(sign-'0'))
			}
		}
	}
	return t
}

// Dot is one in a row of games or tasks.
type Dot int

// What a dot shows.
const (
	ToCome Dot = iota
	UnderWay
	Passed
	Failed
	Helped
)

// DotOf returns the dot of a result.
func DotOf(passed bool) Dot {
	if passed {
		return Passed
	}
	return Failed
}

// DotRow is dots under a title. Spoken says the same in words.
type DotRow struct {
	Title, Spoken string
	Dots          []Dot
}

// Sitting is the latest results. One alone says nothing new, and is left out.
func Sitting(dots []Dot) DotRow {
	if len(dots) < 2 {
		return DotRow{}
	}
	passed := 0
	for _, dot := range dots {
		if dot == Passed {
			passed++
		}
	}
	return DotRow{text.Get("ending.sitting"), text.Get("ending.sitting_spoken", "Passed", passed, "Of", len(dots)), slices.Clone(dots)}
}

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
	full := 1.1 * longest.Seconds()
	for _, pace := range paces {
		chart.Bars = append(chart.Bars, Bar{
			Name: explain.PatternName(pace.Pattern), Value: text.Seconds(pace.Own, 2), Spoken: pace.Words(),
			Length: pace.Own.Seconds() / full, Marker: pace.Theirs.Seconds() / full,
		})
	}
	return chart
}

// Bar is one row of a chart. Length and Marker are from 0 to 1, and a marker at 0 is not drawn.
type Bar struct {
	Name, Value, Spoken string
	Length, Marker      float64
}
