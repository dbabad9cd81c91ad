package replay

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats"
)

// routePace is the time from one click of a route to the next: slow enough to follow.
const routePace = 400 * time.Millisecond

// OfRoute makes a recording of moves that have no times, such as the fewest clicks.
// They come at an even pace, and a pointer glides from each to the next.
func OfRoute(layout *game.Layout, moves []game.Move) *formats.Recording {
	// A huge board's route gets a jerkier pointer, and not a path of millions of points.
	const smoothSteps, mostPoints = 25, 500_000
	steps := max(min(smoothSteps, mostPoints/max(len(moves), 1)), 1)

	r := &formats.Recording{Game: game.NewOn(layout), Aids: formats.AidsUsed}
	for _, move := range moves {
		row, column := layout.Size().RowColumn(move.Cell)
		target := game.Point{X: float32(column) + 0.5, Y: float32(row) + 0.5}
		if r.Game.Status() == game.Ready {
			r.Path = []game.Point{target}
		} else {
			r.Time += routePace
			target.At = r.Time
			r.Path = glide(r.Path, target, steps)
		}
		move.At = r.Time
		r.Game.Apply(move)
	}
	return r
}

// glide adds a straight line to a path. It starts and stops gently, as a hand does.
func glide(path []game.Point, to game.Point, steps int) []game.Point {
	from := path[len(path)-1]
	for step := 1; step < steps; step++ {
		elapsed := float32(step) / float32(steps)
		gone := elapsed * elapsed * (3 - 2*elapsed)
		at := from.At + (to.At-from.At)*time.Duration(step)/time.Duration(steps)
		path = append(path, game.Point{At: at, X: from.X + (to.X-from.X)*gone, Y: from.Y + (to.Y-from.Y)*gone})
	}
	return append(path, to)
}
