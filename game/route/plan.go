package route

// plan is one way to decide the candidates behind the frontier.
type plan struct {
	// clicks counts chords, flags, a seed for each chain, and the leftovers that the frontier has passed.
	clicks int
	// has is the mines on the frontier that are flagged, and the units that are open.
	has set
	// chains holds, for each chain that can still grow, the candidates and openings that it reaches.
	chains []set
	chords *trail
}

// trail is a list of chorded cells, latest first. Plans share the part that they have in common.
type trail struct {
	cell    int
	earlier *trail
}

func (t *trail) cells() []int {
	var cells []int
	for ; t != nil; t = t.earlier {
		cells = append(cells, t.cell)
	}
	return cells
}

// skip returns the plan after a step whose candidate is not chorded. Its chains are appended to room.
func (p *plan) skip(s *candidate, room []set) plan {
	for _, chain := range p.chains {
		room = appendGrowing(room, chain, s)
	}
	return plan{
		clicks: p.clicks + (s.due &^ p.has).count(),
		has:    p.has &^ s.gone,
		chains: room,
		chords: p.chords,
	}
}

// chord is skip for a candidate that is chorded. It opens all that is due, so there are no leftovers.
func (p *plan) chord(s *candidate, room []set) plan {
	// The chord starts a chain, and each chain that joins it saves a seed.
	joined, seeds := s.reach, 1
	for _, chain := range p.chains {
		if chain&s.joins != 0 {
			joined |= chain
			seeds--
		} else {
			room = appendGrowing(room, chain, s)
		}
	}
	return plan{
		clicks: p.clicks + 1 + (s.flags &^ p.has).count() + seeds,
		has:    (p.has | s.flags | s.opens) &^ s.gone,
		chains: appendGrowing(room, joined, s),
		chords: &trail{s.cell, p.chords},
	}
}

// appendGrowing appends what a chain still reaches after a step, if anything.
func appendGrowing(chains []set, chain set, s *candidate) []set {
	if chain&^s.spent == 0 {
		return chains
	}
	return append(chains, chain&^s.spent)
}

// wealth is larger for a plan that has all that another has, and more.
func (p *plan) wealth() int {
	total := p.has.count() + len(p.chains)
	for _, chain := range p.chains {
		total += chain.count()
	}
	return total
}
