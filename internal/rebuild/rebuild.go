// Package rebuild makes a game of its layout and its moves.
package rebuild

import (
	"slices"

	"minesweeper/game"
)

// Game returns a new game on a layout, with the moves made.
func Game(layout *game.Layout, moves []game.Move) *game.Game {
	return apply(game.NewOn(layout), moves)
}

// Undealt is [Game] for a game that has no mines yet, and so only marks. The error is a [*game.SizeError].
func Undealt(size game.Size, moves []game.Move) (*game.Game, error) {
	g, err := game.New(size)
	if err != nil {
		return nil, err
	}
	return apply(g, moves), nil
}

// PathFromStart begins a pointer's path at the cell that started the clock, unless it begins there already.
func PathFromStart(size game.Size, moves []game.Move, path []game.Point) []game.Point {
	if len(path) == 0 || path[0].At == 0 {
		return path
	}
	start := game.Outside
	for _, move := range moves {
		if move.At == 0 && move.Action == game.Open {
			start = move.Cell
		}
	}
	if start == game.Outside || path[0].Cell(size) == start {
		return path
	}
	row, column := size.RowColumn(start)
	return slices.Concat([]game.Point{{X: float32(column) + 0.5, Y: float32(row) + 0.5}}, path)
}

func apply(g *game.Game, moves []game.Move) *game.Game {
	for _, move := range moves {
		g.Apply(move)
	}
	return g
}
