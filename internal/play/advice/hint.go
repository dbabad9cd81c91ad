package advice

import (
	"context"
	"errors"

	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// GiveHint marks a cell that is provably safe, and shows why. It passes the proof to found, unless that is nil.
func (a *Advice) GiveHint(near int, found func(*explain.Explanation)) {
	a.findHint(near, func(hint *explain.Explanation) {
		if hint.ProvesMine() {
			a.ShowProof(hint, hint.Cell)
			return
		}
		a.ShowHint(hint)
		if found != nil {
			found(hint)
		}
	})
}

// GiveNudge shows where to look, and the pattern's name.
func (a *Advice) GiveNudge(near int) {
	a.findHint(near, func(hint *explain.Explanation) {
		nudge := *hint
		nudge.Pages, nudge.Cell = []explain.Page{hint.Nudge()}, game.Outside
		a.ShowProof(&nudge, game.Outside)
	})
}

// findHint passes on the easiest proof of a safe cell, or says why there is none.
func (a *Advice) findHint(near int, found func(*explain.Explanation)) {
	find := explain.Hint
	if a.Only != nil {
		find, near = explain.Why, *a.Only
	}
	a.ask(func(ctx context.Context, p *game.Position) func() {
		hint, err := find(ctx, p.Position, p.Flags, near)
		if err != nil {
			return func() { a.TellFailure(err) }
		}
		return func() { found(hint) }
	})
}

// ask is Think for other help than Why?, which it ends.
func (a *Advice) ask(work func(context.Context, *game.Position) func()) {
	a.asking = false
	a.Think(work)
}

// MovesToOpenHinted is Hint's second press. It first takes any flag off the cell.
func (a *Advice) MovesToOpenHinted() []game.Move {
	open := game.Move{Action: game.Open, Cell: a.Hinted()}
	if a.board.Tile(open.Cell) == game.Flagged {
		return []game.Move{{Action: game.Flag, Cell: open.Cell}, open}
	}
	return []game.Move{open}
}

// ShowHint offers a proof's safe cell.
func (a *Advice) ShowHint(hint *explain.Explanation) {
	f := a.begin()
	f.proof, f.hinted = hint, hint.Cell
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
	a.ask(func(ctx context.Context, p *game.Position) func() {
		analysis, err := solver.Analyze(ctx, p.Position, solver.DefaultLimit)
		if err != nil {
			return func() { a.TellFailure(err) }
		}
		guess, mustGuess := analysis.BestGuess(ctx)
		if !mustGuess {
			return func() { a.Tell(Say("advice.no_guess_needed"), frame.Marks{}) }
		}
		isExact := analysis.Exact
		return func() {
			reason := func() explain.Words { return explain.GuessWords(size, guess, isExact) }
			if isExact && a.Guesses != game.ByLuck {
				reason = func() explain.Words { return fairGuessWords(size, guess.Cell) }
			}
			a.ShowGuess(guess.Cell, reason)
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
func (a *Advice) ShowGuess(cell int, reason func() explain.Words) {
	var marks frame.Marks
	marks.Mark(frame.Guess, cell)
	a.out.Spotlight = cell
	a.Tell(func() Saying {
		words := reason()
		if a.board.Tile(cell) == game.Flagged {
			words = words.Then(explain.Plain(text.Get("advice.guess_is_flagged")))
		}
		return Saying{text.Get("offer.best_guess"), words}
	}, marks)
}
