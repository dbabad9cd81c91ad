package logic

import (
	"iter"
	"math/bits"
)

// mostCells is how many unknown cells the clues of one step may have, if it is to be argued.
const mostCells = 256

// set is some of a step's cells, by their index in arguer.cells.
type set [mostCells / 64]uint64

func only(index int) (s set) {
	s[index/64] = 1 << (index % 64)
	return s
}

func (s set) plus(other set) set {
	return set{s[0] | other[0], s[1] | other[1], s[2] | other[2], s[3] | other[3]}
}

func (s set) minus(other set) set {
	return set{s[0] &^ other[0], s[1] &^ other[1], s[2] &^ other[2], s[3] &^ other[3]}
}

func (s set) within(other set) set  { return s.minus(s.minus(other)) }
func (s set) isEmpty() bool         { return s == set{} }
func (s set) meets(other set) bool  { return s.minus(other) != s }
func (s set) covers(other set) bool { return other.minus(s).isEmpty() }

func (s set) size() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

func (s set) indexes() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// first returns the lowest index, or -1.
func (s set) first() int {
	for index := range s.indexes() {
		return index
	}
	return -1
}
