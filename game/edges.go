package game

import (
	"math/bits"

	"minesweeper/game/solver"
)

// Edges is a set of a board's sides.
type Edges uint8

// The four sides, and the set of them all.
const (
	TopEdge Edges = 1 << iota
	BottomEdge
	LeftEdge
	RightEdge
	AllEdges = TopEdge | BottomEdge | LeftEdge | RightEdge
)

// Names returns those of "top", "bottom", "left" and "right" that are in the set.
func (e Edges) Names() []string {
	names := []string{}
	for i, name := range [...]string{"top", "bottom", "left", "right"} {
		if e&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Lines is 1 if an edge is in the set, or else 0.
func (e Edges) Lines(edge Edges) int { return bits.OnesCount8(uint8(e & edge)) }

// Widened returns the size with one more line beyond each of some edges. That is all that the numbers
// of a part can see of the rest of its board. The mine total is then unknown.
func (s Size) Widened(cut Edges) Size {
	if cut == 0 {
		return s
	}
	return Size{s.Width + cut.Lines(LeftEdge) + cut.Lines(RightEdge), s.Height + cut.Lines(TopEdge) + cut.Lines(BottomEdge), solver.UnknownMines}
}

// WidenedCell returns a cell's index in the widened size.
func (s Size) WidenedCell(cut Edges, cell int) int {
	row, column := s.RowColumn(cell)
	return s.Widened(cut).Cell(row+cut.Lines(TopEdge), column+cut.Lines(LeftEdge))
}

// Widened returns the position with a line of covered cells beyond each of some edges.
func (p *Position) Widened(cut Edges) *Position {
	if cut == 0 {
		return p
	}
	size := SizeOf(p.Position)
	wide := CoveredPosition(size.Widened(cut))
	for cell, number := range p.Cells {
		to := size.WidenedCell(cut, cell)
		wide.Cells[to], wide.Flags[to] = number, p.Flags[cell]
	}
	return wide
}
