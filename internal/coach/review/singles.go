package review

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// singleReach is how far a change can be from a number that it satisfies: it
// fills a number beside it, which proves a mine, which is beside a third.
const singleReach = 3

// singleResult is what a look for a position of level 1 comes to.
type singleResult int

const (
	noSingle singleResult = iota
	// singleIfFlagsHold rests on flags that are right, but that only the full solver could prove.
	singleIfFlagsHold
	single
)

// findSingle looks for a number whose mines are all known, and that has another covered cell.
// It drops the changes that have none near them, so each is looked at about once.
func (v *view) findSingle() singleResult {
	found := noSingle
	for i, cell := range slices.Backward(v.changed) {
		switch v.singleNear(cell) {
		case single:
			return single
		case singleIfFlagsHold:
			found = singleIfFlagsHold
		case noSingle:
			v.changed = slices.Delete(v.changed, i, i+1)
		}
	}
	return found
}

func (v *view) singleNear(cell int) singleResult {
	found := noSingle
	area := v.areaAround(cell, singleReach)
	for row := area.Min.Y; row < area.Max.Y; row++ {
		first := row*v.size.Width + area.Min.X
		for i, safe := range v.safeAround[first:][:area.Dx()] {
			if safe > 0 && found != single {
				found = max(found, v.singleAt(first+i))
			}
		}
	}
	return found
}

func (v *view) singleAt(number int) singleResult {
	found := single
	for _, cell := range v.size.Neighbours(number, new([8]int)) {
		switch {
		case !v.layout.IsMine(cell) || v.isPlainMine(cell):
		case v.tiles[cell] != game.Flagged:
			return noSingle
		case !v.isSettled(cell):
			found = singleIfFlagsHold
		}
	}
	return found
}

// isPlainMine is true for a mine beside a number that has no covered cell to spare.
func (v *view) isPlainMine(mine int) bool {
	for _, cell := range v.size.Neighbours(mine, new([8]int)) {
		if v.safeAround[cell] == 0 && v.isOpen(cell) {
			return true
		}
	}
	return false
}

// isPlainlySafe is true for a safe cell beside a number whose mines are all known.
func (v *view) isPlainlySafe(safe int) bool {
	isUnknownMine := func(cell int) bool { return v.layout.IsMine(cell) && !v.isKnown[cell] && !v.isPlainMine(cell) }
	var numbers, around [8]int
	return slices.ContainsFunc(v.size.Neighbours(safe, &numbers), func(number int) bool {
		return v.isOpen(number) && !slices.ContainsFunc(v.size.Neighbours(number, &around), isUnknownMine)
	})
}

// isEasy reports whether single numbers give a safe cell anywhere, going by the player's flags.
// It decides which proved moves are decisions in "info --json".
func (v *view) isEasy(ctx context.Context, d Decision) bool {
	found := v.findSingle()
	if found == single || found == noSingle && !v.areAllMinesSeen() {
		return found == single
	}
	v.workLeft -= v.size.Cells()
	trial := v.game.Trial(game.Move{Action: game.Open, Cell: d.Verdict.Cell})
	hint, err := solver.FindHint(ctx, trial.Position(), trial.Flags(), d.Verdict.Cell, solver.DefaultLimit)
	if err != nil {
		return false
	}
	level, _ := hardestToLastMine(hint, v.size.Mines)
	return level == 1
}

// areAllMinesSeen reports whether each mine is flagged, or beside a number with no cell to spare.
func (v *view) areAllMinesSeen() bool {
	for range v.mines {
		mine := v.mines[v.unseenMine]
		if v.tiles[mine] != game.Flagged && !v.isPlainMine(mine) {
			return false
		}
		v.unseenMine = (v.unseenMine + 1) % len(v.mines)
	}
	return true
}
