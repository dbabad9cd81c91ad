package logic

import (
	"context"
	"slices"
)

// argumentLimit bounds the search for one argument. A unit is about one set of cells looked at.
const argumentLimit = 3_000_000

// arguer holds the few clues of one step, with their cells as sets of indexes into cells.
type arguer struct {
	budget
	// cells are the caller's, neighbours near each other.
	cells []int
	all   Cells
	rules []rule
	// total is nil if the step does without it.
	total *Total
}

// rule is a clue of an arguer.
type rule struct {
	id    int
	cells Cells
	need
}

// settled is what an argument has found so far.
type settled struct{ mines, safe Cells }

func (s settled) cells() Cells { return s.mines.Plus(s.safe) }

func (s settled) with(cells Cells, areMines bool) settled {
	if areMines {
		return settled{s.mines.Plus(cells), s.safe}
	}
	return settled{s.mines, s.safe.Plus(cells)}
}

// newArguer makes the goal its first cell. It returns nil if there are too many cells.
func newArguer(ctx context.Context, clues []Clue, total *Total, goal int) *arguer {
	a := &arguer{budget: budget{ctx, argumentLimit}, cells: []int{goal}, all: CellsOf(0), total: total}
	if len(clues) > mostCells {
		return nil
	}
	for waiting := slices.Clone(clues); len(waiting) > 0; {
		next := a.nextInChain(waiting)
		c := waiting[next]
		r := rule{id: c.ID, need: need{c.Fewest, c.Most, len(c.Cells)}}
		for _, cell := range c.Cells {
			if !slices.Contains(a.cells, cell) {
				a.cells = append(a.cells, cell)
			}
			if len(a.cells) > mostCells {
				return nil
			}
			r.cells = r.cells.Plus(CellsOf(slices.Index(a.cells, cell)))
		}
		a.rules, a.all, waiting = append(a.rules, r), a.all.Plus(r.cells), slices.Delete(waiting, next, next+1)
	}
	return a
}

// nextInChain returns the index of the clue that has the latest of the cells so far, or 0 if none has any.
func (a *arguer) nextInChain(clues []Clue) (next int) {
	latest := -1
	for i, c := range clues {
		for _, cell := range c.Cells {
			if index := slices.Index(a.cells, cell); index > latest {
				next, latest = i, index
			}
		}
	}
	return next
}

// rulesGiven returns the rules without the cells that are settled.
func (a *arguer) rulesGiven(s settled) []rule {
	rules := make([]rule, len(a.rules))
	for i, r := range a.rules {
		cells, mines := r.cells.Minus(s.cells()), r.cells.Within(s.mines).Count()
		rules[i] = rule{r.id, cells, need{r.fewest - mines, r.most - mines, cells.Count()}}
	}
	return rules
}

// nameCells gives the moves and their shares the caller's cells, which the search does without.
func (a *arguer) nameCells(moves []Move) []Move {
	for i := range moves {
		m := &moves[i]
		m.Cells, m.Trial = a.cellsOf(m.cells), a.nameCells(m.Trial)
		for shares := slices.Clone(m.Given); len(shares) > 0; shares = append(shares[1:], shares[0].Given...) {
			shares[0].Cells = a.cellsOf(shares[0].cells)
		}
	}
	return moves
}

func (a *arguer) cellsOf(s Cells) (cells []int) {
	for index := range s.All() {
		cells = append(cells, a.cells[index])
	}
	slices.Sort(cells)
	return cells
}

// regions splits cells into those that lie in the same rules, which no argument needs to tell apart.
func regions(cells Cells, rules []rule) []Cells {
	if cells.IsEmpty() {
		return nil
	}
	parts := []Cells{cells}
	for _, r := range rules {
		for i, part := range parts {
			if part.Meets(r.cells) && !r.cells.covers(part) {
				parts[i] = part.Within(r.cells)
				parts = append(parts, part.Minus(r.cells))
			}
		}
	}
	return parts
}
