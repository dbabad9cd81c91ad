package solver

import (
	"math"
	"slices"
)

// suppose splits the parts anew with more rules, and with the site opened (if not 0)
// taken out of the old ones. It returns all the parts, the new ones last, and how many are new.
func (g *guesser) suppose(opened int32, extra ...rule) (parts []*part, fresh int, free freeCells) {
	var buffer [2 * maxDegree]*part
	affected := buffer[:0]
	g.rules = append(g.rules[:0], extra...)
	affect := func(at int32) {
		if p := g.partAt[at]; p != nil && !slices.Contains(affected, p) {
			affected = append(affected, p)
			g.rules = append(g.rules, p.rules...)
		}
	}
	affect(opened)
	for i := range extra {
		for _, at := range extra[i].cells[:extra[i].size] {
			affect(at)
		}
	}
	free.count = g.unknownCells
	if opened != 0 {
		free.count--
		for i := range g.rules {
			r := &g.rules[i]
			if place := slices.Index(r.cells[:r.size], opened); place >= 0 {
				r.size--
				r.cells[place] = r.cells[r.size]
			}
		}
	}
	parts = g.supposed[:0]
	for _, p := range g.parts {
		if !slices.Contains(affected, p) {
			parts = append(parts, p)
		}
	}
	kept := len(parts)
	g.engine.spend(ruleWork * len(g.rules))
	parts = g.engine.split(parts, g.rules)
	for _, p := range parts[kept:] {
		g.engine.planner.quick(p)
	}
	for _, p := range parts {
		free.count -= p.cells
	}
	g.supposed = parts
	return parts, len(parts) - kept, free
}

// chance returns the share of the layouts that fit the supposed parts, and leaves their odds set.
func (g *guesser) chance(parts []*part, free *freeCells) float64 {
	logLayouts, ok := g.weighWithin(parts, free)
	if !ok {
		return 0
	}
	return math.Exp(logLayouts - g.logLayouts)
}

func (g *guesser) sweepEach(parts []*part) bool {
	for _, p := range parts {
		if g.engine.sweep(p, g.engine.left) != solved {
			return false
		}
	}
	return true
}
