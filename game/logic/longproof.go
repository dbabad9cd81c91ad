package logic

import (
	"math"
	"slices"
)

// longProof is clues, however many, that no layout fits if a cell is the opposite of a fact.
type longProof struct {
	fact
	clues     []int
	usesTotal bool
}

func (r *Reasoner) longStep(p longProof) Step {
	step := r.stepOf(p.clues, p.fact)
	step.UsesTotal = p.usesTotal
	return step
}

// rulesOut returns a test of whether some clues prove a fact.
func (r *Reasoner) rulesOut(goal fact, usesTotal bool) func(clues []int) bool {
	return func(clues []int) bool {
		return !r.mayFit(clues, usesTotal, fact{goal.cell, stateOf(goal.state == safe)})
	}
}

// longProofOf uses the total only if it must.
func (r *Reasoner) longProofOf(goal fact) (longProof, bool) {
	if clues := r.chainFrom(r.cells[goal.cell].clues, math.MaxInt, r.rulesOut(goal, false)); clues != nil {
		return longProof{goal, clues, false}, true
	}
	return r.countFor(goal)
}

// easiestLongProof returns the shortest chain that proves one of the first few cells safe, or failing that the shortest count.
func (r *Reasoner) easiestLongProof(cells []int) (best longProof, found bool) {
	const mostChains, mostCounts, comparingWork = 64, 4, 20_000_000
	tried, fewest := 0, math.MaxInt
	for i := 0; i < len(cells) && tried < mostChains && fewest > TopLevel && !r.GaveUp(); i++ {
		goal := fact{r.index(cells[i]), safe}
		if clues := r.chainFrom(r.cells[goal.cell].clues, fewest, r.rulesOut(goal, false)); clues != nil && len(clues) < fewest {
			best, found, fewest = longProof{goal, clues, false}, true, len(clues)
			r.budget.left = min(r.budget.left, comparingWork)
		}
		tried += int(bit(found))
	}
	if found {
		return best, true
	}
	// Cells that lie in no clue are all alike, so one is enough.
	triedFree := false
	for _, cell := range cells {
		goal := fact{r.index(cell), safe}
		isFree := len(r.cells[goal.cell].clues) == 0
		if isFree && triedFree || !isFree && tried == mostCounts || r.cells[goal.cell].state != unknown {
			continue
		}
		proof, proved := r.countFor(goal)
		if proved && len(proof.clues) < fewest {
			best, found, fewest = proof, true, len(proof.clues)
		}
		triedFree, tried = triedFree || isFree, tried+int(bit(proved && !isFree))
	}
	return best, found
}

// chainFrom adds ring after ring of linked clues to the first, until they are enough, and returns few that still are.
// It is nil if no fewer rings than tooMany are enough.
func (r *Reasoner) chainFrom(first []int, tooMany int, enough func([]int) bool) []int {
	clues := slices.Clone(first)
	r.setMark(clues, isInRings)
	defer func() { r.clearMark(clues, isInRings) }()
	for rings, inner, tested := 1, 0, 0; rings < tooMany && inner < len(clues) && !r.GaveUp(); rings++ {
		outer := len(clues)
		for _, index := range clues[inner:] {
			clues = r.appendLinked(clues, index, isInRings, 0)
		}
		// A test for every ring would make a long chain cost its length squared.
		if inner = outer; outer == len(clues) || outer >= tested*5/4 {
			if tested = outer; enough(clues[:outer]) {
				return r.shrink(clues[:outer], enough)
			}
		}
	}
	return nil
}

// countFor finds few clues that prove a fact with the total.
func (r *Reasoner) countFor(goal fact) (longProof, bool) {
	clues, enough := r.unmetClues(), r.rulesOut(goal, true)
	if !r.hasTotal || !enough(clues) {
		return longProof{}, false
	}
	return longProof{goal, r.shrink(clues, enough), true}, true
}

func (r *Reasoner) unmetClues() (clues []int) {
	for index := range r.clues {
		if !r.clues[index].isMet() {
			clues = append(clues, index)
		}
	}
	return clues
}

// shrink drops clues, the last first, for as long as enough holds. Within the work limit, none of those left can be dropped.
func (r *Reasoner) shrink(clues []int, enough func([]int) bool) []int {
	clues = slices.Clone(clues)
	var trial []int
	for chunk := max(len(clues)/2, 1); chunk > 0; chunk /= 2 {
		for end := len(clues); end > 0 && !r.GaveUp(); end -= chunk {
			trial = append(append(trial[:0], clues[:max(end-chunk, 0)]...), clues[end:]...)
			if enough(trial) {
				clues, trial = trial, clues
			}
		}
	}
	return clues
}

// Proof returns one step that proves an unknown cell safe with no step before it. Up to three clues, none has fewer.
func (r *Reasoner) Proof(cell int) (step Step, found bool) {
	const mostTried = 3
	goal := fact{r.index(cell), safe}
	for size := 1; size <= mostTried; size++ {
		for _, first := range r.cells[goal.cell].clues {
			r.eachTeam(first, size, 0, func() bool {
				if found = slices.Contains(r.appendProved(nil), goal); found {
					step = r.stepOf(r.team.members, goal)
				}
				return !found
			})
			if found {
				return step, true
			}
		}
	}
	proof, found := r.longProofOf(goal)
	return r.longStep(proof), found
}

// Clash returns few clues that no layout fits, among those that links join to a given one. It is nil if it finds none.
func (r *Reasoner) Clash(id int) []int {
	first := slices.IndexFunc(r.clues, func(c clue) bool { return c.id == id })
	return r.stepOf(r.chainFrom([]int{first}, math.MaxInt, func(clues []int) bool { return !r.mayFit(clues, false) })).Clues
}

// Example returns the mines of a layout that fits every clue and the total, and has one in a given unknown cell.
// It leaves out those that are settled, or that no clue has a say in. It is nil if it finds none.
func (r *Reasoner) Example(cell int) []int {
	if !r.mayFit(r.unmetClues(), r.hasTotal, fact{r.index(cell), mine}) || r.GaveUp() {
		return nil
	}
	return r.stepOf(nil, r.layout...).Mines
}
