package explain

import (
	"context"
	"slices"

	"minesweeper/game/logic"
)

// tellArgued writes the pages of a step that is not one of the classic patterns.
func (t *teller) tellArgued(ctx context.Context, step logic.Step, mines, safe []int) {
	if step.UsesTotal {
		t.tellMinesLeft()
	}
	for _, goal := range slices.Concat(mines, safe) {
		if t.facts[goal] != undecided {
			continue
		}
		isMine := slices.Contains(mines, goal)
		var clues []logic.Clue
		for _, id := range step.Clues {
			need, _ := t.needOf(id)
			clues = append(clues, need)
		}
		var total *logic.Total
		if step.UsesTotal {
			total = &logic.Total{Mines: t.minesLeft(), Cells: len(t.undecidedCells())}
		}
		moves := logic.Argue(ctx, clues, total, goal, isMine)
		if moves == nil {
			t.tellUnargued(step, goal, isMine)
		}
		for _, m := range moves {
			t.tellMove(m)
		}
	}
}

// tellUnargued gives the proof that there is, when it is past the limit of what can be told move by move.
func (t *teller) tellUnargued(step logic.Step, goal int, isMine bool) {
	d := t.draft()
	d.outline(step.Clues)
	d.say("hint.too_long.intro")
	if step.UsesTotal {
		d.say("hint.too_long.total")
	} else {
		d.say("hint.too_long.numbers")
	}
	d.sayToListener("hint.spoken.outlined", "Places", t.cluePlaces(step.Clues))
	d.conclude([]int{goal}, isMine)
	d.finish()
}

func (t *teller) tellMove(m logic.Move) {
	switch {
	case m.By == logic.ByTrial:
		t.tellTrial(m)
	case m.By == logic.ByTotal:
		t.tellCount(m)
	case len(m.Given) > 0:
		t.tellChain(m)
	default:
		t.tellSingle(m.Clue)
	}
}

// mostForcedOnAPage is as many as one picture can show, and one card can say.
const mostForcedOnAPage = 4

func (t *teller) tellTrial(m logic.Move) {
	cells := m.Cells
	before := slices.Clone(t.facts)
	supposed, outcome := "mine", "safe"
	if m.AreMines {
		supposed, outcome = outcome, supposed
	}
	opening, closing := "hint.suppose.start."+supposed, "hint.suppose.end."+outcome
	if len(t.supposed) > 0 {
		opening, closing = "hint.suppose.first_case."+supposed, "hint.suppose.second_case."+outcome
	}

	t.supposed = append(t.supposed, cells[0])
	t.learn(cells, !m.AreMines)
	d := t.draft()
	d.sayAbout(opening, cells[0])
	// The cells of another rule's clue are hard to pick out of a crowded picture.
	isOneByOne := !t.board.IsClassic()
	for _, inner := range m.Trial {
		isFull := d != nil && (d.forced == mostForcedOnAPage && !inner.Breaks || isOneByOne && d.forced > 0)
		if isFull || d != nil && !inner.IsForced() {
			d.finish()
			d = nil
		}
		if !inner.IsForced() {
			t.tellMove(inner)
			continue
		}
		if d == nil {
			d = t.draft()
		}
		if isOneByOne {
			d.mark(t.cellsWhere(fact.isSupposed))
			d.lightCellsOf(inner.Clue)
		}
		d.sayForced(inner)
	}
	if d != nil {
		d.finish()
	}

	t.facts, t.supposed = before, t.supposed[:len(t.supposed)-1]
	d = t.draft()
	d.conclude(cells, m.AreMines)
	d.frame(cells, t.letterOf(cells[0]))
	d.sayAbout(closing, cells[0])
	d.spokenOnly = nil
	d.finish()
}

// lightCellsOf gives a number a letter, and puts that on the cells that it counts, flags too. Any other clue is lit anyway.
func (d *draft) lightCellsOf(clue int) {
	if !isNumber(d.board, clue) {
		return
	}
	d.letter(clue)
	if d.board.Rule(clue) != "" { // An ordinary number's cells are plain to see.
		d.Lit = append(d.Lit, clue)
		d.show("hint.counts_lettered", "A", d.name(clue))
	}
}

func (d *draft) sayAbout(id string, cell int) {
	name := tokenOf(d.letterOf(cell))
	d.script.named[name] = cell
	d.say(id, "Cell", name)
}

// sayForced adds a move that one clue forces to a supposition's picture. Its cells carry its number.
func (d *draft) sayForced(m logic.Move) {
	clue := m.Clue
	need, found := d.needOf(clue)
	cells := need.Cells
	d.mark(d.cellsOf(clue))
	if d.isCount(clue) {
		d.sayRule(clue)
	}
	switch {
	case m.Breaks && !m.AreMines:
		d.Broken = clue
		d.sayOf(clue, "hint.broken.too_many", "A", d.name(clue), "Count", found, "Number", found+need.Most)
		return
	case m.Breaks:
		d.Broken = clue
		d.sayOf(clue, "hint.broken.too_few", "A", d.name(clue), "Count", found+need.Fewest)
		return
	}
	d.forced, d.numbered = d.forced+1, d.numbered+1
	if d.Order == nil {
		d.Order = make(map[int]int)
	}
	for _, cell := range cells {
		d.Order[cell] = d.numbered
	}
	id, shownID := "hint.forced.safe", "hint.forced.numbered.safe"
	if m.AreMines {
		id, shownID = "hint.forced.mines", "hint.forced.numbered.mines"
	}
	marked := markedAs{d.numbered, d.places(cells)}
	if _, hasLetter := d.letters[clue]; hasLetter || !isNumber(d.board, clue) {
		d.sayOf(clue, id, "A", d.name(clue), "Count", len(cells), "Cells", marked)
	} else {
		// The move's own mark points at the number, which spares a letter.
		d.Order[clue] = d.numbered
		d.outline([]int{clue})
		d.show(shownID, "Number", d.board.Clue(clue).Most, "Mark", marked, "Count", len(cells))
		name := deferred(func() string { return d.board.Name(clue, true) })
		d.script.add(listener, id, "A", name, "Count", len(cells), "Cells", marked)
	}
	d.learn(cells, m.AreMines)
	d.mark(cells)
}

// sayBreakage says what goes wrong at the end of a chain or a count, which needs some mines, and has some cells outside its shares.
func (d *draft) sayBreakage(m logic.Move, need, rest int) {
	switch {
	case !m.AreMines:
		d.say("hint.broken.overflows")
	case rest == 0:
		d.say("hint.broken.falls_short")
	default:
		for _, s := range m.Given {
			need -= s.Mines
		}
		d.say("hint.broken.rest_too_small", "Count", rest, "Need", need)
	}
}
