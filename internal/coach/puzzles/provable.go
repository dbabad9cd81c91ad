package puzzles

import "minesweeper/internal/coach/puzzles/rules"

// provable returns those of some cells that the clues prove safe, however hard that is.
func (f *finder) provable(p *position, among rules.Cells) rules.Cells {
	safe, doubtful := sift(p, among, false)
	return safe.Plus(f.proveSafe(p, doubtful, false))
}

// proveSafe is provable by the logic alone. With oneIsEnough, it stops at the first.
func (f *finder) proveSafe(p *position, among rules.Cells, oneIsEnough bool) (safe rules.Cells) {
	if among.IsEmpty() {
		return safe
	}
	reasoner := f.forProofs(p)
	for cell := range among.All() {
		if !among.Has(cell) || oneIsEnough && !safe.IsEmpty() {
			continue
		}
		example := reasoner.Example(cell)
		among, f.gaveUp = among.Minus(rules.CellsOf(example...)), f.gaveUp || reasoner.GaveUp()
		if example == nil && !reasoner.GaveUp() {
			safe = safe.Plus(rules.CellsOf(cell))
		}
	}
	return safe
}

// sift sorts some cells quickly: those that are surely provable, and those that may be. It leaves out those that could be mines.
func sift(p *position, among rules.Cells, oneIsEnough bool) (safe, doubtful rules.Cells) {
	const mostFlips = 60
	r, mayBeMines := rearranger{clues: p.live, counted: p.counted()}, p.board.Mines
	for cell := range among.Within(p.unknown()).All() {
		one := rules.CellsOf(cell)
		if mayBeMines.Meets(one) || oneIsEnough && !safe.IsEmpty() {
			continue
		}
		r.flipsLeft = mostFlips
		switch other, found := r.mend(p.board.Mines.Plus(one), safe.Plus(one)); {
		case found:
			mayBeMines = mayBeMines.Plus(other)
		case r.flipsLeft < 0:
			doubtful = doubtful.Plus(one)
		default:
			safe = safe.Plus(one)
		}
	}
	return safe, doubtful.Minus(mayBeMines)
}

// rearranger looks for another layout that fits the clues, a few flips from the true one.
// The logic has no layout to start from, and takes ten times as long over most cells.
type rearranger struct {
	clues     []rules.Clue
	counted   rules.Cells
	flipsLeft int
}

// mend flips cells that are not fixed until no clue is broken. If it fails with flips left, no layout fits.
func (r *rearranger) mend(mines, fixed rules.Cells) (mended rules.Cells, found bool) {
	// It takes the broken clue that leaves the least choice.
	var choice rules.Cells
	least := rules.MostCells
	for i := range r.clues {
		c := &r.clues[i]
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
	for _, cells := range [...]rules.Cells{choice.Minus(r.counted), choice.Within(r.counted)} {
		for cell := range cells.All() {
			one := rules.CellsOf(cell)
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
func (r *rearranger) alike(one, cells rules.Cells) rules.Cells {
	for i := range r.clues {
		if c := &r.clues[i]; c.Cells.Meets(one) {
			cells = cells.Within(c.Cells)
		} else {
			cells = cells.Minus(c.Cells)
		}
	}
	return cells
}
