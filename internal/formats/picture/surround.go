package picture

import (
	"image"
	"slices"
)

// The sides of a tile or a grid, in the order of [game.Edges].
const (
	topSide = iota
	bottomSide
	leftSide
	rightSide
	sides
)

var outwards = [sides]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

// grown has one more line of cells at a side.
func grown(cells image.Rectangle, which int) image.Rectangle {
	return cells.Union(cells.Add(outwards[which]))
}

// shrunk has one line fewer at a side.
func shrunk(cells image.Rectangle, which int) image.Rectangle {
	return cells.Intersect(cells.Sub(outwards[which]))
}

// outermost is the line of cells at a side.
func outermost(cells image.Rectangle, which int) image.Rectangle {
	step := outwards[which]
	return cells.Intersect(cells.Add(image.Pt(step.X*(cells.Dx()-1), step.Y*(cells.Dy()-1))))
}

const rimDepth = 4

// surround is a tile apart from its glyph. It differs between covered and open cells, in colour or by a bevel.
type surround struct {
	ground colour
	// rim has the colours of the four sides, at each depth from the border.
	rim [sides][rimDepth]colour
}

// distance lets off the side that differs most, as a neighbour's shadow or the board's frame may fall on it.
func (s *surround) distance(t *surround) float32 {
	var squares [sides]float32
	for which := range sides {
		for depth := range rimDepth {
			difference := s.rim[which][depth].minus(t.rim[which][depth])
			squares[which] += difference.dot(difference)
		}
	}
	rest := max(0, squares[0]+squares[1]+squares[2]+squares[3]-slices.Max(squares[:]))
	return 0.6 * (sqrt(rest/((sides-1)*rimDepth)) + s.ground.distance(t.ground))
}

func (p *patch) surround() surround {
	const corner, last = 6, side - 1
	var s surround
	for depth := range rimDepth {
		for i := corner; i < side-corner; i++ {
			for which, c := range [...]colour{p[depth][i], p[last-depth][i], p[i][depth], p[i][last-depth]} {
				s.rim[which][depth] = s.rim[which][depth].plus(c.times(1.0 / (side - 2*corner)))
			}
		}
	}
	// The ground shows between the bevel and the glyph, which is taller than it is wide.
	ring := make([]colour, 0, 4*side)
	for i := 5; i < side-5; i += 2 {
		ring = append(ring, p[i][5], p[i][last-5], p[i+1][6], p[i+1][last-6], p[5][i], p[last-5][i])
	}
	s.ground = medianColour(ring)
	// A digit that nearly fills the cell covers much of that ring. The ground is then what lies outside it, and between its strokes.
	outer := medianColour([]colour{s.rim[topSide][2], s.rim[bottomSide][2], s.rim[leftSide][2], s.rim[rightSide][2]})
	if outer.distance(s.ground) > 30 && p.shareOf(outer, wholePatch.Inset(6)) > 0.25 {
		s.ground = outer
	}
	return s
}

// shareOf is how much of an area has a colour.
func (p *patch) shareOf(c colour, area image.Rectangle) float32 {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p[y][x].distance(c) < 15 {
				count++
			}
		}
	}
	return float32(count) / float32(area.Dx()*area.Dy())
}
