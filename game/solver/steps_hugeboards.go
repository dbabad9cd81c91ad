package solver

import (
	"math"
	"math/bits"
	"slices"

	"minesweeper/game/logic"
)

// On a huge board, steps of one and two numbers are first sought around one place.
// The level comes out the same, but a hint of fewer steps may be missed far away.
const (
	hugeBoardClues = 5000
	focusRadius    = 24
)

func (f *stepFinder) isHuge() bool { return len(f.clues) > hugeBoardClues }

func areSimple(steps []logic.Step) bool {
	return steps != nil && !slices.ContainsFunc(steps, func(step logic.Step) bool { return step.Level() > 2 })
}

func (f *stepFinder) reasonerAround(cell int) *logic.Reasoner {
	// The numbers are in row order, so the rows rule out most of them without a division.
	first, _ := slices.BinarySearch(f.clues, f.at(cell)-int32(focusRadius*f.stride))
	end, _ := slices.BinarySearch(f.clues, f.at(cell)+int32(focusRadius*f.stride)+1)
	return f.reasonerOf(slices.DeleteFunc(slices.Clone(f.clues[first:end]), func(at int32) bool {
		return f.position.Distance(f.cell(at), cell) > focusRadius*focusRadius
	}), false)
}

// promisingCell returns the nearest cell that is safe at level 1, or failing that the nearest that is safe at all.
func (f *stepFinder) promisingCell(near int) int {
	best, least, isEasy := near, math.MaxInt, false
	for _, at := range f.truth.provedSafe {
		distance := f.position.Distance(f.cell(at), near)
		if isEasy && distance >= least {
			continue
		}
		if easy := f.isSafeBySingles(at); easy && !isEasy || easy == isEasy && distance < least {
			best, least, isEasy = f.cell(at), distance, easy
		}
	}
	return best
}

// isSafeBySingles needs to look only two numbers far, because finding a mine never fills a number that was not full.
func (f *stepFinder) isSafeBySingles(at int32) bool {
	for _, step := range f.around {
		clue := at + step
		if s := f.sites[clue]; s.state == open && f.plainMinesAround(clue) == s.need {
			return true
		}
	}
	return false
}

// plainMinesAround counts the unknown neighbours of a number that a single number proves to be mines.
func (f *stepFinder) plainMinesAround(clue int32) (count int8) {
	for _, step := range f.around {
		at := clue + step
		if f.truth.sites[at].state != mine || f.sites[at].state != unknown {
			continue
		}
		count += int8(bit(slices.ContainsFunc(f.around[:], func(step int32) bool {
			s := f.sites[at+step]
			return s.state == open && int(s.need) == bits.OnesCount8(s.unknowns)
		})))
	}
	return count
}
