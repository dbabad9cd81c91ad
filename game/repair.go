package game

import (
	"slices"
)

// repair plays the board, moving mines where it sticks. A mine only ever moves a
// step or two, so the density stays even and nothing is heaped up. A moved mine
// can spoil an earlier proof, so only a pass that needs no repair counts.
func (p *prover) repair() bool {
	p.placeMines()
	for p.canGoOn() {
		if p.clears() {
			return true
		}
		if p.isWalledIn() {
			return false
		}
		p.finishPass()
	}
	return false
}

// finishPass swaps mines wherever play sticks, for as far as that goes.
func (p *prover) finishPass() {
	for {
		p.frontier = p.tracker.Frontier(p.frontier[:0])
		if !p.swapAlongFrontier(len(p.frontier)) {
			p.swapAtPocketRims()
			return
		}
		if p.advance() {
			return
		}
	}
}

// isWalledIn reports whether no swap at the frontier or at a pocket's rim can ever move a mine.
func (p *prover) isWalledIn() bool {
	if len(p.tracker.Frontier(p.frontier[:0])) > 0 {
		return false
	}
	for cell := range p.opened {
		if p.isOnRim(cell) && len(p.partners(cell, p.isDecidedAndMovable)) > 0 {
			return false
		}
	}
	return true
}

// swapAlongFrontier swaps undecided cells beside the stuck numbers in p.frontier, and keeps
// each swap that lets play go on, up to most. It reports whether there was any.
func (p *prover) swapAlongFrontier(most int) bool {
	const tries = 8
	var buffer [8]int
	undecided := p.tracker.Undecided
	kept := 0
	for i := 0; i < len(p.frontier) && p.effort > 0 && kept < most; i++ {
		j := i + p.below(len(p.frontier)-i)
		p.frontier[i], p.frontier[j] = p.frontier[j], p.frontier[i]
		around := p.layout.size.Neighbours(p.frontier[i], &buffer)
		for range tries {
			around = slices.DeleteFunc(around, func(cell int) bool { return !undecided(cell) })
			if len(around) == 0 {
				break
			}
			a := around[p.below(len(around))]
			b, ok := p.partner(a, undecided)
			if !ok {
				continue
			}
			p.swapInPlay(a, b)
			if p.openSafeCells() {
				kept++
				break
			}
			if undecided(a) && undecided(b) {
				p.swapInPlay(a, b)
			}
		}
	}
	return kept > 0
}

// partner picks one of a cell's partners, if it has any.
func (p *prover) partner(cell int, eligible func(int) bool) (int, bool) {
	p.effort -= 2
	found := p.partners(cell, eligible)
	if len(found) == 0 {
		return 0, false
	}
	return found[p.below(len(found))], true
}

// partners are the eligible cells near the given one that are mines if it is safe, and safe if it is a mine.
// The result lasts until the next call.
func (p *prover) partners(cell int, eligible func(int) bool) []int {
	const reach = 2
	size := p.layout.size
	row, column := size.RowColumn(cell)
	p.nearby = p.nearby[:0]
	for r := max(row-reach, 0); r <= min(row+reach, size.Height-1); r++ {
		for c := max(column-reach, 0); c <= min(column+reach, size.Width-1); c++ {
			if other := r*size.Width + c; p.layout.IsMine(other) != p.layout.IsMine(cell) && eligible(other) {
				p.nearby = append(p.nearby, other)
			}
		}
	}
	return p.nearby
}

// swap exchanges a mine and a safe cell.
func (p *prover) swap(a, b int) {
	var buffer [8]int
	for _, cell := range [2]int{a, b} {
		p.layout.cells[cell] ^= mineBit
		for _, neighbour := range p.layout.size.Neighbours(cell, &buffer) {
			if p.layout.IsMine(cell) {
				p.layout.cells[neighbour]++
			} else {
				p.layout.cells[neighbour]--
			}
		}
	}
}

// swapInPlay swaps two undecided cells, and shows the tracker the numbers that changed.
func (p *prover) swapInPlay(a, b int) {
	p.swap(a, b)
	var buffer [8]int
	for _, cell := range [2]int{a, b} {
		for _, neighbour := range p.layout.size.Neighbours(cell, &buffer) {
			if p.opened[neighbour] {
				p.tracker.Reveal(neighbour, p.layout.Number(neighbour))
			}
		}
	}
}

// swapAtPocketRims moves a mine into or out of each region that is left, since no
// swap within it helps. That changes what was proved, so the pass ends here.
func (p *prover) swapAtPocketRims() {
	p.eachPocket(func(onRim int) {
		if partner, ok := p.partner(onRim, p.isDecidedAndMovable); ok {
			p.swap(onRim, partner)
		}
	})
}

// breakWalls is a bolder swapAtPocketRims. It takes any cell at the edge of each region, and throws
// some mines far ahead, so it opens a wall however thick.
func (p *prover) breakWalls() {
	var buffer [8]int
	p.eachPocket(func(onRim int) {
		around := append(p.layout.size.Neighbours(onRim, &buffer), onRim)
		around = slices.DeleteFunc(around, func(cell int) bool { return !p.isMovable(cell) })
		cell := around[p.below(len(around))]
		partner, ok := p.partner(cell, p.isMovable)
		if p.layout.IsMine(cell) && p.below(2) == 0 {
			partner, ok = p.anyUnprovedSafeCell()
		}
		if ok {
			p.swap(cell, partner)
		}
	})
}

func (p *prover) anyUnprovedSafeCell() (int, bool) {
	cells := len(p.opened)
	first := p.below(cells)
	for i := range cells {
		if cell := (first + i) % cells; p.tracker.Undecided(cell) && !p.layout.IsMine(cell) {
			return cell, true
		}
	}
	return 0, false
}

func (p *prover) isMovable(cell int) bool { return !slices.Contains(p.kept, cell) }

func (p *prover) isDecidedAndMovable(cell int) bool {
	return !p.tracker.Undecided(cell) && p.isMovable(cell)
}

// eachPocket visits a random cell on the rim of each region that still holds a safe cell.
func (p *prover) eachPocket(visit func(onRim int)) {
	visited := make([]bool, len(p.opened))
	for cell := range visited {
		if visited[cell] || p.layout.IsMine(cell) || !p.tracker.Undecided(cell) {
			continue
		}
		if rim := p.pocketRim(cell, visited); len(rim) > 0 {
			visit(rim[p.below(len(rim))])
		}
	}
}

// isOnRim reports whether a cell is undecided, and touches a decided one.
func (p *prover) isOnRim(cell int) bool {
	isDecided := func(cell int) bool { return !p.tracker.Undecided(cell) }
	return !isDecided(cell) && slices.ContainsFunc(p.layout.size.Neighbours(cell, new([8]int)), isDecided)
}

// pocketRim visits a connected region of undecided cells, and returns those that touch a decided one.
func (p *prover) pocketRim(first int, visited []bool) (rim []int) {
	var buffer [8]int
	visited[first] = true
	for stack := []int{first}; len(stack) > 0; p.effort-- {
		cell := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		onRim := false
		for _, neighbour := range p.layout.size.Neighbours(cell, &buffer) {
			if !p.tracker.Undecided(neighbour) {
				onRim = true
			} else if !visited[neighbour] {
				visited[neighbour] = true
				stack = append(stack, neighbour)
			}
		}
		if onRim {
			rim = append(rim, cell)
		}
	}
	return rim
}
