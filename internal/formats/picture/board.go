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
	grid grid
	// known is the grid, in cells, with one more line beyond each edge where the picture may have cut it.
	known   image.Rectangle
	tiles   []tile
	groups  []*group
	regions []*region
	// A cell is in a group if it has a glyph, and in a region if not.
	groupOf  []*group
	regionOf []*region

	cells    []int8
	doubtful []bool
	// looksOpen is by cell, or nil. See findOpenLooking.
	looksOpen []bool
	// isJumble says that the glyphs are too varied to be a board's, or clash all over it.
	isJumble bool
}

// readBoard reads a grid, and again if its looks show that it has dimmed numbers.
func readBoard(pixels *image.RGBA, g grid) *board {
	tiles := cutTiles(pixels, g)
	eraseFaintGlyphs(tiles)
	b := readTiles(tiles, g, pixels.Rect)
	if b.restoreDimmedGlyphs() {
		return readTiles(tiles, g, pixels.Rect)
	}
	return b
}

// readFoundBoard is readBoard for a grid whose extent may be wrong.
func readFoundBoard(pixels *image.RGBA, g grid) *board {
	b := readBoard(pixels, g)
	if trimmed := b.withoutPage(); trimmed.cells() < g.cells() {
		return readBoard(pixels, b.withBorderlessLines(pixels, trimmed))
	}
	return b
}

func readTiles(tiles []tile, g grid, picture image.Rectangle) *board {
	b := &board{
		grid:     g,
		known:    withCutEdges(g, picture),
		tiles:    tiles,
		groupOf:  make([]*group, g.cells()),
		regionOf: make([]*region, g.cells()),
		cells:    slices.Repeat([]int8{solver.Covered}, g.cells()),
		doubtful: make([]bool, g.cells()),
	}

	groups, ok := groupGlyphs(b.tiles)
	b.groups, b.isJumble = groups, !ok
	for _, g := range b.groups {
		b.name(g, g.symbol)
	}
	b.weighHeights()
	b.weighLookalikes()
	b.findRegions()
	b.settleBlanks()
	b.weighSurrounds()
	b.weighZeros()
	b.weighFlags()
	// The first pass uses the better names, and the second the zeros that the first made sure of.
	b.settleBlanks()
	b.settleBlanks()
	b.guessHidden()
	clashes := b.renameToFit()
	b.nameOddFlags()
	b.markDoubts(clashes)
	b.looksOpen = b.findOpenLooking()
	b.doubtOpenLooking()
	b.isJumble = b.isJumble || len(clashes) == mostClashes
	return b
}

// withCutEdges takes an edge to be cut if the picture has no room for another cell beyond it.
func withCutEdges(g grid, picture image.Rectangle) image.Rectangle {
	span := func(a axis, size int) (first, last int) {
		first, last = 0, a.count
		if a.at(-0.9) < 0 {
			first--
		}
		if a.at(float64(a.count)+0.9) > float64(size) {
			last++
		}
		return first, last
	}
	left, right := span(g.x, picture.Dx())
	top, bottom := span(g.y, picture.Dy())
	return image.Rect(left, top, right, bottom)
}

func (b *board) place(cell int) image.Point {
	return image.Pt(cell%b.grid.x.count, cell/b.grid.x.count)
}

func (b *board) neighbours(cell int) iter.Seq[int] {
	return neighbours(cell, b.grid.x.count, b.grid.y.count)
}

// isAtCut reports whether a cell may have neighbours that the picture doesn't show.
func (b *board) isAtCut(cell int) bool {
	at := b.place(cell)
	around := image.Rect(at.X-1, at.Y-1, at.X+2, at.Y+2).Intersect(b.known)
	return !around.In(image.Rect(0, 0, b.grid.x.count, b.grid.y.count))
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

func (b *board) reading(cropped image.Image) *Reading {
	position := game.CoveredPosition(game.Size{Width: b.grid.x.count, Height: b.grid.y.count, Mines: solver.UnknownMines})
	position.Cells = b.cells
	for cell, g := range b.groupOf {
		position.Flags[cell] = g != nil && g.symbol == flag
	}
	edge := func(isReal bool) Edge {
		if isReal {
			return EdgeReal
		}
		return EdgeInDoubt
	}
	edges := Edges{edge(b.known.Min.Y == 0), edge(b.known.Max.Y == position.Height), edge(b.known.Min.X == 0), edge(b.known.Max.X == position.Width)}
	return &Reading{Position: *position, Kinds: b.kinds(), Doubtful: b.doubtful, Hidden: make([]bool, len(b.cells)), Edges: edges, Board: cropped}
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
