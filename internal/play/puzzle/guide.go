package puzzle

import (
	"context"
	"slices"

	"minesweeper/internal/coach"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// Guide starts lessons and drills, and says which to take next.
type Guide struct {
	env     *stage.Env
	reading stage.Job
	// finished names the lessons that were taken to the end.
	finished []string
}

// NewGuide returns a guide that knows nothing of the player until it is refreshed.
func NewGuide(env *stage.Env) *Guide { return &Guide{env: env} }

// Refresh reads the player's progress anew.
func (g *Guide) Refresh() {
	g.env.Runner.Run(g.env.Runner.Context(), &g.reading, stage.BriefWait, func(context.Context) func() {
		finished := g.env.Learning.FinishedLessons()
		return func() { g.finished = finished }
	})
}

// Action returns what one of the guide's commands does, or nil for any other.
func (g *Guide) Action(command stage.Command) func() {
	return stage.When(command == stage.Practise, g.practise)
}

// Cards returns what there is to do today.
func (g *Guide) Cards() []stage.Card {
	daily := stage.Card{Title: text.Get("daily.title"), Do: func() { g.env.Requests.Do(stage.DailyBoard) }}
	chapters := g.Path().Chapters
	if next := slices.IndexFunc(chapters, func(c stage.Card) bool { return c.IsNext }); next >= 0 {
		return []stage.Card{chapters[next], daily}
	}
	return []stage.Card{daily}
}

// Path returns the Learn tab.
func (g *Guide) Path() *stage.Path {
	path, hasNext := new(stage.Path), false
	for _, lesson := range coach.Lessons() {
		isDone := slices.Contains(g.finished, lesson.Name)
		path.Chapters = append(path.Chapters, stage.Card{
			Title: lesson.Title(), IsDone: isDone, IsNext: !isDone && !hasNext, Do: func() { g.TakeLesson(lesson.Name) },
		})
		hasNext = hasNext || !isDone
	}
	return path
}
