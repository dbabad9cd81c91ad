package solver

import (
	"math/bits"
	"testing"

	"pgregory.net/rapid"
)

// The widths put a row's neighbours in the same word of a plane, in the next, and further away.
func TestLoadingByPlanesEqualsCountingEachCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := Position{Width: rapid.IntRange(1, 140).Draw(t, "width"), Height: rapid.IntRange(1, 5).Draw(t, "height")}
		numbers := rapid.OneOf(rapid.Just[int8](Covered), rapid.Int8Range(Silent, 8))
		p.Cells = rapid.SliceOfN(numbers, p.Width*p.Height, p.Width*p.Height).Draw(t, "cells")
		var plain, settled grid
		plain.load(p, new(loader), false)
		settled.load(p, new(loader), true)
		isMine := map[int32]bool{}
		for cell, number := range p.Cells {
			at := plain.at(cell)
			covered, _, _ := plain.neighbours(at)
			if s := plain.sites[at]; number >= 0 && (s.state != open || s.unknowns != covered || s.need != number) {
				t.Fatalf("cell %d is %+v", cell, s)
			}
			if around := plain.ruleAround(at); number >= 0 && bits.OnesCount8(covered) == int(number) {
				for _, neighbour := range around.cells[:around.size] {
					isMine[neighbour] = true
				}
			}
		}
		for cell, number := range p.Cells {
			at := settled.at(cell)
			unknowns, mines, _ := settled.neighbours(at)
			s := settled.sites[at]
			if (s.state == mine) != isMine[at] || number >= 0 && (s.unknowns != unknowns || int(s.need) != int(number)-bits.OnesCount8(mines)) {
				t.Fatalf("with the mines settled, cell %d is %+v", cell, s)
			}
		}
		if settled.unknownCells != plain.unknownCells-len(isMine) || settled.minesLeft != -len(isMine) {
			t.Fatalf("%d cells and %d mines are left", settled.unknownCells, settled.minesLeft)
		}
	})
}
