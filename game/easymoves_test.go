package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/game/solver"
)

// naiveEasyMoves starts from the flags that are certain mines, and goes over every number until nothing changes.
func naiveEasyMoves(size Size, p solver.Position, flags []bool, certain []int) []Move {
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
	var toFlag, toOpen []Move
	for cell, state := range states {
		if state == mine && !flags[cell] {
			toFlag = append(toFlag, Move{Action: Flag, Cell: cell})
		} else if state == safe && !flags[cell] {
			toOpen = append(toOpen, Move{Action: Open, Cell: cell})
		}
	}
	return slices.Concat(toFlag, toOpen)
}

func TestEasyPlayTrustsOnlyTheFlagsThatAreProved(t *testing.T) {
	size, random, helped, later := Size{Width: 6, Height: 5, Mines: 7}, rand.New(rand.NewPCG(1, 1)), 0, 0
	for seed := range uint64(400) {
		layout, _ := Deal(size, FirstAnywhere, 0, seed)
		g := NewOn(layout)
		for cell := range size.Cells() {
			if !layout.IsMine(cell) && random.IntN(3) == 0 {
				g.Apply(Move{Action: Open, Cell: cell})
			} else if random.IntN(3) == 0 {
				g.Apply(Move{Action: Flag, Cell: cell})
			}
		}
		certain, _ := solver.FindCertain(t.Context(), g.Position(), solver.DefaultLimit)
		trusted := slices.DeleteFunc(certain.Mines, func(cell int) bool { return g.tiles[cell] != Flagged })
		play := g.EasyPlay()
		if err := play.Prepare(t.Context()); err != nil {
			t.Fatal(err)
		}
		for round := 0; round < 10 && !g.Status().Over(); round++ {
			p, got := g.Visible(), play.Next(g)
			if want := naiveEasyMoves(size, p.Position, p.Flags, trusted); !slices.Equal(got, want) {
				t.Fatalf("seed %d, round %d: got %v, want %v", seed, round, got, want)
			}
			if len(got) > len(naiveEasyMoves(size, p.Position, p.Flags, nil)) {
				helped++
			}
			if round > 0 && len(got) > 0 {
				later++
			}
			applyAll(g, got)
		}
	}
	if helped < 10 || later < 100 {
		t.Errorf("a flag proved more in only %d positions, and only %d later rounds had moves", helped, later)
	}
}
