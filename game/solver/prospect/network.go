// Package prospect values a guess that has survived, by a small network.
// The solver supplies the features, and internal/dev/fit the weights.
package prospect

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"sync"
)

// The network's size. Its inputs are those of the cell that is guessed, then those of the number that it shows.
const (
	CellFeatures   = 34
	NumberFeatures = 30
	Features       = CellFeatures + NumberFeatures
	Units          = 32
)

// Feature is a number in fixed point. Processors differ in the last digits
// of the odds, and rounding those away gives them all the same inputs.
type Feature int16

// Round makes a feature of a value from about -15 to 15.
func Round(value float64) Feature {
	// Odds are often simple fractions, so the steps are put where none lies.
	const scale, offset = 2048, 0.4871903
	return Feature(math.Floor(min(max(value, -15), 15)*scale + offset))
}

// Unit is one rectified linear unit of the hidden layer.
type Unit struct {
	Bias   float32
	Cell   [CellFeatures]float32
	Number [NumberFeatures]float32
	Output float32
}

// Network is one hidden layer, and the sum of its outputs.
type Network [Units]Unit

// Primed is a network that has been given a cell, and waits for its numbers.
type Primed struct {
	network *Network
	sums    [Units]float32
}

// Prime does the work that all the numbers of one cell share.
func (n *Network) Prime(cell *[CellFeatures]Feature) Primed {
	var inputs [CellFeatures]float32
	for i, feature := range cell {
		inputs[i] = float32(feature)
	}
	p := Primed{network: n}
	for u := range n {
		p.sums[u] = n[u].Bias + Dot(n[u].Cell[:], inputs[:])
	}
	return p
}

// Value is higher for a better prospect. Its mean over a cell's numbers is the
// logarithm of the chance to win after it, less that after an ordinary rival.
func (p *Primed) Value(number *[NumberFeatures]Feature) float64 {
	var inputs [NumberFeatures]float32
	for i, feature := range number {
		inputs[i] = float32(feature)
	}
	value := float32(0)
	for u := range p.network {
		unit := &p.network[u]
		value += float32(unit.Output * max(0, p.sums[u]+Dot(unit.Number[:], inputs[:])))
	}
	return float64(value)
}

// Dot is the dot product of an even count of values. The conversions forbid a fused multiply-add, which would round differently.
func Dot(a, b []float32) float32 {
	var even, odd float32
	b = b[:len(a)]
	for i := 1; i < len(a); i += 2 {
		even += float32(a[i-1] * b[i-1])
		odd += float32(a[i] * b[i])
	}
	return even + odd
}

//go:embed weights.json
var weights []byte

// Shipped is the network that the solver plays by.
var Shipped = sync.OnceValue(func() *Network {
	n, err := Parse(weights)
	if err != nil {
		panic(err)
	}
	return n
})

// Parse reads a network from JSON, and refuses one of another size.
func Parse(data []byte) (*Network, error) {
	var shape []struct{ Cell, Number []float32 }
	if err := json.Unmarshal(data, &shape); err != nil {
		return nil, fmt.Errorf("the weights are not readable: %w", err)
	}
	if len(shape) != Units || len(shape[0].Cell) != CellFeatures || len(shape[0].Number) != NumberFeatures {
		return nil, fmt.Errorf("the weights are not for %d units of %d and %d features", Units, CellFeatures, NumberFeatures)
	}
	n := new(Network)
	return n, json.Unmarshal(data, n)
}
