package guide

import (
	"context"
	"sync"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/background"
	"minesweeper/internal/records"
)

// progress is what was last read of the player's records, and what they come to.
type progress struct {
	records.Progress
	isNewcomer bool
	// ratings has the book's rules under which a puzzle has counted.
	ratings map[rules.Set]puzzles.Rating
	// hasWaitingRated is set if a classic rated puzzle was left unfinished.
	hasWaitingRated bool
	// book loads it on first use, which for a newcomer is not at launch.
	book func() records.BookProgress
}

// Refresh reads the player's progress anew.
func (g *Guide) Refresh() {
	env := g.env
	env.Runner.Run(&g.reading, background.BriefWait, func(context.Context) func() {
		p := progressOf(env.Learning.Progress(), env.Games.Wins())
		coach.Lessons() // They are parsed here, and not while the window waits.
		return func() { g.progress = p }
	})
}

// IsReading reports whether a refresh is under way.
func (g *Guide) IsReading() bool { return g.reading.IsRunning() }

func progressOf(read records.Progress, wins int) *progress {
	p := &progress{
		Progress: read, isNewcomer: len(read.Done)+len(read.Puzzles)+wins == 0, ratings: make(map[rules.Set]puzzles.Rating),
		hasWaitingRated: read.Puzzles.Under(rules.Classic).WaitingRated() != nil, book: sync.OnceValue(read.Puzzles.Book),
	}
	if len(read.Puzzles) == 0 {
		return p
	}
	for _, set := range puzzles.Book() {
		if rating, course := read.Puzzles.Under(set.Rules).Rating(); len(course) > 0 {
			p.ratings[set.Rules] = rating
		}
	}
	return p
}
