package solver

import (
	"math"
	"math/bits"
	"slices"

	"minesweeper/game/solver/prospect"
)

// lookAhead scores the near-safest cells by what each number that they can show would lead to.
func (g *guesser) lookAhead(rival int32) (best int32, worth float64, reason Reason) {
	const tie = 1 + 1e-7
	if g.study.Network == nil {
		g.study.Network = prospect.Shipped()
	}
	g.survey()
	g.listCandidates()
	best, reason = g.candidates[0].at, Safest
	top := 0.0
	for _, c := range g.candidates {
		if g.study.Saw == nil && c.hope < top {
			continue
		}
		score := g.score(c.at)
		if g.engine.exhausted() {
			break
		}
		if score > top*tie {
			top, best, reason = score, c.at, Foresight
		}
	}
	switch {
	case rival == 0:
		return best, 0, reason
	case top == 0:
		return best, (1 - g.odds[rival]) / (1 - g.odds[best]), reason
	}
	g.engine.left = guessLimit / 4
	return best, g.score(rival) / top, reason
}

// score is in proportion to the chance of winning by a guess.
func (g *guesser) score(at int32) float64 {
	// A cell that can show only one number ranks below every cell that tells something.
	const deadWeight = 1e-3
	survival := 1 - g.odds[at]
	number := g.ruleAround(at)
	if number.size == 0 {
		return survival * deadWeight
	}
	t := g.try(at, number)
	defer g.takeBack(&t)
	outcomes, unseen := g.listOutcomes(&t, number)
	if len(outcomes) == 0 || len(outcomes) == 1 && unseen < sameOdds {
		return survival * deadWeight
	}
	features := g.describeCell(&t)
	network, sum := g.study.Network.Prime(&features), 0.0
	for i := range outcomes {
		sum += outcomes[i].Share * network.Value(&outcomes[i].Features)
	}
	score := survival * math.Exp(sum/(1-unseen))
	if g.study.Saw != nil {
		g.study.Saw(prospect.Candidate{Cell: g.cell(at), Score: score, Features: features, Outcomes: slices.Clone(outcomes)})
	}
	return score
}

// try supposes a cell open. Call takeBack when done.
func (g *guesser) try(at int32, number rule) trial {
	parts, fresh, free := g.suppose(at, number)
	t := trial{at: at, parts: parts, near: parts[len(parts)-fresh:], free: free, before: g.burdens[at]}
	t.zoneFree = g.zoneOf(at).free - (g.free.count - free.count)
	eachCell(t.near, func(at int32, _ *part, _ *group) { t.before.add(g.burdens[at]) })
	g.after.odds[at] = 0
	return t
}

func (g *guesser) takeBack(t *trial) {
	g.after.odds[t.at] = g.now.odds[t.at]
	eachCell(t.near, func(at int32, _ *part, _ *group) { g.after.odds[at] = g.now.odds[at] })
	g.engine.inUse -= len(t.near)
}

// listOutcomes describes the numbers that a cell could show, and returns the share of those too rare to look at.
func (g *guesser) listOutcomes(t *trial, number rule) (outcomes []prospect.Outcome, unseen float64) {
	const tooRare = 0.0051
	own := t.near[0] // The new number is the first rule of the first new part.
	if !g.sweepEach(t.near[1:]) {
		return nil, 1
	}
	expected := sameOdds
	for _, neighbour := range number.cells[:number.size] {
		expected += g.odds[neighbour]
	}
	_, mines, _ := g.neighbours(t.at)
	knownMines := bits.OnesCount8(mines)
	g.outcomes, unseen = g.outcomes[:0], 1
	for i := 0; i <= 2*int(number.size)+1 && unseen > tooRare; i++ {
		// The likeliest numbers come first: 0, +1, -1, +2, ... from the expected one.
		distance := (i + 1) / 2
		if i%2 == 0 {
			distance = -distance
		}
		need := int(expected) + distance
		own.rules[0].need = int8(need)
		if need < 0 || need > int(number.size) || g.engine.sweep(own, g.engine.left) != solved {
			continue
		}
		share := g.chance(t.parts, &t.free) / (1 - g.odds[t.at])
		if share == 0 {
			continue
		}
		g.outcomes = append(g.outcomes, prospect.Outcome{Number: need + knownMines, Share: share, Features: g.describeNumber(t, need, share)})
		unseen -= share
	}
	return g.outcomes, unseen
}
