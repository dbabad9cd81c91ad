package guide

import (
	"context"
	"time"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/records"
)

// stepOfDifficulty is how far Easier and Harder go from the player's rating.
const stepOfDifficulty = 250

// finder returns a puzzle, given the player's attempts, and what to store of it if it is new. It runs in the background.
type finder func(context.Context, records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error)

// setRated sets the rated puzzle under some rules that was left unfinished, or else a new one some way from the player's rating.
func (g *Guide) setRated(set rules.Set, offset int) {
	seed, upcoming := g.env.Seed(), g.series.upcoming
	g.setPuzzle(func(ctx context.Context, tries records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error) {
		tries = tries.Under(set)
		if try := tries.WaitingRated(); try != nil {
			return parse(ctx, try.Code)
		}
		rating, _ := tries.Rating()
		wish, try := puzzles.Wish{Rating: rating.NextPuzzle(offset), Rules: set}, records.PuzzleTry{Rated: true}
		if last := tries.Latest(); last != nil {
			wish.Unlike = last.Key
		}
		if p := upcoming[wish]; p != nil && tries.Find(p.Code()) == nil {
			return p, try, nil
		}
		p, err := puzzles.New(ctx, wish, seed)
		return p, try, err
	})
}

func parse(ctx context.Context, code string) (*puzzles.Puzzle, records.PuzzleTry, error) {
	p, err := puzzles.Parse(ctx, code)
	return p, records.PuzzleTry{}, err
}

// openPuzzle sets the puzzle of a code. It is unrated, as whoever has the code can have the answer.
func (g *Guide) openPuzzle(code string) {
	g.setPuzzle(func(ctx context.Context, _ records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error) {
		return parse(ctx, code)
	})
}

// ReopenPuzzle sets the puzzle that a window was closed on, if there is one, or says how far its rush had come.
func (g *Guide) ReopenPuzzle() {
	g.tellOfUnfinishedRush()
	g.setPuzzle(func(ctx context.Context, tries records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error) {
		for _, try := range tries.Waiting() {
			if try.OnShow {
				return parse(ctx, try.Code)
			}
		}
		return nil, records.PuzzleTry{}, nil
	})
}

func (g *Guide) setDaily(day string) {
	date, _ := time.Parse(time.DateOnly, day) // The session and the calendar give it in this form.
	g.setPuzzle(func(ctx context.Context, tries records.Puzzles) (*puzzles.Puzzle, records.PuzzleTry, error) {
		if begun := tries.OfDay(day); begun != nil { // It stays, even if this release would set another.
			return parse(ctx, begun[0].Code)
		}
		p, err := puzzles.Daily(ctx, date)
		return p, records.PuzzleTry{Day: day}, err
	})
}

func (g *Guide) setPuzzle(find finder) {
	env := g.env
	env.Prepare(func(ctx context.Context) func() {
		p, asked, err := find(ctx, env.Learning.Puzzles())
		if err != nil {
			return g.failure(err)
		}
		if p == nil {
			return func() {}
		}
		o := &onePuzzle{env: env, series: &g.series, puzzle: p, place: records.PlaceInBook(p.Code())}
		o.outcome = o.readOutcome()
		return func() {
			o.try = env.Learning.BeginPuzzle(asked.At(p), o.progress.Puzzles, env.Now())
			g.show(o.source())
		}
	})
}
