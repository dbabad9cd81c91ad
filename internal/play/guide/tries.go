package guide

import (
	"context"
	"slices"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/records"
)

// keepTries stores the tries at the whole puzzles among a source's tasks. It runs in the background.
func (g *Guide) keepTries(s *puzzle.Source) {
	learning := g.env.Learning
	known := learning.Puzzles()
	s.BeginTry = func(p *puzzles.Puzzle) *records.PuzzleTry {
		return learning.BeginPuzzle(records.PuzzleTry{}.At(p), known, g.env.Now())
	}
	s.SaveTry = func(try *records.PuzzleTry) {
		try.OnShow = false // The next start could not bring back the round that it is in.
		learning.SavePuzzle(try)
	}
}

// NoteSolved counts as help in each unfinished puzzle with something at stake that a position could be from, in any window.
func (g *Guide) NoteSolved(position solver.Position) {
	env, now, today := g.env, g.env.Now(), g.env.Today()
	if max(position.Width, position.Height) > rules.MostSide {
		return
	}
	position.Cells = slices.Clone(position.Cells)
	env.Runner.RunToEnd(func(ctx context.Context) func() {
		known := env.Learning.Puzzles()
		for _, waiting := range known.Waiting() {
			if waiting.DecidedAt != 0 || !waiting.Rated && waiting.Day != today {
				continue
			}
			if p, err := puzzles.Parse(context.WithoutCancel(ctx), waiting.Code); err == nil && p.Layout != nil && mode.CouldBeFrom(position, coach.WholePuzzle(p).Game()) {
				try := env.Learning.BeginPuzzle(*waiting, known, now)
				try.Mark(records.HelpedMark, now)
				env.Learning.SavePuzzle(try)
			}
		}
		return func() {}
	})
}
