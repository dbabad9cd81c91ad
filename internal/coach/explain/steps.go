package explain

import (
	"context"
	"slices"

	"minesweeper/game/solver"
)

// tellSteps writes the pages of a whole hint.
func (t *teller) tellSteps(ctx context.Context, hint *solver.Hint) {
	const fewestMerged = 2
	for i := 0; i < len(hint.Steps); {
		run := slices.IndexFunc(hint.Steps[i:len(hint.Steps)-1], func(step solver.Deduction) bool {
			return step.Pattern != solver.Single || len(step.Mines) == 0 || !isNumber(t.board, step.Clues[0])
		})
		if run < 0 {
			run = len(hint.Steps) - 1 - i
		}
		if run >= fewestMerged {
			t.tellManySingles(hint.Steps[i : i+run])
			i += run
		} else {
			t.tellStep(ctx, hint, i)
			i++
		}
	}
}

// tellManySingles gives one page to steps that are all alike, of which a count may need dozens.
func (t *teller) tellManySingles(steps []solver.Deduction) {
	d := t.draft()
	var mines []int
	for _, step := range steps {
		d.outline(step.Clues)
		d.mark(t.cellsOf(step.Clues[0]))
		mines = append(mines, step.Mines...)
	}
	slices.Sort(mines)
	d.say("hint.single.all_alike")
	d.conclude(mines, true)
	d.finish()
}

func (t *teller) tellStep(ctx context.Context, hint *solver.Hint, index int) {
	step := hint.Steps[index]
	mines, safe := t.goalsOf(hint, index)
	switch {
	case step.Pattern == solver.Single:
		t.tellSingle(step.Clues[0])
	case step.Shape != "":
		t.tellPair(step, len(safe) > 0)
	default:
		t.tellArgued(ctx, step.Step, mines, safe)
	}
}

// goalsOf returns those of a step's cells that the hint has a use for, and that are still news.
func (t *teller) goalsOf(hint *solver.Hint, index int) (mines, safe []int) {
	step, later := hint.Steps[index], hint.Steps[index+1:]
	isIdle := func(cell int) bool {
		if len(later) == 0 {
			return cell != hint.Cell
		}
		return t.facts[cell] != undecided || !later[len(later)-1].UsesTotal && !slices.ContainsFunc(later, func(next solver.Deduction) bool {
			return slices.ContainsFunc(slices.Concat(next.Clues, next.Outline), func(clue int) bool { return slices.Contains(t.cellsOf(clue), cell) })
		})
	}
	return slices.DeleteFunc(slices.Clone(step.Mines), isIdle), slices.DeleteFunc(slices.Clone(step.Safe), isIdle)
}

// tellSingle writes the page of a clue that needs all its undecided cells, or none.
func (t *teller) tellSingle(clue int) {
	d := t.draft()
	need, found := t.needOf(clue)
	d.mark(t.cellsOf(clue))
	if need.Most > 0 {
		d.sayNeed(clue)
	} else {
		d.sayRule(clue)
	}
	switch {
	case need.Most > 0 && t.board.Rule(clue) != "":
		d.sayOf(clue, "hint.single.full", "Count", need.Fewest)
	case need.Most > 0 && slices.ContainsFunc(t.cellsOf(clue), func(cell int) bool { return t.facts[cell].isSafe() }):
		d.say("hint.single.full_but_for_safe", "Count", need.Fewest)
	case need.Most > 0 && found > 0:
		d.say("hint.single.full_besides", "Count", need.Fewest)
	case need.Most > 0:
		d.say("hint.single.full", "Count", need.Fewest)
	case found == 0:
		d.sayOf(clue, "hint.single.empty", "A", d.name(clue))
	default:
		d.sayOf(clue, "hint.single.satisfied", "A", d.name(clue), "Count", found)
	}
	d.concludeBeside(need.Cells, need.Most > 0)
	d.finishSimple()
}

// finishSimple is finish for a page whose words say enough without a list of its cells.
func (d *draft) finishSimple() {
	if d.brief && len(d.supposed) == 0 {
		d.spokenOnly = nil
	}
	d.finish()
}
