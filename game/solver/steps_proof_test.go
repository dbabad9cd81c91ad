package solver

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/game/logic"
)

func checkProofs(t *rapid.T, p Position) {
	a, _ := Analyze(context.Background(), p, DefaultLimit)
	for cell := range p.Cells {
		proof, err := a.ProofOf(context.Background(), cell)
		if isSafe := slices.Contains(a.Safe, cell); isSafe && err == nil {
			checkProof(t, p, cell, proof)
		} else if isSafe || !errors.Is(err, ErrNoSafeCell) {
			t.Fatalf("%+v: cell %d gave %v", p, cell, err)
		}
	}
}

func checkProof(t *rapid.T, p Position, cell int, proof logic.Step) {
	proves := func(clues []int) bool {
		if proof.UsesTotal {
			return naiveOdds(p, clues)[cell].Sign() == 0
		}
		return naiveProves(p, clues, cell)
	}
	if !proves(proof.Clues) || proof.UsesTotal == naiveProves(p, openCells(p), cell) {
		t.Fatalf("%+v: %+v does not prove cell %d, or has no need of the total", p, proof, cell)
	}
	for i := range proof.Clues {
		if proves(slices.Delete(slices.Clone(proof.Clues), i, i+1)) {
			t.Fatalf("%+v: clue %d of %+v is superfluous", p, i, proof)
		}
	}
	if !proof.UsesTotal {
		eachChoice(openCells(p), nil, min(len(proof.Clues)-1, 3), func(fewer []int) {
			if proves(fewer) {
				t.Fatalf("%+v: got %+v, but %v prove cell %d", p, proof, fewer, cell)
			}
		})
	}
}

func TestProofsAreTrueAndShort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkProofs(t, drawPosition(t, 5, 3)) })
}

func TestProofsWhereTheSimpleRulesAreStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stuck(drawRandom(t), 4, 4, 5, true, func(p Position) bool {
			checkProofs(t, p)
			return true
		})
	})
}

func TestNoSafeCellIsNotGivingUp(t *testing.T) {
	if _, err := FindHint(t.Context(), parse(1, "1H", "1H"), nil, 0, DefaultLimit); !errors.Is(err, ErrNoSafeCell) {
		t.Errorf("a 50/50 gave %v", err)
	}
	if _, err := FindHint(t.Context(), parse(2, "HHHHH", "H1H1H", "HHHHH"), nil, 0, 0); !errors.Is(err, ErrGaveUp) {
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

func TestTheGridsSimpleRulesProveWhatTheLogicDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, most := drawPosition(t, 12, 9), rapid.IntRange(1, 2).Draw(t, "most")
		byGrid, byLogic := borrow(context.Background(), p, 0), borrow(context.Background(), p, 0)
		if byGrid.updateSafeAndMineCells(); most == 2 {
			byGrid.applySimpleRules()
		}
		reasoner := byLogic.reasonerOf(byLogic.clues, false)
		for step, found := reasoner.Next(most); found; step, found = reasoner.Next(most) {
			byLogic.settleStep(step)
		}
		if !slices.EqualFunc(byGrid.sites, byLogic.sites, func(a, b site) bool { return a.state == b.state }) {
			t.Fatalf("%+v: they differ with steps of %d", p, most)
		}
	})
}

func TestASilentCellIsNoMineAndNoClue(t *testing.T) {
	p := Position{Width: 4, Height: 1, Mines: 1, Cells: []int8{Covered, 1, Silent, Covered}}
	if c, err := FindCertain(t.Context(), p, DefaultLimit); err != nil || !slices.Equal(c.Mines, []int{0}) || !slices.Equal(c.Safe, []int{3}) {
		t.Errorf("got %+v, %v", c, err)
	}
}
