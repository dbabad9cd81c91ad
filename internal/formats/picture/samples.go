package picture

import (
	"math"
	"slices"
)

// samples are tiles that are known to be covered, or known to be open.
type samples []int

// thinned keeps a few that are spread over the board, so that work grows with the cells and not with their square.
func (all samples) thinned(most int) samples {
	var few samples
	for i := 0; i < len(all); i += len(all)/most + 1 {
		few = append(few, all[i])
	}
	return few
}

// without leaves out the tiles that are being judged, which are no witnesses for each other.
func (all samples) without(isJudged func(cell int) bool) samples {
	return slices.DeleteFunc(slices.Clone(all), isJudged)
}

// distance is how far the surrounds of some cells typically are from the samples most like them.
// The very nearest is passed over where there are enough, as one tile may be lit by the pointer.
func (all samples) distance(tiles []tile, cells []int) float32 {
	var distances []float32
	for _, cell := range samples(cells).thinned(9) {
		nearest, second := float32(math.MaxFloat32), float32(math.MaxFloat32)
		for _, sample := range all {
			if sample != cell {
				distance := tiles[cell].surround.distance(&tiles[sample].surround)
				nearest, second = min(nearest, distance), min(second, max(nearest, distance))
			}
		}
		if len(all) > 3 {
			nearest = second
		}
		distances = append(distances, nearest)
	}
	return median(distances)
}

// knownTiles gives as covered the flags and the needed regions, and as open the numbers and the regions surely so.
func (b *board) knownTiles() (covered, open samples) {
	const most = 100
	var needed, flags, zeros samples
	for _, r := range b.regions {
		switch {
		case r.isNeeded:
			needed = append(needed, r.cells...)
		case r.isOpen && r.isSure:
			zeros = append(zeros, r.cells...)
		}
	}
	for _, g := range b.groups {
		if g.symbol == flag && g.isClear() && (len(g.cells) > 1 || g.look.isRed()) {
			flags = append(flags, g.cells...)
		}
	}
	return append(needed.thinned(most), flags.thinned(most)...), append(zeros.thinned(most), b.clearNumbers().thinned(most)...)
}

func (b *board) clearNumbers() (numbers samples) {
	for _, g := range b.groups {
		if g.isClearNumber() {
			numbers = append(numbers, g.cells...)
		}
	}
	return numbers
}
