package solver

import (
	"math/bits"
	"slices"

	"minesweeper/game/logic"
)

// Pattern is the name that players give to a way of reasoning. The figures in a name are needs.
type Pattern string

const (
	// Single is a number that needs all its covered cells, or none.
	Single Pattern = "single"
	// OneOne is a number whose mines all lie in cells that another touches, and satisfy that one.
	OneOne Pattern = "1-1"
	// OneTwo is a number that needs more than the cells it shares with another may hold.
	OneTwo Pattern = "1-2"
	// OneTwoOne is those three along a straight wall. The mines face the 1s.
	OneTwoOne Pattern = "1-2-1"
	// OneTwoTwoOne is those four along a straight wall. The mines face the 2s.
	OneTwoTwoOne Pattern = "1-2-2-1"
	// Reduction is one of the four above, once known mines are taken off the numbers.
	Reduction Pattern = "reduction"
	// Chain is three or four numbers, which pass a count from one to the next.
	Chain Pattern = "chain"
	// LongChain is more numbers than that.
	LongChain Pattern = "long chain"
	// Counting needs the mine total.
	Counting Pattern = "counting"
)

// Patterns returns every pattern, the easiest first.
func Patterns() []Pattern {
	return []Pattern{Single, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction, Chain, LongChain, Counting}
}

func patternByLength(step logic.Step) Pattern {
	switch {
	case step.UsesTotal:
		return Counting
	case step.Level() == 1:
		return Single
	case step.Level() < TopLevel:
		return Chain
	}
	return LongChain
}

// namePair sets the pattern of a step of two numbers. The grid has the steps before it settled.
func (f *stepFinder) namePair(step *Deduction) {
	lesser, greater := f.at(step.Clues[0]), f.at(step.Clues[1])
	if f.sites[lesser].need > f.sites[greater].need {
		lesser, greater = greater, lesser
	}
	step.Shape, step.Outline = OneTwo, slices.Clone(step.Clues)
	if f.sites[lesser].need == f.sites[greater].need {
		step.Shape = OneOne
	} else if wall := f.wallFrom(lesser, greater); wall != nil {
		step.Shape, step.Outline = OneTwoOne, f.cells(wall)
		if len(wall) == 4 {
			step.Shape = OneTwoTwoOne
		}
	}
	step.Pattern = step.Shape
	if slices.ContainsFunc(step.Outline, func(cell int) bool { return f.sites[f.at(cell)].need != f.position.Cells[cell] }) {
		step.Pattern = Reduction
	}
}

// wallFrom returns the numbers of a 1-2-1 or a 1-2-2-1 that begins with the given two, or nil.
func (g *grid) wallFrom(one, two int32) []int32 {
	const above, below, left, right = 0b00000111, 0b11100000, 0b00101001, 0b10010100
	stride, side := two-one, g.sites[two].unknowns
	alongRow := (stride == 1 || stride == -1) && (side == above || side == below)
	alongColumn := (int(stride) == g.stride || int(stride) == -g.stride) && (side == left || side == right)
	if g.sites[one].need != 1 || g.sites[two].need != 2 || !alongRow && !alongColumn {
		return nil
	}
	wall, last := []int32{one, two}, two+stride
	if g.sites[last].need == 2 && g.sites[last].unknowns == side {
		wall, last = append(wall, last), last+stride
	}
	if g.sites[last].need != 1 || bits.OnesCount8(g.sites[last].unknowns&side) < 2 {
		return nil
	}
	return append(wall, last)
}
