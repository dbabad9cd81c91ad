package route

// frontier is the spots that matter both to a candidate that is decided and to one that is not.
// Each has a bit, which passes to another spot once the sweep has gone by.
type frontier struct {
	all, mines, units, openings set

	spots [setSize]*spot
	// linked holds for each spot those that it leads to, or that lead to it.
	linked [setSize]set
}

// candidate is all that a plan needs to know to decide one.
type candidate struct {
	cell int
	// flags and opens are the mines and the units that its chord touches.
	flags, opens set
	// joins is where a chain can meet the chord, and reach is where the chord lets it go on.
	joins, reach set
	// gone is the spots that leave the frontier, and due is the units among them.
	gone, due set
	// spent is where no chain can go on any more.
	spent set
}

// advance moves the frontier past a candidate. It fails if the frontier outgrows a set.
func (f *frontier) advance(c *spot) (candidate, error) {
	var touched, ahead, gone set
	for _, t := range c.touches {
		if t.bit == 0 && t.matters() {
			if f.all.count() == setSize {
				return candidate{}, errTooHard
			}
			f.admit(t)
		}
		touched |= t.bit
		if t != c && t.isCandidate() {
			ahead |= t.bit
		}
		if t.leavesWith(c) {
			gone |= t.bit
		}
	}
	s := candidate{
		cell:  c.cell,
		flags: touched & f.mines,
		opens: touched & f.units,
		joins: touched&f.openings | c.bit,
		reach: touched&f.openings | ahead,
		gone:  gone,
		due:   gone & f.units,
		spent: gone | c.bit,
	}
	c.withdraw()
	f.release(gone)
	return s, nil
}

// leavesWith reports whether a spot stops mattering once c, which touches it, is decided.
func (s *spot) leavesWith(c *spot) bool {
	if s.kind == shore {
		return s == c
	}
	return s.touchers == 1
}

// admit gives a spot a free bit.
func (f *frontier) admit(s *spot) {
	i := (^f.all).first()
	s.bit = 1 << i
	f.spots[i] = s
	f.all |= s.bit
	if s.kind == mine {
		f.mines |= s.bit
		return
	}
	if s.kind.isUnit() {
		f.units |= s.bit
	}
	if s.kind == opening {
		f.openings |= s.bit
	}
	f.link(s)
}

// link replaces the links of the spot that last had the bit of s.
func (f *frontier) link(s *spot) {
	links := s.bit
	for others := f.all &^ f.mines; others != 0; others = others.rest() {
		i := others.first()
		f.linked[i] &^= s.bit
		if other := f.spots[i]; s.leadsTo(other) || other.leadsTo(s) {
			f.linked[i] |= s.bit
			links |= other.bit
		}
	}
	f.linked[s.bit.first()] = links
}

// release frees the bits of spots that no longer matter.
func (f *frontier) release(gone set) {
	f.all &^= gone
	f.mines &^= gone
	f.units &^= gone
	f.openings &^= gone
	for ; gone != 0; gone = gone.rest() {
		f.spots[gone.first()].bit = 0
	}
}
