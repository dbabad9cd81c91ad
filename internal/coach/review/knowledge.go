package review

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/game"
)

// knowledge follows what a player could know, at a cost that grows with the cells that change.
// It reads the layout only to count quickly: all that it concludes follows from the open numbers.
type knowledge struct {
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
	// rule is the game's, and waiting is nil until a large board needs it. It has been told of the first waited of the open cells.
	rule    game.Guesses
	waiting *game.Waiting
	waited  int
	pairs   pairReasoner
	// isKnown marks the mines that earlier moves rested on.
	isKnown  []bool
	workLeft int
}

func newKnowledge(layout *game.Layout) *knowledge {
	size := layout.Size()
	return &knowledge{
		game: game.NewOn(layout), layout: layout, size: size,
		tiles: slices.Repeat([]game.Tile{game.Covered}, size.Cells()), safeAround: make([]int8, size.Cells()),
		isKnown: make([]bool, size.Cells()),
	}
}

func (k *knowledge) apply(m game.Move) {
	undone, _ := k.game.LastMove()
	if !k.game.Apply(m) || k.game.Status().Over() {
		return
	}
	if m.Action == game.Undo {
		clear(k.isKnown)
		k.copyChangesAround(undone.Cell)
		k.opened = k.opened[:k.game.Score()]
		k.pairs.forgetBeyond(len(k.opened))
		if k.waited > len(k.opened) {
			k.waiting = nil
		}
		return
	}
	made, _ := k.game.LastMove()
	k.copyChangesAround(made.Cell)
}

// copyChangesAround finds all that a move changed, as each such cell is the move's own, or touches that or another.
func (k *knowledge) copyChangesAround(start int) {
	k.copyTile(start)
	var buffer [8]int
	for changed := []int{start}; len(changed) > 0; changed = changed[1:] {
		for _, cell := range k.size.Neighbours(changed[0], &buffer) {
			if k.tiles[cell] != k.game.Tile(cell) {
				changed = append(changed, cell)
				k.copyTile(cell)
			}
		}
	}
}

func (k *knowledge) copyTile(cell int) {
	wasOpen := k.isOpen(cell)
	k.tiles[cell] = k.game.Tile(cell)
	if k.isOpen(cell) == wasOpen {
		return
	}
	k.fingerprint ^= rand.NewPCG(uint64(cell), 1).Uint64()
	change := int8(1)
	if !wasOpen {
		change = -1
		k.opened = append(k.opened, cell)
	}
	neighbours := k.size.Neighbours(cell, new([8]int))
	// A cell's own safe neighbours are added when it opens, so that a covered board needs no setting up.
	k.safeAround[cell] -= change * int8(len(neighbours)-k.layout.Number(cell))
	for _, neighbour := range neighbours {
		k.safeAround[neighbour] += change
	}
}

func (k *knowledge) isOpen(cell int) bool { return k.tiles[cell].IsNumber() }

// upToPairs brings the pairs up to date. Until it is asked for, it costs nothing.
func (k *knowledge) upToPairs() *pairReasoner {
	k.pairs.catchUp(k.layout, k.opened)
	return &k.pairs
}

// isPlainMine is true for a mine beside a number that has no covered cell to spare.
func (k *knowledge) isPlainMine(mine int) bool {
	for _, cell := range k.size.Neighbours(mine, new([8]int)) {
		if k.safeAround[cell] == 0 && k.isOpen(cell) {
			return true
		}
	}
	return false
}

// isPlainlySafe is true for a safe cell beside a number whose mines are all known.
func (k *knowledge) isPlainlySafe(safe int) bool {
	return slices.ContainsFunc(k.size.Neighbours(safe, new([8]int)), func(number int) bool { return k.isOpen(number) && k.hasAllMinesKnown(number) })
}

func (k *knowledge) hasAllMinesKnown(number int) bool {
	isUnknownMine := func(cell int) bool { return k.layout.IsMine(cell) && !k.isKnown[cell] && !k.isPlainMine(cell) }
	return !slices.ContainsFunc(k.size.Neighbours(number, new([8]int)), isUnknownMine)
}

// waitingSettles keeps what waiting has opened from one call to the next, so a whole game costs one pass over the board.
func (k *knowledge) waitingSettles(ctx context.Context, cell int) bool {
	if k.waiting == nil {
		k.waiting, k.waited = game.NewWaiting(k.layout), 0
		k.workLeft -= k.size.Cells()
	}
	for _, opened := range k.opened[k.waited:] {
		k.waiting.Open(opened)
	}
	k.waited = len(k.opened)
	return k.waiting.Settles(ctx, cell)
}
