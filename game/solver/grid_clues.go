package solver

import (
	"context"
	"math/bits"

	"minesweeper/game/logic"
)

// explanationLimit bounds the work of finding steps, once it is known what is certain.
const explanationLimit = 100_000_000

// clueAt returns a number as a clue, whose ID is its cell. Its cells are in the buffer.
func (g *grid) clueAt(at int32, buffer *[8]int) logic.Clue {
	rows := [8]int{-1, -1, -1, 0, 0, 1, 1, 1}
	s := g.sites[at]
	c := logic.Clue{ID: g.cell(at), Cells: buffer[:0], Fewest: int(s.need), Most: int(s.need)}
	for unknowns := s.unknowns; unknowns != 0; unknowns &= unknowns - 1 {
		direction := bits.TrailingZeros8(unknowns) & 7
		c.Cells = append(c.Cells, c.ID+int(g.around[direction])-rows[direction]*margin)
	}
	return c
}

// reasonerOf gives some numbers to the solver's reasoner, with the total if asked.
func (s *solver) reasonerOf(numbers []int32, withTotal bool) *logic.Reasoner {
	var buffer [8]int
	s.reasoner.Reset(s.engine.ctx, explanationLimit)
	for _, at := range numbers {
		s.reasoner.Add(s.clueAt(at, &buffer))
	}
	if withTotal {
		s.reasoner.SetTotal(logic.Total{Mines: s.minesLeft, Cells: s.unknownCells})
	}
	return &s.reasoner
}

// settleStep records what a step has proved.
func (g *grid) settleStep(step logic.Step) {
	for _, cell := range step.Mines {
		g.settle(g.at(cell), mine)
	}
	for _, cell := range step.Safe {
		g.settle(g.at(cell), safe)
	}
}

// impossible names the numbers behind a conflict.
func impossible(ctx context.Context, p Position, conflict Conflict, clash int32) error {
	err := &ImpossibleError{Conflict: conflict, Width: p.Width, Mines: p.Mines}
	if conflict == NumbersClash {
		s := borrow(ctx, p, 0)
		defer s.release()
		linked := s.linkedTo(clash, len(s.clues)+1)
		if err.Clues = s.reasonerOf(linked, false).Clash(s.cell(clash)); err.Clues == nil {
			err.Clues = s.cells(linked)
		}
	}
	return err
}
