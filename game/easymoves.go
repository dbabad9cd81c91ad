package game

import (
	"context"
	"slices"

	"minesweeper/game/solver"
)

// EasyMoves are the cells that single numbers prove, each list in row order.
type EasyMoves struct {
	// Flag is the mines that have no flag, and Open the safe cells that have none.
	Flag, Open []int
}

// InOrder returns the flags to set, and then the cells to open.
func (m EasyMoves) InOrder() (moves []Move) {
	for _, cell := range m.Flag {
		moves = append(moves, Move{Action: Flag, Cell: cell})
	}
	for _, cell := range m.Open {
		moves = append(moves, Move{Action: Open, Cell: cell})
	}
	return moves
}

// FindEasyMoves returns all that single numbers prove with nothing more opened. Call it again after opening.
// Flags may be nil. One counts as a mine only if the solver proves it so, by any reasoning.
// Some layout must fit the position. FindEasyMoves fails as [solver.FindCertain] does.
func FindEasyMoves(ctx context.Context, p solver.Position, flags []bool) (EasyMoves, error) {
	b := easyBoard{size: Size{Width: p.Width, Height: p.Height}, numbers: p.Cells, states: make([]cellState, len(p.Cells))}
	for cell := range p.Cells {
		b.followFrom(cell)
	}
	if b.hasUnprovedFlag(flags) {
		certain, err := solver.FindCertain(ctx, p, solver.DefaultLimit)
		if err != nil {
			return EasyMoves{}, err
		}
		for _, cell := range certain.Mines {
			if flags[cell] && b.states[cell] == unknown {
				b.settle(cell, mine)
			}
		}
		b.follow()
	}
	return b.moves(flags), nil
}

type cellState uint8

const (
	unknown cellState = iota
	safe
	mine
)

type easyBoard struct {
	size    Size
	numbers []int8
	// states is of the covered cells.
	states []cellState
	// waiting is the numbers to look at.
	waiting []int
}

func (b *easyBoard) isOpen(cell int) bool { return b.numbers[cell] != solver.Covered }

func (b *easyBoard) followFrom(cell int) {
	if b.isOpen(cell) {
		b.waiting = append(b.waiting, cell)
		b.follow()
	}
}

// follow applies the rule until no number is waiting.
func (b *easyBoard) follow() {
	var buffer [8]int
	for len(b.waiting) > 0 {
		number := b.waiting[len(b.waiting)-1]
		b.waiting = b.waiting[:len(b.waiting)-1]
		need, unknowns := int(b.numbers[number]), b.size.Neighbours(number, &buffer)
		unknowns = slices.DeleteFunc(unknowns, func(cell int) bool {
			if b.states[cell] == mine {
				need--
			}
			return b.isOpen(cell) || b.states[cell] != unknown
		})
		for _, cell := range unknowns {
			switch need {
			case 0:
				b.settle(cell, safe)
			case len(unknowns):
				b.settle(cell, mine)
			}
		}
	}
}

func (b *easyBoard) settle(cell int, to cellState) {
	b.states[cell] = to
	for _, neighbour := range b.size.Neighbours(cell, new([8]int)) {
		if b.isOpen(neighbour) {
			b.waiting = append(b.waiting, neighbour)
		}
	}
}

func (b *easyBoard) hasUnprovedFlag(flags []bool) bool {
	for cell, flagged := range flags {
		if flagged && b.states[cell] == unknown {
			return true
		}
	}
	return false
}

func (b *easyBoard) moves(flags []bool) (m EasyMoves) {
	for cell, state := range b.states {
		switch flagged := flags != nil && flags[cell]; {
		case state == mine && !flagged:
			m.Flag = append(m.Flag, cell)
		case state == safe && !flagged:
			m.Open = append(m.Open, cell)
		}
	}
	return m
}
