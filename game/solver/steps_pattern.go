package solver

import (
	"math/bits"
	"slices"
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

// nameStep sets the pattern of a step that a team takes, given what has been told before it.
func (t *stepFinder) nameStep(step *Deduction, team *team) {
	switch {
	case team.size == 1:
		step.Pattern = Single
		return
	case team.size > 2:
		step.Pattern = Chain
		return
	}
	lesser, greater := team.members[0], team.members[1]
	if lesser.need > greater.need {
		lesser, greater = greater, lesser
	}
	step.Shape, step.Outline = OneTwo, slices.Clone(step.Clues)
	if lesser.need == greater.need {
		step.Shape = OneOne
	} else if wall := t.wallFrom(lesser, greater); wall != nil {
		step.Shape, step.Outline = OneTwoOne, t.cells(wall)
		if len(wall) == 4 {
			step.Shape = OneTwoTwoOne
		}
	}
	step.Pattern = step.Shape
	for _, cell := range step.Outline {
		if t.asTold(t.at(cell)).need != t.position.Cells[cell] {
			step.Pattern = Reduction
		}
	}
}

// wallFrom returns the numbers of a 1-2-1 or a 1-2-2-1 that begins with the given two, or nil.
func (t *stepFinder) wallFrom(one, two member) []int32 {
	const above, below, left, right = 0b00000111, 0b11100000, 0b00101001, 0b10010100
	stride, side := two.at-one.at, two.unknowns
	alongRow := (stride == 1 || stride == -1) && (side == above || side == below)
	alongColumn := (int(stride) == t.stride || int(stride) == -t.stride) && (side == left || side == right)
	if one.need != 1 || two.need != 2 || !alongRow && !alongColumn {
		return nil
	}
	wall := []int32{one.at, two.at}
	last := t.asTold(two.at + stride)
	if last.need == 2 && last.unknowns == side {
		wall = append(wall, last.at)
		last = t.asTold(last.at + stride)
	}
	if last.need != 1 || bits.OnesCount8(last.unknowns&side) < 2 {
		return nil
	}
	return append(wall, last.at)
}
