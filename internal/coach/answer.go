package coach

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/text"
)

// Answer is what came of a move that would open cells.
type Answer struct {
	Right bool
	// Cell is the one that Reason explains, and Risk its chance of being a mine.
	Cell   int
	Risk   float64
	Reason *explain.Explanation
	// Example, for a cell that nothing proves, is mines that fit the numbers, with one in that cell.
	Example []int
	// Objection words what is wrong with an answer that is not right.
	Objection func() string
}

// Judge judges a move by what the numbers prove. The hidden mines only choose the words. It fails only if the context ends.
func (t Task) Judge(ctx context.Context, trial game.Trial) (Answer, error) {
	v, err := trial.JudgePosition(ctx)
	if err != nil {
		return Answer{}, err
	}
	a := Answer{Cell: v.Cell, Risk: v.Risk}
	isLowRisk := t.AnyLowRisk && v.Kind == game.ForcedGuess && text.Percent(v.Risk) == text.Percent(v.LowestRisk)
	a.Right = v.Kind == game.Proved || t.Goal == Guess && (v.Good || isLowRisk || v.Risk <= t.SafeEnough || v.Kind == game.TooHard)
	a.Objection = func() string { return t.objectionTo(v) }
	if !a.Right && v.Risk < 1 {
		a.Example = exampleWithMine(ctx, trial, v.Cell)
	}
	a.Reason, err = explain.Why(ctx, trial.Position(), trial.Flags(), a.Cell)
	return a, err
}

// exampleWithMine keeps to the cells that numbers touch, and on a large board to those close by.
func exampleWithMine(ctx context.Context, trial game.Trial, cell int) []int {
	p := trial.Position()
	size := game.SizeOf(p)
	return slices.DeleteFunc(solver.Example(ctx, p, cell), func(mine int) bool {
		isFar := size.Cells() > rules.MostCells && !size.IsCloseBy(cell, mine)
		return mine != cell && (isFar || trial.Flags()[mine])
	})
}

func (t Task) objectionTo(v game.Verdict) string {
	switch {
	case v.Kind == game.WrongChord:
		return text.Get("puzzle.wrong.chord")
	case v.Kind == game.KnownMine:
		return text.Get("puzzle.wrong.mine")
	case t.Goal == Guess && text.Percent(v.Risk) != text.Percent(v.LowestRisk):
		return text.Get("puzzle.wrong.riskier", "Risk", text.Percent(v.Risk), "Lowest", text.Percent(v.LowestRisk))
	case t.Goal == Guess:
		return text.Get("puzzle.wrong.tells_less")
	case t.Layout.IsMine(v.Cell):
		return text.Get("puzzle.wrong.unlucky")
	}
	return text.Get("puzzle.wrong.lucky")
}
