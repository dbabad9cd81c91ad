package viewer

import (
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

var kindSigns = map[review.Kind]stage.Sign{
	review.Proved: stage.LongThink, review.GoodGuess: stage.AboutEqual,
	review.PoorGuess: stage.Warning, review.NeedlessRisk: stage.Warning, review.Blunder: stage.Wrong,
}

func (r *reviewer) panel() stage.Panel {
	if r.report == nil {
		return &stage.Notice{Basics: stage.Basics{Headline: text.Get("viewer.reviewing")}}
	}
	p := &stage.Review{Moves: stage.MovesOf(r.report), Moments: r.moments(), Advice: r.report.AdviceText()}
	p.Times = stage.TimeBars(review.Times(r.report.Patterns))
	p.Headline = p.Moves.Headline
	if mistakes := len(r.mistakesToRetry()); mistakes > 0 {
		p.Main, p.Practise = r.mode.Offer(stage.Retry, "offer.retry", "Count", mistakes), r.practice()
	} else {
		p.Main = r.practice()
	}
	return p
}

// practice leads to what the report advises. It has no label if there is nothing.
func (r *reviewer) practice() stage.Action {
	requests := r.mode.Requests
	advice := r.report.Advise()
	next, hasNext := coach.StepUp(r.mode.replay.Dealing)
	switch {
	case advice.Cause == review.Guessing:
		return stage.Action{Label: text.Get("offer.learn_guessing"), Do: func() { requests.TakeLesson(coach.GuessingLesson) }}
	case advice.Pattern != "":
		return stage.Action{Label: text.Get("offer.drill", "Name", explain.PatternName(advice.Pattern)), Do: func() { requests.Drill(advice.Pattern) }}
	case advice.Cause == review.Haste:
		return r.mode.Offer(stage.Puzzles, "offer.puzzles")
	case r.report.IsFlawless() && hasNext:
		return stage.Action{Label: text.Get("offer.step_up", "Board", text.Dealing(next)), Do: func() { requests.Choose(next) }}
	case r.report.IsFlawless():
		return r.mode.Offer(stage.Puzzles, "offer.puzzles")
	}
	return stage.Action{}
}

// onward is what is offered after a retry.
func (r *reviewer) onward() []stage.Action {
	back := stage.Action{Label: text.Get("offer.back_to_review"), Command: stage.ReviewGame, Do: func() { r.mode.Requests.Show(r.mode) }}
	return []stage.Action{back, r.practice()}
}

func (r *reviewer) moments() (moments []stage.Moment) {
	shown, isOneShown := r.onShow()
	for _, d := range r.marked {
		moment := stage.Moment{
			At: d.At, Sign: kindSigns[d.Kind], Title: d.Title(), Time: text.Seconds(d.At, 1),
			IsOpen: isOneShown && d.Move == shown.Move, Show: func() { r.show(d) },
		}
		if d.IsMistake() {
			moment.Tone = stage.ToneOf(d.Kind)
		}
		if moment.IsOpen {
			moment.Text, moment.Spoken, moment.Links = r.report.MomentWords(r.mode.Size(), d).Shown, r.spoken(d), r.links(d)
		}
		moments = append(moments, moment)
	}
	return moments
}

func (r *reviewer) links(d review.Decision) []stage.Action {
	if d.Blind {
		return nil
	}
	links := []stage.Action{{Label: text.Get("offer.show_proof"), Do: func() { r.explain(d) }}}
	if d.Pattern != "" {
		links = append(links, stage.Action{Label: stage.PatternLabel(d.Pattern), Do: r.action(stage.LearnPattern)})
	}
	return links
}

func (r *reviewer) spoken(d review.Decision) string {
	size := r.mode.Size()
	return text.Sentences(
		text.Get("viewer.move_at", "Move", d.Move+1, "Place", text.Place(size, d.Verdict.Cell)),
		stage.SpokenHeading(d.Title()), r.report.MomentWords(size, d).Spoken, stage.SpokenHeading(stage.PatternLabel(d.Pattern)),
	)
}

func (r *reviewer) spokenMoment() string {
	if d, found := r.onShow(); found {
		return r.spoken(d)
	}
	return ""
}

func (r *reviewer) spokenSummary() string {
	return text.Sentences(stage.SpokenHeading(r.report.Headline()), r.report.Cost(), r.report.AdviceText())
}
