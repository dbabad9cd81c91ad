package solver

import (
	"math/bits"
	"slices"
)

// This file loads a position 64 sites at a time. Most of its numbers have nothing
// left to say, and a branch for each would take a third of the time of the odds.

// plane has a bit for each site.
type plane []uint64

// from returns 64 bits of the plane. Those before its start are 0.
func (p plane) from(at int) uint64 {
	word, shift := at>>6, uint(at)&63
	var low, high uint64
	if uint(word) < uint(len(p)) {
		low = p[word]
	}
	if uint(word+1) < uint(len(p)) {
		high = p[word+1]
	}
	return low>>shift | high<<1<<(63-shift)
}

// nibbles is a number from 0 to 15 for each of 64 sites. Word i has bit i of them all.
type nibbles [4]uint64

func (n nibbles) isZero() uint64 { return ^(n[0] | n[1] | n[2] | n[3]) }

func (n nibbles) equals(m nibbles) uint64 {
	return ^((n[0] ^ m[0]) | (n[1] ^ m[1]) | (n[2] ^ m[2]) | (n[3] ^ m[3]))
}

// countAround counts the neighbours that are in the plane, for the sites of one word.
func (p plane) countAround(word, stride int) nibbles {
	add := func(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | (a^b)&c }
	at := 64 * word
	above, twoAbove := add(p.from(at-stride-1), p.from(at-stride), p.from(at-stride+1))
	below, twoBelow := add(p.from(at+stride-1), p.from(at+stride), p.from(at+stride+1))
	beside, twoBeside := add(p.from(at-1), p.from(at+1), 0)
	ones, two := add(above, below, beside)
	twos, four := add(twoAbove, twoBelow, twoBeside)
	twos, anotherFour := add(twos, two, 0)
	return nibbles{ones, twos, four ^ anotherFour, four & anotherFour}
}

// loader is the memory that load reuses.
type loader struct {
	// shown is a position's cells by site. The walls are Silent.
	shown   []int8
	numbers []nibbles
	// full are the numbers that need all of their covered neighbours.
	open, covered, full, mines plane
}

// stateOf is by the low four bits of a position's cell.
var stateOf = [16]knowledge{open, open, open, open, open, open, open, open, open, Covered & 15: unknown}

// load shows the grid a position. It deduces nothing, unless it is asked to settle the mines around each full number.
func (g *grid) load(p Position, l *loader, settlesMines bool) {
	g.resize(p.Width, p.Height, p.Mines)
	l.read(g, p)
	sites := g.sites
	for at, number := range l.shown[:len(sites)] {
		sites[at].state = stateOf[number&15]
	}
	if settlesMines {
		l.findMines(g.stride)
	}
	g.unknownCells = 0
	for word, mines := range l.mines {
		g.unknownCells += bits.OnesCount64(l.covered[word])
		for ; mines != 0; mines &= mines - 1 {
			at := int32(64*word + bits.TrailingZeros64(mines))
			g.sites[at].state, g.provedMines = mine, append(g.provedMines, at)
		}
	}
	g.minesLeft -= len(g.provedMines)
	for word, open := range l.open {
		done := l.covered.countAround(word, g.stride).isZero() & l.mines.countAround(word, g.stride).equals(l.numbers[word])
		for live := open &^ done; live != 0; live &= live - 1 {
			at := int32(64*word + bits.TrailingZeros64(live))
			g.setNumber(at, int(l.shown[at]))
			g.noteClue(at)
		}
	}
}

// read sorts a position's cells into planes.
func (l *loader) read(g *grid, p Position) {
	words := len(g.sites)/64 + 1
	l.shown = slices.Grow(l.shown[:0], 64*words)[:64*words]
	l.shown[0] = Silent
	for filled := 1; filled < len(l.shown); filled *= 2 {
		copy(l.shown[filled:], l.shown[:filled])
	}
	for row := range p.Height {
		copy(l.shown[(row+margin)*g.stride+margin:], p.Cells[row*p.Width:][:p.Width])
	}
	l.numbers, l.open, l.covered, l.mines = resized(l.numbers, words), resized(l.open, words), resized(l.covered, words), resized(l.mines, words)
	for word := range words {
		var n0, n1, n2, n3 uint64
		for first := 0; first < 64; first += 8 {
			c := l.shown[64*word+first:][:8]
			eight := uint64(uint8(c[0])) | uint64(uint8(c[1]))<<8 | uint64(uint8(c[2]))<<16 | uint64(uint8(c[3]))<<24 |
				uint64(uint8(c[4]))<<32 | uint64(uint8(c[5]))<<40 | uint64(uint8(c[6]))<<48 | uint64(uint8(c[7]))<<56
			n0, n1, n2, n3 = n0>>8|lowBits(eight), n1>>8|lowBits(eight>>1), n2>>8|lowBits(eight>>2), n3>>8|lowBits(eight>>3)
		}
		// Covered ends in the bits 1111, and Silent in 1110.
		l.numbers[word], l.open[word], l.covered[word] = nibbles{n0, n1, n2, n3}, ^(n2 & n3), n0&n2&n3
	}
}

// lowBits gathers the lowest bit of each byte in the highest byte.
func lowBits(bytes uint64) uint64 {
	return (bytes & 0x0101010101010101 * 0x0102040810204080) & (0xFF << 56)
}

// findMines moves the covered neighbours of each full number to the mines.
func (l *loader) findMines(stride int) {
	l.full = resized(l.full, len(l.open))
	for word, open := range l.open {
		l.full[word] = open & l.covered.countAround(word, stride).equals(l.numbers[word])
	}
	for word := range l.mines {
		l.mines[word] = l.covered[word] &^ l.full.countAround(word, stride).isZero()
		l.covered[word] &^= l.mines[word]
	}
}
