package play

import (
	"context"
	"slices"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/review"
	"minesweeper/internal/text"
)

// This file has the three things that a puzzle can be: a lesson, a round of drills, and a game's mistakes.

// roundLength is short enough for a round to fit between two games.
const roundLength = 8

// prepareCourse makes a course's tasks in the background, and then takes it.
func (s *Session) prepareCourse(c course, prepare func(context.Context) ([]coach.Task, error)) {
	s.openSoon(func(ctx context.Context) func() {
		var err error
		c.tasks, err = prepare(ctx)
		if err != nil {
			return func() { s.Tell(text.Get("puzzle.failed", "Cause", err)) }
		}
		return func() { s.takeCourse(c) }
	})
}

// TakeLesson starts one of [coach.Lessons], by its name.
func (s *Session) TakeLesson(name string) {
	index, seed := coach.LessonIndex(name), s.host.Seed()
	lesson := coach.Lessons()[index]
	c := course{
		lesson: &lesson,
		title:  func(number, of int) string { return text.Get("puzzle.title.lesson", "Number", number, "Of", of) },
		again:  func() { s.TakeLesson(name) },
		conclude: func(score) Message {
			s.saver.store.FinishLesson(name)
			if name == coach.FirstLesson {
				return Message{Heading: text.Get("lesson.first_won"), Tone: Good, Text: text.Get("lesson.first_done")}
			}
			return Message{Heading: text.Get("lesson.done"), Tone: Good, Text: text.Get("lesson.what_next")}
		},
	}
	if name == coach.FirstLesson {
		c.onward = append(c.onward, choice{offer(Beginner, "offer.play_beginner"), s.action(Beginner)})
	}
	if index+1 < len(coach.Lessons()) {
		c.onward = append(c.onward, choice{offer(NextLesson, "offer.next_lesson"), func() { s.TakeLesson(coach.Lessons()[index+1].Name) }})
	}
	if lesson.Pattern() != "" {
		c.onward = append(c.onward, s.choiceToDrill(lesson.Pattern()))
	}
	s.prepareCourse(c, func(ctx context.Context) ([]coach.Task, error) { return lesson.Tasks(ctx, seed) })
}

// Drill starts a round of one pattern.
func (s *Session) Drill(pattern solver.Pattern) {
	patterns, seed := slices.Repeat([]solver.Pattern{pattern}, roundLength), s.host.Seed()
	c := s.round(func() { s.Drill(pattern) })
	s.prepareCourse(c, func(ctx context.Context) ([]coach.Task, error) { return drillsOf(ctx, patterns, seed) })
}

func (s *Session) choiceToDrill(pattern solver.Pattern) choice {
	return choice{offer(DrillPattern, "offer.drill"), func() { s.Drill(pattern) }}
}

// practise starts a round of what the player most needs.
func (s *Session) practise() {
	db, now, seed := s.saver.store, s.host.Now(), s.host.Seed()
	c := s.round(s.practise)
	s.prepareCourse(c, func(ctx context.Context) ([]coach.Task, error) {
		_ = db.Flush()
		skills, _ := db.Skills() // Without a store, everyone is a beginner.
		return drillsOf(ctx, coach.Round(skillsOf(skills), now, roundLength, seed), seed)
	})
}

func (s *Session) round(again func()) course {
	return course{
		title: func(number, of int) string { return text.Get("puzzle.title.drill", "Number", number, "Of", of) },
		again: again,
		conclude: func(sc score) Message {
			return Message{Heading: sc.heading(), Tone: sc.tone(), Text: text.Get("puzzle.round_done", "Time", text.Seconds(sc.time, 1))}
		},
		onward: []choice{
			{offer(Restart, "offer.another_round"), again},
			{Offer: offer(ShowProgress, "offer.progress")},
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

// retry sets some of the mistakes of the game under review.
func (v *viewer) retry(mistakes []review.Decision) {
	s := v.session
	c := course{
		title: func(number, of int) string { return text.Get("puzzle.title.retry", "Number", number, "Of", of) },
		again: func() { v.retry(mistakes) },
		conclude: func(sc score) Message {
			return Message{Heading: sc.heading(), Tone: sc.tone(), Text: v.review.report.Advice()}
		},
	}
	for _, mistake := range mistakes {
		c.tasks = append(c.tasks, coach.Retry(v.player.Recording().Game, mistake))
	}
	if practice, found := v.choiceToPractise(); found {
		c.onward = append(c.onward, practice)
	}
	c.onward = append(c.onward, choice{offer(Review, "offer.review"), func() { s.enter(v) }})
	s.takeCourse(c)
}

func (sc score) heading() string { return text.Get("puzzle.score", "Right", sc.right, "Of", sc.of) }

func (sc score) tone() Tone {
	if sc.right == sc.of {
		return Good
	}
	return Neutral
}
