package viewer

import (
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

var kindSigns = map[review.Kind]frame.Sign{
	review.Proved: frame.LongThink, review.GoodGuess: frame.AboutEqual,
	review.PoorGuess: frame.Warning, review.NeedlessRisk: frame.Warning, review.Blunder: frame.Wrong,
}

func (m *Mode) reviewPanel() frame.Panel {
	if m.report == nil {
		return &frame.Notice{Basics: frame.Basics{Headline: text.Get("viewer.reviewing")}}
	}
	p := &frame.Review{Moves: frame.MovesOf(m.report), Moments: m.moments(), Advice: m.report.AdviceText()}
	p.Times = frame.TimeBars(review.Times(m.report.Patterns))
	p.Headline = p.Moves.Headline
	if mistakes := len(m.mistakesToRetry()); mistakes > 0 {
		p.Main, p.Practise = m.Out.Offer(frame.Retry, "offer.retry", "Count", mistakes), m.practice()
	} else {
		p.Main = m.practice()
	}
	return p
}

// practice leads to what the report advises. It has no label if there is nothing.
func (m *Mode) practice() frame.Action {
	advice := m.report.Advise()
	next, hasNext := coach.StepUp(m.replay.Dealing)
	switch {
	case advice.Cause == review.Guessing:
		return m.Out.Offer(mode.TakeLesson{Name: coach.GuessingLesson}, "offer.learn_guessing")
	case advice.Pattern != "":
		return m.Out.Offer(mode.Drill{Pattern: advice.Pattern}, "offer.drill", "Name", explain.PatternName(advice.Pattern))
	case advice.Cause == review.Haste:
		return m.Out.Offer(frame.Puzzles, "offer.puzzles")
	case m.report.IsFlawless() && hasNext:
		return m.Out.Offer(mode.Play{Dealing: next, Keep: true}, "offer.step_up", "Board", text.Dealing(next))
	case m.report.IsFlawless():
		return m.Out.Offer(frame.Puzzles, "offer.puzzles")
	}
	return frame.Action{}
}

// onward is what is offered after a retry.
func (m *Mode) onward() []frame.Action {
	back := frame.Action{Label: text.Get("offer.back_to_review"), Command: frame.ReviewGame, Do: m.Out.Requesting(mode.Show{Mode: m})}
	return []frame.Action{back, m.practice()}
}

func (m *Mode) moments() (moments []frame.Moment) {
	shown, isOneShown := m.onShow()
	for _, d := range m.marked {
		moment := frame.Moment{
			At: d.At, Sign: kindSigns[d.Kind], Title: d.Title(), Time: text.Seconds(d.At, 1),
			IsOpen: isOneShown && d.Move == shown.Move, Show: func() { m.showMoment(d) },
		}
		if d.IsMistake() {
			moment.Tone = frame.ToneOf(d.Kind)
		}
		if moment.IsOpen {
			moment.Text, moment.Spoken, moment.Links = m.report.MomentWords(m.Size(), d).Shown, m.spoken(d), m.links(d)
		}
		moments = append(moments, moment)
	}
	return moments
}

func (m *Mode) links(d review.Decision) []frame.Action {
	if d.Blind {
		return nil
	}
	links := []frame.Action{{Label: text.Get("offer.show_proof"), Do: func() { m.explain(d) }}}
	if d.Pattern != "" {
		links = append(links, frame.Action{Label: frame.PatternLabel(d.Pattern), Do: m.reviewAction(frame.LearnPattern)})
	}
	return links
}

func (m *Mode) spoken(d review.Decision) string {
	size := m.Size()
	return text.Sentences(
		text.Get("viewer.move_at", "Move", d.Move+1, "Place", text.Place(size, d.Verdict.Cell)),
		frame.SpokenHeading(d.Title()), m.report.MomentWords(size, d).Spoken, frame.SpokenHeading(frame.PatternLabel(d.Pattern)),
	)
}

func (m *Mode) spokenMoment() string {
	if d, found := m.onShow(); found {
		return m.spoken(d)
	}
	return ""
}

func (m *Mode) spokenSummary() string {
	return text.Sentences(frame.SpokenHeading(m.report.Headline()), m.report.Cost(), m.report.AdviceText())
}
