package puzzle

import (
	"context"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
)

// Guide starts lessons, drills, puzzles and rushes, and says which to take next.
type Guide struct {
	env      *stage.Env
	reading  stage.Job
	progress *progress
	// upcoming are the rated puzzles that may be wanted next. The map is replaced, and never changed.
	preparing stage.Job
	upcoming  map[puzzles.Wish]*puzzles.Puzzle
	// sitting is how the latest rated puzzles went.
	sitting stage.RecentResults
}

// progress is what was last read of the player's records.
type progress struct {
	coach.Learner
	puzzles  records.Puzzles
	rating   puzzles.Rating
	cleared  []string
	bestRush int
	hasWon   bool
}

// NewGuide returns a guide that knows nothing of the player until it is refreshed.
func NewGuide(env *stage.Env) *Guide { return &Guide{env: env} }

// Refresh reads the player's progress anew.
func (g *Guide) Refresh() {
	env := g.env
	env.Runner.Run(env.Runner.Context(), &g.reading, stage.BriefWait, func(context.Context) func() {
		l := env.Learning
		p := &progress{Learner: l.Learner(), puzzles: l.Puzzles(), cleared: l.DaysCleared(), bestRush: l.BestRush(), hasWon: env.Games.Wins() > 0}
		p.rating, _ = p.puzzles.Rating()
		coach.Lessons() // They are parsed here, and not while the window waits.
		return func() { g.progress = p }
	})
}

// IsReading reports whether a refresh is under way.
func (g *Guide) IsReading() bool { return g.reading.IsRunning() }

// Action returns what one of the guide's commands does, or nil for any other.
func (g *Guide) Action(command stage.Command) func() {
	switch command {
	case stage.Practise:
		return g.practise
	case stage.Puzzles:
		return func() { g.setRated(0) }
	case stage.DailyPuzzle:
		return g.setDaily
	case stage.Rush:
		return g.startRush
	case stage.GoOn:
		return g.goOn
	}
	return nil
}

func (g *Guide) do(command stage.Command) func() { return func() { g.env.Requests.Do(command) } }
