package frame

import (
	"regexp"
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/formats/replay"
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
var Tag = regexp.MustCompile(`\[([A-Z]|[1-9][0-9]*)\]`)

// PlainLetters takes the brackets off them.
func PlainLetters(sentences string) string { return Tag.ReplaceAllString(sentences, "$1") }

// Figure is a value and what it counts.
type Figure struct {
	Value, Name, Tooltip string
	Link                 Action
}

// CounterFigures words a game's counters. See [replay.Readings].
func CounterFigures(c game.Counters, hidden replay.Hidden) (figures []Figure) {
	for _, reading := range replay.Readings(c, hidden) {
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
	Starred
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

// PatternLabel is "Pattern: 1-2", or "" for none.
func PatternLabel(pattern solver.Pattern) string {
	if pattern == "" {
		return ""
	}
	return text.Get("advice.pattern", "Name", explain.PatternName(pattern))
}
