package guide

import (
	"context"

	"minesweeper/internal/coach"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/play/puzzle"
)

// practisePar starts a round of positions to clear within a par of clicks.
func (g *Guide) practisePar() {
	seed := g.env.Seed()
	round := g.round(g.practisePar)
	conclude := round.Conclusion
	round.Conclusion = func(results []puzzle.Result) frame.Basics {
		b := conclude(results)
		b.Text, b.Others = "", []frame.Action{g.env.Out.Offer(mode.PlayCounted{}, "speed.offer.counted")} // No pattern was tried, so none comes back.
		return b
	}
	g.start(round, func(ctx context.Context) ([]coach.Task, error) {
		tasks := make([]coach.Task, roundLength)
		for i := range tasks {
			var err error
			if tasks[i], err = coach.NewParTask(ctx, seed+uint64(i)); err != nil {
				return nil, err
			}
		}
		return tasks, nil
	})
}
