package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func compareWithNaive(t rapid.TB, p Position) {
	want := naiveOdds(p, openCells(p))
	a, err := Analyze(context.Background(), p, DefaultLimit)
	if _, isImpossible := errors.AsType[*ImpossibleError](err); want == nil || err != nil {
		if want != nil || !isImpossible {
			t.Fatalf("%+v: error %v, but has layouts: %v", p, err, want != nil)
		}
		return
	}
	var safes, mines []int
	for cell, odds := range want {
		if odds == nil {
			continue
		}
		if odds.Sign() == 0 {
			safes = append(safes, cell)
		} else if odds.Cmp(big.NewRat(1, 1)) == 0 {
			mines = append(mines, cell)
		}
		if exact, _ := odds.Float64(); math.Abs(a.Probability[cell]-exact) > 1e-12 {
			t.Fatalf("%+v: cell %d has odds %v, want %v", p, cell, a.Probability[cell], exact)
		}
	}
	if !a.Exact || !slices.Equal(a.Safe, safes) || !slices.Equal(a.Mines, mines) {
		t.Fatalf("%+v: exact %v, safe %v, mines %v; want %v and %v", p, a.Exact, a.Safe, a.Mines, safes, mines)
	}
}

func TestAnalyzeEqualsEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { compareWithNaive(t, drawPosition(t, 7, 4)) })
}

func TestAnalyzeWithAnyTotal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t, 6, 4)
		p.Mines += rapid.IntRange(-3, 3).Draw(t, "more mines")
		compareWithNaive(t, p)
	})
}

func TestAWrongNumberIsFoundAndNamed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t, 6, 4)
		p.Cells[rapid.IntRange(0, len(p.Cells)-1).Draw(t, "cell")] = rapid.Int8Range(0, 4).Draw(t, "number")
		compareWithNaive(t, p)
		_, err := Analyze(context.Background(), p, DefaultLimit)
		impossible, ok := errors.AsType[*ImpossibleError](err)
		if !ok || impossible.Conflict != NumbersClash {
			return
		}
		fits := func(clues []int) (found bool) {
			touched, _ := coveredAround(p, clues)
			eachFit(p, clues, touched, func([]bool, int) { found = true })
			return found
		}
		if fits(impossible.Clues) {
			t.Fatalf("%+v: the numbers %v do not clash", p, impossible.Clues)
		}
		for i := range impossible.Clues {
			if !fits(slices.Delete(slices.Clone(impossible.Clues), i, i+1)) {
				t.Fatalf("%+v: %v names a needless number", p, impossible.Clues)
			}
		}
	})
}

func TestImpossibleSaysWhy(t *testing.T) {
	for want, p := range map[string]Position{
		fmt.Sprint(NumbersClash, []int{0, 2}): parse(1, "1H0"),
		fmt.Sprint(NumbersClash, []int{0}):    parse(1, "2H"),
		fmt.Sprint(TotalTooLow, []int{}):      parse(1, "H2H"),
		fmt.Sprint(TotalTooHigh, []int{}):     parse(3, "H1HH"),
		fmt.Sprint(TotalUnreachable, []int{}): parse(2, "01H1", "HHHH", "H11H"),
	} {
		_, err := Analyze(t.Context(), p, DefaultLimit)
		if e, ok := errors.AsType[*ImpossibleError](err); !ok || fmt.Sprint(e.Conflict, e.Clues) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestMalformedPositionsAreRefused(t *testing.T) {
	for _, p := range []Position{{}, {Width: 2, Height: 2, Cells: make([]int8, 3)}, {Width: 1, Height: 1, Cells: []int8{9}}} {
		if _, err := Analyze(t.Context(), p, DefaultLimit); err == nil {
			t.Errorf("%+v was accepted", p)
		}
	}
}

// Past a thousand unknown cells the layouts are weighed, not counted.
func TestBigBoardsEqualEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		corner, _ := scattered(random, 5, 4, 0.3, 0.5)
		p := Position{Width: 50, Height: 40, Cells: slices.Repeat([]int8{Covered}, 2000)}
		for cell, n := range corner.Cells {
			if cell/5 < 3 && cell%5 < 4 {
				p.Cells[cell/5*50+cell%5] = n
			}
		}
		p.Mines = []int{corner.Mines, 12, 400, 1900, 1975}[random.IntN(5)]
		compareWithNaive(t, p)
	}
}

// In one row of "H1H1H", the total can pick out layouts that are 2^-500 of all.
func TestTheTotalReachesTheFarTail(t *testing.T) {
	row := strings.Repeat("H1", 499) + "H"
	blank := strings.Repeat("H", len(row))
	p := parse(250, blank, row, blank)
	a, err := Analyze(t.Context(), p, DefaultLimit)
	if err != nil || !a.Exact {
		t.Fatalf("error %v, analysis exact: %v", err, a != nil && a.Exact)
	}
	checkOddsAddUp(t, p, a)
}

func checkOddsAddUp(t *testing.T, p Position, a *Analysis) {
	t.Helper()
	sum := 0.0
	for cell, odds := range a.Probability {
		sum += odds
		around := 0.0
		for _, n := range neighbours(p, cell) {
			around += a.Probability[n]
		}
		if p.Cells[cell] != Covered && !(math.Abs(around-float64(p.Cells[cell])) < 1e-9) {
			t.Fatalf("the odds around cell %d add up to %v, not %d", cell, around, p.Cells[cell])
		}
	}
	if !(math.Abs(sum-float64(p.Mines)) < 1e-4) {
		t.Errorf("the odds add up to %v, not %d", sum, p.Mines)
	}
}

func TestTheLargestBoardNeitherOverflowsNorUnderflows(t *testing.T) {
	p, _ := scattered(rand.New(rand.NewPCG(2, 2)), 1000, 1000, 0.2, 0.02)
	a, err := Analyze(t.Context(), p, DefaultLimit)
	if err != nil || !a.Exact {
		t.Fatalf("error %v, analysis exact: %v", err, a != nil && a.Exact)
	}
	checkOddsAddUp(t, p, a)
}

// lattice opens every other cell of every other row, which links the whole board into one part.
func lattice(side int) (Position, []bool) {
	p, mines := scattered(rand.New(rand.NewPCG(3, 3)), side, side, 0.3, 0)
	for cell := range p.Cells {
		if cell/side%2 == 1 && cell%side%2 == 1 && !mines[cell] {
			p.Cells[cell] = number(p, mines, cell)
		}
	}
	return p, mines
}

func TestGivingUpStillTellsTheTruth(t *testing.T) {
	p, mines := lattice(80)
	for _, limit := range []int{0, 10_000, 20_000_000} {
		a, err := Analyze(t.Context(), p, limit)
		if err != nil || a.Exact || len(a.Safe) == 0 {
			t.Fatalf("limit %d: error %v, analysis %v", limit, err, a != nil && a.Exact)
		}
		for cell, odds := range a.Probability {
			if p.Cells[cell] == Covered && (odds == 0 && mines[cell] || odds == 1 && !mines[cell] || !(odds >= 0 && odds <= 1)) {
				t.Fatalf("limit %d: cell %d has odds %v", limit, cell, odds)
			}
		}
	}
}

func TestAnyLimitGivesOnlyTrueAnswers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t, 9, 9)
		full, _ := Analyze(context.Background(), p, DefaultLimit)
		cut, err := Analyze(context.Background(), p, rapid.IntRange(0, 20_000).Draw(t, "limit"))
		if err != nil {
			t.Fatal(err)
		}
		for cell, odds := range cut.Probability {
			certain := odds == 0 || odds == 1
			if (certain || cut.Exact) && math.Abs(odds-full.Probability[cell]) > 1e-12 {
				t.Fatalf("%+v: cell %d has odds %v, want %v", p, cell, odds, full.Probability[cell])
			}
		}
	})
}

func TestACancelledContextEndsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p, _ := lattice(80)
	if _, err := Analyze(ctx, p, DefaultLimit); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTrackerFindsWhatAnalyzeDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t, 8, 8)
		var tracker Tracker
		tracker.Reset(p.Width, p.Height, p.Mines)
		for _, cell := range openCells(p) {
			tracker.Reveal(cell, int(p.Cells[cell]))
		}
		var safes []int
		for more := true; more; more = tracker.Search(context.Background(), DefaultLimit) {
			for cell, ok := tracker.NextSafe(); ok; cell, ok = tracker.NextSafe() {
				safes = append(safes, cell)
			}
		}
		slices.Sort(safes)
		if a, _ := Analyze(context.Background(), p, DefaultLimit); !slices.Equal(safes, a.Safe) {
			t.Fatalf("%+v: the tracker found %v, want %v", p, safes, a.Safe)
		}
	})
}
