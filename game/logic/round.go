package logic

// Easiest returns every step of as few clues as can be, and no more than most, which is at most 4. It then settles their cells.
func (r *Reasoner) Easiest(most int) (steps []Step) {
	var facts []fact
	for size := 1; size <= most && steps == nil; size++ {
		r.tryQueue(size, func() bool {
			before := len(facts)
			if facts = r.appendProved(facts); len(facts) > before {
				steps = append(steps, r.stepOf(r.team.members, facts[before:]...))
			}
			return true
		})
	}
	for _, f := range facts {
		r.settle(f)
	}
	return steps
}
