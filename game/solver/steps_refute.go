package solver

import (
	"context"
	"slices"
)

// refuter finds small sets of numbers that cannot all be right, alone or with
// something supposed of one cell. A set that it finds rests on nothing but the
// cells that its grid has settled.
type refuter struct {
	*solver
	// suspect is the site supposed to hold a mine, or 0.
	suspect int32
	// supposeSafe turns the supposition round.
	supposeSafe bool
}

// refutes reports whether the clues are proved to clash.
func (r refuter) refutes(clues []int32) bool {
	e := &r.engine
	if !e.spend(ruleWork * (len(clues) + 1)) {
		return false
	}
	r.rules = r.appendRules(r.rules[:0], clues)
	if slices.ContainsFunc(r.rules, func(rule rule) bool { return rule.need > rule.size }) {
		return true
	}
	if r.suspect != 0 {
		supposed := supposeMine(r.suspect)
		if r.supposeSafe {
			supposed.need = 0
		}
		r.rules = append(r.rules, supposed)
	}
	e.inUse = 0
	r.parts = e.split(r.parts[:0], r.rules)
	for _, p := range r.parts {
		result := e.sweepQuickly(p)
		if result == tooHard && !e.exhausted() {
			e.within(e.left/8, func() { e.planner.best(p, r.stride, &e.budget) })
			result = e.sweep(p, e.left/4)
		}
		if result == unsatisfiable {
			return true
		}
	}
	return false
}

// rings is the numbers around a starting point, in order of how many links away they are.
type rings struct {
	clues []int32
	outer int // where the outermost ring begins
	seen  map[int32]bool
}

func newRings(first []int32) *rings {
	r := &rings{clues: first, seen: make(map[int32]bool)}
	for _, at := range first {
		r.seen[at] = true
	}
	return r
}

// grow adds a ring, and reports whether there was one.
func (r *rings) grow(g *grid) bool {
	var buffer [len(overlaps)]int32
	ring := r.clues[r.outer:]
	r.outer = len(r.clues)
	for _, at := range ring {
		for _, other := range g.appendLinked(buffer[:0], at) {
			if !r.seen[other] {
				r.seen[other] = true
				r.clues = append(r.clues, other)
			}
		}
	}
	return len(r.clues) > r.outer
}

// cluesAround returns the numbers that touch a site.
func (g *grid) cluesAround(at int32) []int32 {
	r := g.ruleOver(at, g.neighboursIn(at, open), 0)
	return slices.Clone(r.cells[:r.size])
}

// surround grows rings until they clash. If the budget ends first, it returns every number connected to them.
func (r refuter) surround(first []int32) []int32 {
	around := newRings(first)
	for nextTest := 0; ; {
		if len(around.clues) >= nextTest {
			if r.refutes(around.clues) {
				break
			}
			nextTest = len(around.clues) * 5 / 4
		}
		if !around.grow(&r.grid) {
			break
		}
	}
	return around.clues
}

// shrink drops clues, the last first, for as long as enough holds. Unless the
// budget ends, none of those left can be dropped.
func shrink(clues []int32, b *budget, enough func([]int32) bool) []int32 {
	clues = slices.Clone(clues)
	var trial []int32
	for chunk := max(len(clues)/2, 1); chunk > 0; chunk /= 2 {
		for end := len(clues); end > 0 && !b.exhausted(); end -= chunk {
			trial = append(append(trial[:0], clues[:max(end-chunk, 0)]...), clues[end:]...)
			if enough(trial) {
				clues, trial = trial, clues
			}
		}
	}
	return clues
}

// impossible names the numbers behind a conflict.
func impossible(ctx context.Context, p Position, conflict Conflict, clash int32) error {
	err := &ImpossibleError{Conflict: conflict, Width: p.Width, Mines: p.Mines}
	if conflict == NumbersClash {
		r := refuter{solver: borrow(ctx, p, explanationLimit)}
		defer r.release()
		err.Clues = r.cells(shrink(r.surround([]int32{clash}), &r.engine.budget, r.refutes))
	}
	return err
}
