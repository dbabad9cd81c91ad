package play

import (
	"cmp"
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/review"
	"minesweeper/internal/text"
)

// viewerReview is what a viewer knows of how well its game was played.
type viewerReview struct {
	work   task
	report *review.Report
	// marked are the decisions that the timeline has: the key moments, and every guess.
	marked []review.Decision
	sheet  Sheet
	// open shows the sheet beside the board.
	open bool
	// purpose is Review or Retry if that is to be done once the report is there.
	purpose Command
}

func (v *viewer) startReview() {
	played := v.player.Recording().Game
	layout, moves := played.Layout(), played.Moves()
	v.background(&v.review.work, fullWait, func(ctx context.Context) func() {
		report, _ := review.Assess(ctx, layout, moves) // It fails only if it is cancelled, and is then dropped.
		return func() { v.takeReport(report) }
	})
}

func (v *viewer) takeReport(report *review.Report) {
	r := &v.review
	r.report, r.marked = report, report.KeyMoments()
	for _, decision := range report.Decisions {
		if decision.Kind == review.GoodGuess && !decision.Lost {
			r.marked = append(r.marked, decision)
		}
	}
	slices.SortStableFunc(r.marked, func(a, b review.Decision) int { return cmp.Compare(a.Move, b.Move) })
	r.marked = slices.CompactFunc(r.marked, func(a, b review.Decision) bool { return a.Move == b.Move })
	r.sheet = v.newSheet()
	v.markMoment()
	if r.purpose != "" {
		v.showSummary()
	}
	if r.purpose == Retry {
		v.session.Do(Retry)
	}
}

// showSummary opens the sheet, and goes to the end of the game.
func (v *viewer) showSummary() {
	v.review.open = true
	v.goTo(v.player.Len(), v.player.Duration())
	v.session.announce(v.spokenSummary())
}

// momentOnShow returns the index of the marked move that comes next, or else of the one just made, or -1.
// The end of the game belongs to an open review's summary.
func (v *viewer) momentOnShow() int {
	moves := v.player.Index()
	if v.review.open && moves == v.player.Len() {
		return -1
	}
	if next := slices.IndexFunc(v.review.marked, func(d review.Decision) bool { return d.Move == moves }); next >= 0 {
		return next
	}
	return slices.IndexFunc(v.review.marked, func(d review.Decision) bool { return d.Move+1 == moves })
}

func (v *viewer) decisionOnShow() (review.Decision, bool) {
	if index := v.momentOnShow(); index >= 0 {
		return v.review.marked[index], true
	}
	return review.Decision{}, false
}

func (v *viewer) markMoment() {
	decision, found := v.decisionOnShow()
	switch {
	case !found || v.advice.isShown():
	case decision.Kind == review.Proved:
		v.advice.mark(decision.Verdict.Cell, WasSafe)
	default:
		v.advice.markVerdict(decision.Verdict)
		v.advice.mark(decision.Verdict.Cell, Risked)
	}
}

func (v *viewer) reviewAction(command Command) func() {
	report := v.review.report
	if report == nil {
		return when(command == Review || command == Retry, func() { v.review.purpose = command })
	}
	decision, onShow := v.decisionOnShow()
	switch command {
	case Retry:
		mistakes := slices.DeleteFunc(report.Mistakes(), func(d review.Decision) bool { return onShow && d.Move < decision.Move })
		return when(len(mistakes) > 0, func() { v.retry(mistakes) })
	case ShowProof:
		return when(onShow, func() { v.explainDecision(decision) })
	case DrillPattern:
		practice, found := v.choiceToPractise()
		return when(found && practice.Command == DrillPattern, practice.do)
	}
	return v.showSummary
}

// explainDecision goes to just before a move, and explains the cell that its verdict rests on.
func (v *viewer) explainDecision(decision review.Decision) {
	v.goTo(decision.Move, decision.At)
	cell := decision.Verdict.Cell
	if decision.Verdict.Finding == game.Avoidable {
		cell = decision.Verdict.Evidence
	}
	v.advice.explainCell(cell)
}

// choiceToPractise leads to what the report advises.
func (v *viewer) choiceToPractise() (practice choice, found bool) {
	s := v.session
	pattern, guessing := v.review.report.ToPractise()
	if guessing {
		return choice{offer(LearnPattern, "offer.learn_guessing"), func() { s.TakeLesson(coach.GuessingLesson) }}, true
	}
	return s.choiceToDrill(pattern), pattern != ""
}

func (v *viewer) lessonOnShow() string {
	if v.advice.isShown() || v.review.report == nil {
		return v.stage.lessonOnShow()
	}
	if decision, found := v.decisionOnShow(); found {
		return cmp.Or(string(decision.Pattern), coach.GuessingLesson)
	}
	pattern, guessing := v.review.report.ToPractise()
	if guessing {
		return coach.GuessingLesson
	}
	return string(pattern)
}

func (v *viewer) describeReview(f *Frame) {
	r := &v.review
	f.Busy, f.Playback.Moments = r.work.running(), r.sheet.Moments
	if r.report == nil {
		return
	}
	decision, onShow := v.decisionOnShow()
	switch {
	case onShow:
		f.Message = v.messageOf(decision)
	case r.open:
		f.Message = v.summary()
	default:
		f.Message.Text = r.report.Summary()
	}
	if !r.open {
		f.Offers = []Offer{offer(Review, "offer.review")}
		return
	}
	sheet := r.sheet
	sheet.Current = v.momentOnShow()
	f.Sheet, f.Figures, f.Offers = &sheet, nil, v.offersOfReview()
}

func (v *viewer) offersOfReview() []Offer {
	var offers []Offer
	decision, onShow := v.decisionOnShow()
	switch {
	case v.advice.isShown():
		return []Offer{offer(Review, "offer.summary")}
	case onShow && decision.Kind.IsMistake():
		return []Offer{offer(Retry, "offer.retry_one"), offer(ShowProof, "offer.show_proof"), offer(Review, "offer.summary")}
	case onShow:
		return []Offer{offer(ShowProof, "offer.show_proof"), offer(Review, "offer.summary")}
	case v.reviewAction(Retry) != nil:
		offers = append(offers, Offer{Command: Retry, Label: text.Get("offer.retry", "Count", len(v.review.report.Mistakes()))})
	}
	if practice, found := v.choiceToPractise(); found {
		offers = append(offers, practice.Offer)
	}
	return offers
}
