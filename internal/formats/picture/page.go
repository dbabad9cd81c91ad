package picture

import (
	"image"
	"slices"
)

// Where cells have no borders, only a reading tells them from the page: it shows how covered cells look, and no zero touches one.

// withoutPage drops the outer lines that are only zeros, or the page and its buttons.
func (b *board) withoutPage() image.Rectangle {
	scores := make([]float64, len(b.cells))
	for cell, g := range b.groupOf {
		switch {
		case b.looksOpen[cell] && b.touches(cell, b.looksCoveredAt):
			scores[cell] = -1
		case b.looksOpen[cell]:
			scores[cell] = -0.01
		case b.hidden[cell] || b.unique[cell] && (g == nil || !g.symbol.isNumber()):
			scores[cell] = -0.1
		default:
			scores[cell] = 2
		}
	}
	kept, _ := richestRectangle(slices.Collect(slices.Chunk(scores, b.grid.x.count)))
	return kept
}

// coveredIn lists the cells of an area that surely look covered.
func (b *board) coveredIn(area image.Rectangle) []int {
	return b.cellsIn(area).without(func(cell int) bool { return !b.looksCoveredAt(cell) })
}

func (b *board) looksCoveredAt(cell int) bool {
	return b.isCovered(cell) && !b.looksOpen[cell] && !b.unique[cell]
}

// openSides are those that are not real, and where the picture has room for more cells.
func (b *board) openSides() (open []int) {
	for which, edge := range b.edges {
		if edge != edgeReal && b.hasRoom(b.grid.whole(), which) {
			open = append(open, which)
		}
	}
	return open
}

// withLikeLines adds the lines beyond edges that are not real, if their tiles are like those within.
func (b *board) withLikeLines(cells image.Rectangle) image.Rectangle {
	var within samples
	for cell := range b.tiles {
		if b.place(cell).In(cells) && !b.unique[cell] || b.looksOpen[cell] {
			within = append(within, cell)
		}
	}
	// The period is known only well enough to go half as far again.
	for range max(2, min(cells.Dx(), cells.Dy())/2) {
		before := cells
		for which := range sides {
			cells = b.withNextLine(cells, which, within)
		}
		if cells == before {
			break
		}
	}
	return cells
}

// withNextLine takes in a line of zeros only if it is seen to be cells, or has more of the board beyond it.
func (b *board) withNextLine(cells image.Rectangle, which int, within samples) image.Rectangle {
	const mostZeroLines = 3
	larger := cells
	for range mostZeroLines + 1 {
		if !b.hasRoom(larger, which) {
			break
		}
		edge := b.findEdge(larger, which)
		if edge == edgeReal && larger == cells {
			break
		}
		larger = grown(larger, which)
		next := cutTiles(b.source.RGBA, b.grid.part(outermost(larger, which)))
		zeros, others := b.countLike(next, within)
		switch {
		case zeros+len(b.coveredIn(outermost(cells, which))) > len(next):
			// Some of the zeros would touch covered cells, so this is the page.
			return cells
		case 3*others >= len(next), others > 0 && 4*(zeros+others) >= 3*len(next):
			return larger
		case zeros < len(next):
			return cells
		case edge == edgeCut:
			return larger
		}
	}
	return cells
}

// countLike counts the tiles that look like a zero, and those that look like another cell or have a number.
func (b *board) countLike(tiles []tile, within samples) (zeros, others int) {
	const sameColour = 8
	for i := range tiles {
		t := &tiles[i]
		twin := slices.IndexFunc(within, func(cell int) bool {
			return t.surround.ground.distance(b.tiles[cell].surround.ground) < sameColour && t.isTwin(&b.tiles[cell])
		})
		switch {
		case twin >= 0 && b.looksOpen[within[twin]]:
			zeros++
		case twin >= 0:
			others++
		case t.contrast >= plainGlyph:
			if scores := resemblances(&t.glyph.shape); slices.Max(scores[1:]) > 0.9 {
				others++
			}
		}
	}
	return zeros, others
}

func (b *board) hasRoom(cells image.Rectangle, which int) bool {
	larger := b.grid.part(grown(cells, which))
	return larger.inView(b.source.Rect.Size()).cells() == larger.cells()
}
