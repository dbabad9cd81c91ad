package explain

// A count lays shares side by side. Those that hold at least so many mines may use up the mines left,
// and those that hold at most so many may use up the safe cells left. It is one search either way.

// packing is a gathering, and the mines or the safe cells that it is sure to have.
type packing struct {
	gathering
	weight int
}

type packer struct {
	*chains
	// startingAt holds the shares by their first cell.
	startingAt [][]*share
	best       map[set]packing
}

// count returns the move that the mine total gives with shares of one kind, none of which touches spared.
func (c *chains) count(atLeast bool, spared set) (m move, ok bool) {
	p := packer{c, make([][]*share, len(c.cells)), make(map[set]packing)}
	for _, s := range c.shares {
		if s.atLeast == atLeast {
			p.startingAt[s.cells.first()] = append(p.startingAt[s.cells.first()], s)
		}
	}
	undecided := c.all().minus(c.state.settled())
	left := c.minesLeft - c.state.mines.size()
	if !atLeast {
		left = undecided.size() + c.outside - left
	}
	best := p.pack(undecided.minus(spared))
	m = move{kind: byCount, given: best.gathering, cells: undecided.minus(best.cells), areMines: !atLeast, breaks: best.weight > left}
	return m, best.weight >= left
}

// pack returns the heaviest packing within some cells, and of those the one that is the quickest to tell.
func (p *packer) pack(cells set) packing {
	best, known := p.best[cells]
	first := cells.first()
	if known || first < 0 || !p.spend(len(p.startingAt[first])+4) {
		return best
	}
	best = p.pack(cells.minus(only(first)))
	for _, s := range p.startingAt[first] {
		if !cells.covers(s.cells) {
			continue
		}
		rest := p.pack(cells.minus(s.cells))
		weight := rest.weight + s.count
		if !s.atLeast {
			weight = rest.weight + s.cells.size() - s.count
		}
		if weight > best.weight || weight == best.weight && pagesFor(rest.shares)+s.pages() < pagesFor(best.shares) {
			best = packing{rest.with(s), weight}
		}
	}
	p.best[cells] = best
	return best
}

// isPlain reports whether a share is just a number's need, in all its cells. A count need not give that a page.
func (s *share) isPlain() bool { return s.links == 1 && s.spare == 0 }

func (s *share) pages() int {
	if s.isPlain() {
		return 0
	}
	return s.links
}

func pagesFor(shares []*share) (pages int) {
	for _, s := range shares {
		pages += s.pages()
	}
	return pages
}
