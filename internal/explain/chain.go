package explain

import (
	"slices"
)

// tellChain writes a page for each link, and one for the number at the end.
func (t *teller) tellChain(z *puzzle, m move) {
	clue := z.rules[m.rule].clue
	t.tellShares(z, m.given.shares)
	d := t.draft()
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

// tellShares takes the longest first, so that no share waits long for the page that uses it.
func (t *teller) tellShares(z *puzzle, shares []*share) {
	for _, s := range slices.SortedStableFunc(slices.Values(shares), func(a, b *share) int { return b.links - a.links }) {
		t.tellShare(z, s)
	}
}

func (t *teller) tellShare(z *puzzle, s *share) {
	t.tellShares(z, s.given)
	d := t.draft()
	d.sayNeed(z.rules[s.rule].clue)
	d.sayGiven(z, s.given)
	if s.atLeast && s.spare > 0 {
		d.say("hint.chain.spare", "Count", s.spare)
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
	d.whisper("hint.spoken.shaded", "Places", t.places(z.cellsOf(s.cells)))
	d.finish()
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
