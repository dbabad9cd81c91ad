package solver

import (
	"math"
	"slices"
)

// mostCellsCounted is the most unknown cells whose layouts a float64 can simply
// count: there are fewer than 2^1000. Past it, see odds_scaling.go.
const mostCellsCounted = 1000

// negligible is a probability too small to reach the last digit of any result.
const negligible = 1e-40

// choose[n][k] is the ways to put k mines in a group of n cells.
var choose = func() (table [9][9]float64) {
	for n := range table {
		table[n][0] = 1
		for k := 1; k <= n; k++ {
			table[n][k] = table[n-1][k-1] + table[n-1][k]
		}
	}
	return table
}()

// tally is the weight of the layouts of some parts, by how many mines they hold.
type tally struct {
	lo   int
	ways []float64
	// left and right index the two tallies that this is the product of, unless it is one part's.
	left, right int
	part        *part
}

// weighBuffers is the memory that weigh reuses.
type weighBuffers struct {
	tallies     []tally
	floats      []float64
	ahead, here []float64
	moments     []moments
}

func (s *weighBuffers) take(n int) []float64 {
	if len(s.floats)+n > cap(s.floats) {
		s.floats = make([]float64, 0, max(2*cap(s.floats), n, 1024))
	}
	s.floats = s.floats[:len(s.floats)+n]
	taken := s.floats[len(s.floats)-n:]
	clear(taken)
	return taken
}

// weigh sets the odds of every group and of the free cells, and returns the
// logarithm of the number of layouts. It reports false if it finds none.
func (e *engine) weigh(parts []*part, free *freeCells, mines int) (logLayouts float64, ok bool) {
	cells := free.count
	for _, p := range parts {
		cells += p.cells
	}
	if fewest, most := mineRange(parts); mines < fewest || mines > most+free.count {
		return 0, false
	}
	logTilt, logScale := 0.0, 0.0
	if cells > mostCellsCounted {
		logTilt, logScale = e.tilt(parts, free.count, cells, mines)
	}
	for _, p := range parts {
		if cells <= mostCellsCounted {
			p.countEdges()
		}
		p.countWays()
	}

	s := &e.weighBuffers
	s.tallies, s.floats = s.tallies[:0], s.floats[:0]
	root := s.multiply(parts)
	all := s.tallies[root]
	outside := s.take(len(all.ways))
	logScale += freeWays(outside, free.count, mines-all.lo, logTilt)
	total, freeMines := 0.0, 0.0
	for i, ways := range all.ways {
		total += ways * outside[i]
		freeMines += ways * outside[i] * float64(mines-all.lo-i)
	}
	if total == 0 {
		return 0, false
	}
	free.odds = freeMines / total / float64(max(free.count, 1))
	s.distribute(root, outside, total)
	return math.Log(total) + logScale - float64(mines)*logTilt, true
}

// freeWays sets ways[i] to the tilted number of ways to put mines-i mines in
// the free cells, over a common factor whose logarithm it returns.
func freeWays(ways []float64, free, mines int, logTilt float64) float64 {
	first, last := max(0, mines-free), min(len(ways)-1, mines)
	if first > last {
		return 0
	}
	// Work outwards from the largest term by ratios, which neither overflow nor lose digits.
	tilt := math.Exp(min(max(logTilt, -600), 600))
	peak := min(max(mines-int(float64(free+1)*tilt/(1+tilt)), first), last)
	ways[peak] = 1
	for i := peak; i < last; i++ {
		ways[i+1] = ways[i] * float64(mines-i) / (float64(free-mines+i+1) * tilt)
	}
	for i := peak; i > first; i-- {
		ways[i-1] = ways[i] * float64(free-mines+i) * tilt / float64(mines-i+1)
	}
	return logFactorial(free) - logFactorial(mines-peak) - logFactorial(free-mines+peak) + float64(mines-peak)*logTilt
}

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n + 1))
	return value
}

// countEdges weighs each edge by the layouts of its group that it stands for.
func (p *part) countEdges() {
	p.weights = slices.Grow(p.weights[:0], len(p.edges))
	for step, id := range p.order {
		ways := &choose[p.groups[id].size]
		for _, e := range p.edgesOf(step) {
			p.weights = append(p.weights, ways[e.mines])
		}
	}
}

// countWays adds up the weight of the paths to each state, by mine count.
func (p *part) countWays() {
	p.ways = resized(p.ways, p.coefficients)
	p.ways[0] = 1
	for i, e := range p.edges {
		from, weight := p.states[e.from], p.weights[i]
		source := p.ways[from.offset:][:from.span()]
		landing := p.ways[p.landing(e):][:len(source)]
		for j, ways := range source {
			landing[j] += ways * weight
		}
	}
}

// multiply combines the parts in a balanced tree. With the negligible tails cut
// off, each level costs time in proportion to the board.
func (s *weighBuffers) multiply(parts []*part) int {
	var t tally
	switch len(parts) {
	case 0:
		t.ways = s.take(1)
		t.ways[0] = 1
	case 1:
		last := parts[0].last()
		t = tally{lo: int(last.lo), ways: parts[0].ways[last.offset:], part: parts[0]}
	default:
		t.left, t.right = s.multiply(parts[:len(parts)/2]), s.multiply(parts[len(parts)/2:])
		a, b := s.tallies[t.left], s.tallies[t.right]
		t.lo, t.ways = a.lo+b.lo, s.take(len(a.ways)+len(b.ways)-1)
		for i, x := range a.ways {
			product := t.ways[i:][:len(b.ways)]
			for j, y := range b.ways {
				product[j] += x * y
			}
		}
		for len(t.ways) > 1 && t.ways[0] < negligible {
			t.lo, t.ways = t.lo+1, t.ways[1:]
		}
		for len(t.ways) > 1 && t.ways[len(t.ways)-1] < negligible {
			t.ways = t.ways[:len(t.ways)-1]
		}
	}
	s.tallies = append(s.tallies, t)
	return len(s.tallies) - 1
}

// distribute hands a tally the weight of everything outside it, for each of its mine counts.
func (s *weighBuffers) distribute(index int, outside []float64, total float64) {
	t := s.tallies[index]
	if t.part != nil {
		s.shareOut(t.part, outside, total)
		return
	}
	if t.left == t.right {
		return
	}
	a, b := s.tallies[t.left], s.tallies[t.right]
	outsideA, outsideB := s.take(len(a.ways)), s.take(len(b.ways))
	cut := t.lo - a.lo - b.lo
	for i, x := range a.ways {
		for j := max(0, cut-i); j < min(len(b.ways), cut-i+len(outside)); j++ {
			weight := outside[i+j-cut]
			outsideA[i] += weight * b.ways[j]
			outsideB[j] += weight * x
		}
	}
	s.distribute(t.left, outsideA, total)
	s.distribute(t.right, outsideB, total)
}

// shareOut walks a part backwards. An edge's share of all layouts is the
// weight that leads to it times the weight that follows from it.
func (s *weighBuffers) shareOut(p *part, outside []float64, total float64) {
	ahead, here := resized(s.ahead, len(outside)), s.here
	copy(ahead, outside)
	aheadBase := p.last().offset
	for step := len(p.order) - 1; step >= 0; step-- {
		base := p.states[p.starts[step].state].offset
		here = resized(here, int(aheadBase-base))
		weights := p.weights[p.starts[step].edge:]
		mines := 0.0
		for i, e := range p.edgesOf(step) {
			from, weight := p.states[e.from], weights[i]
			leading := p.ways[from.offset:][:from.span()]
			following := ahead[p.landing(e)-aheadBase:][:len(leading)]
			back := here[from.offset-base:][:len(leading)]
			share := 0.0
			for j, ways := range leading {
				after := following[j] * weight
				back[j] += after
				share += ways * after
			}
			mines += share * float64(e.mines)
		}
		g := &p.groups[p.order[step]]
		g.odds = mines / total / float64(g.size)
		ahead, here, aheadBase = here, ahead, base
	}
	s.ahead, s.here = ahead, here
}
