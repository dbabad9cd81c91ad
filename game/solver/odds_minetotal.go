package solver

import "slices"

// This file decides what the mine total rules out. It works on sets of whole
// numbers alone, so certainty never rests on a float.

// run is the whole numbers from lo to hi.
type run struct{ lo, hi int }

// counts is a set of mine counts, as sorted runs with gaps between them. It is nearly always one run.
type counts []run

// plus returns every a + sign*b with a in c and b in other.
func (c counts) plus(other counts, sign int) counts {
	sums := make(counts, 0, len(c)*len(other))
	for _, b := range other {
		if sign < 0 {
			b = run{-b.hi, -b.lo}
		}
		for _, a := range c {
			sums = append(sums, run{a.lo + b.lo, a.hi + b.hi})
		}
	}
	slices.SortFunc(sums, func(a, b run) int { return a.lo - b.lo })
	merged := sums[:0]
	for _, r := range sums {
		if n := len(merged); n > 0 && r.lo <= merged[n-1].hi+1 {
			merged[n-1].hi = max(merged[n-1].hi, r.hi)
		} else {
			merged = append(merged, r)
		}
	}
	return merged
}

func (c counts) meets(lo, hi int) bool {
	return lo <= hi && slices.ContainsFunc(c, func(r run) bool { return r.lo <= hi && lo <= r.hi })
}

// freeCells are the unknown cells that no rule touches.
type freeCells struct {
	count                int
	mayBeMine, mayBeSafe bool
	odds                 float64
}

// mineRange is the fewest and the most mines that the parts can hold together.
func mineRange(parts []*part) (fewest, most int) {
	for _, p := range parts {
		fewest, most = fewest+int(p.last().lo), most+int(p.last().hi)
	}
	return fewest, most
}

// applyTotal narrows what each group and the free cells may hold to the layouts with the given mines in all.
func (e *engine) applyTotal(parts []*part, free *freeCells, mines int) outcome {
	fewest, most := mineRange(parts)
	if mines < fewest || mines > most+free.count {
		return unsatisfiable
	}
	if most <= mines && mines <= fewest+free.count {
		// The free cells can make up for whatever the parts hold.
		free.mayBeMine, free.mayBeSafe = mines > fewest, mines < most+free.count
		return solved
	}

	const runWork = 16
	reached := make([][]bool, len(parts))
	totals := make([]counts, len(parts))
	before := make([]counts, len(parts)+1) // what the free cells and the earlier parts can hold
	before[0] = counts{{0, free.count}}
	for i, p := range parts {
		if !e.spend(2 * p.coefficients) {
			return tooHard
		}
		reached[i], totals[i] = p.reachableCounts()
		if !e.spend(runWork * len(before[i]) * len(totals[i])) {
			return tooHard
		}
		before[i+1] = before[i].plus(totals[i], 1)
	}
	if !before[len(parts)].meets(mines, mines) {
		return unsatisfiable
	}
	wanted := counts{{mines, mines}} // what the later parts can leave over
	for i, p := range slices.Backward(parts) {
		if !e.spend(runWork * len(wanted) * (len(before[i]) + len(totals[i]))) {
			return tooHard
		}
		if p.last().span() > 1 {
			p.keepTotals(reached[i], wanted.plus(before[i], -1))
		}
		wanted = wanted.plus(totals[i], -1)
	}
	free.mayBeMine, free.mayBeSafe = wanted.meets(1, free.count), wanted.meets(0, free.count-1)
	return solved
}

// reachableCounts marks the mine counts that can lead to each state, and returns those of the last.
func (p *part) reachableCounts() (reached []bool, totals counts) {
	last := p.last()
	if last.span() == 1 {
		return nil, counts{{int(last.lo), int(last.lo)}}
	}
	reached = make([]bool, p.coefficients)
	reached[0] = true
	for _, e := range p.edges {
		from := p.states[e.from]
		landing := reached[p.landing(e):]
		for i, is := range reached[from.offset:][:from.span()] {
			landing[i] = landing[i] || is
		}
	}
	for i, is := range reached[last.offset:] {
		total := int(last.lo) + i
		if n := len(totals); is && n > 0 && totals[n-1].hi == total-1 {
			totals[n-1].hi = total
		} else if is {
			totals = append(totals, run{total, total})
		}
	}
	return reached, totals
}

// keepTotals recomputes what each group may hold from the paths that end on an allowed total.
func (p *part) keepTotals(reached []bool, allowed counts) {
	last := p.last()
	completes := make([]bool, p.coefficients)
	for total := last.lo; total <= last.hi; total++ {
		completes[last.offset+total-last.lo] = allowed.meets(int(total), int(total))
	}
	for step, id := range slices.Backward(p.order) {
		g := &p.groups[id]
		g.mayBeMine, g.mayBeSafe = false, false
		for _, e := range p.edgesOf(step) {
			from := p.states[e.from]
			for i, does := range completes[p.landing(e):][:from.span()] {
				if at := from.offset + int32(i); does && reached[at] {
					completes[at] = true
					g.mayBeMine = g.mayBeMine || e.mines > 0
					g.mayBeSafe = g.mayBeSafe || e.mines < int32(g.size)
				}
			}
		}
	}
}
