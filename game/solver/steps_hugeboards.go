package solver

import (
	"math"
	"math/bits"
	"slices"
)

// On a huge board, the rounds of one and two numbers first try only those around one place.
// The level comes out the same, but a hint of fewer steps may be missed far away.
const (
	hugeBoardClues = 5000
	focusRadius    = 24
)

// parking holds the numbers that a focus has taken out of their queues.
type parking struct{ singles, pairs []int32 }

func (t *stepFinder) isHuge() bool { return len(t.clues) > hugeBoardClues }

func (t *stepFinder) focusOn(cell int) {
	// The rows rule out most numbers without a division.
	first, last := t.at(cell)-int32(focusRadius*t.stride), t.at(cell)+int32(focusRadius*t.stride)
	park := func(queue []int32) (kept, parked []int32) {
		parked = queue[:0]
		for _, at := range queue {
			if first <= at && at <= last && t.position.distance(t.cell(at), cell) <= focusRadius*focusRadius {
				kept = append(kept, at)
			} else {
				parked = append(parked, at)
			}
		}
		return kept, parked
	}
	t.singles, t.parked.singles = park(t.singles)
	t.pairs, t.parked.pairs = park(t.pairs)
}

// unfocusIfStuck returns the parked numbers to their queues, if those near the focus have nothing more to give.
func (t *stepFinder) unfocusIfStuck() {
	if len(t.singles)+len(t.pairs) == 0 {
		t.singles, t.pairs = append(t.singles, t.parked.singles...), append(t.pairs, t.parked.pairs...)
		t.parked = parking{}
	}
}

// promisingCell returns the nearest cell that is safe at level 1, or failing that the nearest that is safe at all.
func (t *stepFinder) promisingCell(near int) int {
	best, least, isEasy := near, math.MaxInt, false
	for _, at := range t.truth.provedSafe {
		distance := t.position.distance(t.cell(at), near)
		if isEasy && distance >= least {
			continue
		}
		if easy := t.isSafeBySingles(at); easy && !isEasy || easy == isEasy && distance < least {
			best, least, isEasy = t.cell(at), distance, easy
		}
	}
	return best
}

// isSafeBySingles needs to look only two numbers far, because finding a mine never fills a number that was not full.
func (t *stepFinder) isSafeBySingles(at int32) bool {
	for _, step := range t.around {
		clue := at + step
		if s := t.sites[clue]; s.state == open && t.plainMinesAround(clue) == s.need {
			return true
		}
	}
	return false
}

// plainMinesAround counts the unknown neighbours of a number that a single number proves to be mines.
func (t *stepFinder) plainMinesAround(clue int32) (count int8) {
	for _, step := range t.around {
		at := clue + step
		if t.truth.sites[at].state != mine || t.sites[at].state != unknown {
			continue
		}
		count += int8(bit(slices.ContainsFunc(t.around[:], func(step int32) bool {
			s := t.sites[at+step]
			return s.state == open && int(s.need) == bits.OnesCount8(s.unknowns)
		})))
	}
	return count
}
