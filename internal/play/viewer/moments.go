package viewer

import (
	"context"
	"slices"

	"minesweeper/game"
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
		report, _ := review.AssessRecording(ctx, recording) // It fails only if it is cancelled, and is then dropped.
		return func() { m.takeReport(report) }
	})
}

func (m *Mode) takeReport(report *review.Report) {
	moments := report.KeyMoments()
	m.report, m.marked = report, moments[max(len(moments)-mostMoments, 0):] // The move that lost matters most.
	m.markMoment()
	if m.purpose != "" {
		m.showSummary()
	}
	if m.purpose == frame.Retry {
		m.Out.Request(frame.Retry)
	}
}

// showSummary goes to the first mistake, or to the end of a game that has none.
func (m *Mode) showSummary() {
	m.Out.Announce(m.spokenSummary())
	if first := slices.IndexFunc(m.marked, func(d review.Decision) bool { return d.IsMistake() }); first >= 0 {
		m.showMoment(m.marked[first])
	} else {
		m.goToEnd()
	}
}

func (m *Mode) showMoment(d review.Decision) { m.stopAt(d.Move, d.At) }

// onShow returns the key move that comes next, or else the one just made.
func (m *Mode) onShow() (review.Decision, bool) {
	next := m.playback.Index()
	for _, move := range []int{next, next - 1} {
		if i := slices.IndexFunc(m.marked, func(d review.Decision) bool { return d.Move == move }); i >= 0 {
			return m.marked[i], true
		}
	}
	return review.Decision{}, false
}

func (m *Mode) markMoment() {
	m.marks = frame.Marks{}
	switch d, found := m.onShow(); {
	case !found:
	case d.Kind == review.Proved:
		m.marks.Mark(frame.WasSafe, d.Verdict.Cell)
	case !d.IsMistake():
		m.marks.Mark(frame.Asked, d.Verdict.Cell)
	default:
		m.marks.MarkEvidence(d.Verdict)
		m.marks.Mark(frame.Risked, d.Verdict.Cell)
	}
}

func (m *Mode) reviewAction(command frame.Command) func() {
	if m.report == nil {
		return frame.When(command != frame.LearnPattern, func() { m.purpose = command })
	}
	switch command {
	case frame.Retry:
		return frame.When(len(m.mistakesToRetry()) > 0, m.retry)
	case frame.LearnPattern:
		lesson := m.lessonOnShow()
		return frame.When(lesson != "", m.Out.Requesting(mode.TakeLesson{Name: lesson}))
	}
	return m.showSummary
}

// mistakesToRetry begins with the one on show, and then has those after it and those before.
func (m *Mode) mistakesToRetry() []review.Decision {
	mistakes := slices.DeleteFunc(slices.Clone(m.marked), func(d review.Decision) bool { return !d.IsMistake() })
	shown, _ := m.onShow()
	first := max(slices.IndexFunc(mistakes, func(d review.Decision) bool { return d.Move == shown.Move }), 0)
	return slices.Concat(mistakes[first:], mistakes[:first])
}

func (m *Mode) retry() {
	var tasks []coach.Task
	for _, mistake := range m.mistakesToRetry() {
		tasks = append(tasks, coach.Retry(m.replay.Game, mistake))
	}
	m.Out.Request(mode.Retry{Tasks: tasks, Onward: m.onward})
}

// explain goes to just before a move, and explains the cell that its verdict rests on.
func (m *Mode) explain(d review.Decision) {
	m.goTo(d.Move, d.At)
	cell := d.Verdict.Cell
	if d.Verdict.Finding == game.Avoidable {
		cell = d.Verdict.Evidence
	}
	m.Advice.ExplainCell(cell)
}

func (m *Mode) lessonOnShow() string {
	advice := m.report.Advise()
	pattern, guessing := advice.Pattern, advice.Cause == review.Guessing
	if d, found := m.onShow(); found {
		pattern, guessing = d.Pattern, d.Verdict.Finding == game.ForcedGuess
	}
	if guessing {
		return coach.GuessingLesson
	}
	return string(pattern)
}
