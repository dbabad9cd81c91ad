package coach

import (
	"slices"
	"testing"

	"minesweeper/game/solver"
)

func TestAChaptersDrillsHaveOneLookalikeThatProvesNothing(t *testing.T) {
	for pattern, wanted := range lookalikes {
		for seed := range uint64(12) {
			tasks, err := Drills(t.Context(), slices.Repeat([]solver.Pattern{pattern}, 4), seed)
			if err != nil || tasks[0].Lookalike != nil {
				t.Fatalf("%s, seed %d: it begins with a lookalike, or fails: %v", pattern, seed, err)
			}
			tasks = slices.DeleteFunc(tasks, func(task Task) bool { return task.Lookalike == nil })
			if len(tasks) != 1 {
				t.Fatalf("%s, seed %d: %d lookalikes", pattern, seed, len(tasks))
			}
			task, position := tasks[0], tasks[0].Game().Position()
			var numbers []int8
			for _, cell := range task.Lookalike {
				numbers = append(numbers, position.Cells[cell])
			}
			certain, _ := solver.FindCertain(t.Context(), position, solver.DefaultLimit)
			if !slices.Equal(numbers, wanted.numbers) || len(certain.Safe) == 0 || slices.ContainsFunc(slices.Concat(certain.Safe, certain.Mines), task.TouchesLookalike) {
				t.Errorf("%s, seed %d: the numbers are %v, and %+v is certain", pattern, seed, numbers, certain)
			}
		}
	}
}
