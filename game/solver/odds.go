package solver

import (
	"context"
	"math/bits"
	"slices"
)

// Analysis is all that can be known of a position.
type Analysis struct {
	// Exact is false if the work limit was reached. Safe and Mines are then
	// still true but may be short, and Probability holds estimates.
	Exact bool
	// Safe and Mines are the covered cells that are so in every layout, in row order.
	Safe, Mines []int
	// Probability is each cell's chance of a mine. It is 0 or 1 only where that is proved; an open cell has 0.
	Probability []float64

	position Position
	work     int
}

// Analyze solves a position with no more than limit work; see [DefaultLimit].
// The error is an [*ImpossibleError] if no layout fits, or the context's if that ended.
// The analysis refers to p.Cells, which must not change while it is in use.
func Analyze(ctx context.Context, p Position, limit int) (*Analysis, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	s := borrowToSolve(ctx, p, limit)
	defer s.release()
	conflict, possible := s.solve()
	if !possible {
		return nil, impossible(ctx, p, conflict, s.clash)
	}
	a := &Analysis{position: p, Probability: make([]float64, len(p.Cells))}
	s.fillOdds(a)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	a.Exact, a.work = s.exact, limit-s.engine.left
	return a, nil
}

func (g *grid) cells(sites []int32) []int {
	cells := make([]int, len(sites))
	for i, at := range sites {
		cells[i] = g.cell(at)
	}
	slices.Sort(cells)
	return cells
}

// inRowOrder is cells for a list that may be much of the board.
func (s *solver) inRowOrder(sites []int32) []int {
	s.listed = resized(s.listed, len(s.sites)/64+1)
	for _, at := range sites {
		s.listed[at>>6] |= 1 << (at & 63)
	}
	cells := make([]int, 0, len(sites))
	for word, listed := range s.listed {
		for ; listed != 0; listed &= listed - 1 {
			cells = append(cells, s.cell(int32(64*word+bits.TrailingZeros64(listed))))
		}
	}
	return cells
}

// uncertain keeps rounding from making a risk look like a certainty.
func uncertain(odds float64) float64 {
	return min(max(odds, 1e-300), 1-1e-16)
}

func (s *solver) fillOdds(a *Analysis) {
	s.weighWhatFits()
	a.Safe, a.Mines = s.inRowOrder(s.provedSafe), s.inRowOrder(s.provedMines)
	oddsOf := [16]float64{unknown: uncertain(s.free.odds), mine: 1}
	for row := range s.height {
		odds := a.Probability[row*s.width:][:s.width]
		for column, site := range s.row(row) {
			odds[column] = oddsOf[site.state&15]
		}
	}
	eachCell(s.parts, func(at int32, _ *part, g *group) {
		if s.sites[at].state == unknown {
			a.Probability[s.cell(at)] = uncertain(g.odds)
		}
	})
	s.estimateHard(a.Probability)
}

// weighWhatFits gives exact odds to the parts that the budget can pay for, and adds the others to the hard ones.
func (s *solver) weighWhatFits() {
	affordable := s.parts[:0]
	for _, p := range s.parts {
		if work := p.coefficients * coefficientWork; work <= s.engine.left && s.engine.spend(work) {
			affordable = append(affordable, p)
		} else {
			s.hard = append(s.hard, p)
			s.free.count += p.cells
		}
	}
	s.parts = affordable
	if _, ok := s.engine.weigh(s.parts, &s.free, s.mines); !ok {
		s.hard, s.parts = append(s.hard, s.parts...), nil
		s.free.odds = float64(s.minesLeft) / float64(max(s.unknownCells, 1))
		s.exact = false
	}
	s.exact = s.exact && len(s.hard) == 0
}

// estimateHard nudges the odds around each number of a hard part until they add up to about what it needs.
func (s *solver) estimateHard(odds []float64) {
	const rounds, nearlyCertain = 20, 1e-3
	var rules []rule
	for _, p := range s.hard {
		for _, r := range p.rules {
			if site := s.sites[r.at]; site.unknowns != 0 {
				r = s.ruleOver(r.at, site.unknowns, site.need)
				for i, at := range r.cells[:r.size] {
					r.cells[i] = int32(s.cell(at))
				}
				rules = append(rules, r)
			}
		}
	}
	for range rounds {
		for i := range rules {
			cells, need, sum := rules[i].cells[:rules[i].size], float64(rules[i].need), 0.0
			for _, cell := range cells {
				sum += odds[cell]
			}
			size := float64(len(cells))
			for _, cell := range cells {
				scaled := odds[cell] * need / sum
				if sum < need {
					scaled = 1 - (1-odds[cell])*(size-need)/(size-sum)
				}
				odds[cell] = min(max(scaled, nearlyCertain), 1-nearlyCertain)
			}
		}
	}
}
