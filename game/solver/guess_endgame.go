package solver

import (
	"math/bits"
	"slices"
)

// endgame finds the play that wins the most of a short list of layouts. A
// layout is a bit for each unknown cell, set for a mine.
type endgame struct {
	*budget
	sites      []int32
	neighbours [mostEndgameCells]uint64
	layouts    []uint64

	stack []uint64
	known map[uint64]bound
}

const mostEndgameCells = 64

// bound is how many layouts of a set can be won: exactly, or at most.
type bound struct {
	wins  int32
	exact bool
}

// solution is the best play in an area.
type solution struct {
	at        int32
	winChance float64
	// worth is the rival's chance as a share of that, or 0 if it is not in the area.
	worth float64
}

// solve reports false if the budget runs out before the best cell is found.
func (g *endgame) solve(s *solver, a area, rival int32, share int) (best solution, ok bool) {
	wins := 0
	s.engine.within(share, func() {
		if g.prepare(s, a) {
			var cell int
			cell, wins = g.bestGuess(g.layouts, 0, 0)
			best, ok = solution{at: a.sites[cell], winChance: float64(wins) / float64(len(g.layouts))}, !g.exhausted()
		}
	})
	if cell := slices.Index(a.sites, rival); ok && cell >= 0 {
		rivalWins, _ := g.open(g.layouts, cell, 0, 0)
		best.worth = float64(max(rivalWins, 1)) / float64(wins)
	}
	return best, ok
}

// wins returns how many of the layouts best play wins, if that is above floor;
// otherwise a bound on it that is not. The spent cells have nothing more to show.
func (g *endgame) wins(set []uint64, spent uint64, floor int) int {
	const layoutWork = 16
	if len(set) == 1 || len(set) <= floor || !g.spend(layoutWork*(len(set)+4)) {
		return len(set)
	}
	ever, always, key := uint64(0), ^uint64(0), uint64(0)
	for _, layout := range set {
		ever, always = ever|layout, always&layout
		hi, lo := bits.Mul64(layout^0xA0761D6478BD642F, layout^0xE7037ED1A0B428DB)
		key += (hi ^ lo) * (hi + lo)
	}
	for safes := g.all() &^ ever &^ spent; safes != 0; safes &= safes - 1 {
		cell := bits.TrailingZeros64(safes)
		spent |= 1 << cell
		if g.neighbours[cell&63]&ever&^always != 0 {
			if wins, tells := g.open(set, cell, spent, floor); tells {
				return wins
			}
		}
	}
	if len(set) == 2 {
		return 1
	}
	if b, ok := g.known[key]; ok && (b.exact || int(b.wins) <= floor) {
		return int(b.wins)
	}
	_, wins := g.bestGuess(set, spent, floor)
	g.known[key] = bound{int32(wins), wins > floor}
	return wins
}

// bestGuess tries the cells, safest first, until none can do better. One that
// can show only one number is never needed first; if all are such, one layout is won.
func (g *endgame) bestGuess(set []uint64, spent uint64, floor int) (best, wins int) {
	var mined [mostEndgameCells]int32
	always := ^uint64(0)
	for _, layout := range set {
		always &= layout
	}
	ever := uint64(0)
	for _, layout := range set {
		layout &^= always
		ever |= layout
		for ; layout != 0; layout &= layout - 1 {
			mined[bits.TrailingZeros64(layout)&63]++
		}
	}
	var buffer [mostEndgameCells]int32
	cells := buffer[:0]
	for rest := ever; rest != 0; rest &= rest - 1 {
		cell := bits.TrailingZeros64(rest)
		cells = append(cells, mined[cell&63]<<6|int32(cell))
	}
	slices.Sort(cells)
	best, wins = int(cells[0]&63), 1
	for _, entry := range cells {
		cell, survivors := int(entry&63), len(set)-int(entry>>6)
		if survivors <= max(wins, floor) {
			return best, max(wins, survivors)
		}
		if g.neighbours[cell]&ever == 0 {
			continue
		}
		if won, tells := g.open(set, cell, spent|1<<cell, max(wins, floor)); tells && won > wins {
			best, wins = cell, won
		}
	}
	return best, wins
}

// open sorts the layouts that survive a cell by the number that it shows, and
// adds up their wins. With only one number it tells nothing, and is not followed
// up unless it is the first move.
func (g *endgame) open(set []uint64, cell int, spent uint64, floor int) (wins int, tells bool) {
	const layoutWork = 4
	g.spend(layoutWork * len(set))
	self, around := uint64(1)<<cell, g.neighbours[cell&63]
	var ends [16]int
	for _, layout := range set {
		if layout&self == 0 {
			ends[bits.OnesCount64(layout&around)&15]++
		}
	}
	largest := 0
	for number, count := range ends[:9] {
		ends[number], wins, largest = wins, wins+count, max(largest, count)
	}
	tells = largest < wins
	if !tells && spent != 0 {
		return wins, false
	}
	base := len(g.stack)
	g.stack = slices.Grow(g.stack, wins)[:base+wins]
	sorted := g.stack[base:]
	for _, layout := range set {
		if layout&self == 0 {
			end := &ends[bits.OnesCount64(layout&around)&15]
			sorted[*end] = layout
			*end++
		}
	}
	start := 0
	for _, end := range ends[:9] {
		if count := end - start; count > 1 && wins > floor {
			wins -= count
			wins += g.wins(sorted[start:end], spent, floor-wins)
		}
		start = end
	}
	g.stack = g.stack[:base]
	return wins, tells
}
