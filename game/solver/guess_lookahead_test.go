package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/game/solver/prospect"
)

// eachGuess visits the positions of some games in which no cell is safe.
func eachGuess(t *testing.T, width, height, mines, games int, visit func(Position, *Analysis)) {
	for seed := range uint64(games) {
		stuck(rand.New(rand.NewPCG(seed, 3)), width, height, mines, true, func(p Position) bool {
			a, err := Analyze(t.Context(), p, DefaultLimit)
			if err != nil {
				t.Fatal(err)
			}
			if len(a.Safe) == 0 {
				visit(p, a)
			}
			return true
		})
	}
}

func TestSolvingPocketsApartChangesNoChance(t *testing.T) {
	withPockets := 0
	eachGuess(t, 12, 6, 20, 300, func(p Position, a *Analysis) {
		g := guesser{solver: borrow(t.Context(), p, guessLimit)}
		defer g.release()
		if !g.prepare(a) || g.logLayouts > math.Log(100) {
			return
		}
		best, _ := g.searchEndgame(0)
		for _, at := range slices.Clone(g.endgame.sites) {
			g.engine.left = guessLimit
			whole, _ := g.searchEndgame(at)
			apart := guesser{solver: borrow(t.Context(), p, guessLimit)}
			apart.prepare(a)
			guess, worth := apart.search(at)
			if math.Abs(guess.WinChance-best.winChance) > 1e-12 || math.Abs(worth-whole.worth) > 1e-12 || guess.Cell == g.cell(at) && worth != 1 {
				t.Fatalf("%+v: %+v and %v for cell %d; as a whole, %+v", p, guess, worth, g.cell(at), whole)
			}
			withPockets += int(bit(apart.unknownCells < g.unknownCells && len(apart.zones) > 1))
			apart.release()
		}
	})
	if withPockets < 100 {
		t.Errorf("only %d cases had a pocket", withPockets)
	}
}

func TestEachOutcomeHasItsTrueShare(t *testing.T) {
	checked := 0
	eachGuess(t, 4, 4, 4, 40, func(p Position, a *Analysis) {
		study := prospect.Study{EndgameLayouts: 1, Saw: func(c prospect.Candidate) {
			layouts := naiveLayouts(p)
			for _, o := range c.Outcomes {
				after := p
				after.Cells = slices.Clone(p.Cells)
				after.Cells[c.Cell] = int8(o.Number)
				left := naiveLayouts(after)
				if want := float64(left) / float64(layouts) / (1 - a.Probability[c.Cell]); math.Abs(o.Share-want) > 1e-9 {
					t.Fatalf("%+v: cell %d shows %d with a share of %v, not %v", p, c.Cell, o.Number, want, o.Share)
				}
				checked++
			}
		}}
		a.StudyGuess(t.Context(), study)
	})
	if checked < 100 {
		t.Errorf("only %d outcomes were met", checked)
	}
}

// The network has seen only near-safest cells, and must not flatter the others.
func TestTheBestGuessIsGoodAndAFarRiskierOneIsNot(t *testing.T) {
	risky := 0
	eachGuess(t, 30, 16, 99, 40, func(p Position, a *Analysis) {
		best, ok := a.BestGuess(t.Context())
		if !ok || best.Reason != Foresight {
			return
		}
		if again, asGood, _ := a.RateGuess(t.Context(), best.Cell); again != best || !asGood {
			t.Fatalf("%+v: %+v, then %+v, as good: %v", p, best, again, asGood)
		}
		for cell, risk := range a.Probability {
			if risk > 0.7 && risk < 1 {
				risky++
				if _, asGood, _ := a.RateGuess(t.Context(), cell); asGood {
					t.Errorf("%+v: cell %d, at %v, is as good as %+v", p, cell, risk, best)
				}
			}
		}
	})
	if risky < 100 {
		t.Errorf("only %d risky cells were met", risky)
	}
}

func naiveLayouts(p Position) (layouts int) {
	touched, free := coveredAround(p, openCells(p))
	eachFit(p, openCells(p), slices.Concat(touched, free), func(_ []bool, count int) { layouts += int(bit(count == p.Mines)) })
	return layouts
}
