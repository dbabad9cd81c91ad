package viewer

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/stage"
)

// mostMoments keeps a game with thousands of guesses from making thousands of cards.
const mostMoments = 40

// reviewer is what a viewer knows of how well its game was played.
type reviewer struct {
	mode   *Mode
	work   stage.Job
	report *review.Report
	// marked are the key moments, and marks those of the one on show.
	marked []review.Decision
	marks  stage.Marks
	// purpose is ReviewGame or Retry if that is to be done once the report is there.
	purpose stage.Command
}

func (r *reviewer) start() {
	recording := r.mode.replay.Recording
	r.mode.Background(&r.work, stage.FullWait, func(ctx context.Context) func() {
		report, _ := review.AssessRecording(ctx, recording) // It fails only if it is cancelled, and is then dropped.
		return func() { r.take(report) }
	})
}

func (r *reviewer) take(report *review.Report) {
	moments := report.KeyMoments()
	r.report, r.marked = report, moments[max(len(moments)-mostMoments, 0):] // The move that lost matters most.
	r.markMoment()
	if r.purpose != "" {
		r.showSummary()
	}
	if r.purpose == stage.Retry {
		r.mode.Requests.Do(stage.Retry)
	}
}

// showSummary goes to the first mistake, or to the end of a game that has none.
func (r *reviewer) showSummary() {
	r.mode.Out.Announce(r.spokenSummary())
	if first := slices.IndexFunc(r.marked, func(d review.Decision) bool { return d.IsMistake() }); first >= 0 {
		r.show(r.marked[first])
	} else {
		r.mode.playback.goToEnd()
	}
}

func (r *reviewer) show(d review.Decision) { r.mode.playback.stopAt(d.Move, d.At) }

// onShow returns the key move that comes next, or else the one just made.
func (r *reviewer) onShow() (review.Decision, bool) {
	next := r.mode.player.Index()
	for _, move := range []int{next, next - 1} {
		if i := slices.IndexFunc(r.marked, func(d review.Decision) bool { return d.Move == move }); i >= 0 {
			return r.marked[i], true
		}
	}
	return review.Decision{}, false
}

func (r *reviewer) markMoment() {
	r.marks = stage.Marks{}
	switch d, found := r.onShow(); {
	case !found:
	case d.Kind == review.Proved:
		r.marks.Mark(stage.WasSafe, d.Verdict.Cell)
	case !d.IsMistake():
		r.marks.Mark(stage.Asked, d.Verdict.Cell)
	default:
		r.marks.MarkEvidence(d.Verdict)
		r.marks.Mark(stage.Risked, d.Verdict.Cell)
	}
}

func (r *reviewer) action(command stage.Command) func() {
	if r.report == nil {
		return stage.When(command != stage.LearnPattern, func() { r.purpose = command })
	}
	switch command {
	case stage.Retry:
		return stage.When(len(r.mistakesToRetry()) > 0, r.retry)
	case stage.LearnPattern:
		lesson := r.lessonOnShow()
		return stage.When(lesson != "", func() { r.mode.Requests.TakeLesson(lesson) })
	}
	return r.showSummary
}

// mistakesToRetry begins with the one on show, and then has those after it and those before.
func (r *reviewer) mistakesToRetry() []review.Decision {
	mistakes := slices.DeleteFunc(slices.Clone(r.marked), func(d review.Decision) bool { return !d.IsMistake() })
	shown, _ := r.onShow()
	first := max(slices.IndexFunc(mistakes, func(d review.Decision) bool { return d.Move == shown.Move }), 0)
	return slices.Concat(mistakes[first:], mistakes[:first])
}

func (r *reviewer) retry() {
	m := r.mode
	var tasks []coach.Task
	for _, mistake := range r.mistakesToRetry() {
		tasks = append(tasks, coach.Retry(m.replay.Game, mistake))
	}
	m.Requests.Retry(tasks, r.onward)
}

// explain goes to just before a move, and explains the cell that its verdict rests on.
func (r *reviewer) explain(d review.Decision) {
	r.mode.playback.goTo(d.Move, d.At)
	cell := d.Verdict.Cell
	if d.Verdict.Finding == game.Avoidable {
		cell = d.Verdict.Evidence
	}
	r.mode.Advice.ExplainCell(cell)
}

func (r *reviewer) lessonOnShow() string {
	advice := r.report.Advise()
	pattern, guessing := advice.Pattern, advice.Cause == review.Guessing
	if d, found := r.onShow(); found {
		pattern, guessing = d.Pattern, d.Verdict.Finding == game.ForcedGuess
	}
	if guessing {
		return coach.GuessingLesson
	}
	return string(pattern)
}
