package explain

import (
	"slices"
	"strconv"
	"strings"

	"minesweeper/game/logic"
)

func (t *teller) tellMinesLeft() {
	found := t.cellsWhere(fact.isMine)
	if len(found) == 0 {
		return
	}
	d := t.draft()
	d.mark(found)
	d.say("hint.count.start", "Total", t.board.Size().Mines, "Found", len(found), "Left", t.minesLeft())
	d.finish()
}

// tellCount writes a page for each share, and then the sum. Among many pages, a share that is plain to see gets none.
func (t *teller) tellCount(m logic.Move) {
	const mostTold = 6
	shares := slices.Clone(m.Given)
	slices.SortFunc(shares, func(a, b *logic.Share) int { return a.Clue - b.Clue })
	for _, s := range shares {
		if !s.IsPlain() || !t.brief && len(t.supposed) == 0 && len(shares) <= mostTold {
			t.tellShare(s, false)
		}
	}
	d := t.draft()
	d.mark(t.cellsWhere(func(f fact) bool { return f != undecided }))
	left := t.minesLeft()
	switch {
	case left < 0:
		d.say("hint.broken.past_total", "Found", t.board.Size().Mines-left, "Total", t.board.Size().Mines)
		d.finish()
		return
	case len(t.supposed) > 0:
		d.say("hint.count.would_leave", "Count", left)
	case left > 0:
		d.say("hint.count.left", "Count", left)
	}
	d.saySum(shares)
	rest := t.undecidedCells()
	for _, s := range shares {
		rest = without(rest, s.Cells)
	}
	d.endCount(m, rest)
	d.finish()
}

func (d *draft) saySum(shares []*logic.Share) {
	if len(shares) == 0 {
		return
	}
	var terms []string
	var clues []int
	for _, s := range shares {
		// No sentence names a share that had no page, so it does without a letter once the page has every colour.
		if _, hasLetter := d.letters[s.Clue]; hasLetter || len(d.Groups) < colours {
			d.shade(s)
		} else {
			d.outline([]int{s.Clue})
			d.shadeAs(s, NoLetter)
		}
		terms, clues = append(terms, strconv.Itoa(s.Mines)), append(clues, s.Clue)
	}
	mines, bound := sumOf(shares)
	sum := strconv.Itoa(mines)
	if len(terms) > 1 {
		sum = strings.Join(terms, " + ") + " = " + sum
	}
	d.say("hint.count.sum."+bound, "Sum", sum, "Count", len(shares))
	d.sayToListener("hint.spoken.groups", "Places", d.cluePlaces(clues))
}

// endCount says what follows for the cells that are in no share.
func (d *draft) endCount(m logic.Move, rest []int) {
	switch {
	case m.Breaks:
		d.sayBreakage(m, d.minesLeft(), len(rest))
	case m.AreMines:
		d.say("hint.count.end.mines", "Count", len(rest))
		d.conclude(rest, true)
	case len(m.Given) == 0:
		d.say("hint.count.end.all_found")
		d.conclude(rest, false)
	default:
		d.say("hint.count.end.safe")
		d.conclude(rest, false)
	}
}
