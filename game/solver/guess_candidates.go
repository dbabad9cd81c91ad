package solver

import (
	"cmp"
	"math"
	"slices"
)

// candidate is a cell worth a closer look.
type candidate struct {
	at   int32
	rank int32
	// hope is about the most that it could score.
	hope float64
}

// listCandidates keeps the near-safest cells beside numbers, and the most promising of the others.
func (g *guesser) listCandidates() {
	// A candidate has about 85% of the safest cell's chance to survive, or more. The last digits keep
	// that limit off the simple fractions that odds take, which processors could round to either side.
	const nearSafest = 0.8511
	const mostGain = 1.1
	// Ranks are rounded, away from simple fractions, so that every processor sorts them alike.
	const rankSteps, offStep = 1e6, 0.4871903
	mostCandidates := cmp.Or(g.study.Candidates, 24)
	mostFree := mostCandidates * 2 / 5
	all := g.candidates[:0]
	if g.study.Cells != nil {
		for _, cell := range g.study.Cells {
			all = append(all, candidate{at: g.at(cell), hope: math.Inf(1)})
		}
		g.candidates = all
		return
	}
	safest := 0.0
	for _, at := range g.flooded {
		if g.sites[at].state == unknown {
			safest = max(safest, 1-g.odds[at])
		}
	}
	var inlandSeen [9]bool
	for _, at := range g.flooded {
		stake := g.stakes[at].asTwin + g.stakes[at].asWitness
		if g.sites[at].state != unknown || 1-g.odds[at]+stake < safest*nearSafest {
			continue
		}
		free, bound := g.countNeighbours(at)
		if g.partAt[at] == nil && bound == 0 && free > 3 && stake == 0 {
			// Away from the numbers and the corners, cells differ little but in how many neighbours they have.
			if inlandSeen[free] {
				continue
			}
			inlandSeen[free] = true
		}
		// The fewer free neighbours a cell has, the likelier its number is to settle something.
		rank := (1 - g.odds[at] + 0.9*stake) * (1 + 0.1*g.now.allClear[free])
		all = append(all, candidate{at, int32(rank*rankSteps + offStep), (1 - g.odds[at] + stake) * mostGain})
	}
	slices.SortFunc(all, func(a, b candidate) int { return cmp.Or(int(b.rank-a.rank), int(a.at-b.at)) })
	g.candidates = all[:0]
	free := 0
	for _, c := range all {
		free += int(bit(g.partAt[c.at] == nil))
		if len(g.candidates) < mostCandidates && (g.partAt[c.at] != nil || free <= mostFree) {
			g.candidates = append(g.candidates, c)
		}
	}
}

// countNeighbours counts the unknown ones: those that no number touches, and the others.
func (g *guesser) countNeighbours(at int32) (free, bound int) {
	for _, step := range g.around {
		odds := g.now.odds[at+step]
		free, bound = free+int(bit(odds == isFree)), bound+int(bit(odds > 0))
	}
	return free, bound
}
