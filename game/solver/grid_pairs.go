package solver

import "math/bits"

// overlap describes two numbers close enough to share neighbours.
type overlap struct {
	rows, columns int
	// shared maps the second number's neighbour bits to the first's, dropping those that it cannot see.
	shared [256]uint8
}

// overlaps is symmetric: entry i and entry len-1-i are the same pair, seen from either end.
var overlaps = func() (all [24]overlap) {
	steps := [8][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}
	for i := range all {
		place := i + i/12 // skips the centre of the 5x5 square
		o := &all[i]
		o.rows, o.columns = place/5-2, place%5-2
		for theirs, step := range steps {
			for ours, same := range steps {
				if same != [2]int{o.rows + step[0], o.columns + step[1]} {
					continue
				}
				for mask := range o.shared {
					o.shared[mask] |= uint8(mask>>theirs&1) << ours
				}
			}
		}
	}
	return all
}()

// pairing is what two numbers prove together. The full one can place no more
// than its private cells hold, so the rest of its mines are shared. When those
// are all that the sated one needs, both private sets are settled. Two numbers
// can prove nothing else that one of them does not prove alone.
type pairing struct {
	full, sated int32
	// mines are neighbours of full, and safes of sated.
	mines, safes uint8
}

// links has a bit for each of the overlaps, from a first one on, in which the number at shares an unknown cell with another.
func (g *grid) links(at int32, first int) (links uint32) {
	own := g.sites[at].unknowns
	for i := len(overlaps) - 1; i >= first; i-- {
		links = links<<1 | uint32(bit(overlaps[i].shared[g.sites[at+g.nearby[i]].unknowns]&own != 0))
	}
	return links << first
}

// pair compares the open cell at with the linked one overlaps[i] away from it.
func (g *grid) pair(at int32, i int) (pairing, bool) {
	other := at + g.nearby[i]
	a, b := g.sites[at], g.sites[other]
	shared := overlaps[i].shared[b.unknowns]
	onlyA := a.unknowns &^ shared
	onlyB := b.unknowns &^ overlaps[len(overlaps)-1-i].shared[a.unknowns]
	switch {
	case onlyA|onlyB == 0:
	case int(a.need-b.need) == bits.OnesCount8(onlyA):
		return pairing{full: at, sated: other, mines: onlyA, safes: onlyB}, true
	case int(b.need-a.need) == bits.OnesCount8(onlyB):
		return pairing{full: other, sated: at, mines: onlyB, safes: onlyA}, true
	}
	return pairing{}, false
}

// applyPairWith settles the cells of the first pair that proves any, of a number and one in the overlaps from a first one on.
func (g *grid) applyPairWith(at int32, first int) bool {
	if g.sites[at].unknowns == 0 {
		return false
	}
	for links := g.links(at, first); links != 0; links &= links - 1 {
		if p, ok := g.pair(at, bits.TrailingZeros32(links)); ok {
			g.settleAround(p.full, p.mines, mine)
			g.settleAround(p.sated, p.safes, safe)
			return true
		}
	}
	return false
}

// applyOnePair settles the cells of the first pair of numbers that proves any.
func (g *grid) applyOnePair() bool {
	for ; len(g.pairs) > 0 && g.clash == 0; g.passOn(2) {
		if g.applyPairWith(g.pairs[len(g.pairs)-1], 0) {
			return true
		}
	}
	return false
}

// applySimpleRules uses single numbers and pairs until nothing changes.
func (g *grid) applySimpleRules() {
	g.updateSafeAndMineCells()
	for g.applyOnePair() {
		g.updateSafeAndMineCells()
	}
}

// tryPairsOnce is most of applySimpleRules for much less: it compares each number only with those after it, and only once.
func (g *grid) tryPairsOnce() {
	g.updateSafeAndMineCells()
	for _, at := range g.clues {
		if g.clash == 0 && g.applyPairWith(at, len(overlaps)/2) {
			g.updateSafeAndMineCells()
		}
	}
}

// appendLinked adds the numbers that share an unknown cell with the number at.
func (g *grid) appendLinked(clues []int32, at int32) []int32 {
	for links := g.links(at, 0); links != 0; links &= links - 1 {
		clues = append(clues, at+g.nearby[bits.TrailingZeros32(links)])
	}
	return clues
}

// linkedTo returns a number and those that links join to it, the nearest first, up to a count.
func (g *grid) linkedTo(first int32, most int) []int32 {
	var buffer [len(overlaps)]int32
	clues, seen := []int32{first}, map[int32]bool{first: true}
	for i := 0; i < len(clues) && len(clues) < most; i++ {
		for _, other := range g.appendLinked(buffer[:0], clues[i]) {
			if !seen[other] && len(clues) < most {
				clues, seen[other] = append(clues, other), true
			}
		}
	}
	return clues
}
