package solver

import (
	"math"
	"math/bits"
)

// graph holds every way to satisfy a part, as paths from the first state to
// the last. Step i of a path says how many mines group order[i] has. Paths that
// leave the half-finished rules needing the same meet in one state, which is
// what keeps the graph small when the layouts are astronomically many.
type graph struct {
	states []state
	edges  []edge
	// starts has one entry a group and one more, marking where its edges and their starting states begin.
	starts []groupStart
	// coefficients is the room needed to keep a value for each state and mine count.
	coefficients int

	weights []float64 // by edge
	ways    []float64 // by coefficient
}

// state is reached with lo to hi mines; if by no complete path, hi is below lo.
type state struct {
	lo, hi int32
	offset int32
}

type edge struct {
	from, to, mines int32
}

type groupStart struct {
	edge, state int32
}

func (g *graph) edgesOf(step int) []edge { return g.edges[g.starts[step].edge:g.starts[step+1].edge] }
func (g *graph) last() state             { return g.states[len(g.states)-1] }
func (s state) span() int32              { return s.hi - s.lo + 1 }

// landing is the coefficient that an edge carries its first state's lowest count to.
func (g *graph) landing(e edge) int32 {
	to := g.states[e.to]
	return to.offset + g.states[e.from].lo + e.mines - to.lo
}

type outcome int

const (
	solved outcome = iota
	unsatisfiable
	tooHard
)

// needs packs what each half-finished rule still needs, in four bits a rule.
type needs struct{ low, high uint64 }

const slotsInNeeds = 32

func (n *needs) add(slot uint8, amount uint64) {
	if slot < 16 {
		n.low += amount << (slot * 4 & 63)
	} else {
		n.high += amount << (slot * 4 & 63)
	}
}

func (n needs) get(slot uint8) int32 {
	word := n.low
	if slot >= 16 {
		word = n.high
	}
	return int32(word >> (slot * 4 & 63) & 15)
}

// progress is a rule during a sweep.
type progress struct {
	slot uint8
	rest int8 // cells not yet swept
}

type sweeper struct {
	progress      []progress
	current, next []needs
	table         []int32
	alive         []bool
}

// quickWork caps a first attempt. A part that needs more earns a better order first.
func quickWork(p *part) int { return edgeWork * (2000 + 100*len(p.groups)) }

// sweepQuickly builds a part's graph, if that is cheap in the obvious order.
func (e *engine) sweepQuickly(p *part) outcome {
	e.planner.quick(p)
	return e.sweep(p, quickWork(p))
}

// sweep builds a part's graph in its present order, for no more than the given work.
func (e *engine) sweep(p *part, most int) outcome {
	s := &e.sweeper
	s.progress = s.progress[:0]
	for i := range p.rules {
		s.progress = append(s.progress, progress{rest: p.rules[i].size})
	}
	s.current = append(s.current[:0], needs{})
	p.edges, p.starts = p.edges[:0], p.starts[:0]
	var slotsTaken uint32
	firstState := int32(0)
	for _, id := range p.order {
		g := &p.groups[id]
		var opened, perMine needs
		var touched [maxDegree]progress
		var freed uint32
		for i, r := range g.rules[:g.degree] {
			at := &s.progress[r]
			if at.rest == p.rules[r].size {
				at.slot = uint8(bits.TrailingZeros32(^slotsTaken))
				if at.slot == slotsInNeeds {
					return tooHard
				}
				slotsTaken |= 1 << at.slot
				opened.add(at.slot, uint64(p.rules[r].need))
			}
			at.rest -= g.size
			if at.rest == 0 {
				freed |= 1 << at.slot
			}
			perMine.add(at.slot, 1)
			touched[i] = *at
		}
		slotsTaken &^= freed

		before := len(p.edges)
		p.starts = append(p.starts, groupStart{int32(before), firstState})
		firstState = s.advance(p, firstState, int32(g.size), touched[:g.degree], opened, perMine)
		if len(s.current) == 0 {
			return unsatisfiable
		}
		work := (len(p.edges) - before) * edgeWork
		most -= work
		if !e.spend(work) || most < 0 {
			return tooHard
		}
	}
	p.starts = append(p.starts, groupStart{int32(len(p.edges)), firstState})
	s.prune(p, int(firstState)+1)
	return solved
}

// advance adds the edges of one group, and returns the first state that they lead to.
func (s *sweeper) advance(p *part, first, size int32, rules []progress, opened, perMine needs) int32 {
	const mostForLinearSearch = 8
	firstNext := first + int32(len(s.current))
	// A rule that the group opens keeps count of its mines, so no two edges can meet.
	mayMeet := opened == needs{}
	hashed := mayMeet && len(s.current) > mostForLinearSearch
	if hashed {
		s.table = resized(s.table, 1<<bits.Len(uint(len(s.current))*uint(size+1)*5/4))
	}
	s.next = s.next[:0]
	edges := p.edges
	for i, n := range s.current {
		n.low, n.high = n.low+opened.low, n.high+opened.high
		fewest, most := int32(0), size
		for _, r := range rules {
			need := n.get(r.slot)
			fewest, most = max(fewest, need-int32(r.rest)), min(most, need)
		}
		for mines := fewest; mines <= most; mines++ {
			after := needs{n.low - uint64(mines)*perMine.low, n.high - uint64(mines)*perMine.high}
			to := len(s.next)
			if hashed {
				to = s.lookUp(after)
			} else if mayMeet {
				for i, known := range s.next {
					if (known.low^after.low)|(known.high^after.high) == 0 {
						to = i
					}
				}
			}
			if to == len(s.next) {
				s.next = append(s.next, after)
			}
			edges = append(edges, edge{first + int32(i), firstNext + int32(to), mines})
		}
	}
	p.edges = edges
	s.current, s.next = s.next, s.current
	return firstNext
}

// lookUp returns n's index in next, or reserves the index at its end.
func (s *sweeper) lookUp(n needs) int {
	mask := uint64(len(s.table) - 1)
	hash := (n.low ^ n.high*0xC2B2AE3D27D4EB4F) * 0x9E3779B97F4A7C15
	for i := hash >> bits.LeadingZeros64(mask); ; i = (i + 1) & mask {
		index := int(s.table[i]) - 1
		if index < 0 {
			s.table[i] = int32(len(s.next) + 1)
			return len(s.next)
		}
		if s.next[index] == n {
			return index
		}
	}
}

// prune drops the dead ends. What is left shows which groups can hold a mine,
// which can have a safe cell, and how many mines can lead to each state.
func (s *sweeper) prune(p *part, states int) {
	s.alive = resized(s.alive, states)
	alive := s.alive
	alive[states-1] = true
	for i := len(p.edges) - 1; i >= 0; i-- {
		if e := p.edges[i]; alive[e.to] {
			alive[e.from] = true
		}
	}
	p.states = resized(p.states, states)
	for i := 1; i < states; i++ {
		p.states[i] = state{lo: math.MaxInt32, hi: -1}
	}
	kept := p.edges[:0]
	for i, id := range p.order {
		edges := p.edgesOf(i)
		p.starts[i].edge = int32(len(kept))
		fewest, most := int32(8), int32(0)
		for _, e := range edges {
			if alive[e.to] {
				kept = append(kept, e)
				from, to := p.states[e.from], &p.states[e.to]
				to.lo, to.hi = min(to.lo, from.lo+e.mines), max(to.hi, from.hi+e.mines)
				fewest, most = min(fewest, e.mines), max(most, e.mines)
			}
		}
		g := &p.groups[id]
		g.mayBeMine, g.mayBeSafe = most > 0, fewest < int32(g.size)
	}
	p.edges, p.starts[len(p.order)].edge = kept, int32(len(kept))
	p.coefficients = 0
	for i := range p.states {
		p.states[i].offset = int32(p.coefficients)
		p.coefficients += int(max(p.states[i].span(), 0))
	}
}
