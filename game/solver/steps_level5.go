package solver

import "slices"

// This file finds a step of the top level, once the rounds have found all that they can.

// hardSafe returns the steps to a safe cell, by a long chain if there is one, and else by counting.
func (t *stepFinder) hardSafe(near int) (target int32, steps []Deduction) {
	cells := t.safeByNumbers()
	if len(cells) == 0 {
		target, clues := t.easiestCount(t.position.nearestFirst(t.cells(t.truth.provedSafe), near))
		return target, t.endWith(target, clues, true)
	}
	target, clues := t.shortestChain(t.position.nearestFirst(cells, near), TopLevel)
	return target, t.endWith(target, clues, false)
}

// safeByNumbers returns the cells that are safe without the total, given the known mines.
func (t *stepFinder) safeByNumbers() []int {
	truth := t.truth
	if truth.safeWithoutTotal > 0 || len(t.known) == 0 {
		return t.cells(truth.provedSafe[:truth.safeWithoutTotal])
	}
	// A flag that only the total proves may be what a chain lacked.
	trial := borrow(t.engine.ctx, t.position, t.engine.left)
	defer trial.release()
	trial.loadOnly(&t.grid, t.liveClues())
	trial.solveNumbers()
	return t.cells(trial.provedSafe)
}

// easiestCount picks, of the first few cells and the first that no number touches, the one whose count takes the fewest numbers.
func (t *stepFinder) easiestCount(cells []int) (target int32, best []int32) {
	const mostTried = 4
	tried, triedFree := 0, false
	for _, cell := range cells {
		at := t.at(cell)
		isFree := t.neighboursIn(at, open) == 0
		if isFree && triedFree || !isFree && tried == mostTried {
			continue
		}
		triedFree = triedFree || isFree
		tried += int(bit(!isFree))
		clues, _ := t.cluesWithTotal(t.position, at, mine)
		if target == 0 || len(clues) < len(best) {
			target, best = at, clues
		}
		if t.engine.exhausted() {
			break
		}
	}
	return target, best
}

// hardStepsTo returns the steps to a site that is certain, and that the rounds did not reach.
func (t *stepFinder) hardStepsTo(target int32) []Deduction {
	r := refuter{solver: t.solver, suspect: target, supposeSafe: t.truth.sites[target].state == mine}
	clues := r.surround(t.cluesAround(target))
	if t.position.Mines == UnknownMines || r.refutes(clues) {
		return t.endWith(target, shrink(clues, &t.engine.budget, r.refutes), false)
	}
	clues, _ = t.cluesWithTotal(t.position, target, certainty(!r.supposeSafe))
	return t.endWith(target, clues, true)
}

// endWith returns the steps that some numbers rest on, and then their own step, which settles the target.
func (t *stepFinder) endWith(target int32, clues []int32, usesTotal bool) []Deduction {
	last := Deduction{Clues: t.cells(clues), UsesTotal: usesTotal, Pattern: LongChain}
	if t.truth.sites[target].state == mine {
		last.Mines = []int{t.cell(target)}
	} else {
		last.Safe = []int{t.cell(target)}
	}
	if !usesTotal {
		premises := t.appendPremises(nil, clues, t.round+1)
		return append(t.tell(t.trim(t.gather(slices.Clone(premises)), premises), target), last)
	}
	last.Pattern = Counting
	var settled []int32
	for at, n := range t.notes {
		if n.credit != 0 {
			settled = append(settled, int32(at))
		}
	}
	return append(t.tell(t.gather(settled), target), last)
}
