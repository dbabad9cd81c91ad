package logic

import (
	"iter"
	"math/bits"
)

// mostCells is how many a set can hold.
const mostCells = 256

// Cells is a set of cells, each less than 256. It is a struct, as the compiler would keep an array out of registers.
type Cells struct{ a, b, c, d uint64 }

// CellsOf returns the set of some cells.
func CellsOf(cells ...int) (s Cells) {
	for _, cell := range cells {
		// A shift of 64 or more gives 0.
		s = s.Plus(Cells{1 << uint(cell), 1 << uint(cell-64), 1 << uint(cell-128), 1 << uint(cell-192)})
	}
	return s
}

// Plus is the union.
func (s Cells) Plus(t Cells) Cells { return Cells{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// Minus is the difference.
func (s Cells) Minus(t Cells) Cells { return Cells{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// Within is the intersection.
func (s Cells) Within(t Cells) Cells { return Cells{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// Toggled has the cells that are in just one of the sets.
func (s Cells) Toggled(t Cells) Cells { return Cells{s.a ^ t.a, s.b ^ t.b, s.c ^ t.c, s.d ^ t.d} }

// IsEmpty reports whether it has no cell.
func (s Cells) IsEmpty() bool { return s.a|s.b|s.c|s.d == 0 }

// Meets reports whether the sets share a cell.
func (s Cells) Meets(t Cells) bool { return !s.Within(t).IsEmpty() }

func (s Cells) covers(t Cells) bool { return t.Minus(s).IsEmpty() }

// Has reports whether a cell is in the set.
func (s Cells) Has(cell int) bool { return s.Meets(CellsOf(cell)) }

// Count is the number of cells.
func (s Cells) Count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// All yields the cells in order.
func (s Cells) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [...]uint64{s.a, s.b, s.c, s.d} {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// List returns the cells in order.
func (s Cells) List() []int { return s.AppendTo(make([]int, 0, s.Count())) }

// AppendTo is List into a buffer.
func (s Cells) AppendTo(cells []int) []int {
	for cell := range s.All() {
		cells = append(cells, cell)
	}
	return cells
}

// first returns the lowest cell, or -1.
func (s Cells) first() int {
	for cell := range s.All() {
		return cell
	}
	return -1
}
