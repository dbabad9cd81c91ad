package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/game/solver"
)

// redeal moves the mines so that a cell is safe. Every such layout is equally likely, as if the
// cell had been safe by luck. Yet few mines move, so that rival playouts of a game stay alike.
//
// A fresh layout says how many mines each part of the frontier holds, and how many the other cells do.
// Given those counts they are independent, so the old mines can stay wherever the count is the same.
func (p *playout) redeal(ctx context.Context, a *solver.Analysis, safe int) error {
	visible, _ := p.keys(a)
	sample, err := solver.Sample(ctx, p.seen, solver.Wish{Safe: []int{safe}}, rand.New(rand.NewPCG(p.seed, visible)), solver.DefaultLimit)
	if err != nil {
		return err
	}
	fresh := make([]bool, len(p.mines))
	for _, cell := range sample {
		fresh[cell] = true
	}
	p.mines[safe] = false
	inPart := make([]bool, len(p.mines))
	for cell, risk := range a.Probability {
		if inPart[cell] || !inDoubt(risk) {
			continue
		}
		part := p.partOf(cell, a, inPart)
		if surplus(p.mines, fresh, part) != 0 || slices.Contains(part, safe) {
			for _, member := range part {
				p.mines[member] = fresh[member]
			}
		}
	}
	// The order is the same throughout a game, so rival playouts move the same mines.
	var free []int
	for _, cell := range rand.New(rand.NewPCG(p.seed, 0)).Perm(len(p.mines)) {
		if inDoubt(a.Probability[cell]) && !inPart[cell] && cell != safe {
			free = append(free, cell)
		}
	}
	extra := surplus(p.mines, fresh, free)
	for _, cell := range free {
		if extra > 0 && p.mines[cell] {
			p.mines[cell], extra = false, extra-1
		} else if extra < 0 && !p.mines[cell] {
			p.mines[cell], extra = true, extra+1
		}
	}
	return nil
}

// partOf lists and marks the cells in doubt that numbers link to a cell. It is empty if no number touches that cell.
func (p *playout) partOf(cell int, a *solver.Analysis, marked []bool) (part []int) {
	grow := func(from int) {
		var clues, others [8]int
		for _, clue := range p.size.Neighbours(from, &clues) {
			if p.seen.Cells[clue] == solver.Covered {
				continue
			}
			for _, other := range p.size.Neighbours(clue, &others) {
				if !marked[other] && inDoubt(a.Probability[other]) {
					marked[other], part = true, append(part, other)
				}
			}
		}
	}
	grow(cell)
	for done := 0; done < len(part); {
		grow(part[done])
		done++
	}
	return part
}

// surplus is how many more mines one layout has in some cells than another.
func surplus(one, other []bool, cells []int) (extra int) {
	for _, cell := range cells {
		if one[cell] {
			extra++
		}
		if other[cell] {
			extra--
		}
	}
	return extra
}
