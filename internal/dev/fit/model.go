package main

import (
	"math"
	"math/rand/v2"

	"minesweeper/game/solver/prospect"
)

const (
	units    = prospect.Units
	cellSize = prospect.CellFeatures
	// A unit's weights are one row: those of the features, then these.
	biasAt, valueAt, luckAt, rowSize = prospect.Features, prospect.Features + 1, prospect.Features + 2, prospect.Features + 3

	// outputScale makes a step in an output's weight about as telling as one in a feature's.
	outputScale = 0.05
	// usualScore turns a relative value into one in scores.
	usualScore = 0.55
)

// model is the network as it is trained: on standardised features, and with a second output for luck.
//
// The rivals of a choice share the luck of one layout, so only their differences are fitted. Each is
// predicted by its mean value over all the numbers that it could show, which is what the solver goes by.
// How far the number that it did show was from that mean explains much of the noise and is 0 on average,
// so it is fitted as well, by the second output, and then thrown away.
type model [units][rowSize]float32

// scaling standardises the features.
type scaling struct {
	mean, factor [prospect.Features]float32
}

func measureScaling(examples []example) (s scaling) {
	var sums, squares [prospect.Features]float64
	count := 0.0
	for _, e := range examples {
		r := &e.rivals[len(e.rivals)-1]
		for i, feature := range append(r.cell[:], r.outcomes[max(r.shown, 0)].Features[:]...) {
			sums[i], squares[i] = sums[i]+float64(feature), squares[i]+float64(feature)*float64(feature)
		}
		count++
	}
	leastSpread := float64(prospect.Round(0.03))
	for i := range sums {
		mean := sums[i] / count
		s.mean[i], s.factor[i] = float32(mean), float32(1/math.Sqrt(squares[i]/count-mean*mean+leastSpread*leastSpread))
	}
	return s
}

func (s *scaling) apply(into []float32, features []prospect.Feature, first int) {
	for i, feature := range features {
		into[i] = (float32(feature) - s.mean[first+i]) * s.factor[first+i]
	}
}

// network folds the scaling into the weights.
func (m *model) network(s *scaling) *prospect.Network {
	var n prospect.Network
	for u, row := range m {
		n[u].Bias, n[u].Output = row[biasAt], row[valueAt]*outputScale
		for i := range prospect.Features {
			row[i] *= s.factor[i]
			n[u].Bias -= row[i] * s.mean[i]
		}
		copy(n[u].Cell[:], row[:cellSize])
		copy(n[u].Number[:], row[cellSize:])
	}
	return &n
}

// modelOf undoes [model.network]. The output for luck is not shipped, so it starts at 0.
func modelOf(n *prospect.Network, s *scaling) (m model) {
	for u, unit := range n {
		row := &m[u]
		row[biasAt], row[valueAt] = unit.Bias, unit.Output/outputScale
		copy(row[:], unit.Cell[:])
		copy(row[cellSize:], unit.Number[:])
		for i := range prospect.Features {
			row[biasAt] += row[i] * s.mean[i]
			row[i] /= s.factor[i]
		}
	}
	return m
}

func randomModel(random *rand.Rand) (m model) {
	for u := range m {
		for i := range luckAt {
			m[u][i] = float32(random.NormFloat64() * 0.08)
		}
	}
	return m
}

// pass is what going forwards through one rival leaves for going back.
type pass struct {
	cell        [cellSize]float32
	numbers     [9][prospect.NumberFeatures]float32
	hidden      [9][units]float32
	shares      [9]float32
	surprises   [9]float32
	value, luck float32
}

func (m *model) forward(r *rival, s *scaling, p *pass) {
	s.apply(p.cell[:], r.cell[:], 0)
	var primed [units]float32
	for u := range m {
		primed[u] = m[u][biasAt] + prospect.Dot(m[u][:cellSize], p.cell[:])
	}
	listed := 0.0
	for o := range r.outcomes {
		listed += r.outcomes[o].Share
	}
	p.value, p.luck = 0, 0
	for o := range r.outcomes {
		s.apply(p.numbers[o][:], r.outcomes[o].Features[:], cellSize)
		var value, luck float32
		for u := range m {
			hidden := max(0, primed[u]+prospect.Dot(m[u][cellSize:biasAt], p.numbers[o][:]))
			p.hidden[o][u], value, luck = hidden, value+hidden*m[u][valueAt], luck+hidden*m[u][luckAt]
		}
		p.shares[o], p.surprises[o] = float32(r.outcomes[o].Share/listed), 0
		if o == r.shown {
			p.surprises[o] = 1 - p.shares[o]
		} else if r.shown >= 0 {
			p.surprises[o] = -p.shares[o]
		}
		p.value += p.shares[o] * value * outputScale
		p.luck += p.surprises[o] * (value + luck) * outputScale
	}
}

// backward adds a rival's part of the gradient, given the loss's slopes by its value and by its luck.
func (m *model) backward(outcomes int, p *pass, byValue, byLuck float32, gradient *model) {
	for u := range m {
		row, byPrimed := &gradient[u], float32(0)
		for o := range outcomes {
			hidden := p.hidden[o][u]
			if hidden == 0 {
				continue
			}
			toLuck := byLuck * p.surprises[o]
			toValue := byValue*p.shares[o] + toLuck
			row[valueAt] += toValue * hidden
			row[luckAt] += toLuck * hidden
			byHidden := toValue*m[u][valueAt] + toLuck*m[u][luckAt]
			addScaled(row[cellSize:biasAt], p.numbers[o][:], byHidden)
			byPrimed += byHidden
		}
		row[biasAt] += byPrimed
		addScaled(row[:cellSize], p.cell[:], byPrimed)
	}
}

// learn returns an example's squared error, and adds to the gradient unless that is nil.
func (m *model) learn(e *example, s *scaling, passes *[mostBranches]pass, gradient *model) float64 {
	// Differences leave the level of the values open, and the solver's pruning needs it near 0.
	const anchor = 0.02
	var meanScore, meanValue, meanGrowth, meanLuck float32
	var growths [mostBranches]float32
	count := float32(len(e.rivals))
	for i := range e.rivals {
		p := &passes[i]
		m.forward(&e.rivals[i], s, p)
		growths[i] = float32(math.Exp(float64(p.value)))
		meanScore, meanValue = meanScore+e.rivals[i].score/count, meanValue+p.value/count
		meanGrowth, meanLuck = meanGrowth+growths[i]/count, meanLuck+p.luck/count
	}
	loss := float32(0)
	for i := range e.rivals {
		miss := meanScore*growths[i]/meanGrowth + usualScore*(passes[i].luck-meanLuck) - e.rivals[i].score
		loss += e.reach * miss * miss
		if gradient != nil {
			m.backward(len(e.rivals[i].outcomes), &passes[i], e.reach*(miss+anchor*meanValue), e.reach*miss, gradient)
		}
	}
	return float64(loss)
}

func addScaled(sum, values []float32, factor float32) {
	sum = sum[:len(values)]
	for i, value := range values {
		sum[i] += factor * value
	}
}
