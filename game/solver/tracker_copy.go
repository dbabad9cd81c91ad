package solver

// Set makes the tracker know just what another knows, so that a number can be tried and taken back.
// The two share no memory.
func (t *Tracker) Set(other *Tracker) {
	g, from := &t.solver.grid, &other.solver.grid
	memory := *g
	*g = *from
	g.sites = copyInto(memory.sites, from.sites)
	g.clues = copyInto(memory.clues, from.clues)
	g.provedSafe = copyInto(memory.provedSafe, from.provedSafe)
	g.singles = copyInto(memory.singles, from.singles)
	g.pairs = copyInto(memory.pairs, from.pairs)
	g.threes = copyInto(memory.threes, from.threes)
	g.fours = copyInto(memory.fours, from.fours)
	t.solver.engine.prepare(g)
	t.level = other.level
}

func copyInto[T any](memory, values []T) []T { return append(memory[:0], values...) }
