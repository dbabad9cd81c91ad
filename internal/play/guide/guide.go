// Package guide starts lessons, drills, puzzles, the book and rushes, and says which to take next, in Today and the Learn tab.
package guide

import (
	"context"
	"slices"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/text"
)

// Guide serves a whole session.
type Guide struct {
	env      *mode.Env
	reading  background.Job
	progress *progress
	series   series
}

// New returns a guide that knows nothing of the player until it is refreshed.
func New(env *mode.Env) *Guide { return &Guide{env: env} }

// Action returns what one of the guide's commands does, or nil for any other.
func (g *Guide) Action(command frame.Command) func() {
	switch command {
	case frame.Practise:
		return g.practise
	case frame.Puzzles:
		return func() { g.setRated(rules.Classic, 0) }
	case frame.DailyPuzzle:
		return func() { g.setDaily(g.env.Today()) }
	case frame.Rush:
		return g.startRush
	case frame.GoOn:
		return g.goOn
	}
	return nil
}

// Answer does what a request for a task asks.
func (g *Guide) Answer(request frame.Request) {
	switch r := request.(type) {
	case mode.TakeLesson:
		g.takeStep(coach.Lessons()[coach.LessonIndex(r.Name)], coach.LessonStep)
	case mode.Drill:
		g.drill(r.Pattern)
	case mode.PractisePar:
		g.practisePar()
	case mode.OpenPuzzle:
		g.openPuzzle(r.Code)
	case mode.RatedPuzzles:
		g.setRated(r.Rules, r.Offset)
	case mode.SolveDaily:
		g.setDaily(r.Day)
	case mode.Retry:
		g.retry(r.Tasks, r.Onward)
	}
}

func (g *Guide) show(s *puzzle.Source) { g.env.Out.Request(mode.Show{Mode: puzzle.New(g.env, s)}) }

// start makes a source's tasks in the background, and then shows the first.
func (g *Guide) start(s *puzzle.Source, prepare func(context.Context) ([]coach.Task, error)) {
	g.env.Prepare(func(ctx context.Context) func() {
		tasks, err := prepare(ctx)
		if err != nil {
			return g.failure(err)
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

func (g *Guide) failure(cause error) func() {
	return func() { g.env.Out.Tell(text.Get("puzzle.failed", "Cause", cause)) }
}

func showsRatings(env *mode.Env) bool { return !env.Settings().HideRating }
