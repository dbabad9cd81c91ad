package solver

import "math/bits"

// mostInTeam is the most numbers that a step below the top level uses.
const mostInTeam = TopLevel - 1

// member is a number in a team. Its row and column count from any origin that the team shares.
type member struct {
	at          int32
	row, column int32
	unknowns    uint8
	need        int8
}

// team is a few numbers that are looked at together.
type team struct {
	members [mostInTeam]member
	size    int
}

func (t *team) add(m member) {
	t.members[t.size] = m
	t.size++
}

func (t *team) sites() (sites [mostInTeam]int32) {
	for i, m := range t.members[:t.size] {
		sites[i] = m.at
	}
	return sites
}

// isDecisive reports whether a number needs all its unknown cells, or none.
func (m member) isDecisive() bool { return m.need == 0 || int(m.need) == bits.OnesCount8(m.unknowns) }

// sharedWith returns the unknown neighbours of m that other touches too.
func (m member) sharedWith(other member) uint8 {
	rows, columns := other.row-m.row, other.column-m.column
	if rows < -2 || rows > 2 || columns < -2 || columns > 2 {
		return 0
	}
	place := (rows+2)*5 + columns + 2
	return overlaps[place-place/13].shared[other.unknowns] & m.unknowns // overlaps has no centre
}

// region is the cells that the same members touch, as neighbours of the first of those.
type region struct {
	// members has a bit for each.
	members, cells uint8
}

// finding is what a team proves: for each member, some of its neighbours. No cell is there twice.
type finding struct {
	mines, safes [mostInTeam]uint8
}

func (f finding) isEmpty() bool { return f == finding{} }

func (f finding) cells() (cells [mostInTeam]uint8) {
	for i := range cells {
		cells[i] = f.mines[i] | f.safes[i]
	}
	return cells
}

// filler tries every way to share out a team's mines among its regions.
type filler struct {
	regions [1<<mostInTeam - 1]region
	count   int
	// need and room are, for each member, the mines and the cells that are not yet dealt with.
	need, room [mostInTeam]int8
	// alwaysFull and alwaysEmpty have a bit for each region that was so in every way yet found.
	alwaysFull, alwaysEmpty uint16
}

// prove returns all that the team's numbers prove together.
func (t *team) prove() (found finding) {
	var f filler
	f.divide(t)
	f.alwaysFull = 1<<f.count - 1
	f.alwaysEmpty = f.alwaysFull
	f.fill(0, 0, 0)
	for i, r := range f.regions[:f.count] {
		first := bits.TrailingZeros8(r.members)
		if f.alwaysFull>>i&1 != 0 {
			found.mines[first] |= r.cells
		} else if f.alwaysEmpty>>i&1 != 0 {
			found.safes[first] |= r.cells
		}
	}
	return found
}

func (f *filler) divide(t *team) {
	for i, m := range t.members[:t.size] {
		f.need[i], f.room[i] = m.need, int8(bits.OnesCount8(m.unknowns))
		own := m.unknowns
		for _, earlier := range t.members[:i] {
			own &^= m.sharedWith(earlier)
		}
		if own == 0 {
			continue
		}
		first := f.count
		f.regions[first] = region{1 << i, own}
		f.count++
		for later := i + 1; later < t.size; later++ {
			f.split(first, m.sharedWith(t.members[later]), 1<<later)
		}
	}
}

// split gives a member the shared cells of the regions from first on.
func (f *filler) split(first int, shared, member uint8) {
	for i := f.count - 1; i >= first; i-- {
		switch r := &f.regions[i]; r.cells & shared {
		case 0:
		case r.cells:
			r.members |= member
		default:
			f.regions[f.count] = region{r.members | member, r.cells & shared}
			f.count++
			r.cells &^= shared
		}
	}
}

// fill goes on from region i, given which of the earlier ones are full and which empty.
func (f *filler) fill(i int, full, empty uint16) {
	if i == f.count {
		f.alwaysFull &= full
		f.alwaysEmpty &= empty
		return
	}
	r := f.regions[i]
	size := int8(bits.OnesCount8(r.cells))
	need, room := f.need, f.room
	fewest, most := int8(0), size
	for members := r.members; members != 0; members &= members - 1 {
		m := bits.TrailingZeros8(members)
		f.room[m] -= size
		fewest, most = max(fewest, need[m]-f.room[m]), min(most, need[m])
	}
	for mines := fewest; mines <= most && f.alwaysFull|f.alwaysEmpty != 0; mines++ {
		for members := r.members; members != 0; members &= members - 1 {
			m := bits.TrailingZeros8(members)
			f.need[m] = need[m] - mines
		}
		f.fill(i+1, full|uint16(bit(mines == size))<<i, empty|uint16(bit(mines == 0))<<i)
	}
	f.need, f.room = need, room
}

// eachAround visits the sites that some bits stand for, one mask a clue.
func (g *grid) eachAround(clues [mostInTeam]int32, masks [mostInTeam]uint8, visit func(at int32)) {
	for i, mask := range masks {
		for ; mask != 0; mask &= mask - 1 {
			visit(clues[i] + g.around[bits.TrailingZeros8(mask)&7])
		}
	}
}
