package explain

import (
	"slices"
	"strconv"
	"strings"
)

func (t *teller) tellMinesLeft() {
	found := t.cellsWhere(fact.isMine)
	if len(found) == 0 {
		return
	}
	d := t.draft()
	d.mark(found)
	d.say("hint.count.start", "Total", t.position.Mines, "Found", len(found), "Left", t.position.Mines-len(found))
	d.finish()
}

// tellCount writes a page for each share, and then the sum. Among many pages, a share that is plain to see gets none.
func (t *teller) tellCount(z *puzzle, m move) {
	const mostTold = 6
	shares := slices.Clone(m.given.shares)
	slices.SortFunc(shares, func(a, b *share) int { return z.rules[a.rule].clue - z.rules[b.rule].clue })
	for _, s := range shares {
		if !s.isPlain() || !t.brief && len(t.supposed) == 0 && len(shares) <= mostTold {
			t.tellShare(z, s, false)
		}
	}
	d := t.draft()
	d.mark(t.cellsWhere(func(f fact) bool { return f != undecided }))
	left := t.minesLeft()
	switch {
	case left < 0:
		d.say("hint.broken.past_total")
		d.finish()
		return
	case len(t.supposed) > 0:
		d.say("hint.count.would_leave", "Count", left)
	case left > 0:
		d.say("hint.count.left", "Count", left)
	}
	d.saySum(z, shares, m.given)
	d.endCount(m, without(t.undecidedCells(), z.cellsOf(m.given.cells)))
	d.finish()
}

func (d *draft) saySum(z *puzzle, shares []*share, all gathering) {
	if len(shares) == 0 {
		return
	}
	var terms []string
	var clues []int
	for _, s := range shares {
		d.shade(z, s)
		terms, clues = append(terms, strconv.Itoa(s.count)), append(clues, z.rules[s.rule].clue)
	}
	sum := strconv.Itoa(all.count)
	if len(terms) > 1 {
		sum = strings.Join(terms, " + ") + " = " + sum
	}
	d.say("hint.count.sum."+boundOf(shares[0].atLeast, all.isExact()), "Sum", sum, "Count", len(shares))
	d.sayToListener("hint.spoken.groups", "Places", d.places(clues))
}

// endCount says what follows for the cells that are in no share.
func (d *draft) endCount(m move, rest []int) {
	switch {
	case m.breaks:
		d.sayBreakage(m, len(rest))
	case m.areMines:
		d.say("hint.count.end.mines", "Count", len(rest))
		d.conclude(rest, true)
	case len(m.given.shares) == 0:
		d.say("hint.count.end.all_found")
		d.conclude(rest, false)
	default:
		d.say("hint.count.end.safe")
		d.conclude(rest, false)
	}
}
