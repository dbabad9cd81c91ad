package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// provableWith returns the cells that some set of count numbers proves safe.
func provableWith(p Position, safes []int, count int) (cells []int) {
	var choose func(from, chosen []int)
	choose = func(from, chosen []int) {
		if len(chosen) == count {
			for _, cell := range safes {
				if !slices.Contains(cells, cell) && naiveProves(p, chosen, cell) {
					cells = append(cells, cell)
				}
			}
			return
		}
		for i, clue := range from {
			choose(from[i+1:], append(chosen, clue))
		}
	}
	choose(openCells(p), nil)
	return cells
}

func checkProof(t *rapid.T, p Position, near int) {
	a, _ := Analyze(context.Background(), p, DefaultLimit)
	proof, err := FindProof(context.Background(), p, near, DefaultLimit)
	if len(a.Safe) == 0 || err != nil {
		if len(a.Safe) > 0 || !errors.Is(err, ErrNoSafeCell) {
			t.Fatalf("%+v: error %v with safe cells %v", p, err, a.Safe)
		}
		return
	}
	proves := func(clues []int) bool {
		if proof.UsesTotal {
			return naiveOdds(p, clues)[proof.Cell].Sign() == 0
		}
		return naiveProves(p, clues, proof.Cell)
	}
	if !proves(proof.Clues) {
		t.Fatalf("%+v: %+v proves nothing", p, proof)
	}
	for i := range proof.Clues {
		if proves(slices.Delete(slices.Clone(proof.Clues), i, i+1)) {
			t.Fatalf("%+v: clue %d of %+v is superfluous", p, i, proof)
		}
	}
	if proof.UsesTotal && slices.ContainsFunc(a.Safe, func(cell int) bool { return naiveProves(p, openCells(p), cell) }) {
		t.Fatalf("%+v: the total is not needed", p)
	}
	for _, step := range proof.Steps {
		if slices.ContainsFunc(step.Safe, func(cell int) bool { return a.Probability[cell] != 0 }) ||
			slices.ContainsFunc(step.Mines, func(cell int) bool { return a.Probability[cell] != 1 }) {
			t.Fatalf("%+v: the step %+v is false", p, step)
		}
	}
	for count := 1; count <= 3; count++ {
		if rivals := provableWith(p, a.Safe, count); len(rivals) > 0 {
			nearest := p.nearestFirst(rivals, near)[0]
			if len(proof.Clues) != count || p.distance(proof.Cell, near) != p.distance(nearest, near) {
				t.Fatalf("%+v near %d: got %+v, but %d numbers prove cell %d", p, near, proof, count, nearest)
			}
			return
		}
	}
}

func TestProofsAreTrueMinimalEasiestAndNearest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPosition(t, 6, 4)
		checkProof(t, p, rapid.IntRange(0, len(p.Cells)-1).Draw(t, "near"))
	})
}

func TestProofsWhereTheSimpleRulesAreStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stuck(drawRandom(t), 5, 4, 6, true, func(p Position) bool {
			checkProof(t, p, 0)
			return true
		})
	})
}

func TestNoSafeCellIsNotGivingUp(t *testing.T) {
	if _, err := FindProof(t.Context(), parse(1, "1H", "1H"), 0, DefaultLimit); !errors.Is(err, ErrNoSafeCell) {
		t.Errorf("a 50/50 gave %v", err)
	}
	if _, err := FindProof(t.Context(), parse(2, "HHHHH", "H1H1H", "HHHHH"), 0, 0); !errors.Is(err, ErrGaveUp) {
		t.Errorf("no work at all gave %v", err)
	}
}

// The original's rule took known mines off a number twice, and so called a mine safe.
func TestAKnownMineCountsOnce(t *testing.T) {
	a, err := Analyze(t.Context(), parse(2, "1H2H", "112H"), DefaultLimit)
	if err != nil || len(a.Safe) != 0 || !slices.Equal(a.Mines, []int{1}) {
		t.Errorf("got %+v, %v", a, err)
	}
}

func TestAWhatIfProofNamesTheNumberThatBreaks(t *testing.T) {
	named := 0
	for seed := range uint64(300) {
		stuck(rand.New(rand.NewPCG(seed, 0)), 9, 9, 20, true, func(p Position) bool {
			if proof, err := FindProof(t.Context(), p, 0, DefaultLimit); err == nil && proof.Broken >= 0 {
				if named++; !slices.Contains(proof.Clues, proof.Broken) {
					t.Fatalf("%+v: %+v breaks a number that it does not use", p, proof)
				}
			}
			return true
		})
	}
	if named == 0 {
		t.Error("no proof named a number")
	}
}
