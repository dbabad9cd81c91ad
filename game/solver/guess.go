package solver

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"minesweeper/game/solver/prospect"
)

// Reason says how a guess was chosen.
type Reason int

const (
	// Safest is the cell least likely to be a mine, where nothing deeper could be worked out.
	Safest Reason = iota
	// CoinToss is a 50/50 that nothing can ever settle. It costs nothing to take now, and may tell something.
	CoinToss
	// Endgame is the cell that wins most often, by a search of every way to finish.
	Endgame
	// Foresight is the cell with the best chance of surviving this move and those that follow, as far as can be told.
	Foresight
)

// Guess is a cell to try when none is safe.
type Guess struct {
	Cell int
	// Risk is its chance of being a mine.
	Risk   float64
	Reason Reason
	// WinChance is the chance of winning the game with best play, if Reason is Endgame.
	WinChance float64
}

// guessLimit bounds the work of one choice.
const guessLimit = 100_000_000

// BestGuess returns the cell that gives the best chance of winning. It reports
// false if a cell is safe, if only mines are left, or if the context has ended.
func (a *Analysis) BestGuess(ctx context.Context) (Guess, bool) {
	return a.StudyGuess(ctx, prospect.Study{})
}

// StudyGuess is [Analysis.BestGuess] for the tool that fits the network.
func (a *Analysis) StudyGuess(ctx context.Context, study prospect.Study) (Guess, bool) {
	best, _, ok := a.guess(ctx, -1, study)
	return best, ok
}

// RateGuess is [Analysis.BestGuess], and also reports whether the given cell is about as good.
func (a *Analysis) RateGuess(ctx context.Context, cell int) (best Guess, asGood, ok bool) {
	const tolerance = 0.98
	best, worth, ok := a.guess(ctx, cell, prospect.Study{})
	return best, worth >= tolerance, ok
}

// guess also returns the rival cell's worth, as a share of the best one's.
func (a *Analysis) guess(ctx context.Context, rival int, study prospect.Study) (best Guess, worth float64, ok bool) {
	best = Guess{Cell: -1, Risk: 1}
	for cell, risk := range a.Probability {
		if a.position.Cells[cell] == Covered && risk < best.Risk {
			best.Cell, best.Risk = cell, risk
		}
	}
	if best.Cell < 0 || len(a.Safe) > 0 {
		return Guess{}, 0, false
	}
	if rival >= 0 {
		worth = (1 - a.Probability[rival]) / (1 - best.Risk)
	}
	if a.Exact && a.work < guessLimit/4 {
		g := guessers.Get().(*guesser)
		defer guessers.Put(g)
		g.solver = borrowToSolve(ctx, a.position, guessLimit)
		defer g.release()
		g.study = study
		if deeper, rivalWorth, found := g.choose(a, rival); found {
			best, worth = deeper, rivalWorth
			best.Risk = a.Probability[best.Cell]
		}
	}
	return best, worth, ctx.Err() == nil
}

// guesser holds a position in which no cell is safe, and asks what would follow from each guess.
type guesser struct {
	*solver
	study      prospect.Study
	logLayouts float64
	odds       []float64 // by site
	partAt     []*part   // by site
	stakes     []stake   // by site
	tosses     []int32

	zones   []zone
	zoneAt  []int32 // by site, from 1
	flooded []int32
	// now and after are the position as it is, and as a number would leave it.
	now, after oddsMap
	burdens    []uncertainty // by site

	endgame    endgame
	candidates []candidate
	supposed   []*part
	outcomes   []prospect.Outcome
}

var guessers = sync.Pool{New: func() any { return new(guesser) }}

func (g *guesser) choose(a *Analysis, rival int) (best Guess, worth float64, ok bool) {
	if !g.prepare(a) {
		return Guess{}, 0, false
	}
	rivalAt := int32(0)
	if rival >= 0 && g.sites[g.at(rival)].state == unknown {
		rivalAt = g.at(rival)
	}
	g.engine.within(g.engine.left/4, g.findCoinTosses)
	if len(g.tosses) == 0 || rivalAt != 0 {
		best, worth = g.search(rivalAt)
	}
	if len(g.tosses) > 0 {
		best = Guess{Cell: g.cell(g.tosses[0]), Reason: CoinToss}
	}
	if slices.Contains(g.tosses, rivalAt) {
		worth = 1
	}
	return best, worth, true
}

// search solves the pockets, then the rest: exactly if it can, and otherwise by looking ahead.
func (g *guesser) search(rival int32) (best Guess, worth float64) {
	g.findZones()
	pockets := g.solvePockets(rival)
	if pockets.worth > 0 {
		rival = 0
	}
	rest, exact := g.searchEndgame(rival)
	best = Guess{Reason: Endgame, WinChance: pockets.winChance * rest.winChance}
	if !exact {
		best = Guess{}
		rest.at, rest.worth, best.Reason = g.lookAhead(rival)
	}
	// A pocket costs the same whenever it is played, so the safer guess may as well come first.
	if rest.at == 0 || pockets.at != 0 && g.odds[pockets.at] < g.odds[rest.at]-sameOdds {
		rest.at = pockets.at
	}
	best.Cell = g.cell(rest.at)
	return best, max(rest.worth, pockets.worth)
}

// prepare takes the certain mines out, which breaks the parts up further, and solves what is left.
func (g *guesser) prepare(a *Analysis) bool {
	for _, cell := range a.Mines {
		if at := g.at(cell); g.sites[at].state == unknown {
			g.settle(at, mine)
		}
	}
	if _, possible := g.solve(); !possible || !g.exact {
		return false
	}
	logLayouts, ok := g.weighWithin(g.parts, &g.free)
	if !ok {
		return false
	}
	g.logLayouts = logLayouts
	g.odds, g.partAt = resized(g.odds, len(g.sites)), resized(g.partAt, len(g.sites))
	g.stakes = resized(g.stakes, len(g.sites))
	for at, site := range g.sites {
		if site.state == unknown {
			g.odds[at] = g.free.odds
		}
	}
	eachCell(g.parts, func(at int32, p *part, group *group) { g.odds[at], g.partAt[at] = group.odds, p })
	return true
}

// weighWithin is weigh, charged to the budget.
func (g *guesser) weighWithin(parts []*part, free *freeCells) (logLayouts float64, ok bool) {
	work := 0
	for _, p := range parts {
		work += 2*ruleWork + edgeWork*len(p.edges) + coefficientWork*p.coefficients
	}
	if !g.engine.spend(work) {
		return 0, false
	}
	return g.engine.weigh(parts, free, g.mines)
}

func (g *guesser) searchEndgame(rival int32) (best solution, ok bool) {
	mostLayouts := float64(cmp.Or(g.study.EndgameLayouts, 5000))
	if g.unknownCells == 0 {
		return solution{winChance: 1}, true
	}
	if g.unknownCells > mostEndgameCells || g.logLayouts > math.Log(mostLayouts+0.5) {
		return solution{}, false
	}
	rest := area{parts: g.parts, mines: g.mines}
	for at, site := range g.sites {
		if site.state == unknown {
			rest.sites = append(rest.sites, int32(at))
		}
	}
	return g.endgame.solve(g.solver, rest, rival, guessLimit/4)
}
