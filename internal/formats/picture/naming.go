package picture

import (
	"context"
	"slices"

	"minesweeper/game/solver"
)

// The evidence here comes from comparing a group with the rest of its board.

// weighNamesakes counts it against a number if a group that fits it better has another ink and another shape.
// A dimmed number differs only in its ink, and a blurred one only in its shape.
func (b *board) weighNamesakes() {
	for _, g := range b.groups {
		best := g
		for _, h := range b.groups {
			if h.symbol == g.symbol && h.scores[h.symbol] > best.scores[g.symbol] {
				best = h
			}
		}
		if g.symbol.isNumber() && g.look.ink.distance(best.look.ink) > sameInk {
			g.scores[g.symbol] -= 1 - g.look.shape.likeness(&best.look.shape)
			b.name(g, g.ranked()[0])
		}
	}
}

// nameOddFlags takes an unknown glyph for the flag if the board has no other. That is in doubt unless it lies mostly on proved mines.
// One that has a foot counts as unknown, as a small flag can pass for a question mark.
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
		isUnknown := !g.isClear() && len(g.cells) > 1 || g.look.hasFootnote || len(g.cells) > 2
		if g.symbol.isNumber() || g.symbol == flag && g.isClear() || !isUnknown || g.coveredness < 0 || g.isKnownMark && b.isFinished() {
			continue
		}
		if g.scores[flag] = g.scores[g.symbol]; !g.isKnownMark && len(g.cells) > 1 {
			b.name(g, flag)
		}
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
