package puzzles

import "math"

// Rating is a player's, by Glickman's Glicko-2, with the figures that Lichess uses.
type Rating struct{ Value, Deviation, Volatility float64 }

// FirstRating is a new player's.
var FirstRating = Rating{Value: 1000, Deviation: mostDeviation, Volatility: 0.09}

const (
	mostDeviation, leastDeviation, provisionalAbove = 500, 45, 110
	leastValue, mostVolatility                      = 400, 0.1
	// tau bounds how fast the volatility changes.
	tau = 0.75
	// puzzleDeviation is how unsure a puzzle's rating is taken to be, as it is only a model's.
	puzzleDeviation = 80
	// glickoScale takes a rating to the scale that the formulas use.
	glickoScale = 173.7178
)

// IsProvisional is true until enough puzzles have been tried.
func (r Rating) IsProvisional() bool { return r.Deviation > provisionalAbove }

// After returns the rating after one puzzle, which is a rating period of its own.
func (r Rating) After(puzzle int, solved bool) Rating {
	result := match{Rating{Value: float64(puzzle), Deviation: puzzleDeviation}, 0}
	if solved {
		result.score = 1
	}
	next := r.afterPeriod([]match{result}, tau)
	next.Deviation = min(max(next.Deviation, leastDeviation), mostDeviation)
	next.Value, next.Volatility = max(next.Value, leastValue), min(next.Volatility, mostVolatility)
	return next
}

// NextPuzzle is the rating of the puzzle to set, some way above or below the player's. A provisional rating
// that has risen gets a harder one, as a strong player would otherwise settle before reaching their level.
func (r Rating) NextPuzzle(offset int) int {
	if r.IsProvisional() {
		offset += int(min(max(r.Value-FirstRating.Value, 0)/3, r.Deviation))
	}
	level := min(max(int(r.Value), LowestRating), HighestRating)
	return min(max(level+offset, LowestRating), HighestRating)
}

type match struct {
	opponent Rating
	score    float64
}

// afterPeriod follows "Example of the Glicko-2 system", and has its names.
func (r Rating) afterPeriod(matches []match, tau float64) Rating {
	phi := r.Deviation / glickoScale
	var information, surprise float64
	for _, m := range matches {
		theirs := m.opponent.Deviation / glickoScale
		g := 1 / math.Sqrt(1+3*theirs*theirs/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(r.Value-m.opponent.Value)/glickoScale))
		information += g * g * expected * (1 - expected)
		surprise += g * (m.score - expected)
	}
	v := 1 / information
	sigma := nextVolatility(r.Volatility, phi, v, v*surprise, tau)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Rating{r.Value + glickoScale*phi*phi*surprise, glickoScale * phi, sigma}
}

// nextVolatility finds the root of f by the Illinois method.
func nextVolatility(sigma, phi, v, delta, tau float64) float64 {
	const tolerance = 1e-6
	start, spread := math.Log(sigma*sigma), phi*phi+v
	f := func(x float64) float64 {
		total := spread + math.Exp(x)
		return math.Exp(x)*(delta*delta-total)/(2*total*total) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	}
	for delta*delta <= spread && f(b) < 0 {
		b -= tau
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
