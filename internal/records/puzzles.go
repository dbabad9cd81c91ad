package records

import (
	"slices"
	"strings"
	"time"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/text"
)

// The letters of [PuzzleTry.Marks]. An idea keeps the first that it gets.
const (
	CleanMark  = 'c'
	MissMark   = 'm'
	HelpedMark = 'h'
)

// Puzzles is a player's first attempts, the earliest first. The rating is worked out from them, so records can be merged.
type Puzzles []PuzzleTry

// Puzzles returns every attempt.
func (l *Learning) Puzzles() Puzzles {
	tries, _ := flushed(l.db).Puzzles()
	return tries
}

// SavePuzzle stores how a first attempt stands.
func (l *Learning) SavePuzzle(try PuzzleTry) { l.db.SavePuzzle(try) }

// NoteRetry notes a later attempt at a puzzle that was missed. It comes back until it is solved cleanly.
func (l *Learning) NoteRetry(code string, isClean bool, now time.Time) {
	if isClean {
		l.db.SetPuzzleRetry(code, 0)
	} else {
		l.db.SetPuzzleRetry(code, RetryTime(now))
	}
}

// RetryTime is when a puzzle that is missed now comes back: late enough for its answer to be forgotten.
func RetryTime(now time.Time) int64 { return now.Add(8 * time.Hour).UnixMilli() }

// SaveRush stores a rush's score so far.
func (l *Learning) SaveRush(begun time.Time, score int) { l.db.SaveRush(begun, score) }

// BestRush returns the best score, or 0.
func (l *Learning) BestRush() int {
	best, _ := flushed(l.db).BestRush()
	return best
}

// Score returns how an attempt counts. A miss counts at once, and help that comes before any makes it unrated.
func Score(try PuzzleTry) (solved, counts bool) {
	rest := strings.TrimLeft(try.Marks, string(CleanMark))
	if rest == "" {
		return true, try.Rated && try.Finished
	}
	return false, try.Rated && rest[0] == MissMark
}

// Rating returns the player's rating, and what it was after each puzzle that counted.
func (p Puzzles) Rating() (rating puzzles.Rating, history []float64) {
	rating = puzzles.FirstRating
	for _, try := range p {
		if solved, counts := Score(try); counts {
			rating = rating.After(try.Rating, solved)
			history = append(history, rating.Value)
		}
	}
	return rating, history
}

// Find returns the latest attempt that passes a test, or nil.
func (p Puzzles) Find(fits func(PuzzleTry) bool) *PuzzleTry {
	for _, try := range slices.Backward(p) {
		if fits(try) {
			return &try
		}
	}
	return nil
}

// Due returns the codes of the missed puzzles that have come back.
func (p Puzzles) Due(now time.Time) (codes []string) {
	for _, try := range p {
		if try.Finished && try.RetryAt != 0 && try.RetryAt <= now.UnixMilli() {
			codes = append(codes, try.Code)
		}
	}
	return codes
}

// RatingText gives a rating, with a question mark while it is provisional.
func RatingText(rating puzzles.Rating) string {
	if rating.IsProvisional() {
		return text.Get("puzzle.provisional", "Rating", int(rating.Value))
	}
	return text.Get("puzzle.settled", "Rating", int(rating.Value))
}

var markSigns = strings.NewReplacer(string(CleanMark), "🟩", string(MissMark), "🟥", string(HelpedMark), "🟨")
