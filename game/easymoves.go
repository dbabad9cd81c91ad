package game

import (
	"context"

	"minesweeper/game/solver"
)

// EasyPlay finds the moves that single numbers prove, round after round, at the cost of what has opened
// meanwhile. It is of no more use after an undo.
type EasyPlay struct {
	start   *Position
	tracker solver.Tracker
	// seen is how many of the game's changes the tracker knows.
	seen int
}

// EasyPlay starts from the game as it stands. Call [EasyPlay.Prepare] next.
func (g *Game) EasyPlay() *EasyPlay { return &EasyPlay{start: g.Visible(), seen: len(g.changes)} }

// Prepare does the slow part, on any goroutine. It finds which flags the solver proves, as only those count as mines.
func (e *EasyPlay) Prepare(ctx context.Context) error {
	return e.tracker.Load(ctx, e.start.Position, e.start.Flags)
}

// Next returns the flags to set and then the cells to open, each in row order. It gives a cell once, and none that has a flag.
func (e *EasyPlay) Next(g *Game) (moves []Move) {
	for _, c := range g.changes[e.seen:] {
		if tile := g.tiles[c.cell()]; tile.IsNumber() {
			e.tracker.Reveal(c.cell(), int(tile))
		}
	}
	e.seen = len(g.changes)
	add := func(action Action, cells []int) {
		for _, cell := range cells {
			if g.tiles[cell].CanOpen() {
				moves = append(moves, Move{Action: action, Cell: cell})
			}
		}
	}
	mines, safe := e.tracker.TakeEasy()
	add(Flag, mines)
	add(Open, safe)
	return moves
}
