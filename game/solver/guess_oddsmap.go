package solver

import "math"

// sameOdds is more than rounding can do to any odds.
const sameOdds = 1e-9

// oddsMap is the odds of a position, laid out for looking around a cell.
type oddsMap struct {
	// odds is by site: 0 for a settled one, and isFree for one that no number touches.
	odds []float64
	free freeCells
	// allClear is the chance that so many free cells hold no mine.
	allClear [9]float64
}

const isFree = -1

// update takes the odds of parts that have just been weighed.
func (s *oddsMap) update(parts []*part, free freeCells) {
	eachCell(parts, func(at int32, _ *part, group *group) { s.odds[at] = max(group.odds, 0) })
	s.setFree(free)
}

func (s *oddsMap) setFree(free freeCells) {
	s.free, s.allClear[0] = free, 1
	for i := 1; i < len(s.allClear); i++ {
		s.allClear[i] = s.allClear[i-1] * (1 - free.odds)
	}
}

// forecast is what opening a cell might tell.
type forecast struct {
	// free and bound count its uncertain neighbours: those that no number touches, and the others.
	free, bound int
	// promise is the chance of no mine in the free ones, and blank about that of none in any.
	promise, blank float64
	// tells is whether it seems able to show more than one number, and settles whether that depends on bound cells.
	tells, settles bool
}

func (s *oddsMap) forecastAt(at int32, around *[8]int32) (v forecast) {
	sum, clean := 0.0, 1.0
	for _, step := range around {
		if odds := s.odds[at+step]; odds == isFree {
			v.free++
		} else if isUncertain(odds) {
			v.bound, sum, clean = v.bound+1, sum+odds, clean*(1-odds)
		}
	}
	// If a cell can show only one number, the odds around it add up to a whole number, with its own or without.
	v.settles = !isWhole(sum) && !isWhole(sum+max(s.odds[at], 0))
	v.tells = v.settles || v.free > 0 && isUncertain(s.free.odds)
	v.promise = s.allClear[v.free]
	v.blank = v.promise * clean
	return v
}

func isUncertain(odds float64) bool { return odds > sameOdds && odds < 1-sameOdds }
func isWhole(x float64) bool        { return x-math.Floor(x+sameOdds) < sameOdds }

// outlook is the safest few cells that have something to tell.
type outlook struct {
	risks [3]float64
	// promise is that of the safest.
	promise float64
}

const worstRisk = 0.5

func newOutlook() outlook { return outlook{risks: [3]float64{worstRisk, worstRisk, worstRisk}} }

func (o *outlook) wants(risk float64) bool { return risk < o.risks[len(o.risks)-1]+sameOdds }

func (o *outlook) consider(risk, promise float64) {
	if risk < o.risks[0]-sameOdds {
		o.promise = promise
	} else if risk < o.risks[0]+sameOdds {
		o.promise = max(o.promise, promise)
	}
	for i := range o.risks {
		o.risks[i], risk = min(o.risks[i], risk), max(o.risks[i], risk)
	}
}

func (o *outlook) considerFree(count int, risk float64) {
	const typicalPromise = 0.3
	for range min(count, len(o.risks)) {
		o.consider(risk, typicalPromise)
	}
}

// survey sums up the position as it is, for the guesses to be measured against.
func (g *guesser) survey() {
	g.now.odds, g.burdens = resized(g.now.odds, len(g.sites)), resized(g.burdens, len(g.sites))
	for _, at := range g.flooded {
		if g.partAt[at] == nil {
			g.now.odds[at] = isFree
		} else if g.sites[at].state == unknown {
			g.now.odds[at] = g.odds[at]
		}
	}
	g.now.setFree(g.free)
	g.after.odds = copied(g.after.odds, g.now.odds)
	for i := range g.zones {
		z := &g.zones[i]
		z.outlook = newOutlook()
		z.outlook.considerFree(z.free, g.free.odds)
	}
	eachCell(g.parts, func(at int32, _ *part, group *group) {
		v := g.now.forecastAt(at, &g.around)
		g.burdens[at] = g.uncertaintyOf(&g.now, at, v, group)
		if v.tells {
			g.zoneOf(at).outlook.consider(g.odds[at], v.promise)
		}
	})
}
