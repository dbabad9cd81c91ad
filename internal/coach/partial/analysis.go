package partial

import (
	"context"
	"errors"
	"slices"

	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// ErrMinesLeft says that the numbers do not allow [Shape.MinesInView].
var ErrMinesLeft = text.Error("partial.left_clashes")

// Analysis is what is known of the cells in view.
type Analysis struct {
	// Safe and Mines assume nothing. Exact is false if a work limit was reached.
	Safe, Mines []int
	Exact       bool
	// Probability is nil if there is no count to weigh layouts by. It is 0 and 1 only for Safe and Mines.
	Probability []float64
	// Assumes is what the odds and the best guess rest on.
	Assumes Assumption
	// Weighed is the solver's own analysis, which gave the odds.
	Weighed *solver.Analysis

	position *Position
}

// Analyze finds the certain cells, and the odds under the least assumption that gives any. It fails as [solver.Analyze] does.
func (p *Position) Analyze(ctx context.Context) (*Analysis, error) {
	a := &Analysis{Exact: true, position: p}
	for assumed, position := range p.cases(ctx) {
		var err error
		switch {
		case position.Mines != solver.UnknownMines:
			if a.Weighed, err = solver.Analyze(ctx, position, solver.DefaultLimit); err == nil {
				a.takeOdds(assumed)
				return a, nil
			}
		case !assumed.IsMade():
			var certain *solver.Certain
			if certain, err = solver.FindCertain(ctx, position, solver.DefaultLimit); err == nil {
				a.Safe, a.Mines, a.Exact = p.Shown(certain.Safe), p.Shown(certain.Mines), certain.Exact
			}
		}
		if err != nil && !rulesOut(err, assumed) {
			return nil, p.worded(err)
		}
	}
	return a, nil
}

func (a *Analysis) takeOdds(assumed Assumption) {
	// What is certain only under the assumption stays this far from 0 and 1.
	const doubt = 0.001
	a.Assumes, a.Exact = assumed, a.Exact && a.Weighed.Exact
	if !assumed.IsMade() {
		a.Safe, a.Mines = a.union(a.Safe, a.Weighed.Safe), a.union(a.Mines, a.Weighed.Mines)
	}
	a.Probability = slices.Clone(a.Weighed.Probability)
	set := func(cells []int, chance float64) {
		for _, cell := range cells {
			a.Probability[cell] = chance
		}
	}
	for cell, chance := range a.Probability {
		if chance == 0 && a.position.Flags[cell] {
			a.Probability[cell] = 1 - doubt // The count may have left it out, as a mine.
		}
	}
	set(a.Weighed.Safe, doubt)
	set(a.Weighed.Mines, 1-doubt)
	set(a.Safe, 0)
	set(a.Mines, 1)
}

func (a *Analysis) union(some, more []int) []int {
	all := slices.Concat(some, a.position.Shown(more))
	slices.Sort(all)
	return slices.Compact(all)
}

// HasOdds reports whether a cell has an entry in Probability: it is covered, and in view.
func (a *Analysis) HasOdds(cell int) bool {
	return a.Probability != nil && a.position.Cells[cell] == solver.Covered && a.position.Shows(cell)
}

// BestGuess returns the cell in view to try. It reports false if one is safe, if only mines are left, or if there are no odds.
func (a *Analysis) BestGuess(ctx context.Context) (solver.Guess, bool) {
	if a.Weighed == nil || len(a.Safe) > 0 {
		return solver.Guess{}, false
	}
	if guess, ok := a.Weighed.BestGuess(ctx); ok && a.HasOdds(guess.Cell) && a.Probability[guess.Cell] < 1 {
		return guess, true
	}
	safest := solver.Guess{Risk: 1, Reason: solver.Safest}
	for cell, risk := range a.Probability {
		if _, isMine := slices.BinarySearch(a.Weighed.Mines, cell); a.HasOdds(cell) && !isMine && risk < safest.Risk {
			safest.Cell, safest.Risk = cell, risk
		}
	}
	return safest, safest.Risk < 1
}

// IsRough reports whether the odds come from counting a part, which leaves some of its numbers out.
func (a *Analysis) IsRough() bool {
	return a.Weighed != nil && a.position.Shape.MinesInView != solver.UnknownMines && a.position.IsPart()
}

// Caveat says in whole sentences what the best guess rests on, if that is more than the board.
func (a *Analysis) Caveat() string {
	if a.IsRough() {
		return text.Get("partial.counted_in_view")
	}
	return a.Assumes.Condition()
}

// worded replaces the solver's complaint about a total that the player never gave.
func (p *Position) worded(err error) error {
	if impossible, ok := errors.AsType[*solver.ImpossibleError](err); ok && impossible.Conflict != solver.NumbersClash && p.Mines == solver.UnknownMines {
		return ErrMinesLeft
	}
	return err
}
