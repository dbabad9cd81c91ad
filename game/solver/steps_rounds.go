package solver

import (
	"cmp"
	"math"
	"slices"
)

// A stepFinder looks for steps in rounds. A round tries every team of one size, the smallest that has
// anything new to try, and only then settles what they found. So each cell has all its easiest proofs on record.

// teamProof is a team that proved something, and the round in which it did.
type teamProof struct {
	clues [mostInTeam]int32
	finding
	size, round int32
}

// proofLog records which teamProofs settled each site.
type proofLog struct {
	teams      teamLister
	parked     parking
	teamProofs []teamProof
	round      int32
	notes      []note // by site
	// credits holds a linked list of teamProofs for each site. Indexes into it count from 1.
	credits []credit
	// telling counts the attempts to put steps in order.
	telling int32
}

type note struct {
	// credit begins the site's list. It is 0 unless a round settled the site.
	credit int32
	// told is the last telling in which a step settled the site.
	told     int32
	toldMine bool
}

type credit struct{ teamProof, next int32 }

// nextRound runs a round with teams of up to most numbers, and settles the mines that they find,
// and the safe cells too if asked. It returns the index of its first teamProof, and its size, which is 0 if nothing was left to try.
func (t *stepFinder) nextRound(most int, settleSafe bool) (first, size int) {
	if most > 2 {
		t.unfocusIfStuck()
	}
	size = 1
	for size <= most && len(*t.queue(size)) == 0 {
		size++
	}
	first = len(t.teamProofs)
	if size > most || t.engine.exhausted() {
		return first, 0
	}
	t.round++
	for len(*t.queue(size)) > 0 && t.teams.eachTeam(&t.grid, size, t.try) {
		t.passOn(size)
	}
	for i := first; i < len(t.teamProofs); i++ {
		t.credit(i, t.teamProofs[i].mines, mine)
		if settleSafe {
			t.credit(i, t.teamProofs[i].safes, safe)
		}
	}
	return first, size
}

// try records what a team proves, and reports whether there is work left for another.
func (t *stepFinder) try(team *team) bool {
	const memberWork = 10
	// A satisfied number speaks for itself, and adds nothing to a team.
	if team.size > 1 && slices.ContainsFunc(team.members[:team.size], member.isDecisive) {
		return true
	}
	if found := team.prove(); !found.isEmpty() {
		l := teamProof{finding: found, size: int32(team.size), round: t.round}
		for i, m := range team.members[:team.size] {
			l.clues[i] = m.at
		}
		t.teamProofs = append(t.teamProofs, l)
	}
	return t.engine.spend(memberWork * team.size)
}

func (t *stepFinder) credit(index int, cells [mostInTeam]uint8, state knowledge) {
	t.eachAround(t.teamProofs[index].clues, cells, func(at int32) {
		if t.sites[at].state == unknown {
			t.settle(at, state)
		}
		t.credits = append(t.credits, credit{int32(index), t.notes[at].credit})
		t.notes[at].credit = int32(len(t.credits))
	})
}

// offer is a teamProof that proves a safe cell, and the nearest such cell.
type offer struct {
	teamProof, target int32
	distance          int
	// leans is 1 if the teamProof touches a mine that a round found, and so may need more steps.
	leans uint8
}

// easiestSafe returns the steps to a safe cell, or a target of 0 if the position is of the top level.
func (t *stepFinder) easiestSafe(near int) (target int32, steps []Deduction) {
	if t.isHuge() {
		t.focusOn(t.promisingCell(near))
	}
	var offers []offer
	level, most := 1, mostInTeam
	for {
		first, size := t.nextRound(most, false)
		if size == 0 {
			return t.bestOffer(offers)
		}
		level = max(level, size)
		offers = t.appendOffers(offers, first, near)
		if len(offers) > 0 {
			// Later rounds of this level may yet find a shorter way.
			most = level
		}
	}
}

func (t *stepFinder) appendOffers(offers []offer, firstTeamProof, near int) []offer {
	for i := firstTeamProof; i < len(t.teamProofs); i++ {
		l := &t.teamProofs[i]
		o := offer{teamProof: int32(i), distance: math.MaxInt}
		t.eachAround(l.clues, l.safes, func(at int32) {
			if d := t.position.distance(t.cell(at), near); d < o.distance {
				o.target, o.distance = at, d
			}
		})
		if o.target != 0 {
			o.leans = bit(len(t.appendPremises(nil, l.clues[:l.size], l.round)) > 0)
			offers = append(offers, o)
		}
	}
	return offers
}

// bestOffer takes the fewest steps, and among equals the nearest cell.
func (t *stepFinder) bestOffer(offers []offer) (target int32, steps []Deduction) {
	const mostWeighed = 200
	slices.SortFunc(offers, func(a, b offer) int {
		return cmp.Or(cmp.Compare(a.leans, b.leans), cmp.Compare(a.distance, b.distance), cmp.Compare(a.teamProof, b.teamProof))
	})
	var best offer
	var shortest []int32
	for _, o := range offers[:min(len(offers), mostWeighed)] {
		if len(shortest) == 1 && o.distance >= best.distance {
			continue
		}
		path := t.pathTo(o.teamProof, o.target)
		if shortest == nil || len(path) < len(shortest) || len(path) == len(shortest) && o.distance < best.distance {
			best, shortest = o, path
		}
	}
	if shortest == nil {
		return 0, nil
	}
	return best.target, t.tell(shortest, best.target)
}

// stepsTo returns the steps to a site that is certain.
func (t *stepFinder) stepsTo(target int32) []Deduction {
	if t.isHuge() {
		t.focusOn(t.cell(target))
	}
	for t.sites[target].state == unknown {
		if _, size := t.nextRound(mostInTeam, true); size == 0 {
			return t.hardStepsTo(target)
		}
	}
	var shortest []int32
	for c := t.notes[target].credit; c != 0; c = t.credits[c-1].next {
		if path := t.pathTo(t.credits[c-1].teamProof, target); shortest == nil || len(path) <= len(shortest) {
			shortest = path
		}
	}
	return t.tell(shortest, target)
}
