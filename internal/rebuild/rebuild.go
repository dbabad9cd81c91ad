// Package rebuild makes a game of its layout and its moves.
package rebuild

import "minesweeper/game"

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

func apply(g *game.Game, moves []game.Move) *game.Game {
	for _, move := range moves {
		g.Apply(move)
	}
	return g
}
