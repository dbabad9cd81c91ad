package picture

import (
	"image"
	"math"
	"slices"
)

// withOutskirts adds the rows and columns whose tiles look like those within.
// Compression wipes out faint borders, so that lines alone may find only a part of the board.
func withOutskirts(pixels *image.RGBA, g grid) grid {
	within := cutTiles(pixels, grid{g.x.middle(32), g.y.middle(20)})
	for which := range sides {
		last := cutTiles(pixels, g.outermost(which))
		for {
			larger := g.extended(which, pixels.Rect.Size())
			if larger.cells() <= g.cells() {
				break
			}
			next := cutTiles(pixels, larger.outermost(which))
			if !belong(next, last, within, which) {
				break
			}
			g, last = larger, next
		}
	}
	return g
}

// middle is no more than so many cells.
func (a axis) middle(most int) axis {
	spare := max(0, a.count-most) / 2
	return a.part(spare, a.count-spare)
}

// extended has one more row or column at one side, if a picture of that size has room for it.
func (g grid) extended(which int, size image.Point) grid {
	return g.part(grown(g.whole(), which)).inView(size)
}

// outermost is the row or the column at one side.
func (g grid) outermost(which int) grid { return g.part(outermost(g.whole(), which)) }

// belong reports whether most of the next tiles match one within about as well as the last ones did,
// or many have a glyph from there. Their outer side is let off, as the board's frame may touch it.
func belong(next, last, within []tile, outer int) bool {
	var usual []float32
	for i := range last {
		usual = append(usual, mismatch(&last[i], within, outer))
	}
	tolerance := min(2*median(usual)+2, 12)
	matches, glyphs := 0, 0
	for i := range next {
		// A bare page may have the colour of a tile, but lacks its borders.
		if mismatch(&next[i], within, outer) < min(tolerance, 4+1.5*next[i].surround.relief(outer)) {
			matches++
		}
		if hasTwin(&next[i], within) {
			glyphs++
		}
	}
	return matches*3 >= len(next)*2 || glyphs >= max(2, len(next)/4)
}

// hasTwin reports whether a tile has a glyph that one of the others has too.
func hasTwin(t *tile, others []tile) bool {
	return t.contrast >= plainGlyph && slices.ContainsFunc(others, func(other tile) bool {
		return other.contrast >= plainGlyph && looksAlike(t, &other)
	})
}

// mismatch is the distance to the most similar of the other tiles.
func mismatch(t *tile, others []tile, letOff int) float32 {
	least := float32(math.MaxFloat32)
	for i := range others {
		other := &others[i]
		distance := t.surround.distanceWithout(&other.surround, letOff)
		if distance >= least || t.place.Sub(other.place).In(image.Rect(-1, -1, 2, 2)) {
			continue
		}
		if t.contrast < plainGlyph || other.glyph != nil && t.glyph.shape.likeness(&other.glyph.shape) > 0.9 {
			least = distance
		}
	}
	return least
}
