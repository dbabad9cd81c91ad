package picture

import "image"

// glyph is a digit or a mark on a tile.
type glyph struct {
	shape shape
	ink   colour
	// height is a share of the tile's.
	height float32
	// hasFootnote says that there is separate ink, however faint, in its lower right corner.
	hasFootnote bool
	// redTop and redFoot are the shares of red in the ink of its upper half, and of its lowest part.
	redTop, redFoot float32
}

func (g *glyph) isRed() bool { return g.redTop > 0.4 }

// stencil holds how much ink there is at each point of a patch.
type stencil [side][side]float32

// A glyph lies within the margin, and reaches into the core.
const margin, core = 3, 10

// Below faintestGlyph nothing is a glyph, however dim the picture. Below faintestPlainGlyph only an open tile has one.
const faintestGlyph, faintestPlainGlyph = 8, 16

// findGlyph returns nil if there is none. What it does find may yet be a gloss or noise.
func (p *patch) findGlyph(ground colour, contrast float32) (*glyph, float32) {
	if contrast < faintestGlyph {
		return nil, contrast
	}
	var ink stencil
	for y := range side {
		for x := range side {
			ink[y][x] = p[y][x].distance(ground)
		}
	}
	ink.eraseBorders()
	full := ink.strongestIn(wholePatch.Inset(core))
	contrast = min(contrast, full)
	if contrast < faintestGlyph {
		return nil, contrast
	}
	points := ink.strokes(full * 0.42)
	var kept stencil
	for _, at := range points {
		kept[at.Y][at.X] = min(1, (ink[at.Y][at.X]/full-0.35)/0.5)
	}
	m := kept.moments()
	g := &glyph{shape: kept.shape(m), height: 3.4 * m.spreadY / side}
	box := boxAround(points)
	g.hasFootnote = ink.footnote(box) > 0.2*full
	g.noteColours(p, &kept, points, box)
	return g, contrast
}

// coreContrast is the greatest difference between nearby points in the middle. A gradient or a gloss has little.
func (p *patch) coreContrast() float32 {
	const apart = 4
	var most float32
	for y := core - 2; y < side-core-2; y++ {
		for x := core - 2; x < side-core-2; x++ {
			across, down := p[y+2][x].minus(p[y+2][x+apart]), p[y][x+2].minus(p[y+apart][x+2])
			most = max(most, across.dot(across), down.dot(down))
		}
	}
	return sqrt(most)
}

// eraseBorders takes out what runs right across the patch, such as a bevel or a shadow.
func (s *stencil) eraseBorders() {
	var rows, columns [side]float32
	for i := range side {
		rows[i], columns[i] = s[i][margin], s[margin][i]
		for j := margin; j < side-margin; j++ {
			rows[i], columns[i] = min(rows[i], s[i][j]), min(columns[i], s[j][i])
		}
	}
	for y := range side {
		for x := range side {
			s[y][x] -= max(rows[y], columns[x])
		}
	}
}

func (s *stencil) strongestIn(area image.Rectangle) float32 {
	var most float32
	area = area.Intersect(wholePatch)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			most = max(most, s[y][x])
		}
	}
	return most
}

// footnote is how much more ink the lower right corner of a box has than the gap before it. A flag's stand fills both.
func (s *stencil) footnote(box image.Rectangle) float32 {
	top := box.Max.Y - box.Dy()/4
	across := func(share float64) int { return box.Min.X + round(share*float64(box.Dx())) }
	corner := s.strongestIn(image.Rect(across(0.7), top, box.Max.X+1, box.Max.Y))
	gap := corner
	for x := across(0.3); x <= across(0.7); x++ {
		gap = min(gap, s.strongestIn(image.Rect(x, top, x+1, box.Max.Y)))
	}
	return corner - gap
}

func boxAround(points []image.Point) image.Rectangle {
	var box image.Rectangle
	for _, at := range points {
		box = box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
	}
	return box
}

// strokes returns the points with enough ink that are joined to the middle of the patch.
func (s *stencil) strokes(enough float32) []image.Point {
	inside := wholePatch.Inset(margin)
	points := make([]image.Point, 0, side*side/2)
	var seen [side][side]bool
	visit := func(x, y int) {
		if at := image.Pt(x, y); at.In(inside) && !seen[y][x] && s[y][x] >= enough {
			seen[y][x] = true
			points = append(points, at)
		}
	}
	for y := core - 1; y <= side-core+1; y++ {
		for x := core - 1; x <= side-core; x++ {
			visit(x, y)
		}
	}
	for done := 0; done < len(points); {
		x, y := points[done].X, points[done].Y
		done++
		visit(x-1, y)
		visit(x+1, y)
		visit(x, y-1)
		visit(x, y+1)
	}
	return points
}

func (g *glyph) noteColours(p *patch, ink *stencil, points []image.Point, box image.Rectangle) {
	first, last := box.Min.Y, box.Max.Y-1
	var all, top, foot float32
	for _, at := range points {
		c, amount := p[at.Y][at.X], ink[at.Y][at.X]
		weight := amount * amount
		all += weight
		g.ink = g.ink.plus(c.times(weight))
		var red float32
		if c.isRed() {
			red = weight
		}
		if 2*at.Y <= first+last {
			top, g.redTop = top+weight, g.redTop+red
		}
		if 4*at.Y >= first+3*last {
			foot, g.redFoot = foot+weight, g.redFoot+red
		}
	}
	g.ink, g.redTop, g.redFoot = g.ink.times(1/all), g.redTop/top, g.redFoot/foot
}
