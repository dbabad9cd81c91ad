package study

import (
	"context"
	"errors"

	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/partial"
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
	m.Advice.Think(func(ctx context.Context, p *partial.Position) func() {
		hint, err := p.Hint(ctx, near)
		switch {
		case err == nil:
			return func() { m.Advice.ShowHint(hint) }
		case errors.Is(err, solver.ErrNoSafeCell), errors.Is(err, solver.ErrGaveUp):
			return m.findGuess(ctx, p)
		}
		return func() { m.showFailure(err) }
	})
}

// findGuess runs in the background.
func (m *Mode) findGuess(ctx context.Context, p *partial.Position) func() {
	analysis, err := p.Analyze(ctx)
	switch {
	case err != nil:
		return func() { m.showFailure(err) }
	case analysis.Probability == nil && !analysis.Exact:
		return func() { m.Advice.TellFailure(solver.ErrGaveUp) }
	case analysis.Probability == nil:
		return func() { m.Advice.AskForMinesLeft("study.needs_count") }
	}
	guess, found := analysis.BestGuess(ctx)
	if !found && analysis.Assumes.IsMade() {
		return func() { m.Advice.AskForMinesLeft("study.needs_count") }
	}
	if !found {
		return func() { m.Advice.Tell(advice.Say("hint.guess.nothing_left"), frame.Marks{}) }
	}
	return func() {
		m.Advice.ShowGuess(analysis, guess.Cell, func() explain.Words { return explain.NoProof(m.Size(), &guess, analysis.Exact) })
	}
}

func (m *Mode) showFailure(err error) {
	impossible, ok := errors.AsType[*solver.ImpossibleError](err)
	switch {
	case errors.Is(err, partial.ErrMinesLeft):
		m.Advice.AskForMinesLeft("study.left_clashes")
	case !ok:
		m.Advice.TellFailure(err)
	case impossible.Conflict != solver.NumbersClash:
		m.Advice.AskForMinesLeft("study.total_clashes", "Count", impossible.Mines)
	default:
		var marks frame.Marks
		marks.Mark(frame.Clashing, impossible.Clues...)
		m.Advice.Tell(func() advice.Saying {
			return advice.Saying{Words: explain.Words{Shown: text.Get("study.numbers_clash"), Spoken: text.Get("advice.failed", "Cause", err)}}
		}, marks)
	}
}
