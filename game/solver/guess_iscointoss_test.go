package solver

import (
	"context"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// naiveCoinToss looks for one set of cells whose change turns every layout into another that shows the same numbers.
func naiveCoinToss(p Position, cell int) bool {
	touched, free := coveredAround(p, openCells(p))
	var layouts [][]bool
	eachFit(p, openCells(p), slices.Concat(touched, free), func(mines []bool, count int) {
		if count == p.Mines {
			layouts = append(layouts, slices.Clone(mines))
		}
	})
	isTied := func(other int) bool {
		return !slices.ContainsFunc(layouts, func(l []bool) bool { return (l[cell] == l[other]) != (layouts[0][cell] == layouts[0][other]) })
	}
	for _, layout := range layouts {
		twin := slices.Clone(layout)
		for other := range twin {
			twin[other] = layout[other] != isTied(other)
		}
		if !slices.ContainsFunc(layouts, func(l []bool) bool { return slices.Equal(l, twin) }) {
			return false
		}
		for other := range twin {
			if !twin[other] && !layout[other] && number(p, twin, other) != number(p, layout, other) {
				return false
			}
		}
	}
	return true
}

func TestACoinTossHasATwinForEveryLayout(t *testing.T) {
	tosses := 0
	rapid.Check(t, func(t *rapid.T) {
		p, _ := scattered(drawRandom(t), 5, 2, 0.35, 0.6)
		a, _ := Analyze(context.Background(), p, DefaultLimit)
		for cell, number := range p.Cells {
			want := number == Covered && naiveCoinToss(p, cell)
			if a.IsCoinToss(context.Background(), cell) != want {
				t.Fatalf("%+v: cell %d should give %v", p, cell, want)
			}
			tosses += int(bit(want && len(a.Safe) > 0))
		}
	})
	if tosses == 0 {
		t.Error("no coin toss came up beside a safe cell")
	}
}
