package picture

import (
	"context"
	"slices"

	"minesweeper/game/solver"
)

// The evidence here comes from comparing a group with the rest of its board.

// weighHeights counts it against every number if a glyph is far shorter or taller than the commonest number.
func (b *board) weighHeights() {
	first := slices.IndexFunc(b.groups, func(g *group) bool { return g.symbol.isNumber() && g.isClear() })
	if first < 0 {
		return
	}
	for _, g := range b.groups {
		ratio := g.look.height / b.groups[first].look.height
		if ratio > 0.58 && ratio < 1.7 {
			continue
		}
		for number := 1; number <= 8; number++ {
			g.scores[number] -= 0.1
		}
		b.name(g, g.ranked()[0])
	}
}

// weighLookalikes counts it for a number if a glyph is more like the board's own of that number than like any other.
func (b *board) weighLookalikes() {
	const alike, weight = 0.92, 0.04
	for i, g := range b.groups {
		var nearest *group
		most := float32(alike)
		for _, larger := range b.groups[:i] {
			if likeness := g.look.shape.likeness(&larger.look.shape); likeness > most && larger.isClear() {
				nearest, most = larger, likeness
			}
		}
		hasOwn := slices.ContainsFunc(b.groups, func(h *group) bool { return h != g && h.symbol == g.symbol })
		if nearest != nil && hasOwn {
			g.scores[nearest.symbol] += weight
			b.name(g, g.ranked()[0])
		}
	}
}

// nameOddFlags takes an unknown glyph for the flag if the board has no other, and it lies mostly on proved mines. Otherwise it is in doubt.
// One that is round or has a foot counts as unknown, as a small flag can pass for a mine or a question mark.
func (b *board) nameOddFlags() {
	commonest := slices.IndexFunc(b.groups, func(g *group) bool { return !g.symbol.isNumber() })
	if commonest < 0 || slices.ContainsFunc(b.groups, func(g *group) bool {
		return g.symbol == flag && g.isClear() && (g.look.isRed() || g == b.groups[commonest])
	}) {
		return
	}
	p, cellAt := b.position()
	p.Mines = solver.UnknownMines
	certain, err := solver.FindCertain(context.Background(), p, solverWork)
	if err != nil {
		return
	}
	isMine := make(map[int]bool)
	for _, mine := range certain.Mines {
		isMine[cellAt[mine]] = true
	}
	for _, g := range b.groups {
		isUnknown := !g.isClear() && len(g.cells) > 1 || g.look.isBall || g.look.hasFootnote || len(g.cells) > 2
		if g.symbol.isNumber() || g.symbol == flag && g.isClear() || !isUnknown || g.coveredness < 0 || g.look.isBall && b.isFinished() {
			continue
		}
		g.scores[flag] = g.scores[g.symbol]
		if proved := slices.DeleteFunc(slices.Clone(g.cells), func(cell int) bool { return !isMine[cell] }); 2*len(proved) > len(g.cells) {
			g.scores[flag] = max(g.scores[flag]+2*clearLead, 1)
			b.name(g, flag)
		}
	}
}

// weighSurrounds counts it against a number if its tile looks covered, and against a flag if it looks open.
func (b *board) weighSurrounds() {
	const weight = 0.15
	allCovered, allOpen := b.knownTiles()
	for _, r := range b.regions {
		if r.isSure && !r.isOpen && !r.isNeeded {
			allCovered = append(allCovered, samples(r.cells).thinned(20)...)
		}
	}
	for _, g := range b.groups {
		isOwn := func(cell int) bool { return b.groupOf[cell] == g }
		covered, open := allCovered.without(isOwn), allOpen.without(isOwn)
		if len(covered) == 0 || len(open) == 0 {
			continue
		}
		toCovered, toOpen := covered.distance(b.tiles, g.cells), open.distance(b.tiles, g.cells)
		g.coveredness = (toOpen - toCovered) / (toOpen + toCovered + 4)
		g.scores[flag] += weight * g.coveredness
		// A mine is shown on an open tile, so that counts little against a mark.
		g.scores[mark] += weight * max(g.coveredness, -0.3)
		b.name(g, g.ranked()[0])
	}
}

// weighZeros counts it against a flag or a mark if many of the group touch a zero. A single one may be a wrong flag.
func (b *board) weighZeros() {
	for _, g := range b.groups {
		touching := 0
		for _, cell := range g.cells {
			if b.countAround(cell, 0) > 0 {
				touching++
			}
		}
		if touching > 1 {
			against := 0.1 * float32(touching) / float32(len(g.cells))
			g.scores[flag] -= against
			g.scores[mark] -= against
			b.name(g, g.ranked()[0])
		}
	}
}

// weighFlags counts it against a flag if it is unlike the commonest, as it may be the pointer.
func (b *board) weighFlags() {
	first := slices.IndexFunc(b.groups, func(g *group) bool { return g.symbol == flag })
	if first < 0 {
		return
	}
	commonest := &b.groups[first].look
	for _, g := range b.groups[first+1:] {
		if g.symbol == flag && !g.look.isRed() {
			g.scores[flag] -= 1 - g.look.shape.likeness(&commonest.shape)
			b.name(g, g.ranked()[0])
		}
	}
}
