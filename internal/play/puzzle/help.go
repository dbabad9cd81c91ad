package puzzle

import (
	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

func (a *attempt) nudge() {
	a.nudged, a.objection = true, nil
	a.mode.Advice.GiveNudge(a.task.Near)
}

// hint marks a safe cell and then opens it, as in a game. Where a lesson wants certain cells, it goes to the next of them.
func (a *attempt) hint() {
	m := a.mode
	a.noteHelp()
	a.objection = nil
	for _, cell := range a.task.Targets {
		if a.game.Tile(cell) == game.Covered || a.task.Goal == coach.Chord {
			m.Input.PlaceCursor(cell)
			m.Out.Tell(text.Get("puzzle.at_cursor"), text.Get("puzzle.how_to."+string(a.task.Goal)))
			return
		}
	}
	switch {
	case a.task.Goal == coach.FindMine:
		m.Advice.GiveHint(a.task.Near, nil)
		m.Input.PlaceCursor(*a.task.Answer)
		m.Out.Tell(text.Get("puzzle.how_to.flag"))
	case m.Advice.Hinted() == game.Outside:
		m.Advice.GiveHint(a.task.Near, nil)
	default:
		m.Advice.OpenHinted(a.move)
	}
}

// showProof takes the answer back, to show why it was safe.
func (a *attempt) showProof() {
	if a.game.Tile(a.proof.Cell).IsNumber() {
		a.game.Apply(game.Move{Action: game.Undo})
		a.undos++
	}
	a.mode.Advice.ShowProof(a.proof, a.proof.Cell)
}

// offersOfHelp leads from the lighter help to the heavier: a nudge, then the hint; the odds, then the best guess.
func (a *attempt) offersOfHelp() (offers []stage.Action) {
	m := a.mode
	if len(a.task.Targets) > 0 || m.isTimed() {
		return nil
	}
	switch {
	case m.Advice.Hinted() != game.Outside:
	case a.task.Goal == coach.Guess && !m.Advice.ShowsOdds():
		offers = append(offers, m.Offer(stage.ShowOdds, "offer.odds"))
	case a.task.Goal == coach.Guess:
		offers = append(offers, m.Offer(stage.BestGuess, "offer.best_guess"))
	case a.nudged:
		offers = append(offers, m.Offer(stage.GiveHint, "offer.full_hint"))
	default:
		offers = append(offers, m.Offer(stage.Nudge, "offer.nudge"))
	}
	switch {
	case a.ideas != nil && m.Advice.Hinted() == game.Outside:
		offers = append(offers, stage.Action{Label: text.Get("offer.give_up"), Do: a.giveUp})
	case a.ideas == nil && a.task.Goal != coach.Clear:
		offers = append(offers, stage.Action{Label: text.Get("offer.skip"), Do: a.skip})
	}
	return offers
}
