package logic

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"minesweeper/internal/dev/proptest"
)

func init() { proptest.Seed(600) }

// problem is random clues that a layout fits. A clue's ID is its index. Layouts and sets of cells have a bit for each cell.
type problem struct {
	cells  int
	layout uint
	clues  []Clue
}

func drawProblem(t *rapid.T) problem {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	p := problem{cells: 4 + random.IntN(8)}
	p.layout = random.UintN(1 << p.cells)
	widest, ranges := 3+random.IntN(p.cells-2), random.IntN(3)
	for range 30 {
		c := Clue{ID: len(p.clues), Cells: random.Perm(p.cells)[:1+random.IntN(widest)]}
		mines := countIn(p.layout, c.Cells)
		c.Fewest, c.Most = mines, mines
		if random.IntN(3) < ranges {
			c.Fewest, c.Most = mines-random.IntN(min(mines, 2)+1), mines+random.IntN(2)
		}
		// Most clues that speak alone are left out, or few problems would be hard.
		if len(p.clues) < p.cells*3/4 && (c.Most > 0 && c.Fewest < len(c.Cells) || random.IntN(20) == 0) {
			p.clues = append(p.clues, c)
		}
	}
	return p
}

func countIn(layout uint, cells []int) (mines int) {
	for _, cell := range cells {
		mines += int(layout >> cell & 1)
	}
	return mines
}

func setOf(cells ...[]int) (set uint) {
	for _, cell := range slices.Concat(cells...) {
		set |= 1 << cell
	}
	return set
}

func (p problem) total() Total { return Total{bits.OnesCount(p.layout), p.cells} }

func (p problem) allClues() (ids []int) {
	for id := range p.clues {
		ids = append(ids, id)
	}
	return ids
}

func (p problem) fits(layout uint, clues []int) bool {
	return !slices.ContainsFunc(clues, func(id int) bool {
		mines := countIn(layout, p.clues[id].Cells)
		return mines < p.clues[id].Fewest || mines > p.clues[id].Most
	})
}

// forced tries every layout that has the known cells right, and returns the other cells that never vary.
func (p problem) forced(known uint, clues []int, usesTotal bool) uint {
	same := (1<<p.cells - 1) &^ known
	for layout := uint(0); layout < 1<<p.cells && same != 0; layout++ {
		differs := layout ^ p.layout
		if differs&known == 0 && differs&same != 0 && (!usesTotal || bits.OnesCount(layout) == p.total().Mines) && p.fits(layout, clues) {
			same &^= differs
		}
	}
	return same
}

// forcedByAny is what all the sets of so many clues prove, linked or not.
func (p problem) forcedByAny(known uint, size int) (cells uint) {
	for chosen := range uint(1) << len(p.clues) {
		if bits.OnesCount(chosen) == size {
			cells |= p.forced(known, slices.DeleteFunc(p.allClues(), func(id int) bool { return chosen>>id&1 == 0 }), false)
		}
	}
	return cells
}

func (p problem) level() int {
	level, known := 1, uint(0)
	for size := 1; size < TopLevel; size++ {
		level = max(level, size)
		found := p.forcedByAny(known, size)
		if found&^p.layout != 0 {
			return level
		}
		if found != 0 {
			known, size = known|found, 0
		}
	}
	return TopLevel
}
