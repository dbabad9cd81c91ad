package explain

import (
	"context"
	"slices"

	"minesweeper/game/solver"
)

// tellArgued writes the pages of a step of three numbers or more, or one that uses the mine total.
func (t *teller) tellArgued(ctx context.Context, step solver.Deduction, mines, safe []int) {
	if step.UsesTotal {
		t.tellMinesLeft()
	}
	for _, goal := range slices.Concat(mines, safe) {
		if t.facts[goal] != undecided {
			continue
		}
		isMine := slices.Contains(mines, goal)
		var moves argument
		z := t.puzzleOf(ctx, step, goal)
		if z != nil {
			moves = z.argue(z.setOf([]int{goal}), isMine)
		}
		if moves == nil {
			t.tellUnargued(step, goal, isMine)
		}
		for _, m := range moves {
			t.tellMove(z, m)
		}
	}
}

// tellUnargued gives the proof that there is, when it is past the limit of what can be told move by move.
func (t *teller) tellUnargued(step solver.Deduction, goal int, isMine bool) {
	d := t.draft()
	d.outline(step.Clues)
	d.say("hint.too_long.intro")
	if step.UsesTotal {
		d.say("hint.too_long.total")
	} else {
		d.say("hint.too_long.numbers")
	}
	d.sayToListener("hint.spoken.outlined", "Places", t.places(step.Clues))
	d.conclude([]int{goal}, isMine)
	d.finish()
}

func (t *teller) tellMove(z *puzzle, m move) {
	switch {
	case m.kind == byTrial:
		t.tellTrial(z, m)
	case m.kind == byCount:
		t.tellCount(z, m)
	case len(m.given.shares) > 0:
		t.tellChain(z, m)

	default:
		t.tellSingle(z.rules[m.rule].clue)
	}
}

// mostForcedOnAPage is as many as one picture can show, and one card can say.
const mostForcedOnAPage = 4

func (t *teller) tellTrial(z *puzzle, m move) {
	cells := z.cellsOf(m.cells)
	before := slices.Clone(t.facts)
	supposed, outcome := "mine", "safe"
	if m.areMines {
		supposed, outcome = outcome, supposed
	}
	opening, closing := "hint.suppose.start."+supposed, "hint.suppose.end."+outcome
	if len(t.supposed) > 0 {
		opening, closing = "hint.suppose.first_case."+supposed, "hint.suppose.second_case."+outcome
	}

	t.supposed = append(t.supposed, cells[0])
	t.learn(cells, !m.areMines)
	d := t.draft()
	d.sayAbout(opening, cells[0])
	for _, inner := range m.trial {
		if d != nil && (!inner.isForced() || d.forced == mostForcedOnAPage && !inner.breaks) {
			d.finish()
			d = nil
		}
		if !inner.isForced() {
			t.tellMove(z, inner)
			continue
		}
		if d == nil {
			d = t.draft()
		}
		d.sayForced(z, inner)
	}
	if d != nil {
		d.finish()
	}

	t.facts, t.supposed = before, t.supposed[:len(t.supposed)-1]
	d = t.draft()
	d.conclude(cells, m.areMines)
	d.frame(cells, t.letterOf(cells[0]))
	d.sayAbout(closing, cells[0])
	d.spokenOnly = nil
	d.finish()
}

func (d *draft) sayAbout(id string, cell int) {
	name := tokenOf(d.letterOf(cell))
	d.script.named[name] = cell
	d.say(id, "Cell", name)
}

// sayForced adds a move that one number forces to a supposition's picture. Its cells carry its number.
func (d *draft) sayForced(z *puzzle, m move) {
	clue := z.rules[m.rule].clue
	cells, need := d.needOf(clue)
	number := int(d.position.Cells[clue])
	d.mark(d.coveredAround(clue))
	switch {
	case need < 0:
		d.Broken = clue
		d.say("hint.broken.too_many", "A", d.name(clue), "Count", number-need, "Number", number)
		return
	case m.breaks:
		d.Broken = clue
		d.say("hint.broken.too_few", "A", d.name(clue), "Count", number)
		return
	}
	d.forced++
	if d.Order == nil {
		d.Order = make(map[int]int)
	}
	for _, cell := range cells {
		d.Order[cell] = d.forced
	}
	id := "hint.forced.safe"
	if need > 0 {
		id = "hint.forced.mines"
	}
	d.say(id, "A", d.name(clue), "Count", len(cells), "Cells", markedAs{d.forced, d.places(cells)})
	d.learn(cells, need > 0)
	d.mark(cells)
}

// sayBreakage says what goes wrong at the end of a chain or a count, which leaves so many cells out of its shares.
func (d *draft) sayBreakage(m move, rest int) {
	switch {
	case !m.areMines:
		d.say("hint.broken.overflows")
	case rest == 0:
		d.say("hint.broken.falls_short")
	case m.kind == byCount:
		d.say("hint.broken.board_too_small", "Count", rest)
	default:
		d.say("hint.broken.rest_too_small", "Count", rest)
	}
}
