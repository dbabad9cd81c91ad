package autoplay

import (
	"context"

	"minesweeper/game"
)

// referee keeps the mines of one game, and moves them as its rule for guesses says.
type referee struct {
	layout *game.Layout
	rule   game.Guesses
	seed   uint64
	// game is nil where guesses are by luck, as the mines then stay.
	game *game.Game
}

func newReferee(layout *game.Layout, rule game.Guesses, seed uint64) referee {
	r := referee{layout: layout, rule: rule, seed: seed}
	if rule != game.ByLuck {
		r.game = game.NewOn(layout)
	}
	return r
}

// open returns the mines as they lie once a cell is opened.
func (r referee) open(ctx context.Context, cell int) (*game.Layout, error) {
	if r.game == nil {
		return r.layout, nil
	}
	move := game.Move{Action: game.Open, Cell: cell}
	if gamble, inDoubt := r.game.Gamble(move); inDoubt {
		ruling, err := gamble.Rule(ctx, r.rule, r.seed)
		if ruling.Layout != nil {
			err = r.game.MoveMines(ruling.Layout)
		}
		if err != nil {
			return nil, err
		}
	}
	r.game.Apply(move)
	return r.game.Layout(), nil
}
