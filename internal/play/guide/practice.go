package guide

import (
	"context"
	"slices"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// roundLength is short enough for a round to fit between two games.
const roundLength = 8

// drill starts a round of one pattern.
func (g *Guide) drill(pattern solver.Pattern) {
	g.start(g.round(func() { g.drill(pattern) }), drillsOf(pattern, roundLength, g.env.Seed()))
}

func drillsOf(pattern solver.Pattern, count int, seed uint64) func(context.Context) ([]coach.Task, error) {
	return func(ctx context.Context) ([]coach.Task, error) {
		return coach.Drills(ctx, slices.Repeat([]solver.Pattern{pattern}, count), seed)
	}
}

// practise starts a round of what the player most needs.
func (g *Guide) practise() {
	now, seed := g.env.Now(), g.env.Seed()
	g.start(g.round(g.practise), func(ctx context.Context) ([]coach.Task, error) {
		missed := missedPuzzles(ctx, g.env.Learning.Puzzles(), now)
		drills, err := coach.Drills(ctx, coach.Round(g.env.Learning.Skills(), now, roundLength-2*len(missed), seed), seed)
		return append(drills, missed...), err
	})
}

// missedPuzzles returns a few of those that have come back, for a round of practice.
func missedPuzzles(ctx context.Context, tries records.Puzzles, now time.Time) (tasks []coach.Task) {
	const mostInARound = 2
	due := tries.Due(now)
	for _, code := range due[:min(len(due), mostInARound)] {
		if p, err := puzzles.Parse(ctx, code); err == nil {
			tasks = append(tasks, coach.WholePuzzle(p))
		}
	}
	return tasks
}

func (g *Guide) round(again func()) *puzzle.Source {
	return &puzzle.Source{
		Title: func() string { return text.Get("puzzle.name.practise") }, Caption: "puzzle.title.drill", Again: again,
		Conclusion: func(results []puzzle.Result) frame.Basics {
			var took time.Duration
			for _, r := range results {
				took += r.Took
			}
			b := scoreOf(results)
			b.Text, b.Main = text.Get("puzzle.round_done", "Time", text.Seconds(took, 1)), g.env.Out.Offer(frame.Restart, "offer.another_round")
			b.Others = []frame.Action{g.env.Out.Offer(frame.ShowLearn, "offer.path")}
			return b
		},
	}
}

// retry sets tasks about a game's mistakes. The first of the ways onward is the main one.
func (g *Guide) retry(tasks []coach.Task, onward func() []frame.Action) {
	g.show(&puzzle.Source{
		Tasks: tasks, Title: func() string { return text.Get("puzzle.name.retry") }, Caption: "puzzle.title.retry",
		Again: func() { g.retry(tasks, onward) },
		Conclusion: func(results []puzzle.Result) frame.Basics {
			b, actions := scoreOf(results), onward()
			b.Main, b.Others = actions[0], actions[1:]
			return b
		},
	})
}

func scoreOf(results []puzzle.Result) frame.Basics {
	clean := len(slices.DeleteFunc(slices.Clone(results), func(r puzzle.Result) bool { return !r.IsClean() }))
	b := frame.Basics{Headline: text.Get("puzzle.score", "Right", clean, "Of", len(results))}
	if clean == len(results) {
		b.Tone = frame.Good
	}
	return b
}
