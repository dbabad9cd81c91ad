package route

import "slices"

// prune keeps as plans the branches that no other beats.
func (s *sweep) prune() error {
	s.plans = s.plans[:0]
	for _, i := range s.bestFirst() {
		if err := s.work.spend(len(s.plans)); err != nil {
			return err
		}
		if !s.isBeaten(&s.branches[i], s.plans) {
			s.plans = append(s.plans, s.branches[i])
		}
	}
	return nil
}

// bestFirst returns the indexes of the branches by fewest clicks, and then by most wealth.
// So each comes after any that could beat it.
func (s *sweep) bestFirst() []int64 {
	// Sorting plain integers is several times as fast as sorting plans.
	const indexBits, wealthBits = 28, 12
	s.order = s.order[:0]
	for i := range s.branches {
		rank := int64(s.branches[i].clicks)<<wealthBits - int64(s.branches[i].wealth())
		s.order = append(s.order, rank<<indexBits+int64(i))
	}
	slices.Sort(s.order)
	for i := range s.order {
		s.order[i] &= 1<<indexBits - 1
	}
	return s.order
}

// isBeaten reports whether some rival leads p by enough clicks to buy all that p has and it lacks.
// It may miss such a rival, which costs only time. It tries the last first, as they are the most like p.
func (s *sweep) isBeaten(p *plan, rivals []plan) bool {
	for i := len(rivals) - 1; i >= 0; i-- {
		rival := &rivals[i]
		spare := p.clicks - rival.clicks - (p.has &^ rival.has).count()
		if spare < 0 {
			continue
		}
		s.work.owe(workPerChain * len(p.chains))
		if s.canCopyChains(rival, p, spare) {
			return true
		}
	}
	return false
}

// canCopyChains reports whether some spare clicks make a rival's chains as good as those of p,
// whatever is chorded later.
func (f *frontier) canCopyChains(rival, p *plan, spare int) bool {
	bought := p.has &^ rival.has & f.units
	var used set
	for _, chain := range p.chains {
		match, lacking := closest(rival.chains, chain)
		if used&match != 0 {
			// Joining two chains would save p a seed, but not a rival that has them as one.
			if f.withoutGroup(chain, chain) == 0 {
				lacking = chain
			} else {
				spare--
			}
		}
		used |= match
		// If a unit's neighbour is chorded after all, the click set aside for the unit can be that neighbour's seed.
		for units := bought; units != 0 && lacking != 0; units = units.rest() {
			if near := lacking & f.linked[units.first()]; near != 0 {
				lacking = f.withoutGroup(lacking, near)
				bought &^= 1 << units.first()
			}
		}
		for ; lacking != 0; spare-- {
			lacking = f.withoutGroup(lacking, lacking)
		}
		if spare < 0 {
			return false
		}
	}
	return true
}

// closest finds which of some chains reaches the most of what is wanted. It returns
// a bit for that chain's index, if any reaches anything, and what it does not reach.
func closest(chains []set, wanted set) (match, lacking set) {
	lacking = wanted
	for i, chain := range chains {
		if (wanted &^ chain).count() < lacking.count() {
			match, lacking = 1<<i, wanted&^chain
		}
	}
	return match, lacking
}

// withoutGroup takes from a set some spots, out of among, that are all linked to each other.
// Whichever of them are chorded, one seed starts them all.
func (f *frontier) withoutGroup(spots, among set) set {
	for among != 0 {
		i := among.first()
		spots &^= 1 << i
		among = among.rest() & f.linked[i]
	}
	return spots
}
