package guide

import (
	"context"

	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

// series is what lasts from one rated puzzle to the next.
type series struct {
	preparing background.Job
	// upcoming are those that may be wanted next. The map is replaced, and never changed.
	upcoming map[puzzles.Wish]*puzzles.Puzzle
	results  []frame.Dot
}

// prepareNext makes the puzzle that follows one while the player thinks, for each rating that they may have by then.
func (s *series) prepareNext(env *mode.Env, current *puzzles.Puzzle, ratings ...puzzles.Rating) {
	seed := env.Seed()
	env.Runner.Run(&s.preparing, background.NoWait, func(ctx context.Context) func() {
		upcoming := make(map[puzzles.Wish]*puzzles.Puzzle)
		for _, rating := range ratings {
			wish := puzzles.Wish{Rating: rating.NextPuzzle(0), Rules: current.Board.Rules, Unlike: current.Key}
			if upcoming[wish] == nil {
				upcoming[wish], _ = puzzles.New(ctx, wish, seed) // It fails only if it is cancelled, and is then dropped.
			}
		}
		return func() { s.upcoming = upcoming }
	})
}

// latestResults is empty for one result alone, which says nothing new.
func (s *series) latestResults() frame.DotRow {
	const mostShown = 10
	if len(s.results) < 2 {
		return frame.DotRow{}
	}
	dots, passed := s.results[max(len(s.results)-mostShown, 0):], 0
	for _, dot := range dots {
		if dot == frame.Passed {
			passed++
		}
	}
	return frame.DotRow{Title: text.Get("ending.sitting"), Spoken: text.Get("ending.sitting_spoken", "Passed", passed, "Of", len(dots)), Dots: dots}
}
