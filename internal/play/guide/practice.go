package guide

import (
	"context"
	"slices"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/text"
)

// roundLength is short enough for a round to fit between two games.
const roundLength = 8

// start makes a source's tasks in the background, and then shows the first.
func (g *Guide) start(s *puzzle.Source, prepare func(context.Context) ([]coach.Task, error)) {
	env := g.env
	env.Prepare(func(ctx context.Context) func() {
		tasks, err := prepare(ctx)
		if err != nil {
			return func() { env.Out.Tell(text.Get("puzzle.failed", "Cause", err)) }
		}
		if slices.ContainsFunc(tasks, func(task coach.Task) bool { return task.Puzzle != nil }) {
			g.keepTries(s)
		}
		return func() {
			s.Tasks = tasks
			g.show(s)
		}
	})
}

// drill starts a round of one pattern.
func (g *Guide) drill(pattern solver.Pattern) {
	patterns, seed := slices.Repeat([]solver.Pattern{pattern}, roundLength), g.env.Seed()
	g.start(g.round(func() { g.drill(pattern) }), func(ctx context.Context) ([]coach.Task, error) { return coach.Drills(ctx, patterns, seed) })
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
