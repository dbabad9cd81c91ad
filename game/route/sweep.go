package route

import (
	"image"
	"slices"
)

// bestChords returns the best numbers to chord in an area, in row order.
func bestChords(b *board, area image.Rectangle, work *budget) ([]int, error) {
	numbers := b.numbersIn(area)
	if err := work.spend(len(numbers) * workPerNumber); err != nil {
		return nil, err
	}
	s := sweep{work: work, plans: []plan{{}}}
	for _, c := range narrow(newCandidates(b, numbers)) {
		if err := s.decide(c); err != nil {
			return nil, err
		}
	}
	chords := s.plans[0].chords.cells()
	slices.Sort(chords)
	return chords, nil
}

// sweep holds the plans that may still turn out best.
type sweep struct {
	frontier
	work  *budget
	plans []plan

	// The rest is memory that each step uses again.
	branches []plan
	order    []int64
	// chains backs the chains of plans, and spareChains those of the step before.
	chains, spareChains []set
}

// decide tries every plan with and without a candidate's chord.
func (s *sweep) decide(c *spot) error {
	if err := s.work.spend(len(s.plans) * workPerPlan); err != nil {
		return err
	}
	next, err := s.advance(c)
	if err != nil {
		return err
	}
	s.branches = s.branches[:0]
	s.chains, s.spareChains = s.spareChains[:0], s.chains
	for i := range s.plans {
		s.branch(&s.plans[i], &next)
	}
	return s.prune()
}

// branch adds the two ways on from a plan.
func (s *sweep) branch(p *plan, next *candidate) {
	skipped := p.skip(next, s.room(len(p.chains)))
	chorded := p.chord(next, s.room(len(p.chains)+1))
	s.branches = append(s.branches, skipped)
	// Pruning would find this too, but only after a search.
	if !s.isBeaten(&chorded, []plan{skipped}) {
		s.branches = append(s.branches, chorded)
	}
}

// room returns an empty slice that can hold so many chains.
func (s *sweep) room(chains int) []set {
	start := len(s.chains)
	s.chains = slices.Grow(s.chains, chains)[:start+chains]
	return s.chains[start:start]
}
