package puzzles

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestGlicko2GivesItsAuthorsWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.afterPeriod([]match{{Rating{1400, 30, 0}, 1}, {Rating{1550, 100, 0}, 0}, {Rating{1700, 300, 0}, 0}}, 0.5)
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestThirtyPuzzlesPlaceAPlayerWithin100Points(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for strength := 900.0; strength <= 2300; strength += 200 {
		var errors []float64
		for range 201 {
			rating := FirstRating
			for range 30 {
				puzzle := rating.NextPuzzle(0) + random.IntN(201) - 100
				rating = rating.After(puzzle, random.Float64() < 1/(1+math.Pow(10, (float64(puzzle)-strength)/400)))
			}
			errors = append(errors, math.Abs(rating.Value-strength))
		}
		slices.Sort(errors)
		if t.Logf("%v: %.0f", strength, errors[100]); errors[100] > 100 {
			t.Errorf("a player of %v is off by %.0f at the median", strength, errors[100])
		}
	}
}

func TestARushGrowsHarderAndRewardsRuns(t *testing.T) {
	var bonuses []time.Duration
	level := 0
	for i := range 41 {
		if bonus := RushBonus(i); bonus > 0 {
			bonuses = append(bonuses, bonus/time.Second)
		}
		if i%4 == 0 {
			p, _ := New(t.Context(), RushWish(i), 1)
			if p.Ideas != 1 || mostCluesOf(p) < level {
				t.Errorf("puzzle %d has %+v", i, p.steps)
			}
			level = mostCluesOf(p)
		}
	}
	if !slices.Equal(bonuses, []time.Duration{3, 5, 7, 10, 10}) || level != 4 {
		t.Errorf("got %v, and level %d", bonuses, level)
	}
}

func TestARatingKeepsToItsFloorAndItsVolatilityToItsCap(t *testing.T) {
	rating := FirstRating
	for range 200 {
		rating = rating.After(LowestRating, false)
	}
	if rating.Value != 400 {
		t.Errorf("after only misses: %+v", rating)
	}
	for range 200 {
		if rating = rating.After(HighestRating, true); rating.Volatility > 0.1 {
			t.Fatalf("after surprises: %+v", rating)
		}
	}
}
