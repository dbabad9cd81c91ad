package solver

import (
	"context"
	"errors"
	"math"
	"slices"
)

// The two ways in which a search for a proof comes back empty.
var (
	ErrNoSafeCell = errors.New("no cell is safe")
	ErrGaveUp     = errors.New("gave up before finding a safe cell")
)

// explanationLimit bounds the work of making a proof short, once its conclusion is known.
const explanationLimit = 100_000_000

// Proof shows that a cell is safe.
type Proof struct {
	Cell int
	// Clues are open cells whose numbers prove it, with the mine total if UsesTotal. None is superfluous.
	Clues     []int
	UsesTotal bool
	// Conflict is what would go wrong if Cell held a mine.
	Conflict Conflict
	// Steps are the simple deductions from Clues, in order. If the last one does
	// not clear Cell, the rest of the proof is that a mine there leads to Conflict.
	Steps []Step
	// Broken is the number that such a mine would break, if the simple rules lead
	// to one, or else -1. Overfull says that it would get too many mines, not too few.
	Broken   int
	Overfull bool
}

// ProofOf returns the easiest proof that a given cell is safe. It fails with [ErrNoSafeCell] if that is not one of a.Safe.
func (a *Analysis) ProofOf(ctx context.Context, cell int) (*Proof, error) {
	if !slices.Contains(a.Safe, cell) {
		return nil, ErrNoSafeCell
	}
	s := borrow(ctx, a.position, explanationLimit)
	defer s.release()
	var proof *Proof
	if slices.Contains(a.safeWithoutTotal, cell) {
		proof = s.newProof(s.shortestChain([]int{cell}, 1))
	} else {
		proof = s.totalProof(a.position, cell)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return proof, nil
}

func (p Position) nearestFirst(cells []int, near int) []int {
	cells = slices.Clone(cells)
	slices.SortStableFunc(cells, func(a, b int) int { return p.distance(a, near) - p.distance(b, near) })
	return cells
}

// shortProof finds the nearest cell that one number proves safe, or failing that two.
func (s *solver) shortProof(p Position, near int) *Proof {
	if s.clash != 0 {
		return nil
	}
	var clues []int32
	target, least := int32(0), math.MaxInt
	offer := func(at int32, safes uint8, with ...int32) {
		r := s.ruleOver(at, safes, 0)
		for _, site := range r.cells[:r.size] {
			if d := p.distance(s.cell(site), near); d < least {
				target, least, clues = site, d, append(clues[:0], with...)
			}
		}
	}
	for _, at := range s.singles {
		if s.sites[at].need == 0 {
			offer(at, s.sites[at].unknowns, at)
		}
	}
	if target != 0 {
		return s.newProof(target, clues)
	}
	// The clues are in row order. Work outwards, so that a big board is not searched to its ends.
	middle, _ := slices.BinarySearch(s.clues, s.at(near))
	for _, direction := range []int{1, -1} {
		for i := middle + min(direction, 0); i >= 0 && i < len(s.clues); i += direction {
			at := s.clues[i]
			if rows := max((s.cell(at)/p.Width-near/p.Width)*direction-1, 0); rows*rows > least {
				break
			}
			for o := range overlaps {
				if pair, ok := s.pair(at, o); ok && pair.sated == at {
					offer(at, pair.safes, pair.full, at)
				}
			}
		}
	}
	if target == 0 {
		return nil
	}
	return s.newProof(target, clues)
}

// shortestChain finds few numbers that prove one of the cells safe. None can do with fewer than shortest.
func (s *solver) shortestChain(cells []int, shortest int) (target int32, best []int32) {
	const mostCells = 64
	e := &s.engine
	first := refuter{solver: s, suspect: s.at(cells[0])}
	target = first.suspect
	best = shrink(first.surround(s.cluesAround(target)), &e.budget, first.refutes)
	e.left = min(e.left, explanationLimit/5)
	for _, cell := range cells[:min(len(cells), mostCells)] {
		if len(best) <= shortest || e.exhausted() {
			break
		}
		r := refuter{solver: s, suspect: s.at(cell)}
		if clues := r.shorterThan(len(best)); clues != nil {
			target, best = r.suspect, clues
		}
	}
	return target, best
}

// shorterThan looks for a proof of the suspect with fewer than count numbers.
func (r refuter) shorterThan(count int) []int32 {
	const ringsOfTriple = 3
	around := newRings(r.cluesAround(r.suspect))
	touching := len(around.clues)
	depth := 1
	for ; !r.refutes(around.clues); depth++ {
		// A proof reaches no more links away than it has numbers.
		if depth+1 >= count || !around.grow(&r.grid) {
			return nil
		}
	}
	clues := shrink(around.clues, &r.engine.budget, r.refutes)
	if len(clues) > ringsOfTriple && depth <= ringsOfTriple {
		if triple := r.findTriple(around.clues[:touching]); triple != nil {
			return triple
		}
	}
	if len(clues) >= count || r.engine.exhausted() {
		return nil
	}
	return clues
}

// findTriple tries every connected three numbers that include one of the given.
func (r refuter) findTriple(touching []int32) []int32 {
	tried := make(map[[3]int32]bool)
	for _, a := range touching {
		linked := r.appendLinked(nil, a)
		for _, b := range linked {
			for _, c := range r.appendLinked(slices.Clip(linked), b) {
				triple := [3]int32{a, b, c}
				slices.Sort(triple[:])
				if c == a || c == b || tried[triple] {
					continue
				}
				tried[triple] = true
				if r.refutes(triple[:]) {
					return triple[:]
				}
			}
		}
	}
	return nil
}
