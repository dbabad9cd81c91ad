package review

import (
	"context"
	"image"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// On a board of more than smallBoard cells, a pattern is named from the cells within patchReach of it.
const (
	smallBoard = 1000
	patchReach = 8
)

// easiest returns the level of the position, and its easiest pattern, preferring
// one near a cell. Both are zero if the solver finds no safe cell.
func (v *view) easiest(ctx context.Context, near int) (level int, pattern solver.Pattern) {
	found := v.findSingle()
	if found == single {
		return 1, solver.Single
	}
	if found == noSingle && v.size.Cells() > smallBoard {
		if hint := v.localHint(ctx, near); hint != nil {
			return hint.Level, hint.Pattern
		}
	}
	position, flags := v.patch(image.Rect(0, 0, v.size.Width, v.size.Height))
	position.Mines = v.size.Mines
	hint, err := solver.FindHint(ctx, position, flags, near, solver.DefaultLimit)
	if err != nil {
		return 0, ""
	}
	return hardestToLastMine(hint, v.size.Mines)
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

// localHint takes the level from the reasoners, and the steps from a patch of the board.
// It is nil if the position is of the top level, or if its steps reach too far.
func (v *view) localHint(ctx context.Context, near int) *solver.Hint {
	for i := range v.reasoners {
		r := v.reasoner(i)
		first, ok := r.firstSafe(v.isOpen)
		if !ok {
			continue
		}
		for _, cell := range []int{near, first} {
			if v.layout.IsMine(cell) || !r.hasSettled(cell) {
				continue
			}
			if hint := v.localReason(ctx, cell); hint != nil && hint.Level <= r.level {
				return hint
			}
		}
		break
	}
	return nil
}

func (v *view) localReason(ctx context.Context, cell int) *solver.Hint {
	area := v.areaAround(cell, patchReach)
	position, flags := v.patch(area)
	row, column := v.size.RowColumn(cell)
	hint, err := solver.FindReason(ctx, position, flags, (row-area.Min.Y)*area.Dx()+column-area.Min.X, solver.DefaultLimit)
	if err != nil {
		return nil
	}
	return hint
}

func (v *view) areaAround(cell, reach int) image.Rectangle {
	row, column := v.size.RowColumn(cell)
	return image.Rect(max(column-reach, 0), max(row-reach, 0), min(column+reach+1, v.size.Width), min(row+reach+1, v.size.Height))
}

// patch cuts an area out of the board. It covers the numbers along a cut, as they count cells beyond it.
func (v *view) patch(area image.Rectangle) (position solver.Position, flags []bool) {
	position = solver.Position{Width: area.Dx(), Height: area.Dy(), Mines: solver.UnknownMines, Cells: make([]int8, 0, area.Dx()*area.Dy())}
	flags = make([]bool, 0, cap(position.Cells))
	for row := area.Min.Y; row < area.Max.Y; row++ {
		isCutRow := isCut(row, area.Min.Y, area.Max.Y, v.size.Height)
		for column := area.Min.X; column < area.Max.X; column++ {
			tile, number := v.tiles[row*v.size.Width+column], int8(solver.Covered)
			if tile.IsNumber() && !isCutRow && !isCut(column, area.Min.X, area.Max.X, v.size.Width) {
				number = int8(tile)
			}
			position.Cells, flags = append(position.Cells, number), append(flags, tile == game.Flagged)
		}
	}
	return position, flags
}

// isCut reports whether a line is at an end of a span, where the board goes on.
func isCut(line, from, to, length int) bool {
	return line == from && from > 0 || line == to-1 && to < length
}
