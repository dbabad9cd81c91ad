package mode

import (
	"minesweeper/game"
	"minesweeper/game/solver"
)

// CouldBeFrom reports whether solving a position could give away something of a game or a puzzle.
func CouldBeFrom(p solver.Position, g *game.Game) bool {
	const beyondChance = 8 // Fewer numbers than this may well fit a board that they are not from.
	layout := g.Layout()
	if layout.Size().Width != p.Width || layout.Size().Height != p.Height {
		return false
	}
	open, agreeing := 0, 0
	for cell, number := range p.Cells {
		if number == solver.Covered {
			continue
		}
		open++
		if !layout.IsMine(cell) && layout.Number(cell) == int(number) {
			agreeing++
		}
	}
	enough := beyondChance
	if opened := g.Score(); opened > 0 {
		enough = min(opened, enough)
	}
	return agreeing >= enough && agreeing*10 >= open*9 // One changed number must not hide it.
}
