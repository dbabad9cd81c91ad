package study

import (
	"context"
	"errors"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// explain puts the hint, or else the best guess, on the position.
func (m *Mode) explain() {
	m.Advice.ResetHintState()
	if !m.editor.draft.hasNumbers() {
		return
	}
	near := m.Cursor
	m.Advice.Think(func(ctx context.Context, p *game.Position) func() {
		hint, err := explain.Hint(ctx, p.Position, p.Flags, near)
		noProof := errors.Is(err, solver.ErrNoSafeCell) || errors.Is(err, solver.ErrGaveUp)
		switch {
		case err == nil:
			return func() { m.Advice.ShowHint(hint) }
		case noProof && p.Mines != solver.UnknownMines:
			return m.findGuess(ctx, p.Position)
		case errors.Is(err, solver.ErrNoSafeCell):
			return func() { m.Advice.Tell(advice.Say("study.needs_total"), frame.Marks{}) }
		}
		return func() { m.showFailure(err) }
	})
}

// findGuess runs in the background.
func (m *Mode) findGuess(ctx context.Context, p solver.Position) func() {
	analysis, err := solver.Analyze(ctx, p, solver.DefaultLimit)
	if err != nil {
		return func() { m.showFailure(err) }
	}
	guess, found := analysis.BestGuess(ctx)
	if !found {
		return func() { m.Advice.Tell(advice.Say("hint.guess.nothing_left"), frame.Marks{}) }
	}
	return func() {
		m.Advice.ShowGuess(guess.Cell, func() explain.Words { return explain.NoProofWords(m.Size(), &guess, analysis.Exact) })
	}
}

func (m *Mode) showFailure(err error) {
	impossible, ok := errors.AsType[*solver.ImpossibleError](err)
	switch {
	case !ok:
		m.Advice.TellFailure(err)
	case impossible.Conflict != solver.NumbersClash:
		m.Advice.Tell(advice.Say("study.total_clashes", "Count", impossible.Mines), frame.Marks{})
	default:
		var marks frame.Marks
		marks.Mark(frame.Clashing, impossible.Clues...)
		m.Advice.Tell(func() advice.Saying {
			return advice.Saying{Words: explain.Words{Shown: text.Get("study.numbers_clash"), Spoken: text.Get("advice.failed", "Cause", err)}}
		}, marks)
	}
}
