package solver

import (
	"math"
	"slices"
)

// zone is unknown cells that are joined by touching, or by a number. Only the mine total ties it to the others.
type zone struct {
	sites []int32
	free  int
	// slack is how far the mines of its parts can vary.
	slack int
	// outlook is of its cells as they are now.
	outlook outlook
}

func (g *guesser) findZones() {
	g.zoneAt, g.zones = resized(g.zoneAt, len(g.sites)), g.zones[:0]
	g.flooded = slices.Grow(g.flooded[:0], g.unknownCells)
	for at, site := range g.sites {
		if site.state == unknown && g.zoneAt[at] == 0 {
			g.zones = append(g.zones, g.flood(int32(at), int32(len(g.zones)+1)))
		}
	}
}

func (g *guesser) flood(from, id int32) (z zone) {
	join := func(at int32) {
		if p := g.partAt[at]; p != nil {
			z.slack += int(p.last().span()) - 1
			eachCell([]*part{p}, func(at int32, _ *part, _ *group) { g.zoneAt[at], g.flooded = id, append(g.flooded, at) })
		} else {
			z.free++
			g.zoneAt[at], g.flooded = id, append(g.flooded, at)
		}
	}
	first := len(g.flooded)
	join(from)
	for i := first; i < len(g.flooded); i++ {
		for _, step := range g.around {
			if at := g.flooded[i] + step; g.zoneAt[at] == 0 && g.sites[at].state == unknown {
				join(at)
			}
		}
	}
	z.sites = g.flooded[first:]
	return z
}

func (g *guesser) zoneOf(at int32) *zone { return &g.zones[g.zoneAt[at]-1] }

// solvePockets solves each small zone whose mine count is known, and takes it off the board: nothing
// outside can help it or be helped by it. It returns the safest of their first moves, and the chance of winning all.
func (g *guesser) solvePockets(rival int32) solution {
	const mostPocketCells, pocketWork = 32, guessLimit / 50
	all := solution{winChance: 1}
	for i := range g.zones {
		z := &g.zones[i]
		if z.free > 0 || z.slack > 0 || len(z.sites) > mostPocketCells || g.engine.left < guessLimit/2 {
			continue
		}
		slices.Sort(z.sites)
		pocket := area{sites: z.sites}
		for _, at := range z.sites {
			if p := g.partAt[at]; !slices.Contains(pocket.parts, p) {
				pocket.parts, pocket.mines = append(pocket.parts, p), pocket.mines+int(p.last().lo)
			}
		}
		best, ok := g.endgame.solve(g.solver, pocket, rival, pocketWork)
		if !ok {
			continue
		}
		if all.at == 0 || g.odds[best.at] < g.odds[all.at]-sameOdds {
			all.at = best.at
		}
		all.winChance, all.worth = all.winChance*best.winChance, max(all.worth, best.worth)
		g.remove(pocket, len(g.endgame.layouts))
	}
	return all
}

func (g *guesser) remove(pocket area, layouts int) {
	for _, at := range pocket.sites {
		g.sites[at].state = wall
	}
	g.parts = slices.DeleteFunc(g.parts, func(p *part) bool { return slices.Contains(pocket.parts, p) })
	g.unknownCells, g.mines = g.unknownCells-len(pocket.sites), g.mines-pocket.mines
	g.logLayouts -= math.Log(float64(layouts))
}
