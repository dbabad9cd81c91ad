package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/game/solver"
)

// naiveEasyMoves starts from the flags that are certain mines, and goes over every number until nothing changes.
func naiveEasyMoves(size Size, p solver.Position, flags []bool, certain []int) (moves EasyMoves) {
	const unknown, safe, mine = 0, 1, 2
	states := make([]int, size.Cells())
	for _, cell := range certain {
		if flags[cell] {
			states[cell] = mine
		}
	}
	for range size.Cells() {
		for number, value := range p.Cells {
			around := map[int][]int{}
			for _, cell := range size.Neighbours(number, new([8]int)) {
				if value != solver.Covered && p.Cells[cell] == solver.Covered {
					around[states[cell]] = append(around[states[cell]], cell)
				}
			}
			for _, cell := range around[unknown] {
				if len(around[mine]) == int(value) {
					states[cell] = safe
				} else if len(around[mine])+len(around[unknown]) == int(value) {
					states[cell] = mine
				}
			}
		}
	}
	for cell, state := range states {
		if state == mine && !flags[cell] {
			moves.Flag = append(moves.Flag, cell)
		} else if state == safe && !flags[cell] {
			moves.Open = append(moves.Open, cell)
		}
	}
	return moves
}

func TestFindTrustsOnlyTheFlagsThatAreProved(t *testing.T) {
	size, random, helped := Size{Width: 6, Height: 5, Mines: 7}, rand.New(rand.NewPCG(1, 1)), 0
	for seed := range uint64(400) {
		layout, _ := Deal(size, FirstAnywhere, 0, seed)
		g := NewOn(layout)
		flags := make([]bool, size.Cells())
		for cell := range flags {
			if !layout.IsMine(cell) && random.IntN(3) == 0 {
				g.Apply(Move{Action: Open, Cell: cell})
			}
		}
		for cell := range flags {
			flags[cell] = !g.Tile(cell).IsNumber() && random.IntN(2) == 0
		}
		p := g.Position()
		certain, _ := solver.FindCertain(t.Context(), p, solver.DefaultLimit)
		got, err := FindEasyMoves(t.Context(), p, flags)
		if want := naiveEasyMoves(size, p, flags, certain.Mines); err != nil || !slices.Equal(got.InOrder(), want.InOrder()) {
			t.Fatalf("seed %d: got %v and %v, want %v", seed, got, err, want)
		}
		bare, _ := FindEasyMoves(t.Context(), p, nil)
		if slices.ContainsFunc(got.Open, func(cell int) bool { return !slices.Contains(bare.Open, cell) }) {
			helped++
		}
	}
	if helped < 10 {
		t.Errorf("a flag proved more in only %d positions", helped)
	}
}
