package coach

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"minesweeper/game/solver"
)

func forEachPattern(t *testing.T, count int, check func(t *testing.T, drills []*Drill)) {
	t.Helper()
	for _, pattern := range solver.Patterns() {
		t.Run(string(pattern), func(t *testing.T) { check(t, makeDrills(t, pattern, count)) })
	}
}

func makeDrills(t *testing.T, pattern solver.Pattern, count int) (drills []*Drill) {
	t.Helper()
	for seed := range count {
		drill, err := NewDrill(t.Context(), pattern, uint64(seed))
		if err != nil {
			t.Fatal(err)
		}
		drills = append(drills, drill)
	}
	return drills
}

func TestDrillsAreTruePositions(t *testing.T) {
	forEachPattern(t, 30, func(t *testing.T, drills []*Drill) {
		for seed, drill := range drills {
			p, size := drill.Position.Position, drill.Layout.Size()
			if size.Width != p.Width || size.Height != p.Height || size.Mines != p.Mines {
				t.Fatalf("seed %d: the layout is of %v", seed, size)
			}
			unflagged := *drill
			unflagged.Flags = make([]bool, size.Cells())
			safe, mines := forcedByRules(rulesOfDrill(&unflagged)...)
			for cell, number := range p.Cells {
				if number != solver.Covered && (drill.Layout.IsMine(cell) || int(number) != drill.Layout.Number(cell)) {
					t.Errorf("seed %d: cell %d does not fit the layout", seed, cell)
				}
				if drill.Flags[cell] && !slices.Contains(mines, cell) {
					t.Errorf("seed %d: the flag on cell %d is not proved", seed, cell)
				}
			}
			if drill.Pattern == solver.Counting {
				if safe != nil {
					t.Errorf("seed %d: %v are safe without counting", seed, safe)
				}
				safe = safeByTotal(drill)
			}
			if safe == nil || !slices.Equal(safe, drill.Safe) {
				t.Errorf("seed %d: safe cells are %v, want %v", seed, drill.Safe, safe)
			}
		}
	})
}

func TestThePatternIsADrillsOnlyEasiestMove(t *testing.T) {
	forEachPattern(t, 30, func(t *testing.T, drills []*Drill) {
		for seed, drill := range drills {
			want := []solver.Pattern{drill.Pattern}
			switch drill.Pattern {
			case solver.Chain, solver.LongChain, solver.Counting:
				want = nil
				const slowlyChecked = 8
				if seed < slowlyChecked && hasStepOfFour(nil, rulesOfDrill(drill)) != (drill.Pattern == solver.Chain) {
					t.Errorf("seed %d is of another level", seed)
				}
			}
			if got := simpleMoves(drill); !slices.Equal(got, want) {
				t.Errorf("seed %d has the simple moves %q", seed, got)
			}
		}
	})
}

func TestEveryHintOfADrillIsShortAndNamesItsPattern(t *testing.T) {
	forEachPattern(t, 15, func(t *testing.T, drills []*Drill) {
		for seed, drill := range drills {
			for near := range drill.Cells {
				hint, err := solver.FindHint(t.Context(), drill.Position.Position, drill.Flags, near, solver.DefaultLimit)
				if err != nil || hint.Pattern != drill.Pattern || len(hint.Steps) > 2 || len(hint.Steps[0].Clues) > 6 {
					t.Fatalf("seed %d, near %d: %+v, %v", seed, near, hint, err)
				}
			}
		}
	})
}

func TestDrillsVaryAndBlindClicksSeldomSolveThem(t *testing.T) {
	const count = 100
	forEachPattern(t, count, func(t *testing.T, drills []*Drill) {
		positions, sizes, sides, quarters := map[string]int{}, map[[2]int]int{}, map[[2]int]int{}, map[[2]int]int{}
		safe, candidates := 0, 0
		for _, drill := range drills {
			size := drill.Layout.Size()
			positions[fmt.Sprint(drill.Position.Position)]++
			sizes[[2]int{size.Width, size.Height}]++
			for _, cell := range drill.Safe {
				row, column := size.RowColumn(cell)
				quarters[[2]int{2 * row / size.Height, 2 * column / size.Width}]++
			}
			for _, side := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				row, column := size.RowColumn(drill.Safe[len(drill.Safe)/2])
				if beside := size.Cell(row+side[0], column+side[1]); beside >= 0 && drill.Cells[beside] != solver.Covered {
					sides[side]++
				}
			}
			safe += len(drill.Safe)
			candidates += len(cellsOfRules(rulesOfDrill(drill)))
		}
		if len(positions) != count || len(sizes) != 5 || len(sides) != 4 {
			t.Errorf("%d positions, sizes %v, numbers on the sides %v", len(positions), sizes, sides)
		}
		for _, quarter := range [][2]int{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
			if quarters[quarter] < safe/8 {
				t.Errorf("safe cells by quarter: %v", quarters)
			}
		}
		if 3*safe > candidates {
			t.Errorf("%d cells are safe, and only %d are beside numbers", safe, candidates)
		}
	})
}

func TestASeedKeepsItsDrill(t *testing.T) {
	sum := crc32.NewIEEE()
	for _, pattern := range solver.Patterns() {
		for _, drill := range makeDrills(t, pattern, 3) {
			sum.Write(fmt.Append(nil, drill.Position.Position, drill.Flags, drill.Layout.Mines()))
		}
	}
	if got, want := sum.Sum32(), uint32(4016811083); got != want {
		t.Errorf("the drills' checksum is %d, want %d", got, want)
	}
}

func TestNewDrillFailsForAnUnknownPatternOrAnEndedContext(t *testing.T) {
	if _, err := NewDrill(t.Context(), "2-2", 1); err == nil {
		t.Error("an unknown pattern has a drill")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewDrill(ctx, solver.Chain, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
