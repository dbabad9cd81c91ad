package puzzles

import (
	"slices"

	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
)

// provable returns those of some cells that the clues prove safe, however hard that is.
func (f *finder) provable(p *position, among logic.Cells) logic.Cells {
	safe, doubtful := sortByFlips(p, among.Minus(p.board.Mines), usualFlips, false)
	return safe.Plus(f.proveSafe(p, doubtful, false))
}

// proveSafe is provable by the logic alone. With oneIsEnough, it stops at the first.
func (f *finder) proveSafe(p *position, among logic.Cells, oneIsEnough bool) (safe logic.Cells) {
	if among.IsEmpty() {
		return safe
	}
	reasoner := f.forProofs(p)
	for cell := range among.All() {
		if !among.Has(cell) || oneIsEnough && !safe.IsEmpty() {
			continue
		}
		example := reasoner.Example(cell)
		among, f.gaveUp = among.Minus(logic.CellsOf(example...)), f.gaveUp || reasoner.GaveUp()
		if example == nil && !reasoner.GaveUp() {
			safe = safe.Plus(logic.CellsOf(cell))
		}
	}
	return safe
}

// provedBy returns the cells that a step's clues settle. The logic gives a long proof only the one cell that it was asked about.
func provedBy(p *position, step logic.Step) logic.Cells {
	step, only := withTotal(step), p.clone()
	only.live = slices.DeleteFunc(only.live, func(c rules.Clue) bool { return !slices.Contains(step.Clues, c.ID) })
	certain, _ := sortByFlips(&only, p.board.Cells, 20*usualFlips, false)
	return certain.Plus(cellsOf(step))
}

// usualFlips is enough to sort nearly every cell.
const usualFlips = 60

// sortByFlips sorts some cells quickly: those that are surely certain, and those that may be. It leaves out those that could be otherwise.
func sortByFlips(p *position, among logic.Cells, mostFlips int, oneIsEnough bool) (certain, doubtful logic.Cells) {
	r := rearranger{clues: p.live, counted: p.counted()}
	var uncertain logic.Cells
	for cell := range among.Within(p.unknown()).All() {
		one := logic.CellsOf(cell)
		if uncertain.Meets(one) || oneIsEnough && !certain.IsEmpty() {
			continue
		}
		r.flipsLeft = mostFlips
		switch other, found := r.mend(p.board.Mines.Toggled(one), certain.Plus(one)); {
		case found:
			uncertain = uncertain.Plus(other.Toggled(p.board.Mines))
		case r.flipsLeft < 0:
			doubtful = doubtful.Plus(one)
		default:
			certain = certain.Plus(one)
		}
	}
	return certain, doubtful.Minus(uncertain)
}

// rearranger looks for another layout that fits the clues, a few flips from the true one.
// The logic has no layout to start from, and takes ten times as long over most cells.
type rearranger struct {
	clues     []rules.Clue
	counted   logic.Cells
	flipsLeft int
}

// mend flips cells that are not fixed until no clue is broken. If it fails with flips left, no layout fits.
func (r *rearranger) mend(mines, fixed logic.Cells) (mended logic.Cells, found bool) {
	// It takes the broken clue that leaves the least choice.
	var choice logic.Cells
	least := rules.MostCells
	for i := range r.clues {
		c := &r.clues[i]
		if !c.Cells.Meets(fixed) {
			continue
		}
		cells := c.Cells.Within(mines)
		count := cells.Count()
		if c.Fewest <= count && count <= c.Most {
			continue
		}
		if count < c.Fewest {
			cells = c.Cells.Minus(mines)
		}
		cells = cells.Minus(fixed)
		if spare := cells.Count() - max(c.Fewest-count, count-c.Most); spare < 0 {
			return mended, false
		} else if spare < least {
			choice, least = cells, spare
		}
	}
	if choice.IsEmpty() {
		return mines, true
	}
	for _, cells := range [...]logic.Cells{choice.Minus(r.counted), choice.Within(r.counted)} {
		for cell := range cells.All() {
			one := logic.CellsOf(cell)
			if fixed.Meets(one) {
				continue
			}
			if r.flipsLeft--; r.flipsLeft < 0 {
				return mended, false
			}
			if mended, found = r.mend(mines.Toggled(one), fixed.Plus(one)); found {
				return mended, true
			}
			fixed = fixed.Plus(r.alike(one, cells))
		}
	}
	return mended, false
}

// alike returns those of some cells that lie in just the same clues as one.
func (r *rearranger) alike(one, cells logic.Cells) logic.Cells {
	for i := range r.clues {
		if c := &r.clues[i]; c.Cells.Meets(one) {
			cells = cells.Within(c.Cells)
		} else {
			cells = cells.Minus(c.Cells)
		}
	}
	return cells
}
