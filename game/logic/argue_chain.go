package logic

import "slices"

// Share is a link of a chain: a clue says that some of its cells hold at least, or at most, so many mines.
// It goes by the opposite kind of bound, which other clues have put on other cells of its own.
type Share struct {
	bound
	// Clue is an ID.
	Clue  int
	Cells []int
	Given []*Share
	// Spare is how many of the clue's cells are in no share.
	Spare   int
	IsExact bool
	// Links counts this share and all those behind it.
	Links int

	rule int
}

type bound struct {
	cells   Cells
	AtLeast bool
	Mines   int
}

// gathering is shares of one kind that do not overlap, and what they come to.
type gathering struct {
	shares       []*Share
	cells        Cells
	mines, links int
	isLoose      bool
}

func (g gathering) with(s *Share) gathering {
	return gathering{append(slices.Clip(g.shares), s), g.cells.Plus(s.cells), g.mines + s.Mines, g.links + s.Links, g.isLoose || !s.IsExact}
}

// chains finds the shares that there are, one link further at a time.
type chains struct {
	*arguer
	settled settled
	// rules are without the settled cells.
	rules []rule
	// offers has, for each rule, the sets of its cells that a share is of use for.
	offers [][]Cells
	shares []*Share
	index  map[bound]int
}

func (a *arguer) chainsGiven(s settled) *chains {
	c := &chains{arguer: a, settled: s, rules: a.rulesGiven(s), index: make(map[bound]int)}
	for i := range c.rules {
		c.offers = append(c.offers, c.offersOf(i))
	}
	return c
}

// offersOf returns each union of a rule's regions that another rule covers. The total covers them all.
// Where that would be too many, it returns only what the rule shares with each other one, and what it does not.
func (c *chains) offersOf(index int) []Cells {
	const mostUnions = 256
	cells, unions := c.rules[index].cells, []Cells{{}}
	offer := func(union Cells) {
		isOfUse := c.total != nil
		for i, other := range c.rules {
			isOfUse = isOfUse || i != index && other.cells.covers(union)
		}
		if c.spend(1) && isOfUse {
			unions = append(unions, union)
		}
	}
	for _, region := range regions(cells, c.rules) {
		for i, before := 0, len(unions); i < before && len(unions) <= mostUnions; i++ {
			offer(unions[i].Plus(region))
		}
	}
	c.spend(len(c.rules))
	if len(unions) > mostUnions {
		unions = unions[:1]
		for _, other := range c.rules {
			offer(cells.Within(other.cells))
			offer(cells.Minus(other.cells))
		}
	}
	return unions[1:]
}

// eachGathering visits every gathering of one kind within a rule's cells, the empty one too.
func (c *chains) eachGathering(index int, atLeast bool, visit func(gathering)) {
	var inside []*Share
	for _, s := range c.shares {
		if s.AtLeast == atLeast && s.rule != index && c.rules[index].cells.covers(s.cells) {
			inside = append(inside, s)
		}
	}
	var extend func(g gathering, rest []*Share)
	extend = func(g gathering, rest []*Share) {
		visit(g)
		for i, s := range rest {
			if !g.cells.Meets(s.cells) && c.spend(len(c.offers[index])+1) {
				extend(g.with(s), rest[i+1:])
			}
		}
	}
	extend(gathering{}, inside)
}

// grow lets each clue pass on what it has been given, and reports whether that gave anything new.
func (c *chains) grow() (grew bool) {
	for index := range c.rules {
		for _, atLeast := range [...]bool{true, false} {
			c.eachGathering(index, !atLeast, func(given gathering) {
				for _, cells := range c.offers[index] {
					if !cells.Meets(given.cells) && c.pass(index, given, cells, atLeast) {
						grew = true
					}
				}
			})
		}
	}
	return grew && c.spend(len(c.shares))
}

// pass records a rule's share for some cells, unless it is already known as simply.
func (c *chains) pass(index int, given gathering, cells Cells, atLeast bool) (isNew bool) {
	r := c.rules[index]
	spare := r.room - given.cells.Count() - cells.Count()
	b := bound{cells, atLeast, r.most - given.mines}
	if atLeast {
		b.Mines = r.fewest - given.mines - spare
	}
	// A bound of none or of all either says nothing, or settles the cells, which is a move of its own.
	if b.Mines <= 0 || b.Mines >= cells.Count() {
		return false
	}
	at, known := c.index[b]
	if known && c.shares[at].Links <= given.links+1 {
		return false
	}
	isExact := spare == 0 && !given.isLoose && r.fewest == r.most
	s := &Share{bound: b, Clue: r.id, Given: given.shares, Spare: spare, IsExact: isExact, rule: index, Links: given.links + 1}
	if known {
		c.shares[at] = s
	} else {
		c.index[b] = len(c.shares)
		c.shares = append(c.shares, s)
	}
	return true
}

// eachMove visits what each clue concludes from the shares that it is given.
func (c *chains) eachMove(visit func(Move)) {
	for index, r := range c.rules {
		for _, atLeast := range [...]bool{true, false} {
			c.eachGathering(index, atLeast, func(given gathering) {
				rest := r.cells.Minus(given.cells)
				slack := r.most - given.mines
				if !atLeast {
					slack = rest.Count() - (r.fewest - given.mines)
				}
				if slack < 0 || slack == 0 && !rest.IsEmpty() {
					visit(Move{By: ByClue, Clue: r.id, rule: index, Given: given.shares, Links: given.links, cells: rest, AreMines: !atLeast, Breaks: slack < 0})
				}
			})
		}
	}
}
