package explain

import (
	"slices"
	"strconv"

	"minesweeper/game/solver"
)

// pair is two numbers. The full one has to put in the shared cells all that the sated one needs.
type pair struct {
	full, sated         int
	shared, mines, safe []int
	sharedMines         int
	// reduced is set once a page has given both needs.
	reduced bool
}

func (t *teller) pairOf(full, sated int) pair {
	a, _ := t.needOf(full)
	b, _ := t.needOf(sated)
	p := pair{full: full, sated: sated, mines: without(a.Cells, b.Cells), safe: without(b.Cells, a.Cells), sharedMines: b.Most}
	if a.Most-b.Most != len(p.mines) {
		p = pair{full: sated, sated: full, mines: p.safe, safe: p.mines, sharedMines: a.Most}
	}
	p.shared = without(a.Cells, slices.Concat(p.mines, p.safe))
	return p
}

func without(cells, others []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return slices.Contains(others, cell) })
}

// tellPair writes the pages of two numbers: the mines that they prove, then the safe cells if those are wanted.
func (t *teller) tellPair(step solver.Deduction, wantSafe bool) {
	p := t.pairOf(step.Clues[0], step.Clues[1])
	if t.brief {
		t.tellPairBriefly(p, wantSafe)
		return
	}
	if mirror := t.mirrorOf(p, step.Outline); len(mirror.mines) == 1 {
		t.tellWall(step, p, mirror, wantSafe)
		return
	}
	if step.Pattern == solver.Reduction && len(p.mines) > 0 || t.hasKnownMines(p.full) && t.hasKnownMines(p.sated) {
		t.tellReduction(p, step)
		p.reduced = true
	}
	if len(p.mines) > 0 {
		t.tellPairMines(p)
	}
	if wantSafe || len(p.mines) == 0 {
		d := t.draftPair(p, p.full)
		d.say("hint.chain.inside", "Count", p.sharedMines)
		d.sayNeed(p.sated)
		d.say("hint.pair.gets", "Count", len(p.safe))
		if step.Pattern == solver.Reduction && !p.reduced {
			d.sayShape(p, step)
		}
		d.conclude(p.safe, false)
		d.finish()
	}
}

func (t *teller) tellPairMines(p pair) {
	d := t.draftPair(p, p.sated)
	d.Groups[0].Fewest = 0
	d.sayNeed(p.sated)
	d.say("hint.pair.at_most", "Most", p.sharedMines)
	d.say("hint.pair.rest", "A", d.name(p.full), "Count", len(p.mines))
	d.concludeBeside(p.mines, true)
	d.finish()
}

func (t *teller) hasKnownMines(clue int) bool {
	_, found := t.needOf(clue)
	return found > 0
}

// tellReduction gives the subtractions a page of their own, where they would overfill the next.
func (t *teller) tellReduction(p pair, step solver.Deduction) {
	d := t.draft()
	d.say("hint.shape.reduce")
	d.sayNeed(p.full)
	d.sayNeed(p.sated)
	d.sayShape(p, step)
	d.finish()
}

// sayShape names a pair whose needs spell the name. Larger needs have it too, but there it would only puzzle.
func (d *draft) sayShape(p pair, step solver.Deduction) {
	if p.sharedMines == 1 && len(p.mines) <= 1 {
		d.say("hint.shape.reduced_pair", "Name", string(step.Shape))
	}
}

// draftPair begins a page with the full number's need, and shades the shared cells for one of the numbers.
func (t *teller) draftPair(p pair, shadedFor int) *draft {
	d := t.draft()
	d.reduced = p.reduced
	d.sayNeed(p.full)
	d.mark(t.cellsOf(p.sated))
	d.Groups = []Group{{p.shared, p.sharedMines, p.sharedMines, d.letter(shadedFor), false}}
	d.sayToListener("hint.spoken.shaded", "Places", t.places(p.shared))
	return d
}

func (t *teller) tellPairBriefly(p pair, wantSafe bool) {
	d := t.draftPair(p, p.full)
	full, sated := d.name(p.full), d.name(p.sated)
	switch {
	case len(p.mines) == 0:
		d.say("hint.brief.inside", "B", sated, "Count", p.sharedMines)
		d.say("hint.brief.safe", "B", sated, "Count", len(p.safe))
	case wantSafe:
		d.say("hint.brief.at_once", "B", sated, "Count", len(p.mines))
	default:
		d.say("hint.brief.allows", "B", sated, "Most", p.sharedMines)
		d.say("hint.brief.mines", "A", full, "Count", len(p.mines))
	}
	t.learn(p.mines, true)
	if wantSafe || len(p.mines) == 0 {
		t.learn(p.safe, false)
	}
	d.finishSimple()
}

// mirrorOf returns the pair at the other end of a wall's numbers. It is zero if there is no wall.
func (t *teller) mirrorOf(p pair, wall []int) pair {
	switch last := len(wall) - 1; {
	case len(wall) <= 2:
		return pair{}
	case p.sated == wall[0]:
		return t.pairOf(wall[last-1], wall[last])
	}
	return t.pairOf(wall[1], wall[0])
}

// tellWall shows the longer pattern that is there to be recognised, and then proves each of its two mines.
func (t *teller) tellWall(step solver.Deduction, p, mirror pair, wantSafe bool) {
	d := t.draft()
	var names, needs []string
	for _, clue := range step.Outline {
		need, _ := t.needOf(clue)
		names, needs = append(names, d.name(clue)), append(needs, strconv.Itoa(need.Most))
		d.mark(t.cellsOf(clue))
	}
	if step.Pattern == solver.Reduction {
		d.say("hint.shape.reduced", "Clues", list(names), "Needs", list(needs))
	} else {
		d.say("hint.shape.wall", "Clues", list(names))
	}
	d.say("hint.shape." + string(step.Shape))
	d.say("hint.shape.why")
	d.Mines = slices.Concat(d.Mines, p.mines, mirror.mines)
	d.finish()

	before := slices.Clone(t.facts)
	mirror.reduced = step.Pattern == solver.Reduction
	t.tellPairMines(mirror)

	// The step's own pair comes second, as its mine may be the one that was asked about.
	d = t.draft()
	d.mark(without(slices.Concat(t.cellsOf(p.full), t.cellsOf(p.sated)), p.shared))
	d.say("hint.shape.mirror", "B", d.name(p.sated), "A", d.name(p.full))
	d.Groups = []Group{{p.shared, 0, 1, d.letter(p.sated), false}}
	d.sayToListener("hint.spoken.shaded", "Places", t.places(p.shared))
	d.concludeBeside(p.mines, true)
	d.finish()
	if wantSafe {
		t.tellSingle(p.sated)
	}

	// The later steps were found with only what this one proves.
	t.facts = before
	t.learn(p.mines, true)
	if wantSafe {
		t.learn(p.safe, false)
	}
}
