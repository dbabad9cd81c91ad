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
	f := a.begin()
	f.proof, f.asked, f.assumes = proof, asked, proof.Assumes
	a.showFirstPage()
}

func (a *Advice) showFirstPage() {
	a.out.Announce(a.shown.assumes.Condition(), frame.SpokenHeading(a.shown.patternLabel()))
	a.showPage(0)
	a.out.Announce(a.shown.proof.Warning().Spoken, a.riskNote())
}

// showPage draws one step, with only its own marks.
func (a *Advice) showPage(index int) {
	f := a.current()
	if f == nil || f.proof == nil || index >= len(f.proof.Pages) {
		return
	}
	page := f.proof.Pages[index]
	f.page, f.marks = index, frame.MarksOf(a.board.Size(), page)
	if index == 0 {
		f.marks.Mark(frame.FlagOnSafe, f.proof.WrongFlag)
	}
	if f.marks.At(f.asked).Mark == frame.NoMark {
		f.marks.Mark(frame.Asked, f.asked)
	}
	if f.marks.At(f.hinted).Mark == frame.ProvedSafe { // Its own picture says so.
		f.marks.Mark(frame.NoMark, f.hinted)
	}

	out := a.out
	out.Announce(frame.SpokenHeading(stepTitle(index, len(f.proof.Pages))), page.Words().Spoken)
	out.Spotlight = f.proof.Cell
	if len(page.Clues) > 0 && page.Clues[0].Cell < a.board.Size().Cells() && (index > 0 || f.proof.Cell == game.Outside) {
		out.Spotlight = page.Clues[0].Cell
	}
}

func (f *answer) patternLabel() string {
	if f.proof.Name != nil {
		return f.proof.Name()
	}
	return frame.PatternLabel(f.proof.Pattern)
}

func stepTitle(index, steps int) string {
	if steps == 1 {
		return ""
	}
	return text.Get("advice.step", "Step", index+1, "Steps", steps)
}

// Hint words the advice on show as a panel. It is nil if there is none. Where no cell is safe, it offers the best guess if the mode canGuess.
func (a *Advice) Hint(canGuess bool) *frame.Hint {
	f, h := a.current(), new(frame.Hint)
	switch {
	case a.IsThinking():
		h.Headline = text.Get("advice.thinking")
	case f != nil && f.proof != nil:
		a.listSteps(f, h)
	case f != nil && f.say != nil:
		saying := f.say()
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
	case f != nil && f.offersGuess && canGuess:
		h.Main = a.out.Offer(frame.BestGuess, "offer.best_guess")
	}
	return h
}

func (a *Advice) listSteps(f *answer, h *frame.Hint) {
	h.Headline, h.Open = text.Get("advice.headline.nudge"), f.page
	if f.proof.Cell != game.Outside {
		h.Headline = f.proof.Conclusion()
	}
	if f.isConcluded {
		h.Headline = ""
	}
	h.Text = text.Sentences(f.proof.Warning().Shown, a.riskNote())
	if f.proof.Cell == game.Outside || f.proof.Level == 0 { // Any other headline has the condition in it.
		h.Text = text.Sentences(f.assumes.Condition(), h.Text)
	}
	h.Pattern = frame.Action{Label: f.patternLabel(), Command: frame.LearnPattern, Do: frame.When(f.proof.Pattern != "", a.out.Requesting(frame.LearnPattern))}
	for i, page := range f.proof.Pages {
		words := page.Words()
		h.Steps = append(h.Steps, frame.HintStep{Title: stepTitle(i, len(f.proof.Pages)), Text: words.Shown, Spoken: words.Spoken, Show: func() { a.showPage(i) }})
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
