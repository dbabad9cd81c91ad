package puzzles

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
)

func TestAPuzzleIsSmallTrueAndOfItsRating(t *testing.T) {
	for rating := LowestRating; rating <= 2400; rating += 200 {
		for seed := range uint64(8) {
			p, _ := New(t.Context(), Wish{Rating: rating}, seed)
			easy, _ := game.FindEasyMoves(t.Context(), p.Position.Position, p.Flags)
			certain, _ := solver.FindCertain(t.Context(), p.Position.Position, solver.DefaultLimit)
			unproved := slices.ContainsFunc(cellsOf(p.Flags), func(cell int) bool { return !slices.Contains(certain.Mines, cell) })
			if len(easy.Open) > 0 || unproved || max(p.Width, p.Height) > MostSide || max(p.Rating-rating, rating-p.Rating) > 100 {
				t.Fatalf("%d, seed %d: %+v", rating, seed, p)
			}
			if again, err := Parse(t.Context(), " "+strings.ToLower(p.Code())+"\n"); err != nil || !reflect.DeepEqual(again, p) {
				t.Fatalf("%s gives %+v, %v", p.Code(), again, err)
			}
			// Any order of proved cells clears it.
			s := p.Begin()
			for !s.Game.Status().Over() {
				certain, _ := solver.FindCertain(t.Context(), s.Game.Position(), solver.DefaultLimit)
				s.Open(t.Context(), certain.Safe[int(seed)%len(certain.Safe)])
				s.PlayEasyMoves(t.Context())
			}
			if s.Game.Status() != game.Won {
				t.Fatalf("%s was lost", p.Code())
			}
		}
	}
}

func TestACodeLastsAndABadOneIsRefusedWithItsCause(t *testing.T) {
	const code = "MSP1-GKWEM1R60N36MJF1PK11ND0"
	if p, err := Parse(t.Context(), code); err != nil || strings.Join(p.Rows(), "/") != "01HHHHH/01HHHHH/02HHHHH/01HH4HH/13HHHHH/HHHHHHH" {
		t.Errorf("got %+v, %v", p, err)
	}
	for bad, cause := range map[string]string{
		"hello":                               "begin",
		code[:len(code)-3]:                    "damaged",
		strings.Replace(code, "0", "2", 1):    "damaged",
		codePrefix + "ÄÖ":                     "damaged",
		codeOf([]byte{200, 200, 1}):           "larger",
		codePrefix + strings.Repeat("0", 1e6): "larger",
		codeOf([]byte{0, 0}):                  "proof",
		codeOf([]byte{2, 1, 3}):               "proof",
		codeOf([]byte{2, 1, 255}):             "proof",
	} {
		if _, err := Parse(t.Context(), bad); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.40q: %v", bad, err)
		}
	}
	if got := FindCode([]byte("Try " + code + ", it is hard")); got != code {
		t.Errorf("found %q", got)
	}
}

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
			if len(p.Ideas) != 1 || min(p.Ideas[0].Level, 4) < level {
				t.Errorf("puzzle %d has %+v", i, p.Ideas)
			}
			level = min(p.Ideas[0].Level, 4)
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
