package puzzle

import (
	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

func (a *attempt) panel() *stage.Task {
	m := a.mode
	p := &stage.Task{Hint: m.Advice.Hint()}
	p.Headline, p.Text = a.headline(), text.Get(a.task.Prompt)
	if p.Hint != nil && !m.source.isLesson { // The task is known by now, and the hint needs the room.
		p.Text = ""
	}
	switch {
	case a.praise != nil:
		p.Basics = a.praise()
		if a.proof != nil && p.Hint == nil {
			p.Others = append(p.Others, stage.Action{Label: text.Get("offer.show_proof"), Do: a.showProof})
		}
		p.Main = m.Offer(stage.Proceed, "offer.continue")
		return p
	case !m.isOpen():
		p.Main = m.Offer(stage.Proceed, "offer.continue")
		return p
	case a.objection != nil && p.Hint != nil:
		p.Headline, p.Tone, p.Text = text.Get("puzzle.try_again"), stage.Poor, a.objection()
	}
	p.Others = a.offersOfHelp()
	if m.Advice.Hinted() != game.Outside {
		p.Main = m.Offer(stage.GiveHint, "offer.open_safe")
	} else if p.Hint != nil {
		p.Main = p.Hint.Main
	}
	return p
}

func (a *attempt) headline() string {
	switch {
	case a.mode.source.isLesson:
		return a.mode.source.title()
	case a.task.Goal == coach.FindMine:
		return text.Get("puzzle.headline.mine")
	case a.task.Goal == coach.Guess:
		return text.Get("puzzle.headline.guess")
	}
	return text.Get("puzzle.headline.safe")
}

func (a *attempt) praiseOfProof() stage.Basics {
	praise := stage.Basics{Headline: text.Get("puzzle.right"), Tone: stage.Good}
	switch {
	case a.missed:
		praise.Text = text.Get("puzzle.after_a_miss")
	case a.helped:
		praise.Text = text.Get("puzzle.with_help")
	default:
		praise.Text = text.Get("puzzle.found_in", "Time", text.Seconds(a.took, 1))
	}
	if learn := a.mode.Action(stage.LearnPattern); learn != nil {
		praise.Others = []stage.Action{{Label: stage.PatternLabel(a.proof.Pattern), Command: stage.LearnPattern, Do: learn}}
	}
	return praise
}
