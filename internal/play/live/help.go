package live

import (
	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// helpAction leaves Why? to the session, once there is something to ask about.
func (m *Mode) helpAction(command frame.Command) func() {
	switch {
	case command == frame.ShowOdds:
		return func() { m.toggleHelp(m.Advice.ShowsOdds(), m.Advice.ToggleOdds) }
	case command == frame.GiveHint && m.Advice.Hinted() != game.Outside:
		return func() { m.OpenHinted(m.Move) }
	case m.match.safeStart() != game.Outside:
		return m.offerStart
	case command == frame.BestGuess:
		return func() { m.WithHelp(m.Advice.GiveBestGuess) }
	case command == frame.Nudge:
		return func() { m.WithHelp(func() { m.Advice.GiveNudge(m.match.lastCell()) }) }
	case command == frame.GiveHint:
		return m.giveHint
	}
	return nil
}

func (m *Mode) giveHint() {
	if !m.Advice.IsThinking() {
		m.WithHelp(func() { m.Advice.GiveHint(m.match.lastCell(), m.noteMiss) })
	}
}

// noteMiss counts a hint that was asked for against its pattern, once a position.
func (m *Mode) noteMiss(hint *explain.Explanation) {
	if now := m.Version(); now != m.missedAt {
		m.missedAt = now
		m.Learning.NoteHint(hint.Pattern, m.Now())
	}
}

// WithHelp is free before the first click, when there is nothing to tell.
func (m *Mode) WithHelp(give func()) {
	if m.match.game.Status() == game.Ready {
		give()
		return
	}
	m.afterLosingRank(give)
}

// afterLosingRank makes the game an assisted one. It asks first if that costs the day's ranked try.
func (m *Mode) afterLosingRank(then func()) {
	g := m.match
	makeAssisted(m.Out, []*match{g}, func() {
		if m.match == g {
			then()
		}
	})
}

// toggleHelp is for help that stays on, and so costs the rank even before the first click. It says when it has.
func (m *Mode) toggleHelp(isOn bool, toggle func()) {
	if isOn {
		toggle()
		return
	}
	wasRanked := m.match.record.Ranked()
	m.afterLosingRank(func() {
		toggle()
		if wasRanked {
			m.Out.Tell(text.Get("game.now_assisted"))
		}
	})
}

func (m *Mode) offerStart() {
	id := "advice.start_anywhere"
	if m.match.game.Layout() != nil {
		id = "advice.start_here"
	}
	m.Spotlight(m.match.safeStart())
	m.Advice.OfferStart(m.match.safeStart(), advice.Say(id))
}
