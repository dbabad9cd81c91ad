package coach

import (
	"context"

	"minesweeper/game/solver"
)

// Drills returns a task for each pattern. After a pattern's first, every third shows a lookalike of it, so that rote does not pay.
func Drills(ctx context.Context, patterns []solver.Pattern, seed uint64) ([]Task, error) {
	var tasks []Task
	before := make(map[solver.Pattern]uint64)
	for i, pattern := range patterns {
		taskOf := drillTask
		if _, has := lookalikes[pattern]; has && before[pattern] > 0 && before[pattern]%3 == seed%3 {
			taskOf = lookalikeTask
		}
		task, err := taskOf(ctx, pattern, seed+uint64(i))
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, task)
		before[pattern]++
	}
	return tasks, nil
}

// Task asks for a safe cell in the drill.
func (d *Drill) Task() Task {
	task := newTask(Open, "puzzle.find_safe", d.Layout, d.Moves())
	task.Drilled = d.Pattern
	return task
}

func drillTask(ctx context.Context, pattern solver.Pattern, seed uint64) (Task, error) {
	drill, err := NewDrill(ctx, pattern, seed)
	if err != nil {
		return Task{}, err
	}
	return drill.Task(), nil
}
