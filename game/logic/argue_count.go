package logic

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
	startingAt [][]*Share
	best       map[Cells]packing
}

// count returns the move that the total gives with shares of one kind, none of which touches spared.
func (c *chains) count(atLeast bool, spared Cells) (m Move, ok bool) {
	p := packer{c, make([][]*Share, len(c.cells)), make(map[Cells]packing)}
	for _, s := range c.shares {
		if s.AtLeast == atLeast {
			p.startingAt[s.cells.first()] = append(p.startingAt[s.cells.first()], s)
		}
	}
	unsettled := c.all.Minus(c.settled.cells())
	left := c.total.Mines - c.settled.mines.Count()
	if !atLeast {
		left = c.total.Cells - c.settled.cells().Count() - left
	}
	best := p.pack(unsettled.Minus(spared))
	m = Move{By: ByTotal, Given: best.shares, cells: unsettled.Minus(best.cells), AreMines: !atLeast, Breaks: best.weight > left}
	return m, best.weight >= left
}

// pack returns the heaviest packing within some cells, and of those the one that is the quickest to tell.
func (p *packer) pack(cells Cells) packing {
	best, known := p.best[cells]
	first := cells.first()
	if known || first < 0 || !p.spend(len(p.startingAt[first])+4) {
		return best
	}
	best = p.pack(cells.Minus(CellsOf(first)))
	for _, s := range p.startingAt[first] {
		if !cells.covers(s.cells) {
			continue
		}
		rest := p.pack(cells.Minus(s.cells))
		weight := rest.weight + s.Mines
		if !s.AtLeast {
			weight = rest.weight + s.cells.Count() - s.Mines
		}
		if weight > best.weight || weight == best.weight && pagesFor(rest.shares...)+pagesFor(s) < pagesFor(best.shares...) {
			best = packing{rest.with(s), weight}
		}
	}
	p.best[cells] = best
	return best
}

// IsPlain reports whether a share is just a clue's need, in all its cells. A count need not give that a page.
func (s *Share) IsPlain() bool { return s.Links == 1 && s.Spare == 0 }

func pagesFor(shares ...*Share) (pages int) {
	for _, s := range shares {
		if !s.IsPlain() {
			pages += s.Links
		}
	}
	return pages
}
