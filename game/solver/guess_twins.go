package solver

import (
	"math"
	"slices"
)

// Some layouts come in twins that no number can ever tell apart: a mine moves
// to the cell beside it, say, and every cell that would notice is a mine itself.
// No play wins both twins, so the risk of losing to one is a cost already paid.

// stake is the share of all layouts that is lost to a 50/50 which a cell would settle if opened now.
type stake struct {
	// asTwin is for 50/50s that the cell would be part of, and asWitness for those that need a mine in it.
	asTwin, asWitness float64
}

// findCoinTosses lists the cells of the 50/50s that are certain, and sets the stakes of those that may yet form.
func (g *guesser) findCoinTosses() {
	g.tosses = g.tosses[:0]
	s := int32(g.stride)
	for site := range g.sites {
		at := int32(site)
		if g.sites[at].state != unknown {
			continue
		}
		right, below := g.sites[at+1].state == unknown, g.sites[at+s].state == unknown
		if right {
			g.weighTwins([]int32{at}, []int32{at + 1}, []int32{at - s - 1, at - 1, at + s - 1, at - s + 2, at + 2, at + s + 2})
		}
		if below {
			g.weighTwins([]int32{at}, []int32{at + s}, []int32{at - s - 1, at - s, at - s + 1, at + 2*s - 1, at + 2*s, at + 2*s + 1})
		}
		if right && below && g.sites[at+s+1].state == unknown { // the two diagonals of a square
			g.weighTwins([]int32{at, at + s + 1}, []int32{at + 1, at + s}, []int32{at - s - 1, at - s + 2, at + 2*s - 1, at + 2*s + 2})
		}
	}
	for _, p := range g.parts {
		if g.isChainOfTwins(p) {
			eachCell([]*part{p}, func(at int32, _ *part, _ *group) { g.tosses = append(g.tosses, at) })
		}
	}
}

// weighTwins measures the layouts in which the mines of one side could move to
// the other unseen, because all the witnesses are mines.
func (g *guesser) weighTwins(one, other, witnesses []int32) {
	const mostInDoubt, leastLikely, rounding = 2, 0.003001, 1e-9
	var mines, safes rule
	likelihood := min(g.odds[one[0]], g.odds[other[0]])
	for _, at := range witnesses {
		switch g.sites[at].state {
		case open:
			return
		case unknown:
			if mines.size == mostInDoubt {
				return
			}
			mines.add(at)
			likelihood *= g.odds[at]
		}
	}
	inDoubt := mines.size
	if inDoubt > 0 && likelihood < leastLikely || g.engine.exhausted() {
		return
	}
	for i := range one {
		mines.add(one[i])
		safes.add(other[i])
	}
	mines.need = mines.size
	lost := g.chanceOf(mines, safes)
	for _, at := range mines.cells[:inDoubt] {
		g.stakes[at].asWitness += lost
	}
	for _, side := range [2][]int32{one, other} {
		for _, at := range side {
			g.stakes[at].asTwin += lost
			if lost > 0.5-rounding {
				g.tosses = append(g.tosses, at)
			}
		}
	}
}

// chanceOf returns the share of layouts with mines in all of one set of cells and in none of another.
func (g *guesser) chanceOf(mines, safes rule) float64 {
	const manyFree = 30
	inPart := func(at int32) bool { return g.partAt[at] != nil }
	if g.free.count > manyFree && !slices.ContainsFunc(mines.cells[:mines.size], inPart) && !slices.ContainsFunc(safes.cells[:safes.size], inPart) {
		// Among many free cells, a few are as good as independent.
		return math.Pow(g.free.odds, float64(mines.size)) * math.Pow(1-g.free.odds, float64(safes.size))
	}
	parts, fresh, free := g.suppose(0, mines, safes)
	defer func() { g.engine.inUse -= fresh }()
	if !g.sweepEach(parts[len(parts)-fresh:]) {
		return 0
	}
	return g.chance(parts, &free)
}

// isChainOfTwins reports whether a part has just two layouts, with equal totals, that no cell outside it can tell apart.
func (g *guesser) isChainOfTwins(p *part) bool {
	if slices.ContainsFunc(p.rules, func(r rule) bool { return r.size != 2 }) {
		return false
	}
	// Every rule is one mine in two cells, so the mines alternate along the chain.
	sides := map[int32]int{p.rules[0].cells[0]: 1}
	for len(sides) < p.cells {
		for i := range p.rules {
			if a, b := p.rules[i].cells[0], p.rules[i].cells[1]; sides[a] != 0 {
				sides[b] = -sides[a]
			} else if sides[b] != 0 {
				sides[a] = -sides[b]
			}
		}
	}
	balance, seenBy := 0, make(map[int32]int)
	for at, side := range sides {
		balance += side
		for _, step := range g.around {
			if g.sites[at+step].state == unknown && sides[at+step] == 0 {
				seenBy[at+step] += side
			}
		}
	}
	for _, difference := range seenBy {
		if difference != 0 {
			return false
		}
	}
	return balance == 0
}
