package picture

import (
	"image"
	"slices"

	"minesweeper/game/solver"
)

// Where cells have no borders, only a reading tells them from the page: it shows how covered cells look, and no zero touches one.

// withoutPage drops the outer lines that are only zeros, or the page and its buttons.
func (b *board) withoutPage() image.Rectangle {
	scores := make([]float64, len(b.cells))
	for cell, g := range b.groupOf {
		switch {
		case b.looksOpen[cell] && b.touchesCovered(cell):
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
func (b *board) coveredIn(area image.Rectangle) (cells []int) {
	for cell := range b.cells {
		if b.place(cell).In(area) && b.looksCoveredAt(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (b *board) looksCoveredAt(cell int) bool {
	return b.cells[cell] == solver.Covered && !b.looksOpen[cell] && !b.unique[cell]
}

func (b *board) touchesCovered(cell int) bool {
	for other := range b.neighbours(cell) {
		if b.looksCoveredAt(other) {
			return true
		}
	}
	return false
}

// mayHaveMoreInView reports whether the picture has room for more cells beyond an edge that is not real.
func (b *board) mayHaveMoreInView() bool {
	for which, edge := range b.edges {
		if edge != EdgeReal && b.grid.extended(which, b.source.Rect.Size()).cells() > b.grid.cells() {
			return true
		}
	}
	return false
}

// withLikeLines adds the lines beyond edges that are not real, if their tiles are like those within. Zeros must be seen to be cells.
func (b *board) withLikeLines(cells image.Rectangle) image.Rectangle {
	const sameColour = 8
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
			g := b.grid.part(cells)
			larger := g.extended(which, b.source.Rect.Size())
			if larger.cells() <= g.cells() {
				continue
			}
			edge := b.findEdge(cells, which)
			if edge == EdgeReal {
				continue
			}
			next, like, zeros := cutTiles(b.source.RGBA, larger.outermost(which)), 0, 0
			for _, t := range next {
				if i := slices.IndexFunc(within, func(cell int) bool {
					other := &b.tiles[cell]
					return t.surround.ground.distance(other.surround.ground) < sameColour && t.isTwin(other) || t.glyph != nil && other.glyph != nil && looksAlike(&t, other)
				}); i >= 0 {
					like++
					if b.looksOpen[within[i]] {
						zeros++
					}
				}
			}
			if 3*(like-zeros) >= len(next) || 4*like >= 3*len(next) && like > zeros || edge == EdgeCut && zeros == len(next) && len(b.coveredIn(outermost(cells, which))) == 0 {
				cells = grown(cells, which)
			}
		}
		if cells == before {
			break
		}
	}
	return cells
}
