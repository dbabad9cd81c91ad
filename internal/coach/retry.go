package coach

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach/review"
)

// Retry asks about the place of a mistake, in the position just before it. It may take a while on a huge board.
func Retry(ctx context.Context, layout *game.Layout, moves []game.Move, mistake review.Decision) Task {
	task, v := newTask(Open, "puzzle.retry.place", layout, moves[:mistake.Move]), mistake.Verdict
	task.Near = v.Cell
	switch {
	case v.Kind == game.KnownMine && v.Evidence == game.Outside && len(v.Clues) > 0:
		task.Goal, task.Prompt, task.Answer = FindReason, "puzzle.retry.reason", &v.Cell
		task.Reasons, task.Marks.Mines = reasonsFor(task.Game(), v), []int{v.Cell}
	case v.Evidence != game.Outside && (v.Kind == game.KnownMine || mistake.Pattern != ""):
		task.Answer = &v.Evidence
	case v.Kind == game.Avoidable:
		task.Prompt = "puzzle.retry.elsewhere"
	case v.Kind != game.ForcedGuess:
		task.Goal, task.Prompt = Guess, "puzzle.retry.chord"
	case v.IsEarly:
		const rounding = 1e-9
		waiting := task.Game().Trial(game.Move{Cell: v.Cell}).Waiting()
		waiting.Settles(ctx, v.Cell)
		task.Goal, task.Prompt, task.Moves, task.SafeEnough = Guess, "review.retry_early", waiting.Moves(), v.LowestRisk+rounding
	default:
		task.Goal, task.Prompt = Guess, "puzzle.retry.guess"
	}
	return task
}

// reasonsFor returns the numbers of a mine's proof, and any other beside it that has no covered cell to spare.
func reasonsFor(g *game.Game, mine game.Verdict) []int {
	reasons := slices.Clone(mine.Clues)
	for _, number := range g.Size().Neighbours(mine.Cell, new([8]int)) {
		if g.Tile(number).IsNumber() && len(g.CoveredAround(number)) == int(g.Tile(number)) {
			reasons = append(reasons, number)
		}
	}
	return reasons
}
