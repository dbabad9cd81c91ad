package route

import (
	"errors"
	"image"
)

const (
	tileSide = 10
	// lookAhead is how far the sweep of a tile sees into those that come after it.
	lookAhead = 3
)

// tiledChords returns good numbers to chord on a board that is too hard for one sweep.
// It settles one tile after another for as long as the work lasts, and the rest greedily.
func tiledChords(original *board, work *budget) ([]int, error) {
	b := original.clone()
	var chords []int
	for y := 0; y < b.Height; y += tileSide {
		for x := 0; x < b.Width; x += tileSide {
			settled, err := settle(b, image.Rect(x, y, x+tileSide, y+tileSide), work)
			if err != nil && !errors.Is(err, errTooHard) {
				return nil, err
			}
			chords = append(chords, settled...)
		}
	}
	rest, err := greedyChords(work.ctx, b)
	return append(chords, rest...), err
}

// settle chooses a tile's chords, and makes them zeros, so that later tiles can build on them.
func settle(b *board, tile image.Rectangle, work *budget) ([]int, error) {
	view := tile
	view.Max = view.Max.Add(image.Pt(lookAhead, lookAhead))
	chords, err := bestChords(b, view.Intersect(b.bounds()), work)
	if err != nil {
		return nil, err
	}
	var settled []int
	for _, cell := range chords {
		row, column := b.RowColumn(cell)
		if image.Pt(column, row).In(tile) {
			b.makeZero(cell)
			settled = append(settled, cell)
		}
	}
	return settled, nil
}
