package viewer

import (
	"context"
	"reflect"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

// mostMoments keeps a game with thousands of guesses from making thousands of cards.
const mostMoments = 40

func (m *Mode) startReview() {
	recording := m.replay.Recording
	m.Work.Run(&m.reviewing, background.FullWait, func(ctx context.Context) func() {
		report, _ := review.AssessRecording(ctx, recording, background.Reporter(ctx)) // It fails only if it is cancelled, and is then dropped.
		return func() { m.takeReport(report) }
	})
}

func (m *Mode) takeReport(report *review.Report) {
	moments := report.Moments()
	m.report, m.keyMoments = report, moments[max(len(moments)-mostMoments, 0):] // The move that lost matters most.
	m.markMoment()
	if m.purpose != "" {
		m.showSummary()
	}
	if m.purpose == frame.Retry {
		m.Out.Request(frame.Retry)
	}
}

// showSummary goes to what cost most: the clicks of a habit, or else a mistake.
func (m *Mode) showSummary() {
	m.Out.Announce(m.spokenSummary())
	switch advice := m.report.Advise(); {
	case advice.Cause == review.SlowHabit:
		m.choosePart(advice.Habit.Kind.Part())
	case advice.Mistake.IsMistake():
		m.showMoment(advice.Mistake)
	default:
		m.goToEnd()
	}
}

func (m *Mode) showMoment(moment review.Moment) {
	m.chosen = moment
	m.stopAt(moment.Where().Move, moment.Where().At)
}

// onShow returns the moment of the move that comes next, or else of the one just made, or nil. The game's end is left to a chosen part.
func (m *Mode) onShow() review.Moment {
	next := m.playback.Index()
	if m.chosen != nil && m.chosen.Where().Move == next {
		return m.chosen
	}
	if m.part != nil && next == m.playback.Len() {
		return nil
	}
	for _, move := range []int{next, next - 1} {
		for _, moment := range slices.Backward(slices.Concat(m.partMoments, m.keyMoments)) {
			if moment.Where().Move == move {
				return moment
			}
		}
	}
	return nil
}

func (m *Mode) markMoment() {
	m.marks = frame.Marks{}
	switch moment := m.onShow().(type) {
	case review.Pause:
		m.marks.Mark(frame.WasSafe, moment.Safe)
	case review.Detour:
		m.marks.Mark(frame.Clue, moment.Cell)
		m.marks.Mark(frame.WasSafe, moment.Cells...)
		m.marks.Mark(frame.ProvedMine, moment.Flags...)
	case review.BlindStart:
		m.marks.Mark(frame.Asked, moment.Cell)
	case review.Decision:
		if m.marks.Mark(frame.Asked, moment.Cell); moment.IsMistake() {
			m.marks.MarkEvidence(moment.Verdict)
			m.marks.Mark(frame.Risked, moment.Cell)
		}
	}
}

func (m *Mode) reviewAction(command frame.Command) func() {
	if m.report == nil {
		return frame.When(command != frame.LearnPattern, func() {
			if m.purpose = command; !m.reviewing.IsRunning() {
				m.startReview()
			}
		})
	}
	switch command {
	case frame.Retry:
		return frame.When(len(m.mistakes()) > 0, m.retry)
	case frame.LearnPattern:
		lesson := m.lessonOnShow()
		return frame.When(lesson != "", m.Out.Requesting(mode.TakeLesson{Name: lesson}))
	}
	return m.showSummary
}

// mistakes are those that have cards.
func (m *Mode) mistakes() (mistakes []review.Decision) {
	for _, moment := range m.keyMoments {
		if d, isMove := moment.(review.Decision); isMove && d.IsMistake() {
			mistakes = append(mistakes, d)
		}
	}
	return mistakes
}

// retry begins with the mistake on show, and then has those after it and those before.
func (m *Mode) retry() {
	mistakes, layout, moves := m.mistakes(), m.replay.Game.Layout(), m.replay.Game.Moves()
	first := max(slices.IndexFunc(mistakes, func(d review.Decision) bool { return isSame(d, m.onShow()) }), 0)
	m.Prepare(func(ctx context.Context) func() {
		var tasks []coach.Task
		for _, mistake := range slices.Concat(mistakes[first:], mistakes[:first]) {
			tasks = append(tasks, coach.Retry(ctx, layout, moves, mistake))
		}
		return m.Out.Requesting(mode.Retry{Tasks: tasks, Onward: m.onward})
	})
}

func isSame(a, b review.Moment) bool {
	return reflect.TypeOf(a) == reflect.TypeOf(b) && a.Where() == b.Where()
}

// subjectOf returns the cell that Show why explains, or game.Outside, and the pattern at that place.
func subjectOf(moment review.Moment) (cell int, pattern solver.Pattern) {
	switch moment := moment.(type) {
	case review.Pause:
		return moment.Safe, moment.Pattern
	case review.Decision:
		if moment.Verdict.Kind == game.Avoidable {
			return moment.Verdict.Evidence, moment.Pattern
		}
		return moment.Cell, moment.Pattern
	}
	return game.Outside, ""
}

func (m *Mode) lessonOnShow() string {
	advice := m.report.Advise()
	pattern, guessing := advice.Pattern, advice.Cause == review.Guessing
	if moment := m.onShow(); moment != nil {
		d, _ := moment.(review.Decision)
		_, pattern = subjectOf(moment)
		guessing = d.Verdict.Kind == game.ForcedGuess
	}
	if guessing {
		return coach.GuessingLesson
	}
	return string(pattern)
}
