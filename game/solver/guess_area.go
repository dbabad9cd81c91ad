package solver

import (
	"math/bits"
	"slices"
)

// area is unknown cells that hold a known number of mines, and that nothing outside can tell about.
type area struct {
	// sites are in order, and include those that are in none of the parts.
	sites []int32
	parts []*part
	mines int
}

// prepare lists every layout of an area that has few cells.
func (g *endgame) prepare(s *solver, a area) bool {
	g.budget, g.sites, g.stack = &s.engine.budget, a.sites, g.stack[:0]
	for i, at := range g.sites {
		g.neighbours[i] = 0
		r := s.ruleAround(at)
		for _, neighbour := range r.cells[:r.size] {
			g.neighbours[i] |= g.bit(neighbour)
		}
	}
	if g.known == nil {
		g.known = make(map[uint64]bound)
	}
	clear(g.known)
	g.listLayouts(a)
	return !g.exhausted()
}

func (g *endgame) bit(at int32) uint64 {
	i, _ := slices.BinarySearch(g.sites, at)
	return 1 << i
}

func (g *endgame) all() uint64 { return 1<<len(g.sites) - 1 }

// listLayouts walks the parts' graphs one after another, and ends in the free cells.
func (g *endgame) listLayouts(a area) {
	free := g.all()
	var groups [][]uint64
	for _, p := range a.parts {
		masks := make([]uint64, len(p.order))
		for step, id := range p.order {
			for _, at := range p.groups[id].cells[:p.groups[id].size] {
				masks[step] |= g.bit(at)
			}
			free &^= masks[step]
		}
		groups = append(groups, masks)
	}
	g.layouts = g.layouts[:0]
	// Walking backwards, each state's range of counts says at once whether a path can still fit the total.
	var walk func(part, step int, state int32, layout uint64, mines int)
	walk = func(part, step int, state int32, layout uint64, mines int) {
		if step == 0 {
			if part--; part < 0 {
				eachSubset(free, mines, layout, func(l uint64) { g.layouts = append(g.layouts, l) })
				return
			}
			step, state = len(groups[part]), int32(len(a.parts[part].states)-1)
		}
		p := a.parts[part]
		fewest, most := mineRange(a.parts[:part])
		here := p.states[state]
		if mines < fewest+int(here.lo) || mines > most+int(here.hi)+bits.OnesCount64(free) || !g.spend(ruleWork/4) {
			return
		}
		for _, e := range p.edgesOf(step - 1) {
			if e.to == state {
				eachSubset(groups[part][step-1], int(e.mines), layout, func(l uint64) {
					walk(part, step-1, e.from, l, mines-int(e.mines))
				})
			}
		}
	}
	walk(len(a.parts), 0, 0, 0, a.mines)
}

// eachSubset visits base with each choice of count bits from set added.
func eachSubset(set uint64, count int, base uint64, visit func(uint64)) {
	if count == 0 {
		visit(base)
	}
	for ; count > 0 && bits.OnesCount64(set) >= count; set &= set - 1 {
		eachSubset(set&(set-1), count-1, base|set&-set, visit)
	}
}
