package coach

import (
	"iter"
	"math/bits"
	"math/rand/v2"

	"minesweeper/game"
)

// cellSet has a bit for each cell of a small board. A drill can take hundreds of games to find, so they must be cheap.
type cellSet uint64

func only(cell int) cellSet { return 1 << cell }

func setOf(cells []int) (set cellSet) {
	for _, cell := range cells {
		set |= only(cell)
	}
	return set
}

func (s cellSet) has(cell int) bool { return s&only(cell) != 0 }

func (s cellSet) count() int { return bits.OnesCount64(uint64(s)) }

func (s cellSet) first() int { return bits.TrailingZeros64(uint64(s)) }

func (s cellSet) cells() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (s cellSet) moves(action game.Action) (moves []game.Move) {
	for cell := range s.cells() {
		moves = append(moves, game.Move{Action: action, Cell: cell})
	}
	return moves
}

// pick returns one cell of a set that is not empty.
func (s cellSet) pick(random *rand.Rand) int {
	for range random.IntN(s.count()) {
		s &= s - 1
	}
	return s.first()
}

// smallGrid is a board's shape, of no more than 64 cells.
type smallGrid struct {
	game.Size
	all    cellSet
	around [64]cellSet
}

var drillGrids = []*smallGrid{newSmallGrid(8, 7), newSmallGrid(8, 8), newSmallGrid(9, 7)}

func newSmallGrid(width, height int) *smallGrid {
	grid := &smallGrid{Size: game.Size{Width: width, Height: height}}
	for cell := range grid.Cells() {
		grid.all |= only(cell)
		for _, neighbour := range grid.Neighbours(cell, new([8]int)) {
			grid.around[cell] |= only(neighbour)
		}
	}
	return grid
}

// touching returns the cells that touch any of the given ones.
func (g *smallGrid) touching(set cellSet) (near cellSet) {
	for cell := range set.cells() {
		near |= g.around[cell]
	}
	return near
}
