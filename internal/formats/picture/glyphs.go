package picture

import (
	"fmt"
	"strings"
	"sync"
)

// symbol is what a glyph stands for: a number from 1 to 8, a flag, or another mark on a covered cell.
type symbol int

const (
	// mark is a question mark, a mine shown after a loss, or a hint's tick.
	mark    symbol = 0
	flag    symbol = 9
	symbols        = 10
)

func (s symbol) isNumber() bool { return s != mark && s != flag }

// sketches are the ways in which each symbol is commonly drawn. A sketch is strokes parted by "|".
// A stroke joins points x,y in a box 10 wide and 14 high. After "~" it is a curve, and after "#" it is filled.
var sketches = [symbols][]string{
	1: {
		"5,0 5,14",
		"2,3 6,0 6,14",
		"2,2 6,0 6,14",
		"1,3 5,0 5,14 | 1,14 9,14",
		"1,1 5,0 5,14 | 1,14 9,14",
		"# 2,4 5,0 6,0 6,14 4.5,14 4.5,4 | 1,14 9.5,14",
	},
	2: {
		"~ 1,3 2,0 9,0 9,6 1,12 1,14 | 1,14 9,14",
		"~ 1,1 4,0 9,0 9,6 1,14 | 1,14 9,14",
		"~ 1,3 2,0 8,0 9,6 1,14 | 1,14 9,14 9.5,11",
		"~ 0,3 0,0 10,0 10,6 0,10 0,14 | 0,14 10,14",
		"0,0 9,0 9,7 0,7 0,14 9,14",
	},
	3: {
		"~ 1,3 2,0 9,0 9,6 4,7 | ~ 4,7 9,7 10,14 2,14 1,11",
		"~ 1,1 4,0 9,0 9,6 3,7 | ~ 3,7 9,7 10,14 4,14 1,13",
		"~ 0,0 8,0 10,1 10,6 8,7 4,7 | ~ 4,7 8,7 10,8 10,13 8,14 0,14",
		"1,0 9,0 4,6 | ~ 4,6 10,6 10,14 3,14 1,12",
	},
	4: {
		"7,14 7,0 0,10 10,10",
		"7.5,14 7.5,0 6.5,0 0,9 0,10.5 10,10.5",
		"3,0 0,7 10,7 | 8,0 8,14",
		"4,0 0,10 10,10 | 7.5,5 7.5,14",
		"0,0 0,8 9,8 | 9,0 9,14",
	},
	5: {
		"9,0 2,0 1,7 | ~ 1,7 4,5 10,6 10,14 3,14 1,11",
		"8,0 1.5,0 1.5,6 | ~ 1.5,6 9,5 10,14 4,14 1,13",
		"10,0 0,0 0,6.5 | ~ 0,6.5 8,6.5 10,8 10,13 8,14 0,14",
	},
	6: {
		"~ 9,1 6,0 1,1 0,9 2,14 9,14 10,6 4,5 1,8",
		"~ 7,0 2,1 0,9 2,14 9,14 10,6 4,5 1,7",
		"~ 9,0 2,0 0,2 0,12 2,14 8,14 10,13 10,8 8,6.5 0,6.5",
	},
	7: {
		"0,0 9,0 3,14",
		"0,3 0,0 9,0 4,14",
		"0,0 10,0 10,3 5,12 5,14",
		"0,0 9,0 | ~ 9,0 4,7 4,14",
	},
	8: {
		"~ 5,6.5 1,6 1,0 9,0 9,6 5,6.5 | ~ 5,6.5 0,7.5 0,14 10,14 10,7.5 5,6.5",
		"~ 5,7 0,7 0,0 10,0 10,7 5,7 | ~ 5,7 0,7 0,14 10,14 10,7 5,7",
		"~ 5,7 1,4 2,0 8,0 9,4 0,10 1,14 9,14 10,10 5,7",
	},
	flag: {
		"# 6,0 6,7 0,3.5 | 6,0 6,12 | # 1,14 4,11.5 8,11.5 10,14",
		"# 6,0 6,7 -1,3.5 | 6,0 6,14 | 2,14 10,14",
		"# 7,0 7,8 0,4 | 7,0 7,14",
		"# 1,0 1,8 10,4 | 1,0 1,14",
		"# 1,1 1,8 11,4.5 | 1,0 1,14",
		"# 2,0 2,7 11,3.5 | 2,0 2,14 | 0,14 4,14",
		"# 3,0 3,7 11,3.5 | 3,0 3,14 | 0,14 8,14",
		"# 1,0 10,1 10,8 1,7 | 1,0 1,14",
		// Blur can leave only the cloth.
		"# 0,2 0,12 11,7",
		"# 10,2 10,12 -1,7",
	},
	mark: {
		"~ 1,3 2,0 9,0 9,5 5,7 5,9.5 | 5,13.5 5,14",
		"~ 2,1 5,0 9,1 8,5 4.5,7 4.5,9 | 4.5,13.5 4.5,14",
		"# 3,2 7,2 10,5 10,9 7,12 3,12 0,9 0,5",
		"# 3,3 7,3 9,5 9,9 7,11 3,11 1,9 1,5 | 5,0 5,14 | -2,7 12,7 | 0,2 10,12 | 0,12 10,2",
		"3,3 7,3 9,5 9,9 7,11 3,11 1,9 1,5 3,3 | 5,0 5,3 | 5,11 5,14 | -2,7 1,7 | 9,7 12,7",
		"-1,8 3,12 11,2",
		"-1,1 11,13 | -1,13 11,1",
	},
}

// models are the shapes of the sketches, in pens from light to heavy. Numbers are also slanted.
var models = sync.OnceValue(func() (all [symbols][]shape) {
	for s := range all {
		for _, sketch := range sketches[s] {
			slants := []float32{0}
			if symbol(s).isNumber() {
				slants = append(slants, 0.2)
			}
			for _, slant := range slants {
				distances := distancesFrom(sketch, slant)
				for _, pen := range []float32{0.8, 1.5, 2.2} {
					all[s] = append(all[s], inked(distances, pen))
				}
			}
		}
	}
	return all
})

// resemblances gives a shape's likeness to each symbol.
func resemblances(s *shape) (best [symbols]float32) {
	for symbol, shapes := range models() {
		for i := range shapes {
			best[symbol] = max(best[symbol], s.likeness(&shapes[i]))
		}
	}
	return best
}

func inked(distances *stencil, pen float32) shape {
	var ink stencil
	for y := range side {
		for x := range side {
			ink[y][x] = min(max(0.5+pen-distances[y][x], 0), 1)
		}
	}
	return ink.shape(ink.moments())
}

type point struct{ x, y float32 }

func (p point) towards(q point, share float32) point {
	return point{p.x + (q.x-p.x)*share, p.y + (q.y-p.y)*share}
}

// distancesFrom gives each point's distance from a sketch in the middle of a stencil.
func distancesFrom(sketch string, slant float32) *stencil {
	const scale = 1.3
	var distances stencil
	for i, stroke := range strings.Split(sketch, "|") {
		path, isFilled := parseStroke(stroke)
		for y := range side {
			for x := range side {
				at := point{5 + (float32(x)-side/2)/scale, 7 + (float32(y)-side/2)/scale}
				at.x += slant * (at.y - 7)
				distance := at.distanceFrom(path)
				if isFilled && at.isWithin(path) {
					distance = 0
				}
				if i == 0 || distance < distances[y][x] {
					distances[y][x] = distance
				}
			}
		}
	}
	return &distances
}

func parseStroke(stroke string) (path []point, isFilled bool) {
	for word := range strings.FieldsSeq(strings.TrimLeft(stroke, " ~#")) {
		var p point
		if _, err := fmt.Sscanf(word, "%f,%f", &p.x, &p.y); err != nil {
			panic(err)
		}
		path = append(path, p)
	}
	if strings.Contains(stroke, "#") {
		return append(path, path[0]), true
	}
	if strings.Contains(stroke, "~") {
		return cutCorners(cutCorners(path)), false
	}
	return path, false
}

func cutCorners(path []point) []point {
	cut := []point{path[0]}
	for i := 1; i < len(path)-1; i++ {
		cut = append(cut, path[i].towards(path[i-1], 0.25), path[i].towards(path[i+1], 0.25))
	}
	return append(cut, path[len(path)-1])
}

func (p point) distanceFrom(path []point) float32 {
	least := float32(side * side)
	for i, to := range path[1:] {
		from := path[i]
		dx, dy := to.x-from.x, to.y-from.y
		share := ((p.x-from.x)*dx + (p.y-from.y)*dy) / (dx*dx + dy*dy)
		nearest := from.towards(to, min(max(share, 0), 1))
		least = min(least, (p.x-nearest.x)*(p.x-nearest.x)+(p.y-nearest.y)*(p.y-nearest.y))
	}
	return sqrt(least)
}

// isWithin counts the sides of a closed path that lie to the right of the point.
func (p point) isWithin(path []point) bool {
	within := false
	for i, to := range path[1:] {
		from := path[i]
		if (from.y > p.y) != (to.y > p.y) && p.x < from.towards(to, (p.y-from.y)/(to.y-from.y)).x {
			within = !within
		}
	}
	return within
}
