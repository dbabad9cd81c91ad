package frame

import (
	"image"
	"time"

	"minesweeper/game"
)

// Panel is what stands beside the board. Each type in this file is one.
type Panel interface{ Common() *Basics }

// Basics are what every panel has. With the panel hidden, the strip shows the headline of a [Result], a [Hint] or a [Notice].
type Basics struct {
	Headline string
	Tone     Tone
	// Text names a clue on the board by its letter in brackets, as in "[A]".
	Text string
	// Counters are set while they are switched on.
	Counters []Figure
	// Main is the filled button at the panel's foot, and Others are links or plain buttons.
	Main   Action
	Others []Action
}

// Common makes each type that embeds Basics a [Panel].
func (b *Basics) Common() *Basics { return b }

// Notice is a few words: a pause, a deal under way, a tab with nothing to show yet.
type Notice struct{ Basics }

// Today comes before the first click. With no headline it has no cards, and the sitting stands alone.
type Today struct {
	Basics
	Cards   []Card
	Sitting Sitting
	// Best has no value until the board has a ranked win. Its link opens Progress.
	Best Figure
}

// Playing is still, from the first click on.
type Playing struct {
	Basics
	// Best is the time to beat. It has no value if there is none.
	Best Figure
	// Figures count what is being practised, if anything is.
	Figures []Figure
}

// Hint is a conclusion and its argument: a hint, a nudge, an answer to Why?, a best guess, or the proof of a loss.
type Hint struct {
	Basics
	// Pattern is labelled with the pattern's name, and starts its lesson where that can be done.
	Pattern Action
	// Steps may be none. The board shows the marks of the one that is Open.
	Steps []HintStep
	Open  int
}

// HintStep is one thought of an argument.
type HintStep struct {
	// Title is "Step 2", or "" for the only one. Text has letters as [Basics.Text] does, and Spoken has rows and columns.
	Title, Text, Spoken string
	Show                func()
}

// Odds is the key to the odds on the board.
type Odds struct {
	Basics
	Key OddsKey
}

// OddsKey explains the figures and colours of the odds.
type OddsKey struct {
	// Levels has a label for each [Look.Heat], from 1. It is empty while there are no odds.
	Levels []string
	// Untouched is the risk of the cells that no number touches. It has no value if there are none.
	Untouched Figure
	// Note says what the figures are, and how sure.
	Note string
}

// Result is a win or a loss. Its headline says which, and its text gives the verdict or the rank.
type Result struct {
	Basics
	// Large is the time of a win, or the verdict on a loss in a few words.
	Large string
	// Honours stand out: a best time, a daily streak.
	Honours []string
	Figures []Figure
	// Moves has no headline until the game has been judged.
	Moves Moves
	// Sitting has only its counts.
	Sitting Sitting
}

// Review is a replay with its review. The header's title says whose game it is, and when.
type Review struct {
	Basics
	Moves   Moves
	Moments []Moment
	// Times is the time for a move, by pattern.
	Times Bars
	// Split is nil if the time says nothing of the player. It comes before the moves if LeadsWithTime.
	Split         *TimeSplit
	LeadsWithTime bool
	// Advice names what cost most, and AlsoAdvice a habit that stands out beside it.
	Advice, AlsoAdvice string
	// Practise is the lesser of two ways on: the advice's practice, and the retry of mistakes.
	Practise Action
}

// Moment is a key move of a game: a card in its review, and a mark on its timeline.
type Moment struct {
	At   time.Duration
	Tone Tone
	Sign Sign
	// Time is At in words.
	Title, Time string
	// Text and Links are shown while it IsOpen. Spoken is all of it, with rows and columns.
	Text, Spoken string
	Links        []Action
	IsOpen       bool
	Show         func()
}

// Sign tells a moment's kind without its colour.
type Sign int

// The signs.
const (
	LongThink Sign = iota
	AboutEqual
	Warning
	Wrong
	Shortcut
)

// Study is a position's hint, and the picture that it was read from, if any.
type Study struct {
	Hint
	Picture image.Image
	// Doubt says which of the picture's cells may have been misread.
	Doubt string
	Odds  OddsKey
	// Cut is the edges at which the board may go on.
	Cut game.Edges

	// The rest stays in view, at the foot. OddsAssume says what the odds rest on, where the hint does not.
	OddsAssume string
	Correction Action
	MinesLeft  *MinesLeft
}

// MinesLeft asks for the number that the other game's counter shows.
type MinesLeft struct {
	// Label is its button's.
	Label        string
	Fewest, Most int
	// FocusAsked grows each time that the field is to take the keys. It is 0 while they stay with the board.
	FocusAsked int
	Give       func(left int)
}

// Task is a part of a lesson, a drill, a retry or a puzzle. Its basics set the task, or give the answer's verdict.
type Task struct {
	Basics
	// Hint, unless it is nil, follows: help that was asked for, or why an answer was wrong. Its own actions are not shown.
	Hint *Hint
	// Rules are those of an open puzzle, and RuleNote is their small print. Ideas are those of a solved one.
	Rules    []Rule
	RuleNote string
	// Introduction leads to the first puzzles of a rule that the player has not met.
	Introduction Action
	// Lesson is the text again, if it teaches the notes.
	Lesson string
	Ideas  []Idea
	// Standing is the rating or the score, if the task has one.
	Standing Standing
	Honours  []string
	Sitting  DotRow
}

// Standing is a large figure, with its latest change and its course.
type Standing struct {
	Name, Value, Change string
	Tone                Tone
	History             []float64
	// IsBrief keeps it to a line, while the task needs the room.
	IsBrief bool
}

// Path is the Learn tab: the chapters, under the ways to practise.
type Path struct {
	Basics
	// Figures have links, which start what they count.
	Figures  []Figure
	Book     Card
	Chapters []Card
	// Ready names the kind of board that the player has learnt enough for.
	Ready Action
	// ForSpeed are the ways to practise clicking.
	ForSpeed []Action
}

// Book is the Learn tab's second page.
type Book struct {
	Basics
	// Solved counts the puzzles of all the sets.
	Solved string
	Sets   []BookSet
}

// BookSet is the puzzles of one rule or mixture. More leads on to rated ones, without end.
type BookSet struct {
	Title   string
	Puzzles []BookPuzzle
	More    Action
	IsNext  bool
}

// BookPuzzle is a square in its set's row. It is UnderWay if it is the next, and Starred if it was solved cleanly.
type BookPuzzle struct {
	Action
	Dot Dot
}
