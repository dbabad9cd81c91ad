package coach

import (
	"context"
	"slices"

	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// lookalikes has the numbers that can be mistaken for each pattern, and a pattern for the true move beside them.
// All four of a 1-2-2-1 nearly always prove something, even round a corner, so its lookalike is the 2s alone.
var lookalikes = map[solver.Pattern]struct {
	numbers []int8
	beside  solver.Pattern
}{
	solver.OneOne:       {[]int8{1, 1}, solver.OneOne},
	solver.OneTwo:       {[]int8{1, 2}, solver.OneOne},
	solver.OneTwoOne:    {[]int8{1, 2, 1}, solver.OneTwo},
	solver.OneTwoTwoOne: {[]int8{2, 2}, solver.OneTwo},
}

// lookalikeTask shows a pattern's numbers where they prove nothing. The safe cell is elsewhere.
func lookalikeTask(ctx context.Context, pattern solver.Pattern, seed uint64) (Task, error) {
	wanted := lookalikes[pattern]
	for seed <<= 20; ; seed++ { // The next drill's seed must not lead to the same board.
		drill, err := NewDrill(ctx, wanted.beside, seed)
		if err != nil {
			return Task{}, err
		}
		certain, err := solver.FindCertain(ctx, drill.Position.Position, solver.DefaultLimit)
		if err != nil {
			return Task{}, err
		}
		idle := idleNumbers(drill, setOf(certain.Safe)|setOf(certain.Mines))
		for first := range idle.cells() {
			if row := rowFrom(drill, []int{first}, wanted.numbers, idle); row != nil {
				task := drill.Task()
				task.Drilled, task.Lookalike = pattern, row
				return task, nil
			}
		}
	}
}

// idleNumbers returns those that face a wall of three cells or more, none of which is settled.
func idleNumbers(d *Drill, settled cellSet) (idle cellSet) {
	for cell, number := range d.Cells {
		around := d.Layout.Size().Neighbours(cell, new([8]int))
		wall := setOf(slices.DeleteFunc(around, func(other int) bool { return d.Cells[other] != solver.Covered }))
		if number != solver.Covered && wall.count() >= 3 && wall&settled == 0 {
			idle |= only(cell)
		}
	}
	return idle
}

// rowFrom extends a row with free cells, side by side, until it reads as the numbers. It returns nil if it cannot.
func rowFrom(d *Drill, row []int, numbers []int8, free cellSet) []int {
	last := row[len(row)-1]
	if d.Cells[last] != numbers[len(row)-1] {
		return nil
	}
	if len(row) == len(numbers) {
		return row
	}
	for _, next := range d.Layout.Size().Neighbours(last, new([8]int)) {
		sharesSide := next/d.Width == last/d.Width || next%d.Width == last%d.Width
		if !sharesSide || !free.has(next) {
			continue
		}
		if found := rowFrom(d, append(row, next), numbers, free&^only(last)); found != nil {
			return found
		}
	}
	return nil
}

// TouchesLookalike reports whether a cell is beside the numbers of the task's lookalike.
func (t Task) TouchesLookalike(cell int) bool {
	around := t.Layout.Size().Neighbours(cell, new([8]int))
	return slices.ContainsFunc(t.Lookalike, func(number int) bool { return slices.Contains(around, number) })
}

// LookalikeWords says why the task's lookalike proves nothing. It is "" if there is none.
func (t Task) LookalikeWords() string {
	if t.Lookalike == nil {
		return ""
	}
	where := text.Get("lesson.lookalike", "Name", explain.PatternName(t.Drilled), "Place", text.Place(t.Layout.Size(), t.Lookalike[0]))
	return text.Sentences(where, text.Get("lesson."+string(t.Drilled)+".fails"))
}
