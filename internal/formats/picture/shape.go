package picture

import "math"

const zones, directions = 5, 8

// shape tells which way a glyph's outline faces in each zone of it.
// That changes little with the typeface, its weight or its size. As a vector it has length 1.
type shape [zones * zones * directions]float32

// likeness is 1 for equal shapes, and about a half for unrelated ones.
func (s *shape) likeness(t *shape) float32 {
	var sum float32
	for i := range s {
		sum += s[i] * t[i]
	}
	return sum
}

func (s *shape) normalise() {
	length := sqrt(s.likeness(s))
	for i := range s {
		s[i] /= max(length, 1e-6)
	}
}

func (s *stencil) shape(m moments) shape {
	const points = 20
	// A thin glyph is not stretched all the way, or a 1 would become a block.
	stepX, stepY := 4.6*max(m.spreadX, 0.42*m.spreadY)/points, 4.4*m.spreadY/points
	var scaled [points + 2][points + 2]float32
	for y := range scaled {
		for x := range scaled[y] {
			scaled[y][x] = s.at(m.centreX+(float32(x)-(points+1)/2.0)*stepX, m.centreY+(float32(y)-(points+1)/2.0)*stepY)
		}
	}
	var described shape
	for y := range points {
		for x := range points {
			dx, dy := scaled[y+1][x+2]-scaled[y+1][x], scaled[y+2][x+1]-scaled[y][x+1]
			if dx != 0 || dy != 0 {
				described.add(float32(x)*(zones-1)/points+0.1, float32(y)*(zones-1)/points+0.1, dx, dy)
			}
		}
	}
	for i := range described {
		described[i] = sqrt(described[i])
	}
	described.normalise()
	return described
}

// add shares a slope out between the two nearest directions, in the four nearest zones.
func (s *shape) add(x, y, dx, dy float32) {
	// Directions 0 to 3 are right, left, down and up, and the rest are the diagonals.
	straight, diagonal := 0, 4
	if dx < 0 {
		dx, straight, diagonal = -dx, 1, 5
	}
	upright := 2
	if dy < 0 {
		dy, upright, diagonal = -dy, 3, diagonal+2
	}
	if dy > dx {
		dx, dy, straight = dy, dx, upright
	}
	column, row := int(x), int(y)
	right, down := x-float32(column), y-float32(row)
	for i, share := range [...]float32{(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down} {
		zone := s[((row+i/2)*zones+column+i%2)*directions:]
		zone[straight] += share * (dx - dy)
		zone[diagonal] += share * dy * math.Sqrt2
	}
}

// moments are the ink's centre and its standard deviations.
type moments struct{ centreX, centreY, spreadX, spreadY float32 }

func (s *stencil) moments() moments {
	var all, centreX, centreY, squaresX, squaresY float32
	for row := range s {
		for column, ink := range s[row] {
			x, y := float32(column), float32(row)
			all += ink
			centreX, centreY = centreX+ink*x, centreY+ink*y
			squaresX, squaresY = squaresX+ink*x*x, squaresY+ink*y*y
		}
	}
	centreX, centreY = centreX/all, centreY/all
	spreadX, spreadY := sqrt(max(squaresX/all-centreX*centreX, 0.1)), sqrt(max(squaresY/all-centreY*centreY, 0.1))
	return moments{centreX, centreY, spreadX, spreadY}
}

// at is the ink at any point, between those of the stencil too.
func (s *stencil) at(x, y float32) float32 {
	if x < 0 || y < 0 || x >= side-1 || y >= side-1 {
		return 0
	}
	column, row := int(x), int(y)
	right, down := x-float32(column), y-float32(row)
	upper := s[row][column]*(1-right) + s[row][column+1]*right
	lower := s[row+1][column]*(1-right) + s[row+1][column+1]*right
	return upper*(1-down) + lower*down
}
