package route

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/game"
	"minesweeper/internal/dev/proptest"
)

func init() { proptest.Seed(200) }

var expert = game.Size{Width: 30, Height: 16, Mines: 99}

func deal(t rapid.TB, size game.Size, seed int) *game.Layout {
	t.Helper()
	layout, err := game.Deal(size, game.FirstAnywhere, 0, uint64(seed))
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

// drawLayout draws a board with sides in a range, on which up to a third of the cells are mines.
func drawLayout(t *rapid.T, shortest, longest, mostCells int) *game.Layout {
	width := rapid.IntRange(shortest, longest).Draw(t, "width")
	height := min(rapid.IntRange(shortest, longest).Draw(t, "height"), mostCells/width)
	mines := width * height * rapid.SampledFrom([]int{20, 15, 25, 10, 33, 5, 0}).Draw(t, "percent") / 100
	return deal(t, game.Size{Width: width, Height: height, Mines: mines}, rapid.Int().Draw(t, "seed"))
}

func fewest(t rapid.TB, layout *game.Layout, limit int) Route {
	t.Helper()
	route, err := Fewest(context.Background(), layout, limit, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return route
}

// played returns a layout's route, having checked in a real game that each move does something and that the last wins.
func played(t rapid.TB, layout *game.Layout, limit int) Route {
	t.Helper()
	route := fewest(t, layout, limit)
	g := game.NewOn(layout)
	for i, move := range route.Moves {
		if !g.Apply(move) {
			t.Fatalf("move %d, %+v, does nothing", i, move)
		}
	}
	if g.Status() != game.Won {
		t.Fatalf("the route does not clear %v with mines at %v", layout.Size(), layout.Mines())
	}
	return route
}

func exactClicks(t rapid.TB, layout *game.Layout) int {
	t.Helper()
	route := played(t, layout, DefaultLimit)
	if !route.Exact {
		t.Fatalf("no exact route for %v with mines at %v", layout.Size(), layout.Mines())
	}
	return len(route.Moves)
}

// turned returns a layout turned a quarter, or with mirror, flipped over its diagonal.
func turned(t rapid.TB, layout *game.Layout, mirror bool) *game.Layout {
	size, mines := layout.Size(), layout.Mines()
	for i, cell := range mines {
		row, column := size.RowColumn(cell)
		if !mirror {
			row = size.Height - 1 - row
		}
		mines[i] = column*size.Height + row
	}
	layout, err := game.NewLayout(size.Height, size.Width, mines)
	if err != nil {
		t.Fatal(err)
	}
	return layout
}

func checkTurns(t rapid.TB, layout *game.Layout) {
	t.Helper()
	want := exactClicks(t, layout)
	for _, mirror := range []bool{false, false, true} {
		layout = turned(t, layout, mirror)
		if got := exactClicks(t, layout); got != want {
			t.Fatalf("%d clicks, but %d once turned to mines at %v", want, got, layout.Mines())
		}
	}
}

func TestTurningABoardChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkTurns(t, drawLayout(t, 5, 13, 169)) })
}

func TestEveryPresetIsExact(t *testing.T) {
	for _, preset := range game.Presets() {
		for seed := range 4 {
			checkTurns(t, deal(t, preset.Size, seed))
		}
	}
}

func TestAnyLimitGivesARouteBetweenTheBestAndTheGreedy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout := drawLayout(t, 1, 30, 200)
		route := played(t, layout, 40_000*rapid.IntRange(0, 50).Draw(t, "limit"))
		clicks, best, greedy := len(route.Moves), exactClicks(t, layout), len(played(t, layout, 0).Moves)
		if clicks < best || clicks > greedy || greedy > layout.BBBV() || route.Exact && clicks != best {
			t.Fatalf("%d clicks (exact: %t), with best %d, greedy %d and 3BV %d", clicks, route.Exact, best, greedy, layout.BBBV())
		}
	})
}

func TestTilesComeCloseToTheBest(t *testing.T) {
	tiled, best := 0, 0
	for seed := range 20 {
		layout := deal(t, expert, seed)
		route, err := estimate(newBoard(layout), newBudget(t.Context(), DefaultLimit, func(float64) {}))
		if err != nil {
			t.Fatal(err)
		}
		tiled += len(route.Moves)
		best += exactClicks(t, layout)
	}
	if tiled < best || tiled > best+best/100 {
		t.Errorf("%d clicks by tiles, against %d", tiled, best)
	}
}

func TestABoardThatIsTooHardBeatsTheGreedyRoute(t *testing.T) {
	for _, size := range []game.Size{{Width: 40, Height: 40, Mines: 320}, {Width: 150, Height: 120, Mines: 1800}} {
		layout := deal(t, size, 1)
		route, greedy := played(t, layout, 50_000_000), played(t, layout, 0)
		if route.Exact || greedy.Exact || len(route.Moves) >= len(greedy.Moves) {
			t.Errorf("%v: %d clicks (exact: %t), against %d", size, len(route.Moves), route.Exact, len(greedy.Moves))
		}
	}
}

func TestAFrontierWithoutRoomIsTooHard(t *testing.T) {
	b := newBoard(deal(t, game.Size{Width: 100, Height: 100, Mines: 2000}, 1))
	var f frontier
	for _, c := range newCandidates(b, b.numbersIn(b.bounds())) {
		if _, err := f.advance(c); errors.Is(err, errTooHard) {
			return
		}
	}
	t.Error("a frontier held a line of 100 cells")
}

func TestAHugeBoardWithFewMinesIsExact(t *testing.T) {
	if clicks := exactClicks(t, deal(t, game.Size{Width: 300, Height: 300, Mines: 10}, 1)); clicks != 1 {
		t.Errorf("%d clicks for one opening", clicks)
	}
}

func TestARouteIsRepeatable(t *testing.T) {
	layout := deal(t, expert, 1)
	for _, limit := range []int{0, DefaultLimit} {
		if !slices.Equal(played(t, layout, limit).Moves, played(t, layout, limit).Moves) {
			t.Errorf("two routes at limit %d", limit)
		}
	}
}

func TestAnEndedContextStopsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, limit := range []int{0, DefaultLimit} {
		if _, err := Fewest(ctx, deal(t, expert, 1), limit, func(float64) {}); !errors.Is(err, context.Canceled) {
			t.Errorf("at limit %d, the error is %v", limit, err)
		}
	}
}

func TestProgressRisesThroughBothSearchesAndTheyCanBeStoppedInEither(t *testing.T) {
	const limit = 30_000_000
	layout := deal(t, game.Size{Width: 50, Height: 50, Mines: 500}, 1)
	var shares proptest.Shares
	if route, err := Fewest(t.Context(), layout, limit, shares.Hear); err != nil || route.Exact {
		t.Fatalf("the board is to be too hard for one sweep: %v", err)
	}
	shares.Check(t, 20)
	for _, stopAt := range []float64{0, 0.7} {
		ctx, stop := context.WithCancel(t.Context())
		_, err := Fewest(ctx, layout, limit, func(share float64) {
			if share > stopAt {
				stop()
			}
		})
		if stop(); !errors.Is(err, context.Canceled) {
			t.Errorf("stopped at %v: %v", stopAt, err)
		}
	}
}
