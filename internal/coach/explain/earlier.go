package explain

import (
	"context"
	"slices"

	"minesweeper/game/solver"
)

// proved is the cells that hints have shown to be mines, or safe.
type proved struct{ mines, safe []int }

// HintAfter is [Hint] for a player who was last given another, which may be nil. It does not prove again what that and those before it did.
func HintAfter(ctx context.Context, last *Explanation, p solver.Position, flags []bool, near int) (*Explanation, error) {
	earlier, trusted := last.provedBefore(p), flags
	if len(earlier.mines) > 0 {
		trusted = make([]bool, len(p.Cells))
		copy(trusted, flags)
		for _, cell := range earlier.mines {
			trusted[cell] = true
		}
	}
	e, err := hintTrusting(ctx, p, flags, trusted, near)
	if err != nil {
		return nil, err
	}
	if e.Level > 1 && len(earlier.safe) > 0 {
		if reason, err := solver.FindReason(ctx, p, trusted, earlier.safe[len(earlier.safe)-1], solver.DefaultLimit); err == nil {
			e = remind(classic(p), reason)
		}
	}
	for _, page := range e.Pages {
		if slices.ContainsFunc(page.Mines, func(cell int) bool { return slices.Contains(earlier.mines, cell) }) {
			page.script.lines = slices.Insert(page.script.lines, 0, line{sentence{id: "hint.earlier.mines"}, everyone})
			break
		}
	}
	e.earlier = earlier
	return e, nil
}

// provedBefore returns what a hint and those before it have proved, if play has gone on from there to a position.
func (e *Explanation) provedBefore(p solver.Position) (all proved) {
	if e == nil {
		return proved{}
	}
	then, isClassic := e.board.(classic)
	if !isClassic || then.Size() != classic(p).Size() ||
		!slices.EqualFunc(then.Cells, p.Cells, func(old, now int8) bool { return old == now || old == solver.Covered }) {
		return proved{}
	}
	if slices.Equal(then.Cells, p.Cells) { // The player asks to see the same proof again.
		return e.earlier
	}
	all = proved{slices.Clone(e.earlier.mines), slices.Clone(e.earlier.safe)}
	for _, page := range e.Pages {
		all = proved{append(all.mines, page.Mines...), append(all.safe, page.Safe...)}
	}
	slices.Sort(all.mines)
	return proved{slices.Compact(all.mines), slices.DeleteFunc(all.safe, func(cell int) bool { return p.Cells[cell] != solver.Covered })}
}

// remind points at a safe cell that is still covered. It has no pattern, as nothing new is to be seen.
func remind(board Board, reason *solver.Hint) *Explanation {
	d := newTeller(board, nil, nil).draft()
	d.say("hint.earlier.safe")
	d.conclude([]int{reason.Cell}, false)
	d.finish()
	return &Explanation{Cell: reason.Cell, Level: 1, Pages: d.pages, WrongFlag: reason.WrongFlag, board: board, hint: *reason}
}
