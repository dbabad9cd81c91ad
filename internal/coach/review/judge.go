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

func (k *knowledge) isLarge() bool { return k.size.Cells() > smallBoard }

// judge returns a move's verdict, and its pattern: see [Decision].
func (k *knowledge) judge(ctx context.Context, m game.Move, targets []int) (game.Verdict, solver.Pattern, error) {
	if !slices.ContainsFunc(targets, k.layout.IsMine) {
		if pattern, isProved := k.prove(ctx, targets); isProved {
			return game.Verdict{Kind: game.Proved, Cell: targets[0], Evidence: game.Outside}, pattern, nil
		}
		verdict, isClear := k.judgeLocally(ctx, m, targets)
		if isClear && verdict.Kind == game.Proved {
			return verdict, k.patternOf(ctx, verdict.Cell, solver.LongChain), nil
		}
		if isClear {
			return verdict, k.missedPattern(ctx, verdict), nil
		}
	}
	k.workLeft -= k.size.Cells()
	verdict, err := k.game.Trial(m).Under(k.rule).Judge(ctx)
	if verdict.Kind == game.Proved { // It took more than the cells around it.
		return verdict, solver.LongChain, err
	}
	return verdict, k.missedPattern(ctx, verdict), err
}

// prove returns the hardest pattern that some safe cells need. The mines that they rest on stay known.
func (k *knowledge) prove(ctx context.Context, targets []int) (pattern solver.Pattern, isProved bool) {
	pattern = solver.Single
	hardest, restedOn := 1, []int(nil)
	for _, cell := range targets {
		if k.isPlainlySafe(cell) {
			continue
		}
		if k.isLarge() && !k.upToPairs().hasSettled(cell) && k.hasSafeCell() {
			return "", false // judgeLocally looks for a longer proof, at no extra cost.
		}
		reason, mines := k.reasonFor(ctx, cell)
		if reason == nil {
			return "", false
		}
		if reason.Level > hardest {
			hardest, pattern = reason.Level, reason.Pattern
		}
		restedOn = append(restedOn, mines...)
	}
	for _, mine := range restedOn {
		k.isKnown[mine] = true
	}
	return pattern, true
}

// reasonFor returns the easiest steps that settle a cell, and the mines that they find. It is nil if there are none.
func (k *knowledge) reasonFor(ctx context.Context, cell int) (*solver.Hint, []int) {
	p := k.patchAround(cell)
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

// hardestToLastMine is a hint's level and pattern, but a count that only says that no mine is left is no step.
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
func (k *knowledge) missedPattern(ctx context.Context, verdict game.Verdict) solver.Pattern {
	cell := verdict.Evidence
	switch {
	case verdict.Kind == game.KnownMine:
		cell = verdict.Cell
	case verdict.Kind != game.Avoidable && verdict.Kind != game.WrongChord, !k.size.IsCloseBy(verdict.Cell, cell):
		return ""
	case k.isPlainlySafe(cell):
		return solver.Single
	}
	return k.patternOf(ctx, cell, "")
}

func (k *knowledge) patternOf(ctx context.Context, cell int, otherwise solver.Pattern) solver.Pattern {
	if reason, _ := k.reasonFor(ctx, cell); reason != nil {
		return reason.Pattern
	}
	return otherwise
}

// judgeLocally judges a move on a large board from the cells around it. It reports false where that will not do:
// whether a guess was forced, and how good it was, depends on the whole board.
func (k *knowledge) judgeLocally(ctx context.Context, m game.Move, targets []int) (verdict game.Verdict, isClear bool) {
	if !k.isLarge() || m.Action == game.Chord || k.game.IsBlind(m) || !k.hasSafeCell() {
		return verdict, false
	}
	cell := targets[0]
	proved := game.Verdict{Kind: game.Proved, Cell: cell, Evidence: game.Outside}
	// A chain of pairs may start beyond the cells around it.
	if k.upToPairs().hasSettled(cell) {
		return proved, true
	}
	p := k.patchAround(cell)
	if !p.addRestOfBoard(k.size) {
		return verdict, false
	}
	a, err := solver.Analyze(ctx, p.position, solver.DefaultLimit)
	if err != nil || !a.Exact || a.IsCoinToss(ctx, p.inside(cell)) {
		return verdict, false
	}
	verdict = game.Verdict{Kind: game.Avoidable, Cell: cell, Risk: a.Probability[p.inside(cell)]}
	if verdict.Risk == 0 {
		return proved, true
	}
	if k.rule == game.ByLuck && !k.waitingSettles(ctx, cell) {
		k.workLeft -= k.size.Cells()
		verdict, err = k.waiting.RateEarlyGuess(ctx, verdict)
		return verdict, err == nil
	}
	verdict.Evidence, _ = k.upToPairs().firstSafe(k.isOpen)
	for _, safe := range a.Safe {
		safe = p.onBoard(safe)
		if safe < 0 || safe >= k.size.Cells() {
			continue
		}
		isBetter := !k.size.IsCloseBy(cell, verdict.Evidence) || k.isPlainlySafe(safe)
		if isBetter && !k.isOpen(safe) && k.size.IsCloseBy(cell, safe) {
			verdict.Evidence = safe
		}
	}
	return verdict, true
}

// hasSafeCell reports whether steps of two numbers prove one, anywhere.
func (k *knowledge) hasSafeCell() bool {
	_, found := k.upToPairs().firstSafe(k.isOpen)
	return found
}
