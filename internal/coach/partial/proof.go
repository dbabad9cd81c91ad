package partial

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
)

// Proof is an explanation, and what it assumes. If that is anything, all its marks are a supposition's.
type Proof struct {
	*explain.Explanation
	Assumes Assumption
	// Position is the one that it was found in.
	Position solver.Position
	// RestsOnDoubt says that the conclusion could fail if a doubtful cell was misread.
	RestsOnDoubt bool
}

// Hint explains the easiest safe cell in view, under the least assumption that gives one. It fails as [explain.Hint] does.
func (p *Position) Hint(ctx context.Context, near int) (*Proof, error) {
	for assumed, position := range p.cases(ctx) {
		hint, err := p.hintInView(ctx, position, near)
		if err == nil {
			return p.proof(ctx, hint, assumed, position), nil
		}
		if !errors.Is(err, solver.ErrNoSafeCell) && !rulesOut(err, assumed) {
			return nil, p.worded(err)
		}
	}
	return nil, solver.ErrNoSafeCell
}

func (p *Position) hintInView(ctx context.Context, position solver.Position, near int) (*explain.Explanation, error) {
	hint, err := explain.HintAfter(ctx, p.LastHint, position, p.Flags, near)
	if err != nil || p.Shows(hint.Cell) {
		return hint, err
	}
	certain, err := solver.FindCertain(ctx, position, solver.DefaultLimit)
	if err != nil {
		return nil, err
	}
	safe := p.Shown(certain.Safe)
	switch {
	case len(safe) == 0 && certain.Exact:
		return nil, solver.ErrNoSafeCell
	case len(safe) == 0:
		return nil, solver.ErrGaveUp
	}
	// Each try solves the whole position, so a large one gets few.
	const mostTries, mostCellsSolved = 32, 100_000
	var easiest *solver.Hint
	for _, cell := range safe[:min(len(safe), mostTries, 1+mostCellsSolved/len(p.Cells))] {
		reason, err := solver.FindReason(ctx, position, p.Flags, cell, solver.DefaultLimit)
		if err != nil {
			return nil, err
		}
		if easiest == nil || cmp.Or(reason.Level-easiest.Level, len(reason.Steps)-len(easiest.Steps)) < 0 {
			easiest = reason
		}
	}
	if hint, err = explain.Why(ctx, position, p.Flags, easiest.Cell); err == nil {
		hint.DropAnswer()
	}
	return hint, err
}

// Why explains a covered cell in view: under the least assumption that settles it, or else that gives it odds.
func (p *Position) Why(ctx context.Context, cell int) (*Proof, error) {
	var best *Proof
	for assumed, position := range p.cases(ctx) {
		if best != nil && position.Cells[cell] == solver.Silent {
			continue // It is a flag that the count leaves out.
		}
		reason, err := explain.Why(ctx, position, p.Flags, cell)
		switch {
		case rulesOut(err, assumed):
		case err != nil:
			return nil, p.worded(err)
		case reason.Level > 0:
			if assumed.IsMade() {
				reason.DropAnswer()
			}
			return p.proof(ctx, reason, assumed, position), nil
		case best == nil || best.Position.Mines == solver.UnknownMines && position.Mines != solver.UnknownMines:
			best = p.proof(ctx, reason, assumed, position)
		}
	}
	return best, nil
}

func (p *Position) proof(ctx context.Context, e *explain.Explanation, assumed Assumption, position solver.Position) *Proof {
	last := &e.Pages[len(e.Pages)-1]
	last.Safe = p.Shown(last.Safe) // An earlier page's are steps on the way, and no offer.
	if assumed.IsMade() {
		e.WrongFlag = game.Outside
		for i := range e.Pages {
			page := &e.Pages[i]
			page.SupposedMines, page.Mines = slices.Concat(page.SupposedMines, page.Mines), nil
			page.SupposedSafe, page.Safe = slices.Concat(page.SupposedSafe, page.Safe), nil
		}
	}
	return &Proof{e, assumed, position, e.Level > 0 && p.restsOnDoubt(ctx, position, e.Cell)}
}

// restsOnDoubt reports whether a cell is no longer certain without the doubtful numbers. The total goes too, as it may count a doubtful flag.
func (p *Position) restsOnDoubt(ctx context.Context, position solver.Position, cell int) bool {
	if len(p.Doubtful) == 0 {
		return false
	}
	position.Cells, position.Mines = slices.Clone(position.Cells), solver.UnknownMines
	for _, doubtful := range p.Doubtful {
		position.Cells[doubtful] = solver.Covered
	}
	certain, err := solver.FindCertain(ctx, position, solver.DefaultLimit)
	return err != nil || slices.Contains(p.Doubtful, cell) || !slices.Contains(certain.Safe, cell) && !slices.Contains(certain.Mines, cell)
}

// Conclusion is the headline, with the assumption in it.
func (p *Proof) Conclusion() string {
	switch {
	case !p.Assumes.IsMade() || p.Level == 0:
		return p.Explanation.Conclusion()
	case p.ProvesMine():
		return p.Assumes.word("mine")
	}
	return p.Assumes.word("safe")
}

// rulesOut reports whether an error says only that an assumption is false.
func rulesOut(err error, assumed Assumption) bool {
	_, isImpossible := errors.AsType[*solver.ImpossibleError](err)
	return isImpossible && assumed.IsMade()
}
