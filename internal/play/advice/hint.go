package advice

import (
	"context"
	"errors"

	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// GiveHint marks a cell that is provably safe, and shows why. It passes the proof to found, unless that is nil or the proof is only a reminder.
func (a *Advice) GiveHint(near int, found func(*explain.Explanation)) {
	a.findHint(near, func(hint *partial.Proof) {
		if hint.ProvesMine() {
			a.showProof(hint, hint.Cell)
			return
		}
		a.ShowHint(hint)
		if found != nil && hint.Pattern != "" {
			found(hint.Explanation)
		}
	})
}

// GiveNudge shows where to look, and the pattern's name.
func (a *Advice) GiveNudge(near int) {
	a.findHint(near, func(hint *partial.Proof) {
		hint.Pages, hint.Cell = []explain.Page{hint.Nudge()}, game.Outside
		a.showProof(hint, game.Outside)
	})
}

// findHint passes on the easiest proof of a safe cell, or says why there is none.
func (a *Advice) findHint(near int, found func(*partial.Proof)) {
	a.asking = false
	if a.askPuzzle((*puzzles.Solving).Hint, near, found) {
		return
	}
	find := (*partial.Position).Hint
	if a.Only != nil {
		find, near = (*partial.Position).Why, *a.Only
	}
	a.Think(func(ctx context.Context, p *partial.Position) func() {
		hint, err := find(p, ctx, near)
		switch {
		case errors.Is(err, solver.ErrNoSafeCell) && !p.HasCount():
			return func() { a.AskForMinesLeft("study.needs_count") }
		case err != nil:
			return func() { a.TellFailure(err) }
		}
		return func() { found(hint) }
	})
}

// AskForMinesLeft asks where the hint would be, after a message that says why.
func (a *Advice) AskForMinesLeft(why string, values ...any) {
	headline, question := "study.ask_left", "study.ask_left_help"
	if a.position().IsPart() {
		headline, question = "study.ask_all_covered", "study.ask_all_covered_help"
	}
	a.asking = false
	a.Tell(func() Saying {
		return Saying{text.Get(headline), explain.Plain(text.Sentences(text.Get(why, values...), text.Get(question)))}
	}, frame.Marks{})
	a.shown.asksForMinesLeft = true
}

// AsksForMinesLeft reports whether that question is on show.
func (a *Advice) AsksForMinesLeft() bool { return a.current().asksForMinesLeft }

// ShowHint offers a proof's safe cell. One that rests on an assumption is only marked as supposed.
func (a *Advice) ShowHint(hint *partial.Proof) {
	if hint.Assumes.IsMade() {
		a.showProof(hint, hint.Cell)
		return
	}
	shown := a.begin()
	shown.proof, shown.hinted, a.lastHint = hint, hint.Cell, hint.Explanation
	a.showFirstPage()
	if logrus.IsLevelEnabled(logrus.DebugLevel) {
		for _, page := range hint.Pages {
			logrus.WithField("level", hint.Level).Debug("deduction: " + page.Words().Spoken)
		}
	}
}

// TellFailure says why the solver has no answer.
func (a *Advice) TellFailure(err error) {
	isExact := errors.Is(err, solver.ErrNoSafeCell)
	if !isExact && !errors.Is(err, solver.ErrGaveUp) {
		a.Tell(Say("advice.failed", "Cause", err), frame.Marks{})
		return
	}
	isFair := a.Guesses != game.ByLuck
	a.Tell(func() Saying {
		if !isExact {
			return Saying{Words: explain.Plain(explain.NoSafeCell(false))}
		}
		words := text.Get("advice.must_guess")
		if isFair {
			words = text.Sentences(words, text.Get("advice.fair_note"))
		}
		return Saying{text.Get("advice.headline.no_hint"), explain.Plain(words)}
	}, frame.Marks{})
	a.shown.offersGuess = true
}

// GiveBestGuess marks the cell most likely to lead to a win. It never opens it.
func (a *Advice) GiveBestGuess() {
	size := a.board.Size()
	a.asking = false
	a.Think(func(ctx context.Context, p *partial.Position) func() {
		analysis, err := p.Analyze(ctx)
		switch {
		case err != nil:
			return func() { a.TellFailure(err) }
		case analysis.Probability == nil && len(analysis.Safe) == 0:
			return func() { a.AskForMinesLeft("study.count_helps") }
		}
		guess, mustGuess := analysis.BestGuess(ctx)
		if !mustGuess {
			return func() { a.Tell(Say("advice.no_guess_needed"), frame.Marks{}) }
		}
		isExact := analysis.Exact
		return func() {
			reason := func() explain.Words { return explain.Guess(size, guess, isExact) }
			if isExact && a.Guesses != game.ByLuck {
				reason = func() explain.Words { return fairGuessWords(size, guess.Cell) }
			}
			a.ShowGuess(analysis, guess.Cell, reason)
		}
	})
}

// fairGuessWords quotes no risk, as the mines would be moved.
func fairGuessWords(size game.Size, cell int) explain.Words {
	words := explain.Plain(text.Get("advice.fair_guess"))
	words.Spoken = text.Sentences(words.Spoken, text.Get("advice.marked_cell", "Place", text.Place(size, cell)))
	return words
}

// ShowGuess marks a cell as the best guess.
func (a *Advice) ShowGuess(analysis *partial.Analysis, cell int, reason func() explain.Words) {
	var marks frame.Marks
	marks.Mark(frame.Guess, cell)
	a.out.Spotlight = cell
	a.Tell(func() Saying {
		words := reason().Then(explain.Plain(analysis.Caveat()))
		if a.board.Tile(cell) == game.Flagged {
			words = words.Then(explain.Plain(text.Get("advice.guess_is_flagged")))
		}
		return Saying{text.Get("offer.best_guess"), words}
	}, marks)
	a.shown.assumes = analysis.Assumes
}
