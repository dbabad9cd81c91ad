package game

import "slices"

// Tile is what a cell shows. The values 0 to 8 are open cells with that number.
type Tile uint8

// The last four appear only when a game is over.
const (
	Covered Tile = iota + 9
	Questioned
	Flagged
	ExplodedMine
	Mine
	FlaggedMine
	WrongFlag
)

// IsNumber reports whether the tile is an open safe cell.
func (t Tile) IsNumber() bool { return t < Covered }

func (t Tile) isOpen() bool { return t.IsNumber() || t == ExplodedMine }

// CanOpen is true of a covered cell with no flag.
func (t Tile) CanOpen() bool { return t == Covered || t == Questioned }

// HasFlag is also true of a flag that the game's end has drawn over.
func (t Tile) HasFlag() bool { return t == Flagged || t == FlaggedMine || t == WrongFlag }

// Tile returns what a cell shows. It panics if the cell is off the board.
func (g *Game) Tile(cell int) Tile {
	if g.status.Over() {
		return openAllMines(g.tiles[cell], g.layout.IsMine(cell))
	}
	return g.tiles[cell]
}

// openAllMines is how the end of a game changes a tile.
func openAllMines(tile Tile, isMine bool) Tile {
	switch {
	case tile == Flagged && isMine:
		return FlaggedMine
	case tile == Flagged:
		return WrongFlag
	case tile.CanOpen() && isMine:
		return Mine
	}
	return tile
}

// CoveredAround returns a cell's neighbours that are not open, flagged ones too.
func (g *Game) CoveredAround(cell int) []int {
	return slices.DeleteFunc(g.size.Neighbours(cell, new([8]int)), func(beside int) bool { return g.Tile(beside).IsNumber() })
}
