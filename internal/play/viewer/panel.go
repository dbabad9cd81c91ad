package viewer

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

var kindSigns = map[review.Kind]frame.Sign{
	review.GoodGuess: frame.AboutEqual, review.PoorGuess: frame.Warning, review.NeedlessRisk: frame.Warning, review.Blunder: frame.Wrong,
}

func (m *Mode) reviewPanel() frame.Panel {
	if m.reviewing.IsRunning() {
		return &frame.Notice{Basics: frame.Basics{Headline: text.Get("viewer.reviewing")}}
	}
	if m.report == nil {
		return &frame.Notice{Basics: frame.Basics{Headline: text.Get("viewer.review_cancelled"), Main: m.Out.Offer(frame.ReviewGame, "offer.review")}}
	}
	advice := m.report.Advise()
	p := &frame.Review{Moves: frame.MovesOf(m.report), Moments: m.cards(m.costliestFirst(advice)), Split: m.timeSplit()}
	p.Advice, p.AlsoAdvice = m.report.AdviceText(), m.report.AlsoAdvise().Words()
	if m.isChosen(review.Pauses) { // They have their cards under the part's.
		p.Moments = slices.DeleteFunc(p.Moments, func(card frame.Moment) bool { return card.Sign == frame.LongThink })
	}
	p.Times, p.Headline = frame.TimeBars(review.Times(m.report.Patterns)), p.Moves.Headline
	p.LeadsWithTime, p.Main = advice.Cause == review.SlowHabit, m.practice()
	if mistakes := len(m.mistakes()); mistakes > 0 {
		p.Practise = m.Out.Offer(frame.Retry, "offer.retry", "Count", mistakes)
		if !p.LeadsWithTime {
			p.Main, p.Practise = p.Practise, p.Main
		}
	}
	return p
}

// costliestFirst returns the key moments, led by the mistake that the advice is about.
func (m *Mode) costliestFirst(advice review.Advice) []review.Moment {
	i := slices.IndexFunc(m.keyMoments, func(moment review.Moment) bool { return advice.Mistake.IsMistake() && isSame(moment, advice.Mistake) })
	if i < 0 {
		return m.keyMoments
	}
	return slices.Concat(m.keyMoments[i:i+1], m.keyMoments[:i], m.keyMoments[i+1:])
}

// practice leads to what the report advises. It has no label if there is nothing.
func (m *Mode) practice() frame.Action {
	advice := m.report.Advise()
	if advice.Cause == review.Haste || advice.Cause == review.WrongFlag { // The retry is their practice.
		advice = m.report.AlsoAdvise()
	}
	next, hasNext := m.stepUp()
	switch {
	case advice.Cause == review.Guessing:
		return m.Out.Offer(mode.TakeLesson{Name: coach.GuessingLesson}, "offer.learn_guessing")
	case advice.Cause == review.SlowHabit:
		return m.Out.Offer(mode.PracticeFor(advice.Habit.Kind))
	case advice.Pattern != "":
		return m.Out.Offer(mode.Drill{Pattern: advice.Pattern}, "offer.drill", "Name", explain.PatternName(advice.Pattern))
	case m.report.IsFlawless() && hasNext:
		return m.Out.Offer(mode.Play{Dealing: next, Keep: true}, "offer.step_up", "Board", text.Dealing(next))
	case m.report.IsFlawless():
		return m.Out.Offer(frame.Puzzles, "offer.puzzles")
	}
	return frame.Action{}
}

// stepUp changes the games to come, so it follows only a game by the player's own rules, and never leads to a smaller board than theirs.
func (m *Mode) stepUp() (game.Dealing, bool) {
	played, own := m.replay.Dealing, m.Settings().Dealing
	next, hasNext := coach.StepUp(played)
	return next, hasNext && m.replay.File == "" && played.FirstClick == own.FirstClick && (next.Grade != game.Random || next.Mines > own.Mines)
}

// onward is what is offered after a retry.
func (m *Mode) onward() []frame.Action {
	back := frame.Action{Label: text.Get("offer.back_to_review"), Command: frame.ReviewGame, Do: m.Out.Requesting(mode.Show{Mode: m})}
	return []frame.Action{back, m.practice()}
}

func (m *Mode) cards(moments []review.Moment) (cards []frame.Moment) {
	shown := m.onShow()
	for _, moment := range moments {
		at := moment.Where().At
		card := frame.Moment{
			At: at, Sign: frame.AboutEqual, Title: moment.Title(), Time: text.Seconds(at, 1),
			IsOpen: isSame(moment, shown), Show: func() { m.showMoment(moment) },
		}
		switch moment := moment.(type) {
		case review.Pause:
			card.Sign = frame.LongThink
		case review.Detour:
			card.Sign = frame.Shortcut
		case review.Decision:
			if card.Sign = kindSigns[moment.Kind]; moment.IsMistake() {
				card.Tone = frame.ToneOf(moment.Kind)
			}
		}
		if card.IsOpen {
			card.Text, card.Spoken, card.Links = moment.Words(m.Size()).Shown, m.spokenMoment(), m.links(moment)
		}
		cards = append(cards, card)
	}
	return cards
}

func (m *Mode) links(moment review.Moment) (links []frame.Action) {
	cell, pattern := subjectOf(moment)
	if cell != game.Outside {
		links = append(links, frame.Action{Label: text.Get("offer.show_proof"), Do: func() {
			m.goTo(moment.Where().Move, moment.Where().At)
			m.Advice.ExplainCell(cell)
		}})
	}
	if pattern != "" {
		links = append(links, frame.Action{Label: frame.PatternLabel(pattern), Do: m.reviewAction(frame.LearnPattern)})
	}
	return links
}

func (m *Mode) spokenMoment() string {
	moment := m.onShow()
	if moment == nil {
		return ""
	}
	d, _ := moment.(review.Decision)
	return text.Sentences(
		text.Get("viewer.move_at", "Move", moment.Where().Move+1, "Place", text.Place(m.Size(), moment.Where().Cell)),
		frame.SpokenHeading(moment.Title()), moment.Words(m.Size()).Spoken, frame.SpokenHeading(frame.PatternLabel(d.Pattern)),
	)
}

func (m *Mode) spokenSummary() string {
	return text.Sentences(frame.SpokenHeading(m.report.Headline()), m.report.Cost(), m.report.AdviceText(), m.report.AlsoAdvise().Words())
}
