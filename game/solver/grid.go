package solver

import "math/bits"

type knowledge uint8

const (
	wall knowledge = iota // off the board, or an open cell whose number is ignored
	unknown
	safe // proved, and still covered
	mine
	open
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
	around                [8]int32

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
	return int32(cell + (cell/g.width+margin)*margin + margin*g.width + margin)
}

func (g *grid) cell(at int32) int {
	row := int(at) / g.stride
	return int(at) - row*margin - margin*g.width - margin
}

// reset covers every cell.
func (g *grid) reset(width, height, mines int) {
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
	for row := range height {
		sites := g.row(row)
		for i := range sites {
			sites[i].state = unknown
		}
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

// load shows the grid a position. Nothing is deduced yet.
func (g *grid) load(p Position) {
	g.reset(p.Width, p.Height, p.Mines)
	for row := range p.Height {
		numbers := p.Cells[row*p.Width:][:p.Width]
		first := g.at(row * p.Width)
		for column, number := range numbers {
			if number == Covered {
				continue
			}
			at := first + int32(column)
			g.sites[at] = site{state: open, need: number}
			if number == Silent {
				g.sites[at] = site{state: wall}
			}
			g.unknownCells--
		}
	}
	for row := range p.Height {
		first := g.at(row * p.Width)
		for column, s := range g.row(row) {
			if s.state == open {
				at := first + int32(column)
				g.sites[at].unknowns = g.neighboursIn(at, unknown)
				g.noteClue(at)
			}
		}
	}
}

// neighboursIn returns a bit for each neighbour in the given state.
func (g *grid) neighboursIn(at int32, state knowledge) uint8 {
	above := g.sites[int(at)-g.stride-1:][:3]
	beside := g.sites[at-1:][:3]
	below := g.sites[int(at)+g.stride-1:][:3]
	return bit(above[0].state == state) | bit(above[1].state == state)<<1 | bit(above[2].state == state)<<2 |
		bit(beside[0].state == state)<<3 | bit(beside[2].state == state)<<4 |
		bit(below[0].state == state)<<5 | bit(below[1].state == state)<<6 | bit(below[2].state == state)<<7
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
	s := &g.sites[at]
	isNew := s.state != open
	s.state = open
	s.unknowns = g.neighboursIn(at, unknown)
	s.need = int8(number - bits.OnesCount8(g.neighboursIn(at, mine)))
	if isNew {
		g.noteClue(at)
	} else {
		g.review(at)
	}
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

// review queues a number whose neighbourhood has changed.
func (g *grid) review(at int32) {
	s := &g.sites[at]
	room := int8(bits.OnesCount8(s.unknowns))
	switch {
	case s.need < 0 || s.need > room:
		if g.clash == 0 {
			g.clash = at
		}
	case room == 0:
	case s.need == 0 || s.need == room:
		if s.queued&queuedAlone == 0 {
			s.queued |= queuedAlone
			g.singles = append(g.singles, at)
		}
	case s.queued&queuedForPairs == 0:
		s.queued |= queuedForPairs
		g.pairs = append(g.pairs, at)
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
	if state == safe {
		g.provedSafe = append(g.provedSafe, at)
	} else if state == mine {
		g.provedMines = append(g.provedMines, at)
	}
	for numbers := g.neighboursIn(at, open); numbers != 0; numbers &= numbers - 1 {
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
	for ; neighbours != 0; neighbours &= neighbours - 1 {
		r.add(at + g.around[bits.TrailingZeros8(neighbours)&7])
	}
	return r
}

func (g *grid) appendRules(rules []rule, clues []int32) []rule {
	for _, at := range clues {
		rules = append(rules, g.ruleOver(at, g.sites[at].unknowns, g.sites[at].need))
	}
	return rules
}
