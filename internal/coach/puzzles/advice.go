package puzzles

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/text"
)

// Hint explains the easiest safe cell, and among equals the nearest. Its Nudge is the nudge.
// It fails with [solver.ErrNoSafeCell] once the board is won.
func (s *Solving) Hint(ctx context.Context, near int) (*explain.Explanation, error) {
	if s.at.isCleared() {
		return nil, solver.ErrNoSafeCell
	}
	f := finder{ctx: ctx}
	p := s.withProvedFlags(&f, game.Outside)
	safe := f.provable(&p, p.board.Cells)
	distance := func(cell int) int { return solver.Position{Width: p.board.Width}.Distance(cell, near) }
	hint := f.hintBy(&p, func(r *logic.Reasoner) (int, []logic.Step) { return r.Hint(distance, safe.List) })
	if hint == nil {
		return nil, solver.ErrGaveUp
	}
	if s.hasClassicNames(hint) {
		return explain.Hint(ctx, s.Position().Position, s.byCell(s.flags), near)
	}
	if wrong := safe.Within(s.flags).List(); len(wrong) > 0 {
		hint.WrongFlag = wrong[0]
	}
	return (&Idea{hint, s.Clone()}).Proof(ctx)
}

// Why explains a covered cell, as after a miss: why it is safe, or why it is a mine. If nothing proves
// either, its Level is 0, and its page has a counter-example: supposed mines that fit every clue, with one in that cell.
func (s *Solving) Why(ctx context.Context, cell int) (*explain.Explanation, error) {
	if !s.covered().Has(cell) || s.at.isCleared() {
		return nil, text.Error("hint.not_covered")
	}
	f := finder{ctx: ctx}
	p := s.withProvedFlags(&f, cell)
	if !f.isCertain(&p, cell) {
		return explain.Unproved(s.view(), cell, f.exampleWith(&p, cell)), ctx.Err()
	}
	hint := s.reasonFor(ctx, p, cell)
	if hint == nil {
		return nil, solver.ErrGaveUp
	}
	e, err := explain.Answer(ctx, s.view(), s.byCell(s.flags), hint)
	e.Name = (&Idea{hint, s.Clone()}).Name
	return e, err
}

// withProvedFlags returns the position that advice starts from: its known mines are the flags that can be proved, but for one in question.
func (s *Solving) withProvedFlags(f *finder, inQuestion int) position {
	known := s.flags.Within(s.at.known)
	for cell := range s.flags.Minus(known).Within(s.at.board.Mines).All() {
		if f.isCertain(&s.at, cell) {
			known = known.Plus(logic.CellsOf(cell))
		}
	}
	return positionOf(s.at.board, s.at.open, known.Minus(logic.CellsOf(inQuestion)))
}

// exampleWith returns all the mines left of a layout that has one in a cell. Those that only the total has a say in go in the last cells.
func (f *finder) exampleWith(p *position, cell int) []int {
	mines, free := f.forProofs(p).Example(cell), p.unknown().Minus(logic.CellsOf(cell))
	for _, c := range p.live[1:] {
		free = free.Minus(c.Cells)
	}
	spare := free.List()
	return append(mines, spare[max(len(spare)-(p.live[0].Most-len(mines)), 0):]...)
}

func (f *finder) isCertain(p *position, cell int) bool {
	return f.forProofs(p).StepsTo(cell, p.board.Mines.Has(cell)) != nil
}

// hasClassicNames reports whether the solver should tell a hint in its place, for the sake of its patterns.
// It is not given a count, as it would put a chain of any length before that.
func (s *Solving) hasClassicNames(hint *solver.Hint) bool {
	return s.Puzzle.Layout != nil && hint.Pattern != solver.Counting
}

// reasonFor returns the easiest steps to a certain cell. It is nil only past the work limit.
func (s *Solving) reasonFor(ctx context.Context, p position, cell int) *solver.Hint {
	f := finder{ctx: ctx}
	hint := f.hintBy(&p, func(r *logic.Reasoner) (int, []logic.Step) { return cell, r.StepsTo(cell, p.board.Mines.Has(cell)) })
	if hint != nil && s.hasClassicNames(hint) {
		hint, _ = solver.FindReason(ctx, s.Position().Position, s.byCell(p.known), cell, solver.DefaultLimit)
	}
	return hint
}

// hintBy asks for steps of a few clues or a short count, then for a long proof after such steps, and then for any proof.
func (f *finder) hintBy(p *position, ask func(*logic.Reasoner) (int, []logic.Step)) *solver.Hint {
	f.forTeams(p, true, true)
	cell, steps := ask(&f.reasoner)
	isShort := steps != nil && mostCluesIn(steps) <= mostInTeam && !f.reasoner.GaveUp()
	// A player counts only where as few other clues will not do.
	if !isShort || slices.ContainsFunc(steps, func(step logic.Step) bool { return withTotalApart(step).UsesTotal }) {
		f.forTeams(p, false, true)
		otherCell, other := ask(&f.reasoner)
		if !isShort && (other == nil || f.reasoner.GaveUp()) {
			otherCell, other = ask(f.forProofs(p))
		}
		if !isShort || other != nil && mostCluesIn(other) <= mostCluesIn(steps) {
			cell, steps = otherCell, other
		}
	}
	if steps == nil {
		return nil
	}
	for i := range steps {
		steps[i] = withTotalApart(steps[i])
	}
	return solver.NewHint(cell, steps, p.known.List())
}

func mostCluesIn(steps []logic.Step) (most int) {
	for _, step := range steps {
		most = max(most, len(withTotal(step).Clues))
	}
	return most
}

// SolvedStep is a step of a solution.
type SolvedStep struct {
	// Clues are whole, as on the empty board.
	Clues       []rules.Clue
	Mines, Safe []int
	Text        string
}

// Solution returns the easiest way through, with every easy move.
func (p *Puzzle) Solution(ctx context.Context) (solution []SolvedStep) {
	s, hard := p.Begin(), p.steps
	for !s.at.isCleared() {
		var step logic.Step
		if at := slices.IndexFunc(s.at.live, isDecisive); at >= 0 {
			step = s.at.stepOf([]int{s.at.live[at].ID}, s.at.live[at].Cells)
		} else {
			step, hard = hard[0].Step, hard[1:]
		}
		seen := s.view()
		solved := SolvedStep{Mines: step.Mines, Safe: step.Safe, Text: explain.Tell(ctx, seen, s.at.known.List(), withTotalApart(step))}
		for _, id := range step.Clues {
			solved.Clues = append(solved.Clues, seen.whole(id))
		}
		solution = append(solution, solved)
		s.at.settleCells(cellsOf(step))
	}
	return solution
}
