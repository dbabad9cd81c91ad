package solver

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// Past mostCellsCounted the weights are tilted. The draws must still agree with the odds.
func TestSamplesOfABigBoardMatchItsOdds(t *testing.T) {
	const draws = 1500
	random := rand.New(rand.NewPCG(1, 2))
	p, _ := scattered(random, 36, 36, 0.2, 0.04)
	a, err := Analyze(t.Context(), p, DefaultLimit)
	if err != nil {
		t.Fatal(err)
	}
	seen, clues := make([]float64, len(p.Cells)), openCells(p)
	for range draws {
		mines, err := Sample(t.Context(), p, Wish{}, random, DefaultLimit)
		if err != nil || len(mines) != p.Mines {
			t.Fatalf("%d mines, %v", len(mines), err)
		}
		isMine := make([]bool, len(p.Cells))
		for _, cell := range mines {
			isMine[cell] = true
			seen[cell]++
		}
		if slices.ContainsFunc(clues[:8], func(clue int) bool { return number(p, isMine, clue) != p.Cells[clue] }) {
			t.Fatal("a number changed")
		}
	}
	for cell, odds := range a.Probability {
		if math.Abs(seen[cell]-draws*odds) > 4.5*math.Sqrt(draws*odds*(1-odds)) {
			t.Errorf("cell %d has odds of %.3f, and was a mine %v times", cell, odds, seen[cell])
		}
	}
}

func TestSampleSaysWhyItFails(t *testing.T) {
	p := Position{Width: 3, Height: 1, Mines: 1, Cells: []int8{Covered, 1, Covered}}
	random := rand.New(rand.NewPCG(1, 2))
	for _, wish := range []Wish{{Safe: []int{0, 2}}, {Mines: []int{0, 2}}, {AnyMine: []int{1}}, {Safe: []int{0}, Mines: []int{0}}} {
		if _, err := Sample(t.Context(), p, wish, random, DefaultLimit); !errors.Is(err, ErrNoLayout) {
			t.Errorf("%+v: %v", wish, err)
		}
	}
	if _, err := Sample(t.Context(), p, Wish{}, random, 1); !errors.Is(err, ErrWorkLimit) {
		t.Errorf("with no work to spend: %v", err)
	}
	if _, err := Sample(t.Context(), p, Wish{Safe: []int{3}}, random, DefaultLimit); err == nil {
		t.Error("a cell off the board was taken")
	}
}
