package guide

import (
	"context"
	"slices"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/text"
)

// chapterDrills is how many drills a chapter has.
const chapterDrills = 4

// goOn takes the next step of the path, or at its end a puzzle.
func (g *Guide) goOn() {
	g.env.Prepare(func(context.Context) func() {
		learner := g.env.Learning.Progress()
		next := learner.NextChapter()
		if next < 0 {
			return func() { g.setRated(rules.Classic, 0) }
		}
		step, _ := learner.NextStep(coach.Lessons()[next])
		return func() { g.takeStep(coach.Lessons()[next], step) }
	})
}

func (g *Guide) takeStep(chapter coach.Lesson, step coach.ChapterStep) {
	seed := g.env.Seed()
	s := &puzzle.Source{
		Title: chapter.Title, Again: func() { g.takeStep(chapter, step) },
		Finished:   func([]puzzle.Result) { g.env.Learning.FinishStep(chapter.Name, step) },
		Conclusion: func(results []puzzle.Result) frame.Basics { return g.afterStep(chapter, step, results) },
	}
	switch step {
	case coach.LessonStep:
		s.Caption, s.IsLesson = "puzzle.title.lesson", true
		g.start(s, func(ctx context.Context) ([]coach.Task, error) { return chapter.Tasks(ctx, seed) })
	case coach.DrillsStep:
		s.Caption = "puzzle.title.drill"
		g.start(s, drillsOf(chapter.Pattern(), chapterDrills, seed))
	case coach.PuzzleStep:
		g.start(s, func(ctx context.Context) ([]coach.Task, error) {
			p, err := chapter.Puzzle(ctx, seed)
			if err != nil {
				return nil, err
			}
			return []coach.Task{coach.WholePuzzle(p)}, nil
		})
	default:
		g.env.Prepare(func(ctx context.Context) func() {
			board, _ := chapter.Board(ctx, seed) // It fails only if it is cancelled, and is then dropped.
			return g.env.Out.Requesting(mode.PlayChapter{Chapter: chapter.Name, Board: board})
		})
	}
}

// afterStep leads on to the chapter's next step. The last is a real board, which is no task.
func (g *Guide) afterStep(chapter coach.Lesson, step coach.ChapterStep, results []puzzle.Result) (b frame.Basics) {
	switch {
	case chapter.Name == coach.FirstLesson:
		b = frame.Basics{Headline: text.Get("lesson.first_won"), Tone: frame.Good, Text: text.Get("lesson.first_done")}
	case step == coach.LessonStep:
		b = frame.Basics{Headline: text.Get("lesson.done"), Tone: frame.Good}
	case step == coach.PuzzleStep:
		b = frame.Basics{Headline: results[0].Praise().Headline, Tone: results[0].Praise().Tone}
	default:
		b = scoreOf(results)
	}
	next := chapter.Steps()[slices.Index(chapter.Steps(), step)+1]
	b.Main = frame.Action{Label: text.Get("path.take." + string(next)), Command: frame.Proceed, Do: func() { g.takeStep(chapter, next) }}
	b.Others = []frame.Action{g.env.Out.Offer(frame.ShowLearn, "offer.path")}
	return b
}
