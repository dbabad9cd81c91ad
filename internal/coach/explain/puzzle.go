package explain

import (
	"context"
	"slices"

	"minesweeper/game/solver"
)

// argumentLimit bounds the search for the argument behind one step. A unit is about one set of cells looked at.
const argumentLimit = 3_000_000

// rule is a number: need of its cells are mines.
type rule struct {
	clue  int
	cells set
	need  int
}

// puzzle is a step's numbers, apart from the rest of the board.
type puzzle struct {
	// cells are the undecided ones that the numbers touch, neighbours near each other.
	cells []int
	rules []rule
	// With usesTotal, minesLeft are in cells and in as many others as outside.
	usesTotal          bool
	minesLeft, outside int

	ctx      context.Context
	workLeft int
}

// state is what an argument has settled so far.
type state struct{ mines, safe set }

func (s state) settled() set { return s.mines.plus(s.safe) }

func (s state) with(cells set, areMines bool) state {
	if areMines {
		return state{s.mines.plus(cells), s.safe}
	}
	return state{s.mines, s.safe.plus(cells)}
}

// puzzleOf returns nil if the step has too many cells.
func (t *teller) puzzleOf(ctx context.Context, step solver.Deduction, goal int) *puzzle {
	z := &puzzle{ctx: ctx, workLeft: argumentLimit, cells: []int{goal}, usesTotal: step.UsesTotal}
	if len(step.Clues) > mostCells {
		return nil
	}
	for waiting := slices.Clone(step.Clues); len(waiting) > 0; {
		next := t.nextInChain(waiting, z.cells)
		cells, need := t.needOf(waiting[next])
		z.cells = append(z.cells, without(cells, z.cells)...)
		if len(z.cells) > mostCells {
			return nil
		}
		z.rules = append(z.rules, rule{waiting[next], z.setOf(cells), need})
		waiting = slices.Delete(waiting, next, next+1)
	}
	if z.usesTotal {
		z.minesLeft, z.outside = t.minesLeft(), len(t.undecidedCells())-len(z.cells)
	}
	return z
}

// nextInChain returns the index of the clue that touches the latest of the cells, or 0 if none touches any.
func (t *teller) nextInChain(clues, cells []int) (next int) {
	latest := -1
	for i, clue := range clues {
		for _, cell := range t.coveredAround(clue) {
			if index := slices.Index(cells, cell); index > latest {
				next, latest = i, index
			}
		}
	}
	return next
}

func (t *teller) minesLeft() int { return t.position.Mines - len(t.cellsWhere(fact.isMine)) }

func (z *puzzle) setOf(cells []int) (s set) {
	for _, cell := range cells {
		s = s.plus(only(slices.Index(z.cells, cell)))
	}
	return s
}

// cellsOf returns a set's cells in row order.
func (z *puzzle) cellsOf(s set) (cells []int) {
	for index := range s.indexes() {
		cells = append(cells, z.cells[index])
	}
	slices.Sort(cells)
	return cells
}

func (z *puzzle) all() set { return z.setOf(z.cells) }

// rulesIn returns the rules as they stand in a state.
func (z *puzzle) rulesIn(s state) []rule {
	rules := make([]rule, len(z.rules))
	for i, r := range z.rules {
		rules[i] = rule{r.clue, r.cells.minus(s.settled()), r.need - r.cells.within(s.mines).size()}
	}
	return rules
}

// spend reports whether the search may go on.
func (z *puzzle) spend(work int) bool {
	const betweenContextChecks = 1 << 16
	if z.workLeft/betweenContextChecks != (z.workLeft-work)/betweenContextChecks && z.ctx.Err() != nil {
		z.workLeft = 0
	}
	z.workLeft -= work
	return z.workLeft > 0
}

// regions splits cells into those that the same rules touch, which no argument needs to tell apart.
func regions(cells set, rules []rule) []set {
	if cells.isEmpty() {
		return nil
	}
	parts := []set{cells}
	for _, r := range rules {
		for i, part := range parts {
			if part.meets(r.cells) && !r.cells.covers(part) {
				parts[i] = part.within(r.cells)
				parts = append(parts, part.minus(r.cells))
			}
		}
	}
	return parts
}
