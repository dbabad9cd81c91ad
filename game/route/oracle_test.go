package route

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/game"
)

// position has a bit for each open cell and each flagged mine of a tiny board.
type position uint32

func (p position) opening(layout *game.Layout, cell int) position {
	if p>>cell&1 == 1 {
		return p
	}
	p |= 1 << cell
	if layout.Number(cell) == 0 {
		for _, neighbour := range layout.Size().Neighbours(cell, new([8]int)) {
			p = p.opening(layout, neighbour)
		}
	}
	return p
}

// clicking returns the position after the one click that can help at a cell: a flag, an opening or a chord.
func (p position) clicking(layout *game.Layout, cell int) position {
	if layout.IsMine(cell) {
		return p | 1<<cell
	}
	if p>>cell&1 == 0 {
		return p.opening(layout, cell)
	}
	chorded := p
	for _, neighbour := range layout.Size().Neighbours(cell, new([8]int)) {
		if !layout.IsMine(neighbour) {
			chorded = chorded.opening(layout, neighbour)
		} else if p>>neighbour&1 == 0 {
			return p
		}
	}
	return chorded
}

// fewestByTrying tries every sequence of clicks, shortest first. It knows nothing of chains or 3BV.
func fewestByTrying(layout *game.Layout) int {
	cells := layout.Size().Cells()
	safe := position(1)<<cells - 1
	for _, cell := range layout.Mines() {
		safe &^= 1 << cell
	}
	clicks := map[position]int{0: 0}
	for queue := []position{0}; ; queue = queue[1:] {
		for cell := range cells {
			next := queue[0].clicking(layout, cell)
			if next&safe == safe {
				return clicks[queue[0]] + 1
			}
			if _, seen := clicks[next]; !seen {
				clicks[next] = clicks[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
}

func TestNoSequenceOfClicksIsShorter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := drawLayout(t, 1, 7, 21)
		if got, want := exactClicks(t, layout), fewestByTrying(layout); got != want {
			t.Fatalf("%d clicks, not %d, with mines at %v", got, want, layout.Mines())
		}
	})
}

// fewestUnpruned sweeps every number of a board, and drops a plan only for one that is the same but no dearer.
func fewestUnpruned(t *rapid.T, layout *game.Layout) int {
	type outlook struct {
		has    set
		chains [8]set
	}
	b := newBoard(layout)
	candidates := newCandidates(b, b.numbersIn(b.bounds()))
	var f frontier
	plans := map[outlook]plan{{}: {}}
	for _, c := range candidates {
		next, err := f.advance(c)
		if err != nil {
			t.Fatal(err)
		}
		branches := map[outlook]plan{}
		for _, p := range plans {
			for _, branch := range []plan{p.skip(&next, nil), p.chord(&next, nil)} {
				key := outlook{has: branch.has}
				copy(key.chains[:], slices.Sorted(slices.Values(branch.chains)))
				if twin, found := branches[key]; !found || branch.clicks < twin.clicks {
					branches[key] = branch
				}
			}
		}
		plans = branches
	}
	return len(play(b, plans[outlook{}].chords.cells()))
}

// Tiny boards seldom have two chains, so the short cuts are also checked on longer ones.
func TestNarrowingAndPruningLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := game.Size{Width: 14, Height: rapid.IntRange(3, 5).Draw(t, "height")}
		size.Mines = size.Cells() / rapid.IntRange(4, 8).Draw(t, "cells to a mine")
		layout := deal(t, size, rapid.Int().Draw(t, "seed"))
		if got, want := exactClicks(t, layout), fewestUnpruned(t, layout); got != want {
			t.Fatalf("%d clicks, not %d, with mines at %v", got, want, layout.Mines())
		}
	})
}
