package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

var (
	// ErrNoLayout means that no layout fits both a position and a [Wish].
	ErrNoLayout = errors.New("no layout fits")
	// ErrWorkLimit means that the layouts could not be counted within the work limit.
	ErrWorkLimit = errors.New("the work limit was reached")
)

// Wish is what a layout must have, beyond fitting the numbers and the total.
type Wish struct {
	// Mines and Safe are cells that must all be so.
	Mines, Safe []int
	// AnyMine, unless it is empty, is cells of which at least one must be a mine.
	AnyMine []int
}

// cases splits a wish into some without AnyMine that share no layout, by which of those cells is the first mine.
func (w Wish) cases() []Wish {
	if len(w.AnyMine) == 0 {
		return []Wish{w}
	}
	cases := make([]Wish, len(w.AnyMine))
	for i := range cases {
		cases[i] = Wish{Mines: slices.Concat(w.Mines, w.AnyMine[i:i+1]), Safe: slices.Concat(w.Safe, w.AnyMine[:i])}
	}
	return cases
}

// Sample draws one of the layouts that fit a position and a wish, all with the
// same chance, and returns its mines in row order. It fails with [ErrNoLayout],
// [ErrWorkLimit] or the context's error. Each cell of AnyMine has the limit to itself.
func Sample(ctx context.Context, p Position, wish Wish, random *rand.Rand, limit int) ([]int, error) {
	if err := cmp.Or(p.validate(), wish.validate(p)); err != nil {
		return nil, err
	}
	var chosen []int
	earliest := math.Inf(1)
	for _, one := range wish.cases() {
		mines, logLayouts, err := sampleCase(ctx, p, one, random, limit)
		if errors.Is(err, ErrNoLayout) {
			continue
		}
		if err != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
		// Each case draws a random time at a rate equal to its count of layouts, and the earliest is taken.
		// That picks each with its share of the layouts.
		if arrival := math.Log(random.ExpFloat64()) - logLayouts; arrival < earliest {
			chosen, earliest = mines, arrival
		}
	}
	if chosen == nil {
		return nil, ErrNoLayout
	}
	return chosen, nil
}

func (w Wish) validate(p Position) error {
	for _, cell := range slices.Concat(w.Mines, w.Safe, w.AnyMine) {
		if cell < 0 || cell >= len(p.Cells) {
			return fmt.Errorf("cell %d is off the %dx%d board", cell, p.Width, p.Height)
		}
	}
	return nil
}

func sampleCase(ctx context.Context, p Position, wish Wish, random *rand.Rand, limit int) (mines []int, logLayouts float64, err error) {
	s := borrow(ctx, p, limit)
	defer s.release()
	if !s.grant(wish.Safe, safe) || !s.grant(wish.Mines, mine) {
		return nil, 0, ErrNoLayout
	}
	if _, possible := s.solve(); !possible {
		return nil, 0, ErrNoLayout
	}
	cells, coefficients := s.free.count, 0
	for _, part := range s.parts {
		cells, coefficients = cells+part.cells, coefficients+part.coefficients
	}
	if !s.exact || !s.engine.spend(coefficients*coefficientWork) {
		return nil, 0, ErrWorkLimit
	}
	logLayouts, weighed := s.engine.weigh(s.parts, &s.free, s.mines)
	if !weighed {
		return nil, 0, ErrWorkLimit
	}
	sampler{s, random}.settleAll(cells)
	return s.inRowOrder(s.provedMines), logLayouts, nil
}

// grant settles cells as wished, and reports false if one is already known to be otherwise.
func (g *grid) grant(cells []int, state knowledge) bool {
	for _, cell := range cells {
		at := g.at(cell)
		if g.sites[at].state == unknown {
			g.settle(at, state)
		} else if (g.sites[at].state == mine) != (state == mine) {
			return false
		}
	}
	return true
}

// sampler settles every cell of a solver that has been weighed. It retraces the
// counting from the end: how many mines the parts hold together, how many each
// holds, and how many each of its groups does. Every choice is made in
// proportion to the layouts behind it, which makes all layouts equally likely.
type sampler struct {
	*solver
	random *rand.Rand
}

// settleAll is told how many cells were weighed.
func (s sampler) settleAll(cells int) {
	logTilt := 0.0
	if cells > mostCellsCounted {
		logTilt, _ = s.engine.tilt(s.parts, s.free.count, cells, s.mines)
	}
	tallies := s.engine.weighBuffers.tallies
	all := tallies[len(tallies)-1]
	outside := make([]float64, len(all.ways))
	freeWays(outside, s.free.count, s.mines-all.lo, logTilt)
	s.settleTally(all, all.lo+s.pick(len(all.ways), func(i int) float64 { return all.ways[i] * outside[i] }))

	var free []int32
	for at, site := range s.sites {
		if site.state == unknown {
			free = append(free, int32(at))
		}
	}
	s.scatter(free, s.minesLeft)
}

func (s sampler) settleTally(t tally, mines int) {
	if t.part != nil {
		s.settlePart(t.part, int32(mines))
		return
	}
	if t.left == t.right { // There are no parts.
		return
	}
	left, right := s.engine.weighBuffers.tallies[t.left], s.engine.weighBuffers.tallies[t.right]
	inLeft := left.lo + s.pick(len(left.ways), func(i int) float64 {
		return left.ways[i] * waysAt(right.ways, mines-left.lo-i-right.lo)
	})
	s.settleTally(left, inLeft)
	s.settleTally(right, mines-inLeft)
}

// settlePart walks back from the last state, along a path with the given mines.
func (s sampler) settlePart(p *part, mines int32) {
	to := int32(len(p.states) - 1)
	for step, id := range slices.Backward(p.order) {
		edges, weights := p.edgesOf(step), p.weights[p.starts[step].edge:]
		taken := edges[s.pick(len(edges), func(i int) float64 {
			if edges[i].to != to {
				return 0
			}
			from := p.states[edges[i].from]
			return weights[i] * waysAt(p.ways[from.offset:][:from.span()], int(mines-edges[i].mines-from.lo))
		})]
		group := p.groups[id]
		s.scatter(group.cells[:group.size], int(taken.mines))
		to, mines = taken.from, mines-taken.mines
	}
}

func waysAt(ways []float64, i int) float64 {
	if i < 0 || i >= len(ways) {
		return 0
	}
	return ways[i]
}

// scatter puts mines in some of the sites and clears the others. One that is settled already was certain, and stays.
func (s sampler) scatter(sites []int32, mines int) {
	for i, at := range sites {
		state := safe
		if s.random.IntN(len(sites)-i) < mines {
			state = mine
			mines--
		}
		if s.sites[at].state == unknown {
			s.settle(at, state)
		}
	}
}

// pick returns a number below n, with a chance in proportion to its weight.
func (s sampler) pick(n int, weight func(int) float64) int {
	picked, sum := 0, 0.0
	for i := range n {
		w := weight(i)
		sum += w
		if w > 0 && s.random.Float64()*sum <= w {
			picked = i
		}
	}
	return picked
}
