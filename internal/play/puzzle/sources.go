package puzzle

import (
	"context"
	"slices"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// source is where a puzzle's tasks come from, and what becomes of their results.
type source struct {
	tasks []coach.Task
	// more, unless it is nil, makes the task of any index, in the background. The source then ends only with its time.
	more  func(ctx context.Context, index int) (coach.Task, error)
	title func() string
	// caption is the message that says how far it has come.
	caption  string
	isLesson bool
	// again, unless it is nil, starts it anew.
	again func()

	// timeLeft, unless it is nil, is its clock. Against a clock there is no help, and any answer leads on at once.
	timeLeft func() (left time.Duration, runs bool)
	// score, unless it is nil, hears how each task went.
	score func(coach.Task, result)
	// resumed is how its one puzzle stood, and save, unless it is nil, hears of each change.
	resumed records.PuzzleTry
	save    func(records.PuzzleTry)
	// describe, unless it is nil, adds to every panel.
	describe func(*stage.Task)
	// finished, unless it is nil, is called after the last task. The conclusion then stays on show.
	finished   func([]result)
	conclusion func([]result) stage.Basics
}

// roundLength is short enough for a round to fit between two games.
const roundLength = 8

// start makes a source's tasks in the background, and then shows the first.
func (g *Guide) start(s *source, prepare func(context.Context) ([]coach.Task, error)) {
	env := g.env
	env.Requests.Prepare(func(ctx context.Context) func() {
		tasks, err := prepare(ctx)
		if err != nil {
			return func() { env.Out.Tell(text.Get("puzzle.failed", "Cause", err)) }
		}
		return func() {
			s.tasks = tasks
			env.Requests.Show(newMode(env, s))
		}
	})
}

// Drill starts a round of one pattern.
func (g *Guide) Drill(pattern solver.Pattern) {
	patterns, seed := slices.Repeat([]solver.Pattern{pattern}, roundLength), g.env.Seed()
	g.start(g.round(func() { g.Drill(pattern) }), func(ctx context.Context) ([]coach.Task, error) { return drillsOf(ctx, patterns, seed) })
}

// practise starts a round of what the player most needs.
func (g *Guide) practise() {
	now, seed := g.env.Now(), g.env.Seed()
	g.start(g.round(g.practise), func(ctx context.Context) ([]coach.Task, error) {
		puzzles := missedPuzzles(ctx, g.env.Learning.Puzzles(), now)
		drills, err := drillsOf(ctx, coach.Round(g.env.Learning.Skills(), now, roundLength-2*len(puzzles), seed), seed)
		return append(drills, puzzles...), err
	})
}

func (g *Guide) round(again func()) *source {
	return &source{
		title: func() string { return text.Get("puzzle.name.practise") }, caption: "puzzle.title.drill", again: again,
		score: func(task coach.Task, r result) {
			if task.Puzzle != nil {
				g.env.Learning.NoteRetry(task.Puzzle.Code(), r.isClean(), g.env.Now())
			}
		},
		conclusion: func(results []result) stage.Basics {
			var took time.Duration
			for _, r := range results {
				took += r.took
			}
			b := scoreOf(results)
			b.Text, b.Main = text.Get("puzzle.round_done", "Time", text.Seconds(took, 1)), g.env.Offer(stage.Restart, "offer.another_round")
			b.Others = []stage.Action{g.env.Offer(stage.ShowLearn, "offer.path")}
			return b
		},
	}
}

func drillsOf(ctx context.Context, patterns []solver.Pattern, seed uint64) ([]coach.Task, error) {
	var tasks []coach.Task
	for i, pattern := range patterns {
		drill, err := coach.NewDrill(ctx, pattern, seed+uint64(i))
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, drill.Task())
	}
	return tasks, nil
}

// Retry sets tasks about a game's mistakes. The first of the ways onward is the main one.
func (g *Guide) Retry(tasks []coach.Task, onward func() []stage.Action) {
	g.env.Requests.Show(newMode(g.env, &source{
		tasks: tasks, title: func() string { return text.Get("puzzle.name.retry") }, caption: "puzzle.title.retry",
		again: func() { g.Retry(tasks, onward) },
		conclusion: func(results []result) stage.Basics {
			b, actions := scoreOf(results), onward()
			b.Main, b.Others = actions[0], actions[1:]
			return b
		},
	}))
}

func scoreOf(results []result) stage.Basics {
	clean := len(slices.DeleteFunc(slices.Clone(results), func(r result) bool { return !r.isClean() }))
	b := stage.Basics{Headline: text.Get("puzzle.score", "Right", clean, "Of", len(results))}
	if clean == len(results) {
		b.Tone = stage.Good
	}
	return b
}
