package solver

import (
	"math"
	"slices"
)

// A big board has far more layouts than a float64 can count. Giving a layout
// with k mines the weight tilt^k changes no odds, as all that fit have the same
// total. It does let each edge carry a probability instead of a count. With the
// tilt at which the expected total is the true one, the layouts that matter are
// the likely ones, so nothing overflows and what underflows is negligible.

// moments describes the paths from a state to the end.
type moments struct {
	logWeight, mean, variance float64
}

// tilt finds that tilt by Newton's method and sets the edges' weights. It
// returns the logarithms of the tilt and of the factor taken out of the weights.
func (e *engine) tilt(parts []*part, free, cells, mines int) (logTilt, logScale float64) {
	const mostRounds = 100
	logTilt = math.Log((float64(mines) + 0.5) / (float64(cells-mines) + 0.5))
	low, high, reach := math.Inf(-1), math.Inf(1), 1.0
	for round := 1; ; round++ {
		share := 1 / (1 + math.Exp(-logTilt))
		all := moments{mean: float64(free) * share, variance: float64(free) * share * (1 - share)}
		for _, p := range parts {
			m := e.weighBuffers.tiltEdges(p, logTilt)
			all = moments{all.logWeight + m.logWeight, all.mean + m.mean, all.variance + m.variance}
		}
		missing := float64(mines) - all.mean
		if math.Abs(missing) <= 3*math.Sqrt(all.variance)+0.25 || round == mostRounds {
			return logTilt, all.logWeight
		}
		if missing > 0 {
			low = logTilt
		} else {
			high = logTilt
		}
		logTilt += min(max(missing/all.variance, -reach), reach)
		if logTilt <= low || logTilt >= high {
			logTilt = (low + high) / 2
		}
		reach *= 2
	}
}

var logChoose = func() (table [9][9]float64) {
	for n := range table {
		for k := range n + 1 {
			table[n][k] = math.Log(choose[n][k])
		}
	}
	return table
}()

// tiltEdges makes each edge's weight the chance of taking it from its state.
func (s *weighBuffers) tiltEdges(p *part, logTilt float64) moments {
	s.moments = resized(s.moments, len(p.states))
	p.weights = resized(p.weights, len(p.edges))
	for step, id := range slices.Backward(p.order) {
		logWays := &logChoose[p.groups[id].size]
		edges, weights := p.edgesOf(step), p.weights[p.starts[step].edge:]
		for len(edges) > 0 {
			n, largest := 0, math.Inf(-1)
			for ; n < len(edges) && edges[n].from == edges[0].from; n++ {
				e := edges[n]
				weights[n] = logWays[e.mines] + float64(e.mines)*logTilt + s.moments[e.to].logWeight
				largest = max(largest, weights[n])
			}
			s.moments[edges[0].from] = s.branch(edges[:n], weights[:n], largest)
			edges, weights = edges[n:], weights[n:]
		}
	}
	return s.moments[0]
}

// branch turns the logarithmic weights of one state's edges into probabilities.
func (s *weighBuffers) branch(edges []edge, weights []float64, largest float64) moments {
	if len(edges) == 1 {
		weights[0] = 1
		next := s.moments[edges[0].to]
		return moments{largest, next.mean + float64(edges[0].mines), next.variance}
	}
	sum := 0.0
	for i := range weights {
		weights[i] = math.Exp(weights[i] - largest)
		sum += weights[i]
	}
	m := moments{logWeight: largest + math.Log(sum)}
	for i, e := range edges {
		weights[i] /= sum
		m.mean += weights[i] * (float64(e.mines) + s.moments[e.to].mean)
	}
	for i, e := range edges {
		next := s.moments[e.to]
		offset := float64(e.mines) + next.mean - m.mean
		m.variance += weights[i] * (next.variance + offset*offset)
	}
	return m
}
