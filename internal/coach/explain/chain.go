package explain

import (
	"slices"
)

// tellChain writes a page for each link, and one for the number at the end.
func (t *teller) tellChain(z *puzzle, m move) {
	clue := z.rules[m.rule].clue
	const fewestFolded = 4
	d := t.draftAfter(z, m.given.shares, m.given.links >= fewestFolded || len(t.supposed) > 0)
	d.sayNeed(clue)
	d.sayGiven(z, m.given.shares)
	rest := z.cellsOf(m.cells)
	switch {
	case m.breaks:
		d.sayBreakage(m, len(rest))
	case m.areMines:
		d.say("hint.chain.mines", "Count", len(rest))
	default:
		d.say("hint.chain.safe", "Count", len(rest))
	}
	if m.breaks {
		d.Broken = clue
	} else {
		d.concludeBeside(rest, m.areMines)
	}
	d.finish()
}

// draftAfter tells the shares that a number is given, and begins its page. The longest come first, so that no share
// waits long for the page that uses it. With fold, one that rests on a single number is told on that page.
func (t *teller) draftAfter(z *puzzle, shares []*share, fold bool) *draft {
	var folded []*share
	for _, s := range slices.SortedStableFunc(slices.Values(shares), func(a, b *share) int { return b.links - a.links }) {
		if fold && len(s.given) == 0 && (s.exact || !s.atLeast) && len(folded) < 2 {
			folded = append(folded, s)
		} else {
			t.tellShare(z, s, fold)
		}
	}
	d := t.draft()
	for _, s := range folded {
		d.sayNeed(z.rules[s.rule].clue)
		d.say("hint.chain.own."+boundOf(false, s.exact), "Mines", s.count)
		d.sayToListener("hint.spoken.shaded", "Places", t.places(z.cellsOf(s.cells)))
	}
	return d
}

func (t *teller) tellShare(z *puzzle, s *share, fold bool) {
	d := t.draftAfter(z, s.given, fold)
	d.sayNeed(z.rules[s.rule].clue)
	d.sayGiven(z, s.given)
	if s.atLeast && s.spare > 0 {
		d.saySpare(z, s)
	}
	switch bound := boundOf(s.atLeast, s.exact); {
	case len(s.given) > 0:
		d.say("hint.chain.holds."+bound, "Mines", s.count, "A", d.name(z.rules[s.rule].clue))
	case s.exact:
		d.say("hint.chain.inside", "Count", s.count)
	default:
		d.say("hint.chain.starts."+bound, "Mines", s.count)
	}
	d.shade(z, s)
	d.sayToListener("hint.spoken.shaded", "Places", t.places(z.cellsOf(s.cells)))
	d.finish()
}

// saySpare shades the number's cells that are in no share, as the sentence speaks of them.
func (d *draft) saySpare(z *puzzle, s *share) {
	cells, _ := d.needOf(z.rules[s.rule].clue)
	cells = without(cells, z.cellsOf(s.cells))
	for _, given := range s.given {
		cells = without(cells, z.cellsOf(given.cells))
	}
	d.Groups = append(d.Groups, Group{Cells: cells, Most: len(cells), Letter: NoLetter})
	d.say("hint.chain.spare", "Count", len(cells))
	d.sayToListener("hint.spoken.grey", "Places", d.places(cells))
}

// sayGiven shades the shares that a number is given, and says what they come to.
func (d *draft) sayGiven(z *puzzle, shares []*share) {
	if len(shares) == 0 {
		return
	}
	var all gathering
	var names []string
	for _, s := range shares {
		all = all.with(s)
		d.shade(z, s)
		if name := d.name(z.rules[s.rule].clue); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	d.say("hint.chain.gets."+boundOf(shares[0].atLeast, all.isExact()), "Mines", all.count, "Clues", list(names))
}

func (d *draft) shade(z *puzzle, s *share) {
	g := Group{z.cellsOf(s.cells), s.count, s.count, d.letter(z.rules[s.rule].clue), false}
	switch {
	case s.exact:
	case s.atLeast:
		g.Most = len(g.Cells)
	default:
		g.Fewest = 0
	}
	d.Groups = append(d.Groups, g)
}

// boundOf is the last part of a message's id.
func boundOf(atLeast, exact bool) string {
	switch {
	case exact:
		return "exactly"
	case atLeast:
		return "at_least"
	}
	return "at_most"
}
