package explain

import "slices"

// share is a link of a chain: a number says that some of its cells hold at least, or at most, so many mines.
// It goes by the opposite kind of bound, which other numbers have put on other cells of its own.
type share struct {
	claim
	rule  int
	given []*share
	// spare is how many of the number's cells are in no share.
	spare int
	exact bool
	// links counts this share and all those behind it.
	links int
}

type claim struct {
	cells   set
	atLeast bool
	count   int
}

// gathering is shares of one kind that do not overlap.
type gathering struct {
	shares       []*share
	cells        set
	count, links int
}

func (g gathering) with(s *share) gathering {
	return gathering{append(slices.Clip(g.shares), s), g.cells.plus(s.cells), g.count + s.count, g.links + s.links}
}

func (g gathering) isExact() bool {
	return !slices.ContainsFunc(g.shares, func(s *share) bool { return !s.exact })
}

// chains finds the shares of a state, one link further at a time.
type chains struct {
	*puzzle
	state state
	// rules are as they stand in the state.
	rules []rule
	// offers has, for each rule, the sets of its cells that a share is of use for.
	offers [][]set
	shares []*share
	index  map[claim]int
}

func (z *puzzle) chainsIn(s state) *chains {
	c := &chains{puzzle: z, state: s, rules: z.rulesIn(s), index: make(map[claim]int)}
	for i := range c.rules {
		c.offers = append(c.offers, c.offersOf(i))
	}
	return c
}

// offersOf returns each union of a rule's regions that another rule covers. The mine total covers them all.
func (c *chains) offersOf(index int) (offers []set) {
	unions := []set{{}}
	for _, region := range regions(c.rules[index].cells, c.rules) {
		for _, union := range unions {
			unions = append(unions, union.plus(region))
		}
	}
	c.spend(len(unions) + len(c.rules))
	for _, union := range unions[1:] {
		isOfUse := c.usesTotal
		for i, other := range c.rules {
			isOfUse = isOfUse || i != index && other.cells.covers(union)
		}
		if isOfUse {
			offers = append(offers, union)
		}
	}
	return offers
}

// eachGathering visits every gathering of one kind within a rule's cells, the empty one too.
func (c *chains) eachGathering(index int, atLeast bool, visit func(gathering)) {
	var inside []*share
	for _, s := range c.shares {
		if s.atLeast == atLeast && s.rule != index && c.rules[index].cells.covers(s.cells) {
			inside = append(inside, s)
		}
	}
	var extend func(g gathering, rest []*share)
	extend = func(g gathering, rest []*share) {
		visit(g)
		for i, s := range rest {
			if !g.cells.meets(s.cells) && c.spend(len(c.offers[index])+1) {
				extend(g.with(s), rest[i+1:])
			}
		}
	}
	extend(gathering{}, inside)
}

// grow lets each number pass on what it has been given, and reports whether that gave anything new.
func (c *chains) grow() (grew bool) {
	for index := range c.rules {
		for _, atLeast := range [...]bool{true, false} {
			c.eachGathering(index, !atLeast, func(given gathering) {
				for _, cells := range c.offers[index] {
					if !cells.meets(given.cells) && c.pass(index, given, cells, atLeast) {
						grew = true
					}
				}
			})
		}
	}
	return grew && c.spend(len(c.shares))
}

// pass records a rule's share for some cells, unless it is already known as simply.
func (c *chains) pass(index int, given gathering, cells set, atLeast bool) (isNew bool) {
	r := c.rules[index]
	spare := r.cells.size() - given.cells.size() - cells.size()
	bound := claim{cells, atLeast, r.need - given.count}
	if atLeast {
		bound.count -= spare
	}
	// A bound of none or of all either says nothing, or settles the cells, which is a move of its own.
	if bound.count <= 0 || bound.count >= cells.size() {
		return false
	}
	at, known := c.index[bound]
	if known && c.shares[at].links <= given.links+1 {
		return false
	}
	s := &share{claim: bound, rule: index, given: given.shares, spare: spare, exact: spare == 0 && given.isExact(), links: given.links + 1}
	if known {
		c.shares[at] = s
	} else {
		c.index[bound] = len(c.shares)
		c.shares = append(c.shares, s)
	}
	return true
}

// eachMove visits what each number concludes from the shares that it is given.
func (c *chains) eachMove(visit func(move)) {
	for index, r := range c.rules {
		for _, atLeast := range [...]bool{true, false} {
			c.eachGathering(index, atLeast, func(given gathering) {
				rest := r.cells.minus(given.cells)
				slack := r.need - given.count
				if !atLeast {
					slack = rest.size() - slack
				}
				if slack < 0 || slack == 0 && !rest.isEmpty() {
					visit(move{kind: byNumber, rule: index, given: given, cells: rest, areMines: !atLeast, breaks: slack < 0})
				}
			})
		}
	}
}
