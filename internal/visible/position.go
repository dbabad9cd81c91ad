// Package visible holds what a player sees of a board.
package visible

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// Position is the numbers that a player sees, and the flags. A flag may be wrong.
type Position struct {
	solver.Position
	Flags []bool
}

// Covered returns a position with no open cell and no flag.
func Covered(size game.Size) *Position {
	cells := slices.Repeat([]int8{solver.Covered}, size.Cells())
	return &Position{
		Position: solver.Position{Width: size.Width, Height: size.Height, Mines: size.Mines, Cells: cells},
		Flags:    make([]bool, len(cells)),
	}
}

// Of returns what a game shows, less anything that only its end reveals.
func Of(g *game.Game) *Position {
	p := &Position{Position: g.Position(), Flags: make([]bool, g.Size().Cells())}
	for cell := range p.Flags {
		tile := g.Tile(cell)
		p.Flags[cell] = tile == game.Flagged || tile == game.FlaggedMine || tile == game.WrongFlag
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
