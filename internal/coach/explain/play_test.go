package explain

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// turn is a position from play, with the flags that the player has and the truth.
type turn struct {
	solver.Position
	flags, mines []bool
	near         int
}

// play clears a random board by its hints, and visits each position that has one. Where none
// is safe it opens a safe cell for nothing. A flagging player flags the mines of each hint.
func play(size game.Size, seed uint64, flagging bool, visit func(turn, *solver.Hint)) {
	order := rand.New(rand.NewPCG(seed, 1)).Perm(size.Cells())
	now := turn{flags: make([]bool, size.Cells()), mines: make([]bool, size.Cells())}
	now.Position = solver.Position{Width: size.Width, Height: size.Height, Mines: size.Mines, Cells: slices.Repeat([]int8{solver.Covered}, size.Cells())}
	for _, cell := range order[:size.Mines] {
		now.mines[cell] = true
	}
	for _, given := range order[size.Mines:] {
		for cell := given; now.Cells[cell] == solver.Covered; {
			now.open(size, cell)
			now.near = cell
			hint, err := solver.FindHint(context.Background(), now.Position, now.flags, cell, solver.DefaultLimit)
			if err != nil {
				break
			}
			visit(now, hint)
			for _, step := range hint.Steps {
				for _, mine := range step.Mines {
					now.flags[mine] = flagging
				}
			}
			cell = hint.Cell
		}
	}
}

func (n turn) open(size game.Size, cell int) {
	around := size.Neighbours(cell, new([8]int))
	n.Cells[cell] = int8(n.count(around))
	for _, next := range around {
		if n.Cells[cell] == 0 && n.Cells[next] == solver.Covered {
			n.open(size, next)
		}
	}
}

func (n turn) count(cells []int) (mines int) {
	for _, cell := range cells {
		if n.mines[cell] {
			mines++
		}
	}
	return mines
}

func (n turn) clone() turn {
	n.Cells, n.flags = slices.Clone(n.Cells), slices.Clone(n.flags)
	return n
}
