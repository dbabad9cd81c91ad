package game

import (
	"slices"

	"minesweeper/game/solver"
)

// Position is the numbers that a player sees, and the flags. A flag may be wrong.
type Position struct {
	solver.Position
	Flags []bool
}

// CoveredPosition returns a position with no open cell and no flag.
func CoveredPosition(size Size) *Position {
	cells := slices.Repeat([]int8{solver.Covered}, size.Cells())
	return &Position{
		Position: solver.Position{Width: size.Width, Height: size.Height, Mines: size.Mines, Cells: cells},
		Flags:    make([]bool, len(cells)),
	}
}

// Visible returns what the game shows, less anything that only its end reveals.
func (g *Game) Visible() *Position {
	p := &Position{Position: g.Position(), Flags: make([]bool, g.Size().Cells())}
	for cell, tile := range g.tiles {
		p.Flags[cell] = tile == Flagged
	}
	return p
}

// Rows returns the position as the rows of a .mine file: 0 to 8, H for a covered cell and F for a flag.
func (p *Position) Rows() []string {
	signs := make([]byte, len(p.Cells))
	for cell, number := range p.Cells {
		switch {
		case number != solver.Covered:
			signs[cell] = '0' + byte(number)
		case p.Flags[cell]:
			signs[cell] = 'F'
		default:
			signs[cell] = 'H'
		}
	}
	var rows []string
	for row := range slices.Chunk(signs, p.Width) {
		rows = append(rows, string(row))
	}
	return rows
}

// Moves returns moves that bring a new game to the position.
func (p *Position) Moves() (moves []Move) {
	for cell, number := range p.Cells {
		switch {
		case number != solver.Covered:
			moves = append(moves, Move{Action: Open, Cell: cell})
		case p.Flags[cell]:
			moves = append(moves, Move{Action: Flag, Cell: cell})
		}
	}
	return moves
}
