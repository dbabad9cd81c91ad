package puzzle

import (
	"context"
	"slices"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/explain"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// source is where a puzzle's tasks come from, and what becomes of their results.
type source struct {
	tasks []coach.Task
	title func() string
	// caption is the message that says how far it has come.
	caption  string
	isLesson bool
	// again starts it anew.
	again func()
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

// TakeLesson starts one of [coach.Lessons], by its name.
func (g *Guide) TakeLesson(name string) {
	index, seed := coach.LessonIndex(name), g.env.Seed()
	lesson := coach.Lessons()[index]
	g.start(&source{
		title: lesson.Title, caption: "puzzle.title.lesson", isLesson: true,
		again:      func() { g.TakeLesson(name) },
		finished:   func([]result) { g.env.Learning.FinishLesson(name) },
		conclusion: func([]result) stage.Basics { return g.afterLesson(index) },
	}, func(ctx context.Context) ([]coach.Task, error) { return lesson.Tasks(ctx, seed) })
}

func (g *Guide) afterLesson(index int) stage.Basics {
	lessons := coach.Lessons()
	b := stage.Basics{Headline: text.Get("lesson.done"), Tone: stage.Good, Text: text.Get("lesson.what_next")}
	if index+1 < len(lessons) {
		b.Main = stage.Action{Label: text.Get("offer.next_lesson"), Do: func() { g.TakeLesson(lessons[index+1].Name) }}
	}
	if pattern := lessons[index].Pattern(); pattern != "" {
		b.Others = []stage.Action{{Label: text.Get("offer.drill", "Name", explain.PatternName(pattern)), Do: func() { g.Drill(pattern) }}}
	}
	if lessons[index].Name == coach.FirstLesson {
		b.Headline, b.Text = text.Get("lesson.first_won"), text.Get("lesson.first_done")
		b.Others = []stage.Action{g.env.Offer(stage.Beginner, "offer.play_beginner")}
	}
	return b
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
		return drillsOf(ctx, coach.Round(g.env.Learning.Skills(), now, roundLength, seed), seed)
	})
}

func (g *Guide) round(again func()) *source {
	return &source{
		title: func() string { return text.Get("puzzle.name.practise") }, caption: "puzzle.title.drill", again: again,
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
