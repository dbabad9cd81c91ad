package solver

import (
	"math"

	"minesweeper/game/solver/prospect"
)

// This file describes a guess to the network that values it. Any change here needs a new fit; see docs/dev/solver.md.

// trial is a cell that is supposed open, with its number yet to be chosen.
type trial struct {
	at    int32
	parts []*part
	// near is the last of the parts: those that the number touches.
	near []*part
	free freeCells
	// before is the uncertainty of their cells as it is now.
	before uncertainty
	// zoneFree is how many free cells its zone has left.
	zoneFree int
}

func (g *guesser) describeCell(t *trial) (features [prospect.CellFeatures]prospect.Feature) {
	at, z, v := t.at, g.zoneOf(t.at), g.now.forecastAt(t.at, &g.around)
	row, column := g.cell(at)/g.width, g.cell(at)%g.width
	fromSide, fromEnd := min(column, g.width-1-column), min(row, g.height-1-row)
	nearCells, slack, groupSize := 0, 0, 0
	for _, p := range t.near {
		nearCells += p.cells
	}
	if p := g.partAt[at]; p != nil {
		slack, groupSize = int(p.last().span())-1, groupSizeOf(p, at)
	}
	elsewhere := worstRisk
	for i := range g.zones {
		if other := &g.zones[i]; other != z {
			elsewhere = min(elsewhere, other.outlook.risks[0])
		}
	}
	freeAround, boundAround := g.countAround(at)
	survival := 1 - g.odds[at]
	for i, value := range [...]float64{
		// The game.
		math.Log1p(min(g.logLayouts, 250)), 8 / (4 + g.logLayouts), few(g.free.count, 8), g.free.odds, elsewhere,
		// The zone.
		few(len(z.sites), 12), few(z.free, 4), float64(len(z.sites)) / float64(g.unknownCells), flag(z.free == 0),
		z.outlook.risks[0], z.outlook.risks[1], z.outlook.promise,
		// The parts that the number touches.
		few(nearCells, 8), flag(g.partAt[at] == nil), flag(slack > 0), few(groupSize, 2),
		math.Sqrt(min(t.before.doubt, 9)), math.Sqrt(min(t.before.enclosed, 9)), min(t.before.twins, 1),
		// The cell.
		min(g.odds[at], 0.6), min(g.odds[at]-z.outlook.risks[0], 0.3),
		min(g.stakes[at].asTwin/survival, 1), min(g.stakes[at].asWitness/survival, 1),
		math.Sqrt(g.stakes[at].asTwin + g.stakes[at].asWitness),
		float64(v.free), float64(v.bound), v.promise, flag(v.settles),
		// Its place.
		flag(min(fromSide, fromEnd) == 0), flag(max(fromSide, fromEnd) == 0), flag(min(fromSide, fromEnd) == 1),
		float64(freeAround) / 4, float64(boundAround) / 4, few(g.freeRun(at), 6),
	} {
		features[i] = prospect.Round(value)
	}
	return features
}

// gains is the cells that a number proves safe.
type gains struct {
	count, telling, settling, reach int
	// stuck and noBlank are about the chances that none lives up to its promise, and that none is blank.
	stuck, noBlank float64
}

func (s *gains) add(v forecast) {
	s.count++
	if !v.tells {
		return
	}
	s.telling, s.settling, s.reach = s.telling+1, s.settling+int(bit(v.settles)), s.reach+v.free
	s.noBlank *= 1 - v.blank
	if v.free > 0 {
		s.stuck *= 1 - v.promise
	}
}

// describeNumber describes the position that a number leaves, once the trial's parts are weighed with it.
func (g *guesser) describeNumber(t *trial, need int, share float64) (features [prospect.NumberFeatures]prospect.Feature) {
	s, zone := &g.after, g.zoneAt[t.at]
	s.update(t.parts, t.free)
	here, near, elsewhere := newOutlook(), newOutlook(), newOutlook()
	here.considerFree(t.zoneFree, t.free.odds)
	elsewhere.considerFree(t.free.count-t.zoneFree, t.free.odds)
	safes, after, mines := gains{stuck: 1, noBlank: 1}, uncertainty{}, 0
	finished := t.zoneFree == 0 || !isUncertain(t.free.odds)
	eachCell(t.near, func(at int32, _ *part, group *group) {
		if group.odds > 1-sameOdds {
			mines++
			return
		}
		v := s.forecastAt(at, &g.around)
		if isUncertain(group.odds) {
			finished = false
			after.add(g.uncertaintyOf(s, at, v, group))
			if v.tells {
				near.consider(group.odds, v.promise)
			}
		} else {
			safes.add(v)
		}
		if v.tells {
			here.consider(group.odds, v.promise)
		}
	})
	eachCell(t.parts[:len(t.parts)-len(t.near)], func(at int32, _ *part, group *group) {
		o := &elsewhere
		if g.zoneAt[at] == zone {
			o, finished = &here, finished && !isUncertain(group.odds)
		}
		if !o.wants(group.odds) {
			return
		}
		if v := s.forecastAt(at, &g.around); v.tells {
			o.consider(group.odds, v.promise)
		}
	})
	if finished {
		here = outlook{}
	}
	within := func(x, most float64) float64 { return min(max(x, -most), most) }
	for i, value := range [...]float64{
		// The number.
		flag(need == 0), share, math.Log(share), within((t.free.odds-g.free.odds)*float64(t.free.count), 3),
		// The next guesses.
		here.risks[0], here.risks[1], here.risks[2], here.promise, here.promise * here.risks[1], math.Sqrt(here.risks[0]),
		near.risks[0], near.risks[1], near.promise, elsewhere.risks[0], min(elsewhere.risks[0], here.risks[0]), flag(finished),
		// What is proved.
		few(mines, 2), few(safes.count, 2), flag(safes.telling > 0), few(safes.telling, 2), few(safes.settling, 1),
		few(safes.reach, 4), safes.stuck, safes.noBlank,
		// What is left in doubt.
		within(after.doubt-t.before.doubt, 3), within(after.enclosed-t.before.enclosed, 2), within(after.uninformative-t.before.uninformative, 2),
		within(after.twins-t.before.twins, 1), few(t.zoneFree, 4), flag(after.doubt == 0),
	} {
		features[i] = prospect.Round(value)
	}
	return features
}

// few falls from 1 towards 0 as a count grows, so that no board is too large for the network.
func few(count, half int) float64 { return float64(half) / float64(half+count) }

func flag(set bool) float64 { return float64(bit(set)) }

func groupSizeOf(p *part, at int32) (size int) {
	eachCell([]*part{p}, func(other int32, _ *part, group *group) {
		if other == at {
			size = int(group.size)
		}
	})
	return size
}

// countAround counts the unknown cells within two steps.
func (g *guesser) countAround(middle int32) (free, bound int) {
	for down := -margin; down <= margin; down++ {
		for _, odds := range g.now.odds[int(middle)+down*g.stride-margin:][:2*margin+1] {
			free, bound = free+int(bit(odds == isFree)), bound+int(bit(odds > 0))
		}
	}
	return free, bound
}

// freeRun is the shortest way along a row or column, over free cells, to one that is not.
func (g *guesser) freeRun(at int32) int {
	shortest := 30
	for _, step := range [...]int32{-1, 1, -int32(g.stride), int32(g.stride)} {
		next, run := at+step, 0
		for run < shortest && g.now.odds[next] == isFree {
			next, run = next+step, run+1
		}
		if g.sites[next].state != wall {
			shortest = run
		}
	}
	return shortest
}
