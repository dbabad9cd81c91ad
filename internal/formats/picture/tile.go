package picture

import (
	"image"
	"math"
	"slices"
	"sync"
)

// side is the size to which every cell is scaled.
const side = 32

type patch [side][side]colour

var wholePatch = image.Rect(0, 0, side, side)

// tile is what matters in the look of one cell.
type tile struct {
	surround surround
	// glyph is nil in a blank tile. Faint is then what was taken for noise, if anything was.
	glyph, faint *glyph
	// contrast is how far anything in its middle stands out.
	contrast float32
	// unevenness is its contrast before what seemed to be borders was taken out.
	unevenness float32
	thumbnail  thumbnail
}

func cutTiles(pixels *image.RGBA, g grid) []tile {
	tiles := make([]tile, g.cells())
	columns, rows := taps(g.x, pixels.Rect.Dx()), taps(g.y, pixels.Rect.Dy())
	var cutting sync.WaitGroup
	for row := range g.y.count {
		cutting.Go(func() {
			var p patch
			for column := range g.x.count {
				p.fill(pixels, columns[column*side:], rows[row*side:])
				t := &tiles[row*g.x.count+column]
				t.surround = p.surround()
				t.thumbnail = p.thumbnail(t.surround.ground)
				t.unevenness = p.coreContrast()
				t.glyph, t.contrast = p.findGlyph(t.surround.ground, t.unevenness)
			}
		})
	}
	cutting.Wait()
	return tiles
}

// thumbnail is how far each block within a tile's rim is from its ground.
type thumbnail [blocks * blocks]float32

const blockSize, blocks = 4, (side - 2*rimDepth) / 4

func (p *patch) thumbnail(ground colour) (t thumbnail) {
	for i := range t {
		var sum colour
		for _, row := range p[rimDepth+i/blocks*blockSize:][:blockSize] {
			for _, c := range row[rimDepth+i%blocks*blockSize:][:blockSize] {
				sum = sum.plus(c)
			}
		}
		t[i] = sum.times(1.0 / (blockSize * blockSize)).distance(ground)
	}
	return t
}

// plainGlyph is a contrast that neither a gloss nor noise reaches.
const plainGlyph = 42

// eraseFaintGlyphs blanks the tiles that stand out little, beside the board's other glyphs or its noise. A flag may be fainter than the numbers.
func eraseFaintGlyphs(tiles []tile) {
	contrasts := make([]float32, len(tiles))
	for cell := range tiles {
		contrasts[cell] = tiles[cell].contrast
	}
	slices.Sort(contrasts)
	firstStrong, _ := slices.BinarySearch(contrasts, contrasts[len(contrasts)-1]/2)
	usual, noise := median(contrasts[firstStrong:]), contrasts[len(contrasts)/20]
	aboveNoise := faintestPlainGlyph + 3*noise
	least := min(plainGlyph, max(usual/3, aboveNoise))
	for cell := range tiles {
		t := &tiles[cell]
		if t.contrast < least && (t.contrast < aboveNoise || resemblances(&t.glyph.shape)[flag] < 0.8) {
			t.glyph, t.faint = nil, t.glyph
		}
	}
}

// tap is a pixel's share in a point of a patch.
type tap struct {
	pixel int
	share float32
}

// taps lists, for each point of each patch along an axis, the pixels that it averages.
func taps(a axis, size int) [][]tap {
	all := make([][]tap, a.count*side)
	half := max(1, a.period/side) / 2
	for i := range all {
		centre := a.at((float64(i) + 0.5) / side)
		for pixel := math.Floor(centre - half); pixel < centre+half; pixel++ {
			overlap := min(pixel+1, centre+half) - max(pixel, centre-half)
			all[i] = append(all[i], tap{min(max(int(pixel), 0), size-1), float32(overlap / (2 * half))})
		}
	}
	return all
}

// fill scales a cell into the patch: each row of pixels across, and then those rows down.
func (p *patch) fill(pixels *image.RGBA, columns, rows [][]tap) {
	// A small cell's rows are used again and again, two at a time, so the last odd and even ones are kept.
	var scaled [2][side]colour
	kept := [2]int{-1, -1}
	for y := range side {
		p[y] = [side]colour{}
		for _, row := range rows[y] {
			slot := row.pixel % 2
			if kept[slot] != row.pixel {
				kept[slot] = row.pixel
				scaleRow(&scaled[slot], pixels.Pix[row.pixel*pixels.Stride:], columns)
			}
			for x, c := range &scaled[slot] {
				p[y][x] = p[y][x].plus(c.times(row.share))
			}
		}
	}
}

func scaleRow(scaled *[side]colour, row []uint8, columns [][]tap) {
	for x := range side {
		var r, g, b float32
		for _, column := range columns[x] {
			pixel := row[4*column.pixel:][:3]
			r += column.share * float32(pixel[0])
			g += column.share * float32(pixel[1])
			b += column.share * float32(pixel[2])
		}
		scaled[x] = fromRGB(r, g, b)
	}
}
