package picture

import (
	"cmp"
	"image"
	"iter"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// board is a grid as it is being read.
type board struct {
	source  *source
	grid    grid
	edges   [sides]verdict
	tiles   []tile
	groups  []*group
	regions []*region
	// A cell is in a group if it has a glyph, and in a region if not.
	groupOf  []*group
	regionOf []*region

	cells            []int8
	doubtful, hidden []bool
	// These are by cell. See findOpenLooking and findUnique.
	looksOpen, unique []bool
	// isJumble says that the glyphs are too varied to be a board's, or clash all over it, or that the grid is off.
	isJumble bool
}

// readBoard reads a grid, and again if its looks show that it has dimmed numbers.
func readBoard(s *source, g grid) *board {
	tiles := cutTiles(s.RGBA, g)
	eraseFaintGlyphs(tiles)
	b := readTiles(s, g, tiles)
	if b.restoreDimmedGlyphs() {
		return readTiles(s, g, tiles)
	}
	return b
}

// readFitted prefers the lines in the picture to a grid's own, if they are close to them and read no worse.
func readFitted(s *source, g grid) *board {
	b, fitted := readBoard(s, g), g.fitted(s)
	if off := max(fitted.x.distance(g.x), fitted.y.distance(g.y)); off > 0.02 && off < 0.6 {
		if other := readBoard(s, fitted); other.merit() >= b.merit() {
			return other
		}
	}
	return b
}

func readTiles(s *source, g grid, tiles []tile) *board {
	b := &board{
		grid:     g,
		source:   s,
		hidden:   make([]bool, g.cells()),
		tiles:    tiles,
		groupOf:  make([]*group, g.cells()),
		regionOf: make([]*region, g.cells()),
		cells:    slices.Repeat([]int8{solver.Covered}, g.cells()),
		doubtful: make([]bool, g.cells()),
	}

	b.groups, b.isJumble = groupGlyphs(b.tiles)
	for _, g := range b.groups {
		b.name(g, g.symbol)
	}
	b.weighNamesakes()
	b.unique = b.findUnique()
	b.findHidden()
	b.looksOpen = b.findOpenLooking()
	b.findRegions()
	b.settleBlanks()
	b.weighSurrounds()
	b.settleBlanks()
	b.hideSpoiltNumbers()
	for which := range sides {
		b.edges[which] = b.findEdge(g.whole(), which)
	}
	b.doubtEdgesAt(1, b.isHidden)
	clashes := b.cutWhereNumbersClash(b.renameToFit())
	b.nameOddFlags()
	b.markDoubts(clashes)
	b.doubtOpenLooking()
	b.doubtOverlaid()
	b.doubtEdgesAt(2, func(cell int) bool { return b.groupOf[cell] == nil && b.doubtful[cell] })
	b.isJumble = b.isJumble || len(clashes) == mostClashes
	return b
}

// known is the grid, in cells, with one more line beyond each edge that is not real.
func (b *board) known() image.Rectangle {
	known := b.grid.whole()
	for which, edge := range b.edges {
		if edge != edgeReal {
			known = grown(known, which)
		}
	}
	return known
}

func (b *board) place(cell int) image.Point {
	return image.Pt(cell%b.grid.x.count, cell/b.grid.x.count)
}

func (b *board) neighbours(cell int) iter.Seq[int] {
	return neighbours(cell, b.grid.x.count, b.grid.y.count)
}

func (b *board) countAround(cell int, matches func(cell int) bool) (count int) {
	for other := range b.neighbours(cell) {
		if matches(other) {
			count++
		}
	}
	return count
}

func (b *board) touches(cell int, matches func(cell int) bool) bool {
	return b.countAround(cell, matches) > 0
}

func (b *board) isZero(cell int) bool    { return b.cells[cell] == 0 }
func (b *board) isNumber(cell int) bool  { return b.cells[cell] > 0 }
func (b *board) isCovered(cell int) bool { return b.cells[cell] == solver.Covered }

// isMarked reports whether a cell has a flag or another mark.
func (b *board) isMarked(cell int) bool { return b.groupOf[cell] != nil && b.isCovered(cell) }

// cellsIn lists those of an area that are on the grid.
func (b *board) cellsIn(area image.Rectangle) (cells samples) {
	area = area.Intersect(b.grid.whole())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cells = append(cells, y*b.grid.x.count+x)
		}
	}
	return cells
}

// connected sorts some of the cells into the sets that touch.
func (b *board) connected(isWanted func(cell int) bool) (sets [][]int) {
	seen := make([]bool, len(b.cells))
	for start := range seen {
		if seen[start] || !isWanted(start) {
			continue
		}
		set := []int{start}
		seen[start] = true
		for i := 0; i < len(set); i++ {
			for cell := range b.neighbours(set[i]) {
				if !seen[cell] && isWanted(cell) {
					set, seen[cell] = append(set, cell), true
				}
			}
		}
		sets = append(sets, set)
	}
	return sets
}

// isAtCut reports whether a cell may have neighbours that the picture doesn't show.
func (b *board) isAtCut(cell int) bool {
	at := b.place(cell)
	around := image.Rect(at.X-1, at.Y-1, at.X+2, at.Y+2).Intersect(b.known())
	return !around.In(b.grid.whole())
}

func (b *board) name(g *group, s symbol) {
	g.symbol = s
	for _, cell := range g.cells {
		b.groupOf[cell], b.cells[cell] = g, solver.Covered
		if s.isNumber() {
			b.cells[cell] = int8(s)
		}
	}
}

// groupsByLead puts the least certain first.
func (b *board) groupsByLead() []*group {
	return slices.SortedStableFunc(slices.Values(b.groups), func(g, h *group) int { return cmp.Compare(g.lead(), h.lead()) })
}

func (b *board) reading() *Reading {
	position := game.CoveredPosition(game.Size{Width: b.grid.x.count, Height: b.grid.y.count, Mines: solver.UnknownMines})
	position.Cells = b.cells
	for cell, g := range b.groupOf {
		position.Flags[cell] = g != nil && g.symbol == flag
	}
	r := &Reading{Position: *position, Kinds: b.kinds(), Doubtful: b.doubtful, Hidden: b.hidden, Board: crop(b.source.RGBA, b.grid.bounds())}
	for which, edge := range b.edges {
		if edge != edgeReal {
			r.Cut |= 1 << which
		}
		if edge == edgeInDoubt {
			r.InDoubt |= 1 << which
		}
	}
	return r
}

// kinds numbers the looks. Groups that only a gradient or blur kept apart become one kind.
func (b *board) kinds() []int {
	const coveredKind, zeroKind, firstGlyphKind = 0, 1, 2
	kinds := make([]int, len(b.cells))
	for cell, value := range b.cells {
		kinds[cell] = coveredKind
		if value == 0 {
			kinds[cell] = zeroKind
		}
	}
	// A doubtful blank is of a kind only with those that look like it, so that a correction leaves the sure ones alone.
	const alike, mostLooks = 14, 50
	var looks []int
	for cell := range b.tiles {
		if !b.doubtful[cell] || b.groupOf[cell] != nil {
			continue
		}
		t := &b.tiles[cell]
		index := slices.IndexFunc(looks, func(first int) bool { return t.surround.distance(&b.tiles[first].surround) < alike })
		if kinds[cell] = firstGlyphKind + len(b.groups) + cell; index >= 0 && t.glyph == nil {
			kinds[cell] = kinds[looks[index]]
		} else if len(looks) < mostLooks && t.glyph == nil {
			looks = append(looks, cell)
		}
	}
	for _, g := range b.groups {
		first := slices.IndexFunc(b.groups, func(h *group) bool {
			return h == g || h.symbol == g.symbol && h.look.ink.distance(g.look.ink) < 45 && h.look.shape.likeness(&g.look.shape) > 0.9
		})
		for _, cell := range g.cells {
			kinds[cell] = firstGlyphKind + first
		}
	}
	return kinds
}
