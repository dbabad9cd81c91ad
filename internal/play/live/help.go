package live

import (
	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// helper gives the solver's advice in the live game, and charges for it.
type helper struct {
	mode *Mode
	// missedAt is the last position whose hint was counted as a miss.
	missedAt stage.Version
}

func (h *helper) give(command stage.Command) {
	m, advice := h.mode, &h.mode.Advice
	switch {
	case command == stage.ShowOdds:
		h.toggleOdds()
	case command == stage.GiveHint && advice.Hinted() != game.Outside:
		advice.OpenHinted(m.Move)
	case m.match.safeStart() != game.Outside:
		h.offerStart()
	case command == stage.Why:
		advice.AskWhy()
	case command == stage.BestGuess:
		advice.GiveBestGuess()
	case command == stage.Nudge:
		advice.GiveNudge(m.match.lastCell())
	case !advice.IsThinking():
		advice.GiveHint(m.match.lastCell(), h.noteMiss)
	}
}

// noteMiss counts a hint that was asked for against its pattern, once a position.
func (h *helper) noteMiss(hint *explain.Explanation) {
	if now := h.mode.Version(); now != h.missedAt {
		h.missedAt = now
		h.mode.Learning.NoteDrill(hint.Pattern, false, 0, h.mode.Now())
	}
}

// withHelp is free before the first click, when there is nothing to tell.
func (h *helper) withHelp(give func()) {
	if h.mode.match.game.Status() == game.Ready {
		give()
		return
	}
	h.afterLosingRank(give)
}

// afterLosingRank makes the game an assisted one. It asks first if that costs the day's ranked try.
func (h *helper) afterLosingRank(then func()) {
	m, g := h.mode, h.mode.match
	m.Exposure.makeAssisted([]*match{g}, func() {
		if m.match == g {
			then()
		}
	})
}

// toggleOdds costs the rank even before the first click, as the odds stay on.
func (h *helper) toggleOdds() {
	m := h.mode
	if m.Advice.ShowsOdds() {
		m.Advice.ToggleOdds()
		return
	}
	wasRanked := m.match.record.Ranked()
	h.afterLosingRank(func() {
		m.Advice.ToggleOdds()
		if wasRanked {
			m.Out.Tell(text.Get("game.now_assisted"))
		}
	})
}

func (h *helper) offerStart() {
	id := "advice.start_anywhere"
	if h.mode.match.game.Layout() != nil {
		id = "advice.start_here"
	}
	h.mode.Advice.OfferStart(h.mode.match.safeStart(), stage.Say(id))
}
