package solver

import (
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"minesweeper/internal/dev/proptest"
)

func init() { proptest.Seed(1500) }

func parse(mines int, rows ...string) Position {
	p := Position{Width: len(rows[0]), Height: len(rows), Mines: mines}
	for _, sign := range strings.Join(rows, "") {
		if sign == 'H' {
			p.Cells = append(p.Cells, Covered)
		} else {
			p.Cells = append(p.Cells, int8(sign-'0'))
		}
	}
	return p
}

func neighbours(p Position, cell int) (cells []int) {
	for row := cell/p.Width - 1; row <= cell/p.Width+1; row++ {
		for column := cell%p.Width - 1; column <= cell%p.Width+1; column++ {
			if row >= 0 && row < p.Height && column >= 0 && column < p.Width && row*p.Width+column != cell {
				cells = append(cells, row*p.Width+column)
			}
		}
	}
	return cells
}

func number(p Position, mines []bool, cell int) (count int8) {
	for _, n := range neighbours(p, cell) {
		if mines[n] {
			count++
		}
	}
	return count
}

func openCells(p Position) (cells []int) {
	for cell, n := range p.Cells {
		if n != Covered {
			cells = append(cells, cell)
		}
	}
	return cells
}

// eachFit tries both values in each of the cells in turn, and visits every choice that fits the clues.
func eachFit(p Position, clues, cells []int, visit func(mines []bool, count int)) {
	mines, decided := make([]bool, len(p.Cells)), make([]bool, len(p.Cells))
	fits := func(clue int) bool {
		have, room := int8(0), int8(0)
		for _, n := range neighbours(p, clue) {
			if mines[n] {
				have++
			} else if p.Cells[n] == Covered && !decided[n] {
				room++
			}
		}
		return have <= p.Cells[clue] && p.Cells[clue] <= have+room
	}
	var try func(i, count int)
	try = func(i, count int) {
		for _, clue := range clues {
			if (i == 0 || p.Distance(clue, cells[i-1]) <= 2) && !fits(clue) {
				return
			}
		}
		if i == len(cells) {
			visit(mines, count)
			return
		}
		decided[cells[i]] = true
		try(i+1, count)
		mines[cells[i]] = true
		try(i+1, count+1)
		mines[cells[i]], decided[cells[i]] = false, false
	}
	try(0, 0)
}

func coveredAround(p Position, clues []int) (touched, free []int) {
	for cell, n := range p.Cells {
		if n != Covered {
			continue
		}
		if slices.ContainsFunc(clues, func(clue int) bool { return p.Distance(clue, cell) <= 2 }) {
			touched = append(touched, cell)
		} else {
			free = append(free, cell)
		}
	}
	return touched, free
}

// naiveOdds counts the layouts in whole numbers. It returns nil if there are none.
func naiveOdds(p Position, clues []int) []*big.Rat {
	touched, free := coveredAround(p, clues)
	layouts := map[int]int64{}
	mined := map[[2]int]int64{}
	eachFit(p, clues, touched, func(mines []bool, count int) {
		layouts[count]++
		for _, cell := range touched {
			if mines[cell] {
				mined[[2]int{cell, count}]++
			}
		}
	})
	total, freeMines := new(big.Int), new(big.Int)
	cellMines := make([]big.Int, len(p.Cells))
	for count, ways := range layouts {
		rest := int64(p.Mines - count)
		if rest < 0 || rest > int64(len(free)) {
			continue
		}
		outside := new(big.Int).Binomial(int64(len(free)), rest)
		add := func(to *big.Int, times int64) { to.Add(to, new(big.Int).Mul(outside, big.NewInt(times))) }
		add(total, ways)
		add(freeMines, ways*rest)
		for _, cell := range touched {
			add(&cellMines[cell], mined[[2]int{cell, count}])
		}
	}
	if total.Sign() == 0 {
		return nil
	}
	odds := make([]*big.Rat, len(p.Cells))
	for _, cell := range touched {
		odds[cell] = new(big.Rat).SetFrac(&cellMines[cell], total)
	}
	if len(free) > 0 {
		share := new(big.Rat).SetFrac(freeMines, new(big.Int).Mul(total, big.NewInt(int64(len(free)))))
		for _, cell := range free {
			odds[cell] = share
		}
	}
	return odds
}

// naiveProves reports whether the clues, without the total, leave no mine in the cell.
func naiveProves(p Position, clues []int, cell int) bool {
	touched, _ := coveredAround(p, clues)
	proved := slices.Contains(touched, cell)
	if proved {
		eachFit(p, clues, touched, func(mines []bool, _ int) { proved = proved && !mines[cell] })
	}
	return proved
}

// naiveWins tries every cell in every situation, and returns how many layouts the best play wins after opening first.
func naiveWins(p Position, first int) (wins, layouts int) {
	var all []uint64
	touched, free := coveredAround(p, openCells(p))
	covered := slices.Concat(touched, free)
	eachFit(p, openCells(p), covered, func(mines []bool, count int) {
		if count == p.Mines {
			all = append(all, maskOf(covered, func(cell int) bool { return mines[cell] }))
		}
	})
	known := map[string]int{}
	var best func(set []uint64, opened uint64) int
	open := func(set []uint64, opened uint64, cell int) (wins int) {
		around := maskOf(neighbours(p, cell), func(int) bool { return true })
		var byNumber [9][]uint64
		for _, layout := range set {
			if n := bits.OnesCount64(layout & around); layout>>cell&1 == 0 {
				byNumber[n] = append(byNumber[n], layout)
			}
		}
		for _, subset := range byNumber {
			wins += best(subset, opened|1<<cell)
		}
		return wins
	}
	best = func(set []uint64, opened uint64) int {
		if len(set) <= 1 {
			return len(set)
		}
		key := fmt.Sprint(set, opened)
		if _, ok := known[key]; !ok {
			wins := 0
			for _, cell := range covered {
				if opened>>cell&1 == 0 {
					wins = max(wins, open(set, opened, cell))
				}
			}
			known[key] = wins
		}
		return known[key]
	}
	return open(all, 0, first), len(all)
}

func maskOf(cells []int, include func(int) bool) (mask uint64) {
	for _, cell := range cells {
		if include(cell) {
			mask |= 1 << cell
		}
	}
	return mask
}

// scattered opens a random share of the safe cells of a random layout.
func scattered(random *rand.Rand, width, height int, density, openShare float64) (Position, []bool) {
	p := Position{Width: width, Height: height, Cells: slices.Repeat([]int8{Covered}, width*height)}
	mines := make([]bool, len(p.Cells))
	for cell := range mines {
		if mines[cell] = random.Float64() < density; mines[cell] {
			p.Mines++
		}
	}
	for cell := range mines {
		if !mines[cell] && random.Float64() < openShare {
			p.Cells[cell] = number(p, mines, cell)
		}
	}
	return p, mines
}

func drawRandom(t *rapid.T) *rand.Rand {
	return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
}

func drawPosition(t *rapid.T, mostWidth, mostHeight int) Position {
	random := drawRandom(t)
	p, _ := scattered(random, 1+random.IntN(mostWidth), 1+random.IntN(mostHeight), 0.1+0.4*random.Float64(), 0.2+0.6*random.Float64())
	return p
}

// stuck plays a random layout, opening a safe cell for nothing whenever no rule
// applies, and calls visit at each such point until it returns false.
func stuck(random *rand.Rand, width, height, count int, pairs bool, visit func(Position) bool) {
	p := Position{Width: width, Height: height, Mines: count, Cells: slices.Repeat([]int8{Covered}, width*height)}
	order := random.Perm(len(p.Cells))
	mines := make([]bool, len(p.Cells))
	for _, cell := range order[:count] {
		mines[cell] = true
	}
	var g grid
	g.reset(width, height, count)
	open := func(cell int) {
		p.Cells[cell] = number(p, mines, cell)
		g.reveal(g.at(cell), int(p.Cells[cell]))
	}
	for _, cell := range order[count:] {
		if p.Cells[cell] != Covered {
			continue
		}
		if !visit(p) {
			return
		}
		for open(cell); ; {
			if g.updateSafeAndMineCells(); pairs {
				g.applySimpleRules()
			}
			safes := g.provedSafe
			if g.provedSafe = nil; len(safes) == 0 {
				break
			}
			for _, at := range safes {
				open(g.cell(at))
			}
		}
	}
}
