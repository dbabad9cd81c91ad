package advice

import (
	"minesweeper/game"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// ShowProof lists a proof's steps, and draws the first. It frames the cell that was asked about, which may be game.Outside.
func (a *Advice) ShowProof(proof *explain.Explanation, asked int) {
	a.showProof(&partial.Proof{Explanation: proof}, asked)
}

// ShowReason is ShowProof after a miss. The mode has said that the cell is a mine, so this goes straight to why.
func (a *Advice) ShowReason(proof *explain.Explanation) {
	proof.DropAnswer()
	a.ShowProof(proof, proof.Cell)
	a.shown.isConcluded = proof.ProvesMine()
}

func (a *Advice) showProof(proof *partial.Proof, asked int) {
	shown := a.begin()
	shown.proof, shown.asked, shown.assumes = proof, asked, proof.Assumes
	a.showFirstPage()
}

func (a *Advice) showFirstPage() {
	a.out.Announce(a.shown.assumes.Condition(), frame.SpokenHeading(a.shown.patternLabel()))
	a.showPage(0)
	a.out.Announce(a.shown.proof.Warning().Spoken, a.riskNote())
}

// showPage draws one step, with only its own marks.
func (a *Advice) showPage(index int) {
	shown := a.current()
	if shown.proof == nil || index >= len(shown.proof.Pages) {
		return
	}
	page := shown.proof.Pages[index]
	shown.page, shown.marks = index, frame.MarksOf(a.board.Size(), page)
	if index == 0 {
		shown.marks.Mark(frame.FlagOnSafe, shown.proof.WrongFlag)
	}
	if shown.marks.At(shown.asked).Mark == frame.NoMark {
		shown.marks.Mark(frame.Asked, shown.asked)
	}
	if shown.marks.At(shown.hinted).Mark == frame.ProvedSafe { // Its own picture says so.
		shown.marks.Mark(frame.NoMark, shown.hinted)
	}

	out := a.out
	out.Announce(frame.SpokenHeading(stepTitle(index, len(shown.proof.Pages))), page.Words().Spoken)
	out.Spotlight = shown.proof.Cell
	if len(page.Clues) > 0 && page.Clues[0].Cell < a.board.Size().Cells() && (index > 0 || shown.proof.Cell == game.Outside) {
		out.Spotlight = page.Clues[0].Cell
	}
}

func (shown *answer) patternLabel() string {
	if shown.proof.Name != nil {
		return shown.proof.Name()
	}
	return frame.PatternLabel(shown.proof.Pattern)
}

func stepTitle(index, steps int) string {
	if steps == 1 {
		return ""
	}
	return text.Get("advice.step", "Step", index+1, "Steps", steps)
}

// Hint words the advice on show as a panel. It is nil if there is none. Where no cell is safe, it offers the best guess if the mode canGuess.
func (a *Advice) Hint(canGuess bool) *frame.Hint {
	shown, h := a.current(), new(frame.Hint)
	switch {
	case a.IsThinking():
		h.Headline = text.Get("advice.thinking")
	case shown.proof != nil:
		a.listSteps(shown, h)
	case shown.say != nil:
		saying := shown.say()
		h.Headline, h.Text = saying.Headline, saying.Shown
	case a.asking:
		saying := sayPickACell()
		h.Headline, h.Text = saying.Headline, saying.Shown
	default:
		return nil
	}

	switch {
	case a.asking:
		h.Main = a.out.Offer(frame.Escape, "offer.end_why")
	case shown.offersGuess && canGuess:
		h.Main = a.out.Offer(frame.BestGuess, "offer.best_guess")
	}
	return h
}

func (a *Advice) listSteps(shown *answer, h *frame.Hint) {
	h.Headline, h.Open = text.Get("advice.headline.nudge"), shown.page
	if shown.proof.Cell != game.Outside {
		h.Headline = shown.proof.Conclusion()
	}
	if shown.isConcluded {
		h.Headline = ""
	}
	h.Text = text.Sentences(shown.proof.Warning().Shown, a.riskNote())
	if shown.proof.Cell == game.Outside || shown.proof.Level == 0 { // Any other headline has the condition in it.
		h.Text = text.Sentences(shown.assumes.Condition(), h.Text)
	}
	h.Pattern = frame.Action{Label: shown.patternLabel(), Command: frame.LearnPattern, Do: frame.When(shown.proof.Pattern != "", a.out.Requesting(frame.LearnPattern))}
	for i, page := range shown.proof.Pages {
		words := page.Words()
		h.Steps = append(h.Steps, frame.HintStep{Title: stepTitle(i, len(shown.proof.Pages)), Text: words.Shown, Spoken: words.Spoken, Show: func() { a.showPage(i) }})
	}
}

// riskNote goes with a proof that gives only odds.
func (a *Advice) riskNote() string {
	if a.shown.proof.Level > 0 {
		return ""
	}
	return a.guessesNote()
}

// guessesNote says what odds mean where the mines can be moved.
func (a *Advice) guessesNote() string {
	switch a.Guesses {
	case game.Fair:
		return text.Get("advice.fair_note")
	case game.Strict:
		return text.Sentences(text.Get("advice.fair_note"), text.Get("game.punished"))
	}
	return ""
}
