package picture

import (
	"cmp"
	"context"
	"image"
	"math"
	"slices"
)

const (
	// The least and the greatest size of a cell, in pixels.
	leastPeriod, mostPeriod = 10, 250
	// Edges vote within squares of this side, so that a small board stands out on a busy desktop.
	blockSide = 96
	mostSeeds = 12
)

// seed is a place where edges repeat at a distance across, and at one down.
type seed struct {
	centre, period image.Point
	strength       float64
}

// votes counts the pairs of like edges in a block, by the distance between them.
type votes [mostPeriod + 8]uint16

// peak is how far a distance stands out from those near it. A fractional period splits its votes between two.
func (v *votes) peak(period int) float64 {
	around := 0
	for _, count := range v[period-5 : period+6] {
		around += int(count)
	}
	return max(0, float64(v[period])+float64(max(v[period-1], v[period+1]))*0.8-float64(around)*1.8/11)
}

// findSeeds returns the likeliest cell sizes, best first, each with the place where it shows most. They are all square, or all oblong.
func findSeeds(ctx context.Context, upright, turned *lineScan, isOblong bool) []seed {
	across, down := countVotes(ctx, upright), countVotes(ctx, turned)
	columns, rows := len(across), len(down)
	seeds := make([]seed, mostPeriod+2)
	strengths := make([]float64, columns*rows)
	for period := leastPeriod; period <= mostPeriod && ctx.Err() == nil; period++ {
		for _, height := range heightsFor(period, isOblong) {
			for block := range strengths {
				column, row := block%columns, block/columns
				strengths[block] = math.Sqrt(across[column][row].peak(period) * down[row][column].peak(height))
			}
			block, strength := strongestBlock(strengths, columns, rows)
			centre := image.Pt(block%columns*blockSide+blockSide/2+period/2, block/columns*blockSide+blockSide/2+height/2)
			if strength > seeds[period].strength {
				seeds[period] = seed{centre, image.Pt(period, height), strength}
			}
		}
	}
	var peaks []seed
	for period := leastPeriod; period <= mostPeriod; period++ {
		here := seeds[period]
		if here.strength > seeds[period-1].strength && here.strength >= seeds[period+1].strength {
			peaks = append(peaks, here)
		}
	}
	// Every multiple of a period repeats too, so shorter ones get a start.
	rank := func(s seed) float64 { return s.strength / math.Sqrt(float64(s.period.X)) }
	slices.SortStableFunc(peaks, func(a, b seed) int { return cmp.Compare(rank(b), rank(a)) })
	return peaks[:min(len(peaks), mostSeeds)]
}

func heightsFor(width int, isOblong bool) (heights []int) {
	if !isOblong {
		return []int{width}
	}
	for height := max(leastPeriod, round(float64(width)/mostOblong)); height <= min(mostPeriod, round(float64(width)*mostOblong)); height++ {
		if math.Abs(float64(height-width)) > 1.5 {
			heights = append(heights, height)
		}
	}
	return heights
}

// strongestBlock finds the block that is strongest, with its neighbours counting half.
func strongestBlock(strengths []float64, columns, rows int) (best int, bestStrength float64) {
	for block, strength := range strengths {
		if strength == 0 {
			continue
		}
		for neighbour := range neighbours(block, columns, rows) {
			strength += strengths[neighbour] / 2
		}
		if strength > bestStrength {
			best, bestStrength = block, strength
		}
	}
	return best, bestStrength
}

// countVotes returns the votes of each block, by its x and then its y.
func countVotes(ctx context.Context, v *lineScan) [][]votes {
	const band = 8
	blocks := make([][]votes, v.width/blockSide+1)
	for i := range blocks {
		blocks[i] = make([]votes, v.height/blockSide+1)
	}
	var edges []edge
	for top := 0; top+band <= v.height && ctx.Err() == nil; top += band {
		edges = appendEdges(edges[:0], v, top, top+band)
		for i, first := range edges {
			block := &blocks[first.x/blockSide][top/blockSide]
			for _, second := range edges[i+1:] {
				if second.x-first.x >= len(block) {
					break
				}
				if first.contrast < 2*second.contrast && second.contrast < 2*first.contrast {
					block[second.x-first.x]++
				}
			}
		}
	}
	return blocks
}

type edge struct {
	x        int
	contrast float64
}

// appendEdges finds the upright edges that cross a band, each at its steepest point.
func appendEdges(edges []edge, v *lineScan, top, bottom int) []edge {
	const reach, faintest = 2, 2.5
	middle := (top + bottom) / 2
	var before, here float64
	for x := reach; x <= v.width-reach; x++ {
		after := math.Abs(v.rise(x, reach, top, bottom))
		if here >= faintest && here > before && here >= after {
			upper, lower := v.rise(x-1, reach, top, middle), v.rise(x-1, reach, middle, bottom)
			if math.Abs(upper-lower) < here*0.7 {
				edges = append(edges, edge{x - 1, here})
			}
		}
		before, here = here, after
	}
	return edges
}
