package guide

import (
	"context"

	"minesweeper/internal/coach"
)

// practisePar starts a round of positions to clear within a par of clicks.
func (g *Guide) practisePar() {
	seed := g.env.Seed()
	g.start(g.round(g.practisePar), func(ctx context.Context) ([]coach.Task, error) {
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
