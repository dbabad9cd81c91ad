package solver

import "math/bits"

// knowledge is one bit, or none, so that the tightest loops can test it with no branch.
type knowledge uint8

const (
	wall    knowledge = 0 // off the board, or an open cell whose number is ignored
	unknown knowledge = 1
	safe    knowledge = 2 // proved, and still covered
	mine    knowledge = 4
	open    knowledge = 8
)

// site is a cell of a grid. Only an open one uses more than its state.
type site struct {
	state knowledge
	// unknowns has a bit for each neighbour that is not settled, in the order of grid.around.
	unknowns uint8
	// need is how many of those are mines.
	need   int8
	queued uint8
}

const (
	queuedAlone = 1 << iota
	queuedForPairs
)

// margin is the wall around a grid. Two cells let a number look at every
// number that shares a neighbour with it, with no test for the edge.
const margin = 2

// grid holds what is known of each cell, and applies the rules that need only
// one or two numbers. It names cells by their index in sites, called "at".
type grid struct {
	width, height, stride int
	sites                 []site
	// around and nearby are the steps to the neighbours, and to the overlaps.
	around [8]int32
	nearby [len(overlaps)]int32

	unknownCells, minesLeft int
	// clues has every open cell that touches an unknown one, and some that did.
	clues                   []int32
	provedSafe, provedMines []int32
	// A number that has changed waits to be tried alone, or in pairs, then in threes, then in fours.
	singles, pairs, threes, fours []int32
	// clash is a number that cannot be satisfied, or 0.
	clash int32
}

func (g *grid) at(cell int) int32 {
	row := int(uint32(cell) / uint32(g.width)) // Processors divide 32 bits sooner than 64.
	return int32(cell + (row+margin)*margin + margin*g.width + margin)
}

func (g *grid) cell(at int32) int {
	row := int(uint32(at) / uint32(g.stride))
	return int(at) - row*margin - margin*g.width - margin
}

// reset covers every cell.
func (g *grid) reset(width, height, mines int) {
	g.resize(width, height, mines)
	for row := range height {
		sites := g.row(row)
		for i := range sites {
			sites[i].state = unknown
		}
	}
}

// resize leaves every site a wall.
func (g *grid) resize(width, height, mines int) {
	stride := width + margin
	s := int32(stride)
	*g = grid{
		width: width, height: height, stride: stride,
		sites:        resized(g.sites, (height+2*margin)*stride+2*margin),
		around:       [8]int32{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1},
		unknownCells: width * height, minesLeft: mines,
		clues: g.clues[:0], provedSafe: g.provedSafe[:0], provedMines: g.provedMines[:0],
		singles: g.singles[:0], pairs: g.pairs[:0], threes: g.threes[:0], fours: g.fours[:0],
	}
	for i := range overlaps {
		g.nearby[i] = int32(overlaps[i].rows*stride + overlaps[i].columns)
	}
}

// copyFrom makes the grid equal to another, in its own memory.
func (g *grid) copyFrom(from *grid) {
	own := *g
	*g = *from
	g.sites, g.clues, g.provedSafe = copied(own.sites, g.sites), copied(own.clues, g.clues), copied(own.provedSafe, g.provedSafe)
	g.provedMines, g.singles, g.pairs = copied(own.provedMines, g.provedMines), copied(own.singles, g.singles), copied(own.pairs, g.pairs)
	g.threes, g.fours = copied(own.threes, g.threes), copied(own.fours, g.fours)
}

func (g *grid) row(row int) []site {
	return g.sites[(row+margin)*g.stride+margin:][:g.width]
}

// stateBytes gives each state a byte of its own.
var stateBytes = [256]uint32{unknown: 1, mine: 1 << 8, open: 1 << 16}

// neighbours returns a bit for each neighbour that is unknown, a mine and open.
func (g *grid) neighbours(at int32) (unknowns, mines, opens uint8) {
	above := g.sites[int(at)-g.stride-1:][:3]
	beside := g.sites[at-1:][:3]
	below := g.sites[int(at)+g.stride-1:][:3]
	all := stateBytes[above[0].state] + stateBytes[above[1].state]<<1 + stateBytes[above[2].state]<<2 +
		stateBytes[beside[0].state]<<3 + stateBytes[beside[2].state]<<4 +
		stateBytes[below[0].state]<<5 + stateBytes[below[1].state]<<6 + stateBytes[below[2].state]<<7
	return uint8(all), uint8(all >> 8), uint8(all >> 16)
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

// reveal opens a cell, or changes the number of an open one.
func (g *grid) reveal(at int32, number int) {
	if g.sites[at].state == unknown {
		g.settle(at, wall)
	}
	isNew := g.sites[at].state != open
	g.setNumber(at, number)
	if isNew {
		g.noteClue(at)
	} else {
		g.review(at)
	}
}

func (g *grid) setNumber(at int32, number int) {
	unknowns, mines, _ := g.neighbours(at)
	s := &g.sites[at]
	s.state, s.unknowns, s.need = open, unknowns, int8(number-bits.OnesCount8(mines))
}

func (g *grid) noteClue(at int32) {
	s := g.sites[at]
	if s.unknowns != 0 {
		g.clues = append(g.clues, at)
	} else if s.need == 0 {
		return
	}
	g.review(at)
}

// clashes stands in queueFor for a number that cannot be satisfied. No site is ever queued so.
const clashes = 1 << 7

// queueFor is by the low four bits of what a number needs, and by its unknown neighbours.
var queueFor = func() (table [16][256]uint8) {
	for need := range table {
		for unknowns := range table[need] {
			switch room := bits.OnesCount(uint(unknowns)); {
			case need > room:
				table[need][unknowns] = clashes
			case need > 0 && need < room:
				table[need][unknowns] = queuedForPairs
			case room > 0:
				table[need][unknowns] = queuedAlone
			}
		}
	}
	return table
}()

// review queues a number whose neighbourhood has changed.
func (g *grid) review(at int32) {
	s := &g.sites[at]
	if queue := queueFor[s.need&15][s.unknowns] &^ s.queued; queue != 0 {
		g.enqueue(at, queue)
	}
}

func (g *grid) enqueue(at int32, queue uint8) {
	g.sites[at].queued |= queue &^ clashes
	switch {
	case queue == queuedAlone:
		g.singles = append(g.singles, at)
	case queue == queuedForPairs:
		g.pairs = append(g.pairs, at)
	case g.clash == 0:
		g.clash = at
	}
}

// queue holds the numbers that have yet to be tried with others, from 2 to 4 together.
func (g *grid) queue(size int) *[]int32 {
	return [...]*[]int32{2: &g.pairs, &g.threes, &g.fours}[size]
}

func queuedFor(size int) uint8 { return queuedAlone << (size - 1) }

// passOn moves the last number in the queue for a size to the next queue.
func (g *grid) passOn(size int) {
	queue := g.queue(size)
	at := (*queue)[len(*queue)-1]
	*queue = (*queue)[:len(*queue)-1]
	s := &g.sites[at]
	s.queued &^= queuedFor(size)
	if size+1 < TopLevel && s.unknowns != 0 && s.queued&queuedFor(size+1) == 0 {
		s.queued |= queuedFor(size + 1)
		*g.queue(size + 1) = append(*g.queue(size + 1), at)
	}
}

// settle records what an unknown cell is, and tells the numbers around it.
func (g *grid) settle(at int32, state knowledge) {
	g.sites[at].state = state
	g.unknownCells--
	found := int8(bit(state == mine))
	g.minesLeft -= int(found)
	switch state {
	case safe:
		g.provedSafe = append(g.provedSafe, at)
	case mine:
		g.provedMines = append(g.provedMines, at)
	}
	for _, _, numbers := g.neighbours(at); numbers != 0; numbers &= numbers - 1 {
		direction := bits.TrailingZeros8(numbers) & 7
		clue := at + g.around[direction]
		s := &g.sites[clue]
		s.unknowns &^= 0x80 >> direction
		s.need -= found
		g.review(clue)
	}
}

func (g *grid) settleAround(at int32, neighbours uint8, state knowledge) {
	for ; neighbours != 0; neighbours &= neighbours - 1 {
		g.settle(at+g.around[bits.TrailingZeros8(neighbours)&7], state)
	}
}

// updateSafeAndMineCells applies the two single-number rules until nothing
// changes: a number that has all its mines clears its other neighbours, and one
// with no neighbour to spare has a mine in each. Package logic has the same rules for any clues, many times slower.
func (g *grid) updateSafeAndMineCells() {
	for len(g.singles) > 0 && g.clash == 0 {
		at := g.singles[len(g.singles)-1]
		g.singles = g.singles[:len(g.singles)-1]
		s := &g.sites[at]
		if s.need == 0 {
			g.settleAround(at, s.unknowns, safe)
		} else if int(s.need) == bits.OnesCount8(s.unknowns) {
			g.settleAround(at, s.unknowns, mine)
		}
		s.queued &^= queuedAlone
	}
}

// liveClues drops the numbers that have nothing more to say, and returns the others.
func (g *grid) liveClues() []int32 {
	live := g.clues[:0]
	for _, at := range g.clues {
		if g.sites[at].unknowns != 0 {
			live = append(live, at)
		}
	}
	g.clues = live
	return live
}

// ruleOver says that need of the given neighbours of at are mines.
func (g *grid) ruleOver(at int32, neighbours uint8, need int8) rule {
	r := rule{at: at, need: need}
	g.addCells(&r, neighbours)
	return r
}

func (g *grid) addCells(r *rule, neighbours uint8) {
	for ; neighbours != 0; neighbours &= neighbours - 1 {
		r.add(r.at + g.around[bits.TrailingZeros8(neighbours)&7])
	}
}

// appendRules fills each rule in place, as copying one that has just been written stalls the processor.
func (g *grid) appendRules(rules []rule, clues []int32) []rule {
	for _, at := range clues {
		rules = append(rules, rule{at: at, need: g.sites[at].need})
		g.addCells(&rules[len(rules)-1], g.sites[at].unknowns)
	}
	return rules
}

// ruleAround is over the unknown neighbours of a site. Its need is left to the caller.
func (g *grid) ruleAround(at int32) rule {
	unknowns, _, _ := g.neighbours(at)
	return g.ruleOver(at, unknowns, 0)
}
