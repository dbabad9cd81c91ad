package explain

import (
	"slices"

	"minesweeper/game/logic"
)

// tellChain writes a page for each link, and one for the clue at the end.
func (t *teller) tellChain(m logic.Move) {
	const fewestFolded = 4
	d := t.draftAfter(m.Given, m.Links >= fewestFolded || len(t.supposed) > 0)
	d.sayNeed(m.Clue)
	d.sayGiven(m.Clue, m.Given)
	switch {
	case m.Breaks:
		need, _ := d.needOf(m.Clue)
		d.sayBreakage(m, need.Fewest, len(m.Cells))
		d.Broken = m.Clue
	case m.AreMines:
		d.sayOf(m.Clue, "hint.chain.mines", "Count", len(m.Cells))
		d.concludeBeside(m.Cells, true)
	default:
		d.sayOf(m.Clue, "hint.chain.safe", "Count", len(m.Cells))
		d.concludeBeside(m.Cells, false)
	}
	d.finish()
}

// draftAfter tells the shares that a clue is given, and begins its page. The longest come first, so that no share
// waits long for the page that uses it. With fold, one that rests on a single number is told on that page.
func (t *teller) draftAfter(shares []*logic.Share, fold bool) *draft {
	var folded []*logic.Share
	for _, s := range slices.SortedStableFunc(slices.Values(shares), func(a, b *logic.Share) int { return b.Links - a.Links }) {
		hasRoom := len(folded) < 2 && isNumber(t.board, s.Clue)
		if fold && len(s.Given) == 0 && (s.IsExact || !s.AtLeast) && hasRoom {
			folded = append(folded, s)
		} else {
			t.tellShare(s, fold)
		}
	}
	d := t.draft()
	for _, s := range folded {
		d.sayNeed(s.Clue)
		d.say("hint.chain.own."+boundOf(false, s.IsExact), "Mines", s.Mines)
		d.sayToListener("hint.spoken.shaded", "Places", t.places(s.Cells))
	}
	return d
}

func (t *teller) tellShare(s *logic.Share, fold bool) {
	d := t.draftAfter(s.Given, fold)
	d.sayNeed(s.Clue)
	d.sayGiven(s.Clue, s.Given)
	if s.AtLeast && s.Spare > 0 {
		d.saySpare(s)
	}
	switch bound := boundOf(s.AtLeast, s.IsExact); {
	case len(s.Given) > 0:
		d.say("hint.chain.holds."+bound, "Mines", s.Mines, "A", d.name(s.Clue))
	case s.IsExact:
		d.say("hint.chain.inside", "Count", s.Mines)
	default:
		d.sayOf(s.Clue, "hint.chain.starts."+bound, "Mines", s.Mines)
	}
	d.shade(s)
	d.sayToListener("hint.spoken.shaded", "Places", t.places(s.Cells))
	d.finish()
}

// saySpare shades the clue's cells that are in no share, as the sentence speaks of them.
func (d *draft) saySpare(s *logic.Share) {
	need, _ := d.needOf(s.Clue)
	cells := without(need.Cells, s.Cells)
	for _, given := range s.Given {
		cells = without(cells, given.Cells)
	}
	d.Groups = append(d.Groups, Group{Cells: cells, Most: len(cells), Letter: NoLetter})
	d.say("hint.chain.spare", "Count", len(cells))
	d.sayToListener("hint.spoken.grey", "Places", d.places(cells))
}

// sayGiven shades the shares that a clue is given, and says what they come to.
func (d *draft) sayGiven(clue int, shares []*logic.Share) {
	if len(shares) == 0 {
		return
	}
	var names []string
	for _, s := range shares {
		d.shade(s)
		if name := d.name(s.Clue); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	mines, bound := sumOf(shares)
	d.sayOf(clue, "hint.chain.gets."+bound, "Mines", mines, "Clues", list(names))
}

// sumOf returns the mines in shares of one kind, and what kind of bound that is.
func sumOf(shares []*logic.Share) (mines int, bound string) {
	exact := true
	for _, s := range shares {
		mines, exact = mines+s.Mines, exact && s.IsExact
	}
	return mines, boundOf(shares[0].AtLeast, exact)
}

func (d *draft) shade(s *logic.Share) { d.shadeAs(s, d.letter(s.Clue)) }

func (d *draft) shadeAs(s *logic.Share, letter int) {
	g := Group{s.Cells, s.Mines, s.Mines, letter, false}
	switch {
	case s.IsExact:
	case s.AtLeast:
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
