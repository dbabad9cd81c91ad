package logic

import (
	"math"
	"math/bits"
	"slices"
)

// fitting is the search for a layout that fits some clues. It decides cells in the order of their links, and remembers each
// remainder that failed. So it takes time in proportion to the length of a chain, and exponential only in its width.
type fitting struct {
	order []int
	// outside counts the unknown cells that are not in order. They take whatever mines the total leaves.
	outside   int
	usesTotal bool
	// density is the total at the start.
	density Total
	// spans has what was learnt of each remainder, by a hash of its cells and of what their clues still need.
	spans map[uint64]span
	// layout is the last that fitted.
	layout []fact
	isDone bool
}

// span bounds the mines that a remainder can hold. Nothing fits it if fewest is more than most.
type span struct{ fewest, most int }

var nothingFits = span{math.MaxInt32, math.MinInt32}

// mayFit reports whether a layout fits some clues and suppositions, or the work limit was reached.
func (r *Reasoner) mayFit(clues []int, usesTotal bool, supposed ...fact) bool {
	const clueWork, mostKept = 50, 1024
	if !r.spend(clueWork * (len(clues) + 1)) {
		return true
	}
	if slices.ContainsFunc(clues, func(index int) bool { return r.clues[index].isBroken() }) {
		return false
	}
	r.setMark(clues, isInForce)
	defer r.clearMark(clues, isInForce|isOrdered)
	defer r.takeBack(len(r.trail))
	r.putInOrder(clues, supposed)
	if r.spans == nil || len(r.spans) > mostKept {
		r.spans = make(map[uint64]span)
	}
	clear(r.spans)
	r.outside, r.usesTotal, r.density, r.isDone = r.left.Cells-len(r.order), usesTotal, r.left, false
	if hash, holds := r.suppose(0, supposed...); holds {
		r.explore(r.order, hash)
	}
	return r.isDone
}

// putInOrder lists the unknown cells of some clues, breadth first from those that are supposed.
func (r *Reasoner) putInOrder(clues []int, supposed []fact) {
	r.order = r.order[:0]
	add := func(cells ...int) {
		for _, i := range cells {
			if c := &r.cells[i]; c.state == unknown && !c.isOrdered {
				c.isOrdered, r.order = true, append(r.order, i)
			}
		}
	}
	addClues := func(clues []int) {
		for _, index := range clues {
			if c := &r.clues[index]; c.marks&(isInForce|isOrdered) == isInForce {
				c.marks |= isOrdered
				add(c.cells...)
			}
		}
	}
	for _, f := range supposed {
		add(f.cell)
	}
	for next := 0; next < len(r.order) || len(clues) > 0; {
		if next < len(r.order) {
			addClues(r.cells[r.order[next]].clues)
			next++
		} else {
			addClues(clues[:1])
			clues = clues[1:]
		}
	}
	for _, i := range r.order {
		r.cells[i].isOrdered = false
	}
}

// explore tries the unknown cells of order both ways, until a layout fits. If none does, it returns their span.
func (r *Reasoner) explore(order []int, hash uint64) span {
	const nodeWork = 40
	for len(order) > 0 && r.cells[order[0]].state != unknown {
		order = order[1:]
	}
	mines := r.left.Mines
	known, isKnown := r.spans[hash]
	if !isKnown {
		known = span{0, r.left.Cells - r.outside}
	}
	if known.fewest > known.most || r.usesTotal && (known.fewest > mines || known.most < mines-r.outside) {
		return known
	}
	// Not every count within a span need be possible, so a second visit is remembered with its count.
	withMines := hash + scramble(-1-mines)
	if isKnown {
		if _, failed := r.spans[withMines]; failed {
			return known
		}
		r.spans[withMines] = known
	}
	if len(order) == 0 || !r.spend(nodeWork) {
		r.isDone, r.layout = true, r.layout[:0]
		for _, i := range r.order {
			r.layout = append(r.layout, fact{i, r.cells[i].state})
		}
		return known
	}

	found, length := nothingFits, len(r.trail)
	isBehind := r.usesTotal && int64(mines)*int64(r.density.Cells) > int64(r.density.Mines)*int64(r.left.Cells)
	for _, isMine := range [...]bool{isBehind, !isBehind} {
		if next, holds := r.suppose(hash, fact{order[0], stateOf(isMine)}); holds {
			placed := mines - r.left.Mines
			if rest := r.explore(order[1:], next); rest.fewest <= rest.most {
				found = span{min(found.fewest, placed+rest.fewest), max(found.most, placed+rest.most)}
			}
		}
		r.takeBack(length)
		if r.isDone {
			return known
		}
	}
	known = span{max(known.fewest, found.fewest), min(known.most, found.most)}
	r.spans[hash] = known
	return known
}

// suppose assigns facts, and all that single clues then force. It returns the new hash, and whether every clue still holds.
func (r *Reasoner) suppose(hash uint64, facts ...fact) (next uint64, holds bool) {
	assign := func(f fact) {
		hash += r.hashChange(f)
		r.assign(f)
	}
	first := len(r.trail)
	for _, f := range facts {
		if r.cells[f.cell].state != unknown {
			return hash, r.cells[f.cell].state == f.state
		}
		assign(f)
	}
	for i := first; i < len(r.trail); i++ {
		for _, index := range r.cells[r.trail[i]].clues {
			switch c := &r.clues[index]; {
			case c.marks&isInForce == 0:
			case c.isBroken():
				return hash, false
			case c.isDecisive():
				forced := stateOf(c.most > 0)
				for _, cell := range c.cells {
					if r.cells[cell].state == unknown {
						assign(fact{cell, forced})
					}
				}
			}
		}
	}
	return hash, true
}

// hashChange is what a fact that is about to be assigned adds to the hash: its cell, less each clue's need that it meets.
// So a clue that is met has the same hash, however it was met.
func (r *Reasoner) hashChange(f fact) uint64 {
	change := scramble(2 * f.cell)
	for _, index := range r.cells[f.cell].clues {
		switch c := &r.clues[index]; {
		case c.marks&isInForce == 0:
		case f.state == mine && c.fewest > 0:
			change -= scramble(2*index + 1)
		case f.state == safe && c.room > c.most:
			change -= bits.RotateLeft64(scramble(2*index+1), 32)
		}
	}
	return change
}

// scramble gives each number 64 bits that look random, as SplitMix does.
func scramble(n int) uint64 {
	x := uint64(n)*0x9E3779B97F4A7C15 + 0x632BE59BD9B4E019
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
