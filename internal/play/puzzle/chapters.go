package puzzle

import (
	"context"
	"slices"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// chapterDrills is how many drills a chapter has.
const chapterDrills = 4

// goOn takes the next step of the path, or at its end a puzzle.
func (g *Guide) goOn() {
	g.env.Requests.Prepare(func(context.Context) func() {
		learner := g.env.Learning.Learner()
		next := learner.NextChapter()
		if next < 0 {
			return func() { g.setRated(0) }
		}
		step, _ := learner.NextStep(coach.Lessons()[next])
		return func() { g.takeStep(coach.Lessons()[next], step) }
	})
}

// TakeLesson starts one of [coach.Lessons], by its name.
func (g *Guide) TakeLesson(name string) {
	g.takeStep(coach.Lessons()[coach.LessonIndex(name)], coach.LessonStep)
}

func (g *Guide) takeStep(chapter coach.Lesson, step coach.Step) {
	seed := g.env.Seed()
	s := &source{
		title: chapter.Title, again: func() { g.takeStep(chapter, step) },
		finished:   func([]result) { g.env.Learning.FinishStep(chapter.Name, step) },
		conclusion: func(results []result) stage.Basics { return g.afterStep(chapter, step, results) },
	}
	switch step {
	case coach.LessonStep:
		s.caption, s.isLesson = "puzzle.title.lesson", true
		g.start(s, func(ctx context.Context) ([]coach.Task, error) { return chapter.Tasks(ctx, seed) })
	case coach.DrillsStep:
		s.caption = "puzzle.title.drill"
		patterns := slices.Repeat([]solver.Pattern{chapter.Pattern()}, chapterDrills)
		g.start(s, func(ctx context.Context) ([]coach.Task, error) { return drillsOf(ctx, patterns, seed) })
	case coach.PuzzleStep:
		g.start(s, func(ctx context.Context) ([]coach.Task, error) {
			p, err := chapter.Puzzle(ctx, seed)
			if err != nil {
				return nil, err
			}
			return []coach.Task{coach.WholePuzzle(p)}, nil
		})
	default:
		g.env.Requests.Prepare(func(ctx context.Context) func() {
			board, _ := chapter.Board(ctx, seed) // It fails only if it is cancelled, and is then dropped.
			return func() { g.env.Requests.PlayChapter(chapter.Name, board) }
		})
	}
}

// afterStep leads on to the chapter's next step. The last is a real board, which is no task.
func (g *Guide) afterStep(chapter coach.Lesson, step coach.Step, results []result) (b stage.Basics) {
	switch {
	case chapter.Name == coach.FirstLesson:
		b = stage.Basics{Headline: text.Get("lesson.first_won"), Tone: stage.Good, Text: text.Get("lesson.first_done")}
	case step == coach.LessonStep:
		b = stage.Basics{Headline: text.Get("lesson.done"), Tone: stage.Good}
	case step == coach.PuzzleStep:
		b = stage.Basics{Headline: results[0].praise().Headline, Tone: results[0].praise().Tone}
	default:
		b = scoreOf(results)
	}
	next := chapter.Steps()[slices.Index(chapter.Steps(), step)+1]
	b.Main = stage.Action{Label: text.Get("path.take." + string(next)), Command: stage.Proceed, Do: func() { g.takeStep(chapter, next) }}
	b.Others = []stage.Action{g.env.Offer(stage.ShowLearn, "offer.path")}
	return b
}
