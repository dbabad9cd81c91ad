// Package route finds the fewest clicks that clear a board whose mines are known.
//
// A route is settled by which numbers it chords. Call two chorded numbers linked if they
// are neighbours or lie on the shore of one opening, and call a linked group a chain.
// One left click, its seed, starts a whole chain, since each chord uncovers the next. So
//
//	clicks = chords + flags + seeds + leftovers
//
// where the flags are the mines beside any chord, and the leftovers are the units of 3BV
// that no chain opens. An expert board has some 300 numbers, too many to try every choice.
// About a third go at once, because a look at their neighbours shows that plain clicks or
// another chord always do as well (narrow.go). The rest are the candidates.
//
// The sweep decides the candidates one by one, from one end of the board to the other
// (sweep.go). What has been decided bears on what has not only along a thin frontier
// (frontier.go): which mines there are flagged, which units are open, and where each chain
// can go on. A plan records just that, and its clicks so far (plan.go). Each candidate
// splits every plan in two, one that chords it and one that does not.
//
// What keeps the plans few is that a lead in clicks can be spent. A plan that is three clicks
// ahead of another, and lacks only two of its flags and one of its open cells, could buy
// those and be no worse off, whatever comes later. So the other is dropped (prune.go). Some
// tens of plans are left at a typical step, and after the last only one, which is the best.
// Its chords are then put in an order that can be played (play.go).
//
// Plans multiply with the length of the frontier, so a board with two long sides is too hard.
// It is then swept a tile at a time (tiles.go), and what the work does not stretch to is
// played greedily, as the players' ZiNi estimate does (greedy.go).
package route

import (
	"context"
	"errors"

	"minesweeper/game"
)

// DefaultLimit is ample for an expert board, and lasts a few seconds on a board that is too hard.
const DefaultLimit = 2_000_000_000

// Route is a way to clear a board.
type Route struct {
	// Moves open, flag and chord, and each changes the board. They have no times.
	Moves []game.Move
	// Exact is whether it is proved that no route is shorter.
	Exact bool
}

// Fewest returns the shortest route that clears a layout. If that takes more work than limit,
// it spends up to as much again on a good route. The same arguments always give the same route.
// It fails only if the context ends. Progress hears what share of the work that it may do is spent, and 1 at the end.
func Fewest(ctx context.Context, layout *game.Layout, limit int, progress func(share float64)) (best Route, err error) {
	b, tried := newBoard(layout), 0.0
	chords, err := bestChords(b, b.bounds(), newBudget(ctx, limit, func(share float64) {
		tried = share / 2
		progress(tried)
	}))
	if err == nil {
		best = Route{Moves: play(b, chords), Exact: true}
	} else if errors.Is(err, errTooHard) {
		best, err = estimate(b, newBudget(ctx, limit, func(share float64) { progress(tried + (1-tried)*share) }))
	}
	if err == nil {
		progress(1)
	}
	return best, err
}

// estimate returns the shorter of two routes: one found tile by tile, and one found greedily.
func estimate(b *board, work *budget) (Route, error) {
	tiled, err := tiledChords(b, work)
	if err != nil {
		return Route{}, err
	}
	greedy, err := greedyChords(work.ctx, b)
	if err != nil {
		return Route{}, err
	}
	moves := play(b, tiled)
	if other := play(b, greedy); len(other) < len(moves) {
		moves = other
	}
	return Route{Moves: moves}, nil
}
