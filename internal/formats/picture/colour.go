package picture

import (
	"math"
	"slices"
)

// colour is a brightness, and how much bluer and redder it is than grey.
// Those two are scaled down, as compression keeps them less well.
type colour struct{ light, blue, red float32 }

func fromRGB(r, g, b float32) colour {
	light := 0.299*r + 0.587*g + 0.114*b
	return colour{light, 0.4 * (b - light), 0.5 * (r - light)}
}

func (c colour) plus(d colour) colour {
	return colour{c.light + d.light, c.blue + d.blue, c.red + d.red}
}
func (c colour) minus(d colour) colour {
	return colour{c.light - d.light, c.blue - d.blue, c.red - d.red}
}
func (c colour) times(f float32) colour { return colour{c.light * f, c.blue * f, c.red * f} }
func (c colour) dot(d colour) float32   { return c.light*d.light + c.blue*d.blue + c.red*d.red }

func (c colour) distance(d colour) float32 {
	difference := c.minus(d)
	return sqrt(difference.dot(difference))
}

func (c colour) isRed() bool { return c.red > 15 && c.red > -1.2*c.blue && c.red > 3*c.blue }

func (c colour) isTeal() bool { return c.red < -12 && c.blue > -3 && c.blue < -0.7*c.red }

func (c colour) isBlue() bool { return c.blue > 12 && c.red < 0 }

func (c colour) isGreen() bool { return c.blue < -3 && c.red < -8 }

// medianColour is the colour of middling brightness. It reorders them.
func medianColour(colours []colour) colour {
	slices.SortFunc(colours, func(a, b colour) int { return int(16 * (a.light - b.light)) })
	middle := colours[len(colours)*2/5 : len(colours)*3/5+1]
	var sum colour
	for _, c := range middle {
		sum = sum.plus(c)
	}
	return sum.times(1 / float32(len(middle)))
}

// median reorders the values.
func median(values []float32) float32 {
	slices.Sort(values)
	return values[len(values)/2]
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
