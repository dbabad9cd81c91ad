package review

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

const (
	// On a board of more than smallBoard cells, a move is judged from the cells around it wherever that will do.
	smallBoard = 1000
	// workLimit bounds a review. A unit is one cell of a position that is given to the solver.
	workLimit = 60_000_000
)

func (v *view) isLarge() bool { return v.size.Cells() > smallBoard }

// judge returns a move's verdict, and its pattern: see [Decision].
func (v *view) judge(ctx context.Context, m game.Move, targets []int) (game.Verdict, solver.Pattern, error) {
	if !slices.ContainsFunc(targets, v.layout.IsMine) {
		if pattern, isProved := v.prove(ctx, targets); isProved {
			return game.Verdict{Finding: game.Proved, Cell: targets[0], Evidence: game.Outside}, pattern, nil
		}
		verdict, isClear := v.judgeLocally(ctx, m, targets)
		if isClear && verdict.Finding == game.Proved {
			return verdict, v.patternOf(ctx, verdict.Cell, solver.LongChain), nil
		}
		if isClear {
			return verdict, v.missedPattern(ctx, verdict), nil
		}
	}
	v.workLeft -= v.size.Cells()
	verdict, err := v.game.Trial(m).Judge(ctx)
	if verdict.Finding == game.Proved { // It took more than the cells around it.
		return verdict, solver.LongChain, err
	}
	return verdict, v.missedPattern(ctx, verdict), err
}

// prove returns the hardest pattern that some safe cells need. The mines that they rest on stay known.
func (v *view) prove(ctx context.Context, targets []int) (pattern solver.Pattern, isProved bool) {
	pattern = solver.Single
	hardest, restedOn := 1, []int(nil)
	for _, cell := range targets {
		if v.isPlainlySafe(cell) {
			continue
		}
		if v.isLarge() && !v.reasoner(0).hasSettled(cell) && v.hasSafeCell() {
			return "", false // judgeLocally looks for a longer proof, at no extra cost.
		}
		reason, mines := v.reasonFor(ctx, cell)
		if reason == nil {
			return "", false
		}
		if reason.Level > hardest {
			hardest, pattern = reason.Level, reason.Pattern
		}
		restedOn = append(restedOn, mines...)
	}
	for _, mine := range restedOn {
		v.isKnown[mine] = true
	}
	return pattern, true
}

// reasonFor returns the easiest steps that settle a cell, and the mines that they find. It is nil if there are none.
func (v *view) reasonFor(ctx context.Context, cell int) (*solver.Hint, []int) {
	p := v.patchAround(cell)
	reason, err := solver.FindReason(ctx, p.position, p.known, p.inside(cell), solver.DefaultLimit)
	if err != nil {
		return nil, nil
	}
	var mines []int
	for _, step := range reason.Steps {
		for _, mine := range step.Mines {
			mines = append(mines, p.onBoard(mine))
		}
	}
	reason.Level, reason.Pattern = hardestToLastMine(reason, p.position.Mines)
	return reason, mines
}

// hardestToLastMine is a hint's level and pattern, except that once every mine is found, the rest is free.
func hardestToLastMine(hint *solver.Hint, mines int) (level int, pattern solver.Pattern) {
	level, pattern = 1, solver.Single
	found := len(hint.Known)
	for _, step := range hint.Steps[:len(hint.Steps)-1] {
		found += len(step.Mines)
		if len(step.Clues) > level {
			level, pattern = len(step.Clues), step.Pattern
		}
	}
	if hint.Pattern == solver.Counting && found == mines {
		return level, pattern
	}
	return hint.Level, hint.Pattern
}

// missedPattern is the pattern that would have spared a mistake, at its place. It is "" if nothing there could be proved.
func (v *view) missedPattern(ctx context.Context, verdict game.Verdict) solver.Pattern {
	cell := verdict.Evidence
	switch {
	case verdict.Finding == game.KnownMine:
		cell = verdict.Cell
	case verdict.Finding != game.Avoidable && verdict.Finding != game.WrongChord, !v.size.IsCloseBy(verdict.Cell, cell):
		return ""
	case v.isPlainlySafe(cell):
		return solver.Single
	}
	return v.patternOf(ctx, cell, "")
}

func (v *view) patternOf(ctx context.Context, cell int, otherwise solver.Pattern) solver.Pattern {
	if reason, _ := v.reasonFor(ctx, cell); reason != nil {
		return reason.Pattern
	}
	return otherwise
}

// judgeLocally judges a move on a large board from the cells around it. It reports false where that will not do:
// whether a guess was forced, and how good it was, depends on the whole board.
func (v *view) judgeLocally(ctx context.Context, m game.Move, targets []int) (verdict game.Verdict, isClear bool) {
	if !v.isLarge() || m.Action == game.Chord || !v.hasSafeCell() {
		return verdict, false
	}
	cell := targets[0]
	p := v.patchAround(cell)
	if !p.addRestOfBoard(v.size) {
		return verdict, false
	}
	a, err := solver.Analyze(ctx, p.position, solver.DefaultLimit)
	if err != nil || !a.Exact || a.IsCoinToss(ctx, p.inside(cell)) {
		return verdict, false
	}
	verdict = game.Verdict{Finding: game.Avoidable, Cell: cell, Risk: a.Probability[p.inside(cell)]}
	if verdict.Risk == 0 {
		return game.Verdict{Finding: game.Proved, Cell: cell, Evidence: game.Outside}, true
	}
	verdict.Evidence, _ = v.reasoner(0).firstSafe(v.isOpen)
	for _, safe := range a.Safe {
		safe = p.onBoard(safe)
		if safe < 0 || safe >= v.size.Cells() {
			continue
		}
		isBetter := !v.size.IsCloseBy(cell, verdict.Evidence) || v.isPlainlySafe(safe)
		if isBetter && !v.isOpen(safe) && v.size.IsCloseBy(cell, safe) {
			verdict.Evidence = safe
		}
	}
	return verdict, true
}

// hasSafeCell reports whether steps of two numbers prove one, anywhere.
func (v *view) hasSafeCell() bool {
	_, found := v.reasoner(0).firstSafe(v.isOpen)
	return found
}
