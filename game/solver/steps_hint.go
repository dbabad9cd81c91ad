package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"minesweeper/game/logic"
)

// TopLevel is the level of a position in which steps of four numbers reach no safe cell.
const TopLevel = logic.TopLevel

// The ways in which a search for steps comes back empty.
var (
	ErrNoSafeCell = errors.New("no cell is safe")
	ErrGaveUp     = errors.New("gave up before finding a safe cell")
	ErrUncertain  = errors.New("the cell is not proved safe or a mine")
)

// Hint is the steps that settle one cell.
type Hint struct {
	Cell int
	// Level and Pattern are those of [Hint.Hardest].
	Level   int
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

// Deduction is a step, and the name that players give it. A number's ID is its cell.
type Deduction struct {
	logic.Step
	Pattern Pattern
	// For two numbers, Shape is the pattern that their needs make, which is never Reduction.
	// Outline is the numbers that make it, in row order: the clues, and the rest of a 1-2-1 or 1-2-2-1.
	Shape   Pattern
	Outline []int
}

// NewHint names steps by their length alone, which needs no board. Two clues are then a chain.
func NewHint(cell int, steps []logic.Step, known []int) *Hint {
	h := &Hint{Cell: cell, Known: known, WrongFlag: -1, Exact: true}
	for _, step := range steps {
		h.Steps = append(h.Steps, Deduction{Step: step, Pattern: patternByLength(step)})
	}
	h.nameAfterHardestStep()
	return h
}

// Hardest returns the first step of the highest level, unless a later one has a longer name.
func (h *Hint) Hardest() Deduction {
	return slices.MaxFunc(h.Steps, func(a, b Deduction) int { return cmp.Or(a.Level()-b.Level(), len(a.Outline)-len(b.Outline)) })
}

func (h *Hint) nameAfterHardestStep() {
	hardest := h.Hardest()
	h.Level, h.Pattern = hardest.Level(), hardest.Pattern
}

// FindHint returns the easiest way to a safe cell: the lowest level, then the fewest steps that it can
// find, then the cell closest to near. Flags may be nil. Those that are provably mines count as
// known, and the others change nothing. It fails with [ErrNoSafeCell] or [ErrGaveUp], or as [Analyze] does.
func FindHint(ctx context.Context, p Position, flags []bool, near, limit int) (*Hint, error) {
	f, err := newStepFinder(ctx, p, flags, -1, limit)
	if err != nil {
		return nil, err
	}
	defer f.release()
	if len(f.truth.provedSafe) == 0 && f.truth.exact {
		return nil, ErrNoSafeCell
	}
	distance := func(cell int) int { return p.Distance(cell, near) }
	nearestSafe := func() []int {
		cells := f.cells(f.truth.provedSafe)
		slices.SortStableFunc(cells, func(a, b int) int { return distance(a) - distance(b) })
		return cells
	}
	var cell int
	var steps []logic.Step
	if f.isHuge() {
		cell, steps = f.reasonerAround(f.promisingCell(near)).Hint(distance, func() []int { return nil })
	}
	if !areSimple(steps) {
		cell, steps = f.reasonerOfAll().Hint(distance, nearestSafe)
	}
	if steps == nil {
		if len(f.truth.provedSafe) == 0 {
			return nil, cmp.Or(ctx.Err(), ErrGaveUp)
		}
		cell = nearestSafe()[0]
	}
	return f.hint(cell, steps)
}

// FindReason is [FindHint] for a given cell, which may be safe or a mine. Its own flag does not count
// as known, and steps may rely on safe cells that earlier ones found. It fails with [ErrUncertain], or as [Analyze] does.
func FindReason(ctx context.Context, p Position, flags []bool, cell, limit int) (*Hint, error) {
	if cell < 0 || cell >= len(p.Cells) {
		return nil, fmt.Errorf("cell %d is off the %dx%d board", cell, p.Width, p.Height)
	}
	f, err := newStepFinder(ctx, p, flags, cell, limit)
	if err != nil {
		return nil, err
	}
	defer f.release()
	state := f.truth.sites[f.at(cell)].state
	if state != safe && state != mine {
		return nil, ErrUncertain
	}
	var steps []logic.Step
	if f.isHuge() {
		steps = f.reasonerAround(cell).StepsTo(cell, state == mine)
	}
	if !areSimple(steps) {
		steps = f.reasonerOfAll().StepsTo(cell, state == mine)
	}
	return f.hint(cell, steps)
}

// stepFinder gives a position's numbers to the logic, and names the steps that come back. Its own grid has only the known mines.
type stepFinder struct {
	*solver
	// truth has every certain cell settled.
	truth             *solver
	position          Position
	known, wrongFlags []int
}

// newStepFinder starts from the flags that are provably mines, but for one on the cell in question.
func newStepFinder(ctx context.Context, p Position, flags []bool, inQuestion, limit int) (*stepFinder, error) {
	if err := p.validateWith(flags); err != nil {
		return nil, err
	}
	truth := borrow(ctx, p, limit)
	f := &stepFinder{solver: truth.borrowCopy(), truth: truth, position: p}
	if err := truth.settleCertain(p); err != nil {
		f.release()
		return nil, err
	}
	for cell, flagged := range flags {
		if !flagged {
			continue
		}
		switch at := f.at(cell); truth.sites[at].state {
		case safe:
			f.wrongFlags = append(f.wrongFlags, cell)
		case mine:
			if cell != inQuestion {
				f.settle(at, mine)
				f.known = append(f.known, cell)
			}
		}
	}
	return f, nil
}

func (f *stepFinder) release() {
	f.solver.release()
	f.truth.release()
}

func (f *stepFinder) reasonerOfAll() *logic.Reasoner {
	return f.reasonerOf(f.liveClues(), f.position.Mines != UnknownMines)
}

// hint names the steps to a certain cell. They are nil if the work limit allowed none.
func (f *stepFinder) hint(cell int, steps []logic.Step) (*Hint, error) {
	if err := f.engine.ctx.Err(); err != nil {
		return nil, err
	}
	if steps == nil {
		steps = append(steps, f.stepOfEveryNumber(cell, f.truth.sites[f.at(cell)].state == mine, f.position.Mines != UnknownMines))
	}
	h := NewHint(cell, steps, f.known)
	for i := range h.Steps {
		if h.Steps[i].Level() == 2 {
			f.namePair(&h.Steps[i])
		}
		f.settleStep(steps[i])
	}
	h.nameAfterHardestStep()
	h.Exact = f.truth.exact && !f.reasoner.GaveUp()
	h.WrongFlag = f.position.Nearest(f.wrongFlags, cell)
	return h, nil
}
