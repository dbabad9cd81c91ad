package logic

import (
	"cmp"
	"math"
	"slices"
)

// Hints are sought in rounds. A round tries every team of one size, the smallest that has anything
// new to try, and only then settles what they proved. So each cell has all its easiest proofs on record.

// history is the record of the rounds.
type history struct {
	proofs []teamProof
	// facts and proofLists are the memory of the proofs' facts, and of each cell's linked list of proofs.
	facts      []fact
	proofLists []proofLink
	rounds     int
	// start is the length of the trail before the first round.
	start int
	// gatherCalls numbers the calls of gather, so that none has to clear the marks of the last.
	gatherCalls int
}

// teamProof is a team that proved something, and the round in which it did.
type teamProof struct {
	members     [mostInTeam]int
	size, round int
	facts       []fact
}

func (p *teamProof) clues() []int { return p.members[:p.size] }

// origin says how a round settled a cell. It is zero if none did.
type origin struct {
	// firstLink, and a link's next, count from 1.
	round, firstLink int
	// gatheredBy is the last call of gather that took one of the cell's proofs.
	gatheredBy int
}

type proofLink struct{ proof, next int }

// beginRounds returns the function that leaves the reasoner as it was before them.
func (r *Reasoner) beginRounds() (end func()) {
	r.history = history{proofs: r.proofs[:0], facts: r.facts[:0], proofLists: r.proofLists[:0], start: len(r.trail)}
	return func() {
		r.takeBack(r.start)
		for _, f := range r.facts {
			r.cells[f.cell].origin = origin{}
			for _, index := range r.cells[f.cell].clues {
				r.enqueue(index)
			}
		}
	}
}

// nextRound runs a round with teams of up to most clues, and settles the mines that they find, and the
// safe cells too if asked. It returns the teams' size, which is 0 if nothing was left to try.
func (r *Reasoner) nextRound(most int, settleSafe bool) (size int) {
	size = slices.IndexFunc(r.queues[:most+1], func(queue []int) bool { return len(queue) > 0 })
	if size < 0 || r.GaveUp() {
		return 0
	}
	r.rounds++
	first := len(r.proofs)
	r.tryQueue(size, func() bool {
		before := len(r.facts)
		if r.facts = r.appendProved(r.facts); len(r.facts) > before {
			p := teamProof{size: size, round: r.rounds, facts: r.facts[before:]}
			copy(p.members[:], r.team.members)
			r.proofs = append(r.proofs, p)
		}
		return true
	})
	for proof := first; proof < len(r.proofs); proof++ {
		for _, f := range r.proofs[proof].facts {
			if c := &r.cells[f.cell]; f.state == mine || settleSafe {
				r.settle(f)
				r.proofLists = append(r.proofLists, proofLink{proof, c.firstLink})
				c.round, c.firstLink = r.rounds, len(r.proofLists)
			}
		}
	}
	return size
}

// EasiestSafe returns every safe cell that the first round to find any proves, and the mines found on the way.
// The level is that of the hardest round that proved anything, or 0. It leaves the reasoner as it was.
func (r *Reasoner) EasiestSafe() (mines, safeCells []int, level int) {
	defer r.beginRounds()()
	for proved := 0; !slices.ContainsFunc(r.facts[proved:], func(f fact) bool { return f.state == safe }); {
		proved = len(r.facts)
		size := r.nextRound(mostInTeam, false)
		if size == 0 {
			break
		}
		if len(r.facts) > proved {
			level = max(level, size)
		}
	}
	all := r.stepOf(nil, r.facts...)
	return slices.Compact(all.Mines), slices.Compact(all.Safe), level
}

// offer is a proof of a safe cell, and the nearest such cell.
type offer struct {
	proof, target, distance int
	// needsMore is 1 if the proof rests on a mine that a round found, and so may need more steps.
	needsMore uint16
}

// Hint returns the easiest way to a safe cell: the lowest level, then the fewest steps that it can find, then
// the least distance. It has no steps if it finds none. It leaves the reasoner as it was.
//
// Only if teams reach no safe cell does it ask for candidates: the unknown cells that may be safe, nearest first.
func (r *Reasoner) Hint(distance func(cell int) int, candidates func() []int) (cell int, steps []Step) {
	defer r.beginRounds()()
	var offers []offer
	for level, most := 1, mostInTeam; ; {
		first := len(r.proofs)
		size := r.nextRound(most, false)
		if size == 0 {
			break
		}
		level = max(level, size)
		if offers = r.appendOffers(offers, first, distance); len(offers) > 0 {
			// Later rounds of this level may yet find a shorter way.
			most = level
		}
	}
	if len(offers) > 0 {
		return r.bestOffer(offers)
	}
	proof, found := r.easiestLongProof(candidates())
	if !found {
		return 0, nil
	}
	return r.cells[proof.cell].id, r.stepsEndingWith(proof)
}

func (r *Reasoner) appendOffers(offers []offer, firstProof int, distance func(cell int) int) []offer {
	for proof := firstProof; proof < len(r.proofs); proof++ {
		p := &r.proofs[proof]
		o := offer{proof: proof, distance: math.MaxInt}
		for _, f := range p.facts {
			if f.state == safe && distance(r.cells[f.cell].id) < o.distance {
				o.target, o.distance = f.cell, distance(r.cells[f.cell].id)
			}
		}
		if o.distance != math.MaxInt {
			o.needsMore = bit(len(r.appendPremises(nil, p.clues(), p.round)) > 0)
			offers = append(offers, o)
		}
	}
	return offers
}

// bestOffer takes the fewest steps, and among equals the nearest cell.
func (r *Reasoner) bestOffer(offers []offer) (cell int, steps []Step) {
	const mostWeighed = 200
	slices.SortFunc(offers, func(a, b offer) int {
		return cmp.Or(cmp.Compare(a.needsMore, b.needsMore), a.distance-b.distance, a.proof-b.proof)
	})
	var best offer
	var shortest []int
	for _, o := range offers[:min(len(offers), mostWeighed)] {
		if len(shortest) == 1 && o.distance >= best.distance {
			continue
		}
		path := r.pathTo(o.proof, o.target)
		if shortest == nil || len(path) < len(shortest) || len(path) == len(shortest) && o.distance < best.distance {
			best, shortest = o, path
		}
	}
	return r.cells[best.target].id, r.stepsOf(shortest, best.target)
}

// StepsTo returns the easiest steps that prove an unknown cell a mine, or safe, or nil if it finds none.
// They may rest on safe cells that earlier ones found. It leaves the reasoner as it was.
func (r *Reasoner) StepsTo(cell int, isMine bool) []Step {
	defer r.beginRounds()()
	goal := fact{r.index(cell), stateOf(isMine)}
	for r.cells[goal.cell].state == unknown {
		if r.nextRound(mostInTeam, true) > 0 {
			continue
		}
		if proof, found := r.longProofOf(goal); found {
			return r.stepsEndingWith(proof)
		}
		return nil
	}
	if r.cells[goal.cell].state != goal.state {
		return nil
	}
	var shortest []int
	for link := r.cells[goal.cell].firstLink; link != 0; link = r.proofLists[link-1].next {
		if path := r.pathTo(r.proofLists[link-1].proof, goal.cell); shortest == nil || len(path) <= len(shortest) {
			shortest = path
		}
	}
	return r.stepsOf(shortest, goal.cell)
}
