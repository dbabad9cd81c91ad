package picture

import "math"

// fitted corrects a grid to suit the lines that lie within it.
func (g grid) fitted(s *source) grid {
	across, down := lineProfile(&s.upright, g.x, g.y), lineProfile(&s.turned, g.y, g.x)
	width, height := sharpestPeriod(across, g.x), sharpestPeriod(down, g.y)
	// A few lines measure a period badly, so cells that are nearly square are made so, if the lines fit that nearly as well.
	if math.Abs(width-height) > 0.3 && max(width, height) < leastOblong*min(width, height) {
		asHeight := foldedSharpness(across, height) / foldedSharpness(across, width)
		asWidth := foldedSharpness(down, width) / foldedSharpness(down, height)
		switch {
		case asHeight > max(asWidth, 0.8):
			width = height
		case asWidth > 0.8:
			height = width
		}
	}
	return grid{g.x.fitted(across, width), g.y.fitted(down, height)}
}

// inside is where an axis' profile starts and ends. The outer borders are left out, as a frame's lines would stretch the period.
func (a axis) inside() (first, last int) {
	return max(0, round(a.at(0.5))), round(a.at(float64(a.count) - 0.5))
}

func (a axis) fitted(profile []float64, period float64) axis {
	left, _ := a.inside()
	// The cells keep their numbers, so the middle one stays nearly where it was.
	middle := float64(a.count / 2)
	border, _ := middleOfLines(profile, period)
	start := a.at(middle) + math.Remainder(float64(left)+border-a.at(middle), period) - middle*period
	shifts := findShifts(profile, axis{start: start - float64(left), period: period, count: a.count})
	return axis{start, period, a.count, shifts}
}

func sharpestPeriod(profile []float64, near axis) float64 {
	period, sharpest := near.period, 0.0
	step := 0.2 / float64(near.count)
	for trial := near.period - 1.2; trial <= near.period+1.2; trial += step {
		sharpness := foldedSharpness(profile, trial)
		if sharpness > sharpest {
			period, sharpest = trial, sharpness
		}
	}
	return period
}

// middleOfLines finds where in each period the lines are.
// A border between cells is often several edges, of a bevel or a gap, and this is their middle.
func middleOfLines(profile []float64, period float64) (middle, strength float64) {
	var sine, cosine float64
	for x, weight := range profile {
		angle := 2 * math.Pi * float64(x) / period
		sine += weight * math.Sin(angle)
		cosine += weight * math.Cos(angle)
	}
	return math.Atan2(sine, cosine) * period / (2 * math.Pi), math.Hypot(sine, cosine) / float64(len(profile)+1)
}

// findShifts measures how far the lines around each cell are from those of an even axis.
// It follows them outwards from the middle, as they drift only a little from cell to cell.
func findShifts(profile []float64, even axis) []float64 {
	_, usual := middleOfLines(profile, even.period)
	within := func(cell int) int { return min(max(round(even.at(float64(cell)+0.5)), 0), len(profile)) }
	follow := func(cell int, before, mostDrift float64) float64 {
		left, right := within(cell-2), within(cell+2)
		border, strength := middleOfLines(profile[left:right], even.period)
		drift := math.Remainder(float64(left)+border-even.start-before, even.period)
		if strength < usual/5 || math.Abs(drift) > mostDrift*even.period {
			return before
		}
		return before + drift
	}
	shifts := make([]float64, even.count)
	middle := even.count / 2
	shifts[middle] = follow(middle, 0, 0.3)
	for cell := middle + 1; cell < even.count; cell++ {
		shifts[cell] = follow(cell, shifts[cell-1], 0.12)
	}
	for cell := middle - 1; cell >= 0; cell-- {
		shifts[cell] = follow(cell, shifts[cell+1], 0.12)
	}
	for cell, shift := range shifts {
		// So little may only be the difference between a covered cell's border and an open one's.
		if math.Abs(shift) < 0.03*even.period {
			shifts[cell] = 0
		}
	}
	return shifts
}

// lineProfile tells how much straight line there is at each x inside an axis, in the stretch that along covers.
// A faint line counts nearly as much as a strong one.
func lineProfile(v *lineScan, a, along axis) []float64 {
	const mostStrips, faint = 50, 4
	left, right := a.inside()
	profile := make([]float64, max(0, min(right, v.width)-left+1))
	step := max(0.23, float64(along.count)/mostStrips)
	reach := along.reach()
	for cell := 0.0; cell+0.8 <= float64(along.count); cell += step {
		top, bottom := along.at(cell), along.at(cell+0.8)
		if top < 0 || bottom > float64(v.height) {
			continue
		}
		for i := range profile {
			contrast := v.line(left+i, reach, top, bottom)
			profile[i] += contrast * contrast / (contrast*contrast + faint*faint)
		}
	}
	return profile
}

// foldedSharpness cuts a profile into periods and adds them up. At the true period its peaks fall on each other.
func foldedSharpness(profile []float64, period float64) float64 {
	bins := int(2*period) + 1
	folded := make([]float64, bins)
	position, step := 0.0, float64(bins)/period
	for _, weight := range profile {
		folded[int(position)] += weight
		position += step
		if position >= float64(bins) {
			position -= float64(bins)
		}
	}
	sharpness := 0.0
	for i := range folded {
		// Bins are half a pixel wide. Smoothing them keeps whole periods, which fill every other one, from winning.
		smooth := folded[i] + 3*folded[(i+1)%bins] + 4*folded[(i+2)%bins] + 3*folded[(i+3)%bins] + folded[(i+4)%bins]
		sharpness += smooth * smooth
	}
	return sharpness * float64(bins)
}
