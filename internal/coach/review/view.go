package review

import (
	"math/rand/v2"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// view follows what a player could know, at a cost that grows with the cells that change.
// It reads the layout only to count quickly: all that it concludes follows from the open numbers.
type view struct {
	game   *game.Game
	layout *game.Layout
	size   game.Size

	// tiles are the game's, but for the move that ended it, which can only be undone.
	tiles []game.Tile
	// opened are the open cells, in order, and fingerprint is a hash of that set.
	opened      []int
	fingerprint uint64
	// safeAround counts the covered safe neighbours of each open cell. It is 0 or less for a covered one.
	safeAround []int8
	// changed has a cell near each number that proves a safe cell by itself.
	changed []int
	// reasoners go from steps of two numbers to steps of four.
	reasoners [solver.TopLevel - 2]reasoner
	// isKnown marks the mines that earlier moves rested on.
	isKnown []bool
	// unseenMine is an index into mines, of the one to look at first.
	mines      []int
	unseenMine int
	workLeft   int
}

func newView(layout *game.Layout) *view {
	size := layout.Size()
	v := &view{
		game: game.NewOn(layout), layout: layout, size: size,
		tiles: slices.Repeat([]game.Tile{game.Covered}, size.Cells()), safeAround: make([]int8, size.Cells()),
		isKnown: make([]bool, size.Cells()), mines: layout.Mines(),
	}
	for i := range v.reasoners {
		v.reasoners[i].level = i + 2
	}
	return v
}

func (v *view) apply(m game.Move) {
	undone, _ := v.game.LastMove()
	if !v.game.Apply(m) || v.game.Status().Over() {
		return
	}
	if m.Action == game.Undo {
		clear(v.isKnown)
		v.copyChangesAround(undone.Cell)
		v.opened = v.opened[:v.game.Score()]
		for i := range v.reasoners {
			v.reasoners[i].forgetBeyond(len(v.opened))
		}
		return
	}
	made, _ := v.game.LastMove()
	v.copyChangesAround(made.Cell)
}

// copyChangesAround finds all that a move changed, as each such cell is the move's own, or touches that or another.
func (v *view) copyChangesAround(start int) {
	next := len(v.changed)
	v.changed = append(v.changed, start)
	v.copyTile(start)
	var buffer [8]int
	for ; next < len(v.changed); next++ {
		for _, cell := range v.size.Neighbours(v.changed[next], &buffer) {
			if v.tiles[cell] != v.game.Tile(cell) {
				v.changed = append(v.changed, cell)
				v.copyTile(cell)
			}
		}
	}
}

func (v *view) copyTile(cell int) {
	wasOpen := v.isOpen(cell)
	v.tiles[cell] = v.game.Tile(cell)
	if v.isOpen(cell) == wasOpen {
		return
	}
	v.fingerprint ^= rand.NewPCG(uint64(cell), 1).Uint64()
	change := int8(1)
	if !wasOpen {
		change = -1
		v.opened = append(v.opened, cell)
	}
	neighbours := v.size.Neighbours(cell, new([8]int))
	// A cell's own safe neighbours are added when it opens, so that a covered board needs no setting up.
	v.safeAround[cell] -= change * int8(len(neighbours)-v.layout.Number(cell))
	for _, neighbour := range neighbours {
		v.safeAround[neighbour] += change
	}
}

func (v *view) isOpen(cell int) bool { return v.tiles[cell].IsNumber() }

// isSettled reports whether steps of up to four numbers prove a cell safe, or a mine.
func (v *view) isSettled(cell int) bool {
	for i := range v.reasoners {
		if v.reasoner(i).hasSettled(cell) {
			return true
		}
	}
	return false
}

// reasoner brings one up to date. Until it is asked for, it costs nothing.
func (v *view) reasoner(i int) *reasoner {
	v.reasoners[i].catchUp(v.layout, v.opened)
	return &v.reasoners[i]
}
