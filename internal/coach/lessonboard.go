package coach

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
)

// parseBoard reads a lesson's board: a row a line, and a word a cell. A word is the cell's sign, then its marks.
//
// A sign is a digit for an open cell, "." for a covered safe one, "*" for a covered mine and "F" for a flagged one. The marks are:
//
//	A to D   a lettered number
//	a to d   shaded, as a group in that letter's colour
//	< >      that group holds its mines at most, at least
//	! + g    shown as a mine, as safe, as a good guess
//	?        the move must be made here
func parseBoard(board string) (Task, error) {
	words, height := strings.Fields(board), len(strings.Split(strings.TrimSpace(board), "\n"))
	position := solver.Position{Cells: slices.Repeat([]int8{solver.Covered}, len(words))}
	flags := make([]bool, len(words))
	var mines []int
	for cell, word := range words {
		switch sign := word[0]; sign {
		case '.':
		case '*', 'F':
			mines, flags[cell] = append(mines, cell), sign == 'F'
		default:
			position.Cells[cell] = int8(sign - '0')
		}
	}
	layout, err := game.NewLayout(len(words)/height, height, mines)
	if err != nil {
		return Task{}, err
	}
	task := newTask(Read, "", layout, (&game.Position{Position: position, Flags: flags}).Moves())
	if !slices.Equal(task.Game().Position().Cells, position.Cells) {
		return Task{}, fmt.Errorf("the numbers are not those of the mines:\n%s", board)
	}
	for cell, word := range words {
		for _, mark := range word[1:] {
			if !task.mark(cell, mark) {
				return Task{}, fmt.Errorf("unknown mark %q", mark)
			}
		}
	}
	for i := range task.Marks.Groups {
		group := &task.Marks.Groups[i]
		group.Fewest, group.Most = max(group.Fewest, 0), min(group.Most, len(group.Cells))
	}
	return task, nil
}

// mark reports whether it knows the mark.
func (t *Task) mark(cell int, mark rune) bool {
	switch mark {
	case 'A', 'B', 'C', 'D':
		t.Marks.Clues = append(t.Marks.Clues, explain.Clue{Cell: cell, Letter: int(mark - 'A')})
	case 'a', 'b', 'c', 'd':
		t.shade(cell, int(mark-'a'))
	case '<': // It is about the group that was shaded last.
		t.Marks.Groups[len(t.Marks.Groups)-1].Fewest = math.MinInt
	case '>':
		t.Marks.Groups[len(t.Marks.Groups)-1].Most = math.MaxInt16
	case '!':
		t.Marks.Mines = append(t.Marks.Mines, cell)
	case '+':
		t.Marks.Safe = append(t.Marks.Safe, cell)
	case 'g':
		t.Guesses = append(t.Guesses, cell)
	case '?':
		t.Targets = append(t.Targets, cell)
	default:
		return false
	}
	return true
}

// shade adds a cell to a letter's group, which is said to hold as many mines as the layout has in it.
func (t *Task) shade(cell, letter int) {
	index := slices.IndexFunc(t.Marks.Groups, func(g explain.Group) bool { return g.Letter == letter })
	if index < 0 {
		index = len(t.Marks.Groups)
		t.Marks.Groups = append(t.Marks.Groups, explain.Group{Letter: letter})
	}
	group := &t.Marks.Groups[index]
	group.Cells = append(group.Cells, cell)
	if t.Layout.IsMine(cell) {
		group.Fewest++
		group.Most++
	}
}
