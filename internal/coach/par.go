package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// parSize has no more cells than a cellSet has bits.
var parSize = game.Size{Width: 7, Height: 5, Mines: 8}

// NewParTask returns a position in which single numbers prove every covered cell, so that nothing is hidden, and
// in which neither clicking every cell nor flagging every mine is the best way. It fails only if the context ends.
func NewParTask(ctx context.Context, seed uint64) (Task, error) {
	const fewestCells = 6
	for random := rand.New(rand.NewPCG(seed, 0)); ctx.Err() == nil; {
		layout, _ := game.NewLayout(parSize.Width, parSize.Height, random.Perm(parSize.Cells())[:parSize.Mines])
		position := coverProvable(ctx, layout, random)
		if position == nil {
			continue
		}
		task := newTask(Par, "speed.par.prompt", layout, position.Moves())
		g := task.Game()
		task.Way = fewestClicks(g)
		has := func(action game.Action) bool {
			return slices.ContainsFunc(task.Way, func(m game.Move) bool { return m.Action == action })
		}
		if cells := parSize.Cells() - parSize.Mines - g.Score(); cells >= fewestCells && len(task.Way) <= cells-2 && has(game.Flag) && has(game.Open) {
			return task, nil
		}
	}
	return Task{}, ctx.Err()
}

// coverProvable covers safe cells of an open board for as long as single numbers prove all that is covered, and flags a few mines.
// It covers none that an opening would uncover, and is nil if the open board does not show its own mines.
func coverProvable(ctx context.Context, layout *game.Layout, random *rand.Rand) *game.Position {
	const mostCells, flags = 10, 2
	p, covered := game.CoveredPosition(parSize), parSize.Mines
	for cell := range p.Cells {
		if !layout.IsMine(cell) {
			p.Cells[cell] = int8(layout.Number(cell))
		}
	}
	var tracker solver.Tracker
	isAllProved := func() bool {
		_ = tracker.Load(ctx, p.Position, nil) // It needs the solver only for flags, and so cannot fail.
		mines, safe := tracker.TakeEasy()
		return len(mines)+len(safe) == covered
	}
	if !isAllProved() {
		return nil
	}
	isZero := func(cell int) bool { return !layout.IsMine(cell) && layout.Number(cell) == 0 }
	for _, cell := range random.Perm(parSize.Cells()) {
		if covered == parSize.Mines+mostCells || layout.IsMine(cell) || isZero(cell) || slices.ContainsFunc(parSize.Neighbours(cell, new([8]int)), isZero) {
			continue
		}
		if p.Cells[cell], covered = solver.Covered, covered+1; !isAllProved() {
			p.Cells[cell], covered = int8(layout.Number(cell)), covered-1
		}
	}
	for _, i := range random.Perm(parSize.Mines)[:flags] {
		p.Flags[layout.Mines()[i]] = true
	}
	return p
}

// fewestClicks tries every set of chords on the numbers that are open, and returns the flags, the chords and the plain clicks of the best.
func fewestClicks(g *game.Game) []game.Move {
	type way struct{ flags, chords, opens cellSet }
	var all cellSet
	var chords []way
	for cell := range parSize.Cells() {
		if !g.Tile(cell).IsNumber() {
			if !g.Layout().IsMine(cell) {
				all |= only(cell)
			}
			continue
		}
		chord := way{chords: only(cell)}
		for _, beside := range parSize.Neighbours(cell, new([8]int)) {
			switch {
			case g.Tile(beside) != game.Covered:
			case g.Layout().IsMine(beside):
				chord.flags |= only(beside)
			default:
				chord.opens |= only(beside)
			}
		}
		chords = append(chords, chord)
	}
	clicks := func(w way) int { return w.flags.count() + w.chords.count() + w.opens.count() }
	var best func(w way, rest []way) way
	best = func(w way, rest []way) way {
		found := w
		for i, chord := range rest {
			if (chord.opens & w.opens).count() < 2 { // One cell is opened as cheaply by itself.
				continue
			}
			if other := best(way{w.flags | chord.flags, w.chords | chord.chords, w.opens &^ chord.opens}, rest[i+1:]); clicks(other) < clicks(found) {
				found = other
			}
		}
		return found
	}
	w := best(way{opens: all}, chords)
	return slices.Concat(w.flags.moves(game.Flag), w.chords.moves(game.Chord), w.opens.moves(game.Open))
}
