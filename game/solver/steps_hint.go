package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

// TopLevel is the level of a position in which steps of four numbers reach no safe cell.
const TopLevel = 5

// ErrUncertain is the answer of [FindReason] for a cell that is open, or not proved safe or a mine.
var ErrUncertain = errors.New("the cell is not proved safe or a mine")

// Hint is the steps that settle one cell.
type Hint struct {
	Cell int
	// Level is the most numbers that a step uses, or TopLevel if that is more than four or one needs the mine total.
	Level int
	// Pattern is that of the first step of that level, unless a later one has a longer name.
	Pattern Pattern
	// Steps start from Known. Each relies on those before it, and the last settles Cell.
	Steps []Deduction
	// Known are the flags that are provably mines, in row order.
	Known []int
	// WrongFlag is the flag nearest to Cell that is provably on a safe cell, or -1.
	WrongFlag int
	// Exact is false if a work limit was reached. The steps are then true, but there may be easier ones.
	Exact bool
}

// Deduction is a step of a [Hint]: cells that follow from a few numbers and what is known already.
type Deduction struct {
	// Clues are the numbers, in row order. They need the mine total too if UsesTotal.
	Clues     []int
	UsesTotal bool
	// Mines and Safe are the cells that it settles, in row order.
	Mines, Safe []int
	Pattern     Pattern
	// For two numbers, Shape is the pattern that their needs make, which is never Reduction.
	// Outline is the numbers that make it, in row order: the clues, and the rest of a 1-2-1 or 1-2-2-1.
	Shape   Pattern
	Outline []int
}

func (d *Deduction) level() int {
	if d.UsesTotal {
		return TopLevel
	}
	return min(len(d.Clues), TopLevel)
}

// FindHint returns the easiest way to a safe cell: the lowest level, then the fewest steps that it can
// find, then the cell closest to near. Flags may be nil. Those that are provably mines count as
// known, and the others change nothing. It fails with [ErrNoSafeCell] or [ErrGaveUp], or as [Analyze] does.
func FindHint(ctx context.Context, p Position, flags []bool, near, limit int) (*Hint, error) {
	t, err := newStepFinder(ctx, p, flags, -1, limit)
	if err != nil {
		return nil, err
	}
	defer t.release()
	if len(t.truth.provedSafe) == 0 && t.truth.exact {
		return nil, ErrNoSafeCell
	}
	target, steps := t.easiestSafe(near)
	switch {
	case target != 0:
	case len(t.truth.provedSafe) > 0:
		target, steps = t.hardSafe(near)
	case ctx.Err() == nil:
		return nil, ErrGaveUp
	}
	return t.hint(target, steps)
}

// FindReason is [FindHint] for a given cell, which may be safe or a mine. Its own flag does not count
// as known, and steps may rely on safe cells that earlier ones found. It fails with [ErrUncertain], or as [Analyze] does.
func FindReason(ctx context.Context, p Position, flags []bool, cell, limit int) (*Hint, error) {
	if cell < 0 || cell >= len(p.Cells) {
		return nil, fmt.Errorf("cell %d is off the %dx%d board", cell, p.Width, p.Height)
	}
	t, err := newStepFinder(ctx, p, flags, cell, limit)
	if err != nil {
		return nil, err
	}
	defer t.release()
	target := t.at(cell)
	if state := t.truth.sites[target].state; state != safe && state != mine {
		return nil, ErrUncertain
	}
	return t.hint(target, t.stepsTo(target))
}

// stepFinder finds the steps that a person would take. Its own grid has only what those have settled.
type stepFinder struct {
	*solver
	// truth has every certain cell settled.
	truth             *solver
	position          Position
	known, wrongFlags []int

	proofLog
}

// newStepFinder starts from the flags that are provably mines, but for one on the cell in question.
func newStepFinder(ctx context.Context, p Position, flags []bool, inQuestion, limit int) (*stepFinder, error) {
	if flags != nil && len(flags) != len(p.Cells) {
		return nil, fmt.Errorf("a position of %d cells cannot have flags for %d", len(p.Cells), len(flags))
	}
	if err := p.validate(); err != nil {
		return nil, err
	}
	truth := borrow(ctx, p, limit)
	t := &stepFinder{solver: truth.borrowCopy(explanationLimit), truth: truth, position: p}
	if err := truth.settleCertain(p); err != nil {
		t.release()
		return nil, err
	}
	t.notes = make([]note, len(t.sites))
	for cell, flagged := range flags {
		if !flagged {
			continue
		}
		switch at := t.at(cell); truth.sites[at].state {
		case safe:
			t.wrongFlags = append(t.wrongFlags, cell)
		case mine:
			if cell != inQuestion {
				t.settle(at, mine)
				t.known = append(t.known, cell)
			}
		}
	}
	return t, nil
}

func (t *stepFinder) release() {
	t.solver.release()
	t.truth.release()
}

func (t *stepFinder) hint(target int32, steps []Deduction) (*Hint, error) {
	if err := t.engine.ctx.Err(); err != nil {
		return nil, err
	}
	h := &Hint{Cell: t.cell(target), Steps: steps, Known: t.known, WrongFlag: -1, Exact: t.truth.exact && !t.engine.exhausted()}
	hardest := slices.MaxFunc(steps, func(a, b Deduction) int {
		return cmp.Or(a.level()-b.level(), len(a.Outline)-len(b.Outline))
	})
	h.Level, h.Pattern = hardest.level(), hardest.Pattern
	if len(t.wrongFlags) > 0 {
		h.WrongFlag = slices.MinFunc(t.wrongFlags, func(a, b int) int {
			return t.position.distance(a, h.Cell) - t.position.distance(b, h.Cell)
		})
	}
	return h, nil
}
