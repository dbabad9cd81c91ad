package game

// Rebuild returns a new game on a layout, with the moves made.
func Rebuild(layout *Layout, moves []Move) *Game {
	return applyAll(NewOn(layout), moves)
}

// RebuildUndealt is [Rebuild] for a game that has no mines yet, and so only marks. The error is a [*SizeError].
func RebuildUndealt(size Size, moves []Move) (*Game, error) {
	g, err := New(size)
	if err != nil {
		return nil, err
	}
	return applyAll(g, moves), nil
}

func applyAll(g *Game, moves []Move) *Game {
	g.moves, g.turns = make([]Move, 0, len(moves)), make([]turn, 0, len(moves))
	for _, move := range moves {
		g.Apply(move)
	}
	return g
}
