package records

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/records/store"
)

// The letters of [PuzzleTry.Marks]. An idea keeps the first that it gets.
const (
	CleanMark  = 'c'
	MissMark   = 'm'
	HelpedMark = 'h'
)

// PuzzleTry is one window's try at a puzzle. To go on with it later, or elsewhere, is a new try that starts as a copy.
// The file holds it as JSON, so a new field needs no migration.
type PuzzleTry struct {
	Code   string      `json:"code"`
	Rating int         `json:"rating"`
	Rules  rules.Set   `json:"rules,omitempty"`
	Key    puzzles.Key `json:"key,omitempty"`
	// Day is set for a daily puzzle, and Rated for one that was set by the player's rating.
	Day   string `json:"day,omitempty"`
	Rated bool   `json:"rated,omitempty"`
	// Marks has a letter for each idea so far, and Opened the cell that answered each, which the last may lack.
	Marks  string `json:"marks,omitempty"`
	Opened []int  `json:"opened,omitempty"`
	// Times has the milliseconds that each answer took. ByHand is every cell that was opened, if the player makes the easy moves.
	Times  []int64 `json:"times,omitempty"`
	ByHand []int   `json:"by_hand,omitempty"`
	// Flags and Questions are the cells that the player has marked.
	Flags     []int `json:"flags,omitempty"`
	Questions []int `json:"questions,omitempty"`
	// OnShow is set while a window shows it, and stays so if that is closed.
	OnShow bool `json:"on_show,omitempty"`
	// DecidedAt is the moment of its first miss or help, or else of its end. RetryAt is when a miss or help brings it back.
	// Both are in milliseconds since 1970, or 0.
	DecidedAt int64 `json:"decided_at,omitempty"`
	RetryAt   int64 `json:"retry_at,omitempty"`
	// FinishedOn is the player's date at its end, or "".
	FinishedOn string `json:"finished_on,omitempty"`

	fact store.Fact
	// earliest keeps its decision after those that were known when it began, whatever the clock has done since.
	earliest     int64
	isFromMemory bool
}

// At returns the try, set to be one at a puzzle.
func (t PuzzleTry) At(p *puzzles.Puzzle) PuzzleTry {
	t.Code, t.Rating, t.Rules, t.Key = p.Code(), p.Rating, p.Board.Rules, p.Key
	return t
}

// BeginPuzzle returns a try at the puzzle that is asked for, which goes on from an unfinished one if there is any.
func (l *Learning) BeginPuzzle(asked PuzzleTry, known Puzzles, now time.Time) *PuzzleTry {
	try, before := asked, known.Find(asked.Code)
	if unfinished := before.Unfinished(); unfinished != nil {
		try = *unfinished
		try.Opened, try.Times, try.ByHand = slices.Clone(try.Opened), slices.Clone(try.Times), slices.Clone(try.ByHand)
	}
	version := try.fact.Version
	try.fact = l.db.NewFact(store.PuzzleFact, now)
	try.fact.Version, try.Day = version, cmp.Or(asked.Day, before.Day())
	try.isFromMemory = before.IsFinished() && !before.isDue(now)
	for _, earlier := range before {
		try.earliest = max(try.earliest, earlier.DecidedAt+1)
	}
	return &try
}

// SavePuzzle stores how a try stands.
func (l *Learning) SavePuzzle(try *PuzzleTry) { save(l.db, &try.fact, try) }

// Mark gives the idea that is under way a mark. It reports false if that has one already.
func (t *PuzzleTry) Mark(letter rune, now time.Time) bool {
	const forgetting = 8 * time.Hour // A puzzle comes back once its answer is likely to be forgotten.
	if len(t.Marks) > len(t.Opened) {
		return false
	}
	t.Marks += string(letter)
	if letter != CleanMark {
		t.RetryAt = now.Add(forgetting).UnixMilli()
		t.decide(now)
	}
	return true
}

// Finish notes that the last idea has been answered.
func (t *PuzzleTry) Finish(now time.Time) {
	t.FinishedOn, t.OnShow = now.Format(time.DateOnly), false
	t.decide(now)
}

func (t *PuzzleTry) decide(now time.Time) {
	t.DecidedAt = cmp.Or(t.DecidedAt, max(now.UnixMilli(), t.earliest))
}

// IsFinished reports whether every idea has been answered.
func (t *PuzzleTry) IsFinished() bool { return t.FinishedOn != "" }

// IsFromMemory reports whether the puzzle had been solved when the try began, and had not come back. Such a try shows no skill.
func (t *PuzzleTry) IsFromMemory() bool { return t.isFromMemory }

// firstFault returns the first mark that is not clean, or CleanMark.
func firstFault(marks string) rune {
	return rune((strings.TrimLeft(marks, string(CleanMark)) + string(CleanMark))[0])
}
