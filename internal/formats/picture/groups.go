package picture

import (
	"cmp"
	"slices"
)

// A group is clear if its symbol has this score, and this lead over the next.
const clearScore, clearLead = 0.87, 0.02

// sameInk is the most that the inks of one group differ.
const sameInk = 30

// group is the tiles whose glyphs look alike.
type group struct {
	cells []int
	// look is the average of their glyphs.
	look glyph
	// scores is the evidence for each symbol: a likeness, with a little more or less for other signs.
	scores [symbols]float32
	symbol symbol
	// isKnownMark says that its shape alone is that of a mark. Any other mark may be a flag of a strange design.
	isKnownMark bool
	// coveredness goes from -1 for tiles that look open to 1 for those that look covered.
	coveredness float32
}

// groupGlyphs sorts the glyphs into groups, largest first. It gives none if they are too varied to be a board's.
func groupGlyphs(tiles []tile) (groups []*group, isJumble bool) {
	const mostGroups = 150
	for cell := range tiles {
		t := &tiles[cell]
		if t.glyph == nil {
			continue
		}
		index, most := -1, float32(0)
		for i, g := range groups {
			first := &tiles[g.cells[0]]
			if likeness := t.glyph.shape.likeness(&first.glyph.shape); likeness > most && looksAlike(t, first) {
				index, most = i, likeness
			}
		}
		if index < 0 {
			index, groups = len(groups), append(groups, &group{})
		}
		if len(groups) > mostGroups {
			return nil, true
		}
		groups[index].cells = append(groups[index].cells, cell)
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(len(b.cells), len(a.cells)) })
	for _, g := range groups {
		g.average(tiles)
		g.weighLook()
	}
	return groups, false
}

func looksAlike(a, b *tile) bool {
	return a.glyph.hasFootnote == b.glyph.hasFootnote &&
		a.glyph.ink.distance(b.glyph.ink) < sameInk &&
		a.surround.ground.distance(b.surround.ground) < 40 &&
		a.glyph.shape.likeness(&b.glyph.shape) > 0.95
}

func (g *group) average(tiles []tile) {
	first := tiles[g.cells[0]].glyph
	g.look = glyph{hasFootnote: first.hasFootnote}
	share := 1 / float32(len(g.cells))
	for _, cell := range g.cells {
		member := tiles[cell].glyph
		for i, value := range member.shape {
			g.look.shape[i] += value
		}
		g.look.ink = g.look.ink.plus(member.ink.times(share))
		g.look.height += member.height * share
		g.look.redTop += member.redTop * share
		g.look.redFoot += member.redFoot * share
	}
	g.look.shape.normalise()
}

// weighLook scores the shape. Colours are only a custom, so they count for little.
func (g *group) weighLook() {
	const custom, knownMark = 0.025, 0.92
	g.scores = resemblances(&g.look.shape)
	g.isKnownMark = g.scores[mark] > knownMark
	// What is like no symbol is taken for covered, as that claims nothing.
	lift := max(0, clearScore-0.03-max(g.scores[mark], g.scores[flag]))
	g.scores[mark] += lift
	g.scores[flag] += lift
	// Some skins draw a question mark as a flag with a small one beside it.
	if g.look.hasFootnote && !g.look.isRed() && g.scores[flag] > g.scores[mark] {
		g.scores[mark], g.scores[flag] = g.scores[flag], g.scores[flag]-2*custom
	}
	ink := g.look.ink
	if g.look.isRed() {
		g.scores[mark] -= 6 * custom
	}
	switch {
	case g.look.isRed() && g.look.redFoot < 0.15:
		g.scores[flag] += 4 * custom
	case ink.isRed():
		g.scores[3] += custom
		g.scores[5] += custom / 2
		g.scores[flag] += custom
	case ink.isTeal():
		g.scores[6] += custom
	case ink.isBlue():
		g.scores[1] += custom
		g.scores[4] += custom / 2
	case ink.isGreen():
		g.scores[2] += custom
	}
	g.symbol = g.ranked()[0]
}

// ranked lists the symbols, likeliest first.
func (g *group) ranked() []symbol {
	all := make([]symbol, symbols)
	for i := range all {
		all[i] = symbol(i)
	}
	slices.SortStableFunc(all, func(a, b symbol) int { return cmp.Compare(g.scores[b], g.scores[a]) })
	return all
}

// lead is how far the group's symbol is ahead of any other.
func (g *group) lead() float32 {
	var rival float32
	for s, score := range g.scores {
		if symbol(s) != g.symbol {
			rival = max(rival, score)
		}
	}
	return g.scores[g.symbol] - rival
}

func (g *group) isClearNumber() bool { return g.symbol.isNumber() && g.isClear() }

func (g *group) isClear() bool { return g.scores[g.symbol] > clearScore && g.lead() > clearLead }
