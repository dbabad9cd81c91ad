package game_test

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/game"
)

// The first original hung when the mines were too many. Here every legal count is dealt.
func TestDealKeepsItsPromiseAtAnyDensity(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := game.Size{Width: rapid.IntRange(1, 6).Draw(t, "width"), Height: rapid.IntRange(1, 6).Draw(t, "height")}
		size.Mines = rapid.IntRange(0, size.Cells()-1).Draw(t, "mines")
		start, rule := rapid.IntRange(0, size.Cells()-1).Draw(t, "start"), game.FirstClick(rapid.IntRange(0, 2).Draw(t, "rule"))
		layout, err := game.Deal(size, rule, start, rapid.Uint64().Draw(t, "seed"))
		if err != nil || len(layout.Mines()) != size.Mines {
			t.Fatalf("error %v", err)
		}
		hasRoom := size.Mines < size.Cells()-len(around(size, start))
		if rule != game.FirstAnywhere && layout.IsMine(start) || rule == game.FirstOpening && hasRoom && layout.Number(start) != 0 {
			t.Fatalf("the first cell is not clear: %v", layout.Mines())
		}
		for cell := range size.Cells() {
			if want := len(slices.DeleteFunc(around(size, cell), func(c int) bool { return !layout.IsMine(c) })); layout.Number(cell) != want {
				t.Fatalf("cell %d has number %d, want %d", cell, layout.Number(cell), want)
			}
		}
	})
}

func TestEveryLayoutIsEquallyLikely(t *testing.T) {
	const deals, layouts = 56_000, 56 // three mines in the eight cells around the first
	seen := map[string]float64{}
	for seed := range uint64(deals) {
		layout, _ := game.Deal(game.Size{Width: 3, Height: 3, Mines: 3}, game.FirstSafe, 4, seed)
		seen[fmt.Sprint(layout.Mines())]++
	}
	chiSquared := 0.0
	for _, count := range seen {
		excess := count - deals/layouts
		chiSquared += excess * excess / (deals / layouts)
	}
	if len(seen) != layouts || chiSquared > 93 { // exceeded by chance once in a thousand
		t.Errorf("%d layouts, chi-squared %.1f", len(seen), chiSquared)
	}
}

// A seed is a promise: these change only if boards that players have shared do.
func TestASeedAlwaysMeansTheSameBoard(t *testing.T) {
	for _, c := range []struct {
		size              game.Size
		ordinary, noGuess uint32
	}{
		{game.Size{Width: 9, Height: 9, Mines: 10}, 0x02353d51, 0x02353d51},
		{game.Size{Width: 30, Height: 16, Mines: 99}, 0x9aaf748b, 0xfefa1345},
		{game.Size{Width: 30, Height: 16, Mines: 170}, 0x2d6904fb, 0x4f89fdb9},
		{game.Size{Width: 100, Height: 100, Mines: 2000}, 0x25eddfbe, 0xd91bb89b},
	} {
		sum := func(layout *game.Layout, err error) uint32 {
			if err != nil {
				t.Fatal(err)
			}
			return crc32.ChecksumIEEE(fmt.Append(nil, layout.Mines()))
		}
		ordinary := sum(game.Deal(c.size, game.FirstOpening, c.size.Centre(), 42))
		noGuess := sum(game.DealNoGuess(t.Context(), c.size, c.size.Centre(), 42, nil))
		if ordinary != c.ordinary || noGuess != c.noGuess {
			t.Errorf("%v: got %#08x, %#08x", c.size, ordinary, noGuess)
		}
	}
}

// clearsByProof plays with a solver that shares nothing with the real one: a
// cell is safe if backtracking finds no layout with a mine there.
func clearsByProof(layout *game.Layout, start int) bool {
	size := layout.Size()
	g := played(layout, open(start))
	neighbours := make([][]int, size.Cells())
	for cell := range neighbours {
		neighbours[cell] = around(size, cell)
	}
	known := make([]int, size.Cells()) // 1 for a mine, -1 for safe
	violated := func(cell int) bool {
		for _, clue := range neighbours[cell] {
			have, room := 0, 0
			for _, c := range neighbours[clue] {
				if known[c] > 0 {
					have++
				} else if known[c] == 0 && !g.Tile(c).IsNumber() {
					room++
				}
			}
			if number := int(g.Tile(clue)); g.Tile(clue).IsNumber() && (have > number || have+room < number) {
				return true
			}
		}
		return false
	}
	var fits func(border []int, inland, mines int) bool
	fits = func(border []int, inland, mines int) bool {
		if len(border) == 0 || mines < 0 {
			return mines >= 0 && mines <= inland
		}
		cell := border[0]
		defer func() { known[cell] = 0 }()
		for _, value := range []int{-1, 1} {
			if known[cell] = value; !violated(cell) && fits(border[1:], inland, mines-max(value, 0)) {
				return true
			}
		}
		return false
	}
	possible := func(suspect, value int) bool {
		var border []int
		inland, mines := 0, size.Mines
		known[suspect] = value
		defer func() { known[suspect] = 0 }()
		for cell := range known {
			switch {
			case known[cell] > 0:
				mines--
			case known[cell] < 0 || g.Tile(cell).IsNumber():
			case slices.ContainsFunc(neighbours[cell], func(c int) bool { return g.Tile(c).IsNumber() }):
				border = append(border, cell)
			default:
				inland++
			}
		}
		distance := func(c int) float64 {
			return math.Hypot(float64(c/size.Width-suspect/size.Width), float64(c%size.Width-suspect%size.Width))
		}
		slices.SortFunc(border, func(a, b int) int { return int(100 * (distance(a) - distance(b))) })
		return !violated(suspect) && fits(border, inland, mines)
	}
	for progress := true; progress && !g.Status().Over(); {
		progress = false
		for cell := range known {
			switch {
			case known[cell] > 0 || g.Tile(cell) != game.Covered:
			case !possible(cell, 1):
				progress = g.Apply(open(cell))
			case !possible(cell, -1):
				known[cell] = 1
			}
		}
	}
	return g.Status() == game.Won
}

func TestNoGuessBoardsAreClearedByANaiveSolver(t *testing.T) {
	dealt := 0
	rapid.Check(t, func(t *rapid.T) {
		size := game.Size{Width: rapid.IntRange(5, 10).Draw(t, "width"), Height: rapid.IntRange(5, 8).Draw(t, "height")}
		size.Mines = size.Cells() * []int{5, 15, 25, 30, 38}[rapid.IntRange(0, 4).Draw(t, "density")] / 100
		start := rapid.IntRange(0, size.Cells()-1).Draw(t, "start")
		layout, err := game.DealNoGuess(context.Background(), size, start, rapid.Uint64().Draw(t, "seed"), nil)
		if err != nil {
			t.Fatal(err)
		}
		if dealt++; len(layout.Mines()) != size.Mines || layout.Number(start) != 0 || !clearsByProof(layout, start) {
			t.Fatalf("%v from %d needs a guess: %v", size, start, layout.Mines())
		}
	})
	if clearsByProof(layoutOf("...*", "...."), 0) || dealt == 0 {
		t.Error("the naive solver clears a 50/50")
	}
}

func TestNoPresetFailsFromAnyFirstCell(t *testing.T) {
	for _, preset := range game.Presets() {
		for start := range preset.Size.Cells() {
			if _, err := game.DealNoGuess(t.Context(), preset.Size, start, uint64(start), nil); err != nil {
				t.Fatalf("%s from cell %d: %v", preset.Name, start, err)
			}
		}
	}
}

func TestNoGuessDealingIsBoundedAndHonest(t *testing.T) {
	for _, size := range []game.Size{{Width: 2, Height: 2, Mines: 1}, {Width: 12, Height: 12, Mines: 110}} {
		if _, err := game.DealNoGuess(t.Context(), size, 0, 1, nil); !errors.As(err, new(*game.NoBoardError)) {
			t.Errorf("%v: got %v", size, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	_, err := game.DealNoGuess(ctx, game.Size{Width: 200, Height: 200, Mines: 12_000}, 0, 1, func(float64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: got %v", err)
	}
}

// quality describes many boards of one size, each opened in the centre.
type quality struct {
	bbbv, opening float64
	// lowest and highest are the mine frequencies of single cells, away from the first opening.
	lowest, highest float64
	// crowding is how many mines touch a mine, on average. Walls of mines would raise it.
	crowding float64
}

func measure(dealing game.Dealing, boards int) quality {
	size := dealing.Size
	q, frequency := quality{lowest: 1}, make([]float64, size.Cells())
	for seed := range uint64(boards) {
		layout, _ := dealing.Layout(context.Background(), size.Centre(), seed, nil)
		q.bbbv += float64(layout.BBBV()) / float64(boards)
		q.opening += float64(played(layout, open(size.Centre())).Score()) / float64(boards)
		for _, cell := range layout.Mines() {
			frequency[cell] += 1 / float64(boards)
			q.crowding += float64(layout.Number(cell)) / float64(boards*size.Mines)
		}
	}
	for cell, share := range frequency {
		if rows, columns := cell/size.Width-size.Height/2, cell%size.Width-size.Width/2; rows*rows > 9 || columns*columns > 9 {
			q.lowest, q.highest = min(q.lowest, share), max(q.highest, share)
		}
	}
	return q
}

func TestRepairedBoardsLookLikeOrdinaryOnes(t *testing.T) {
	size := game.Size{Width: 30, Height: 16, Mines: 150}
	ordinary, repaired := measure(game.Dealing{Size: size}, 400), measure(game.Dealing{Size: size, Grade: game.AnyGrade}, 400)
	if repaired.bbbv < 0.85*ordinary.bbbv || repaired.opening > 2*ordinary.opening || repaired.crowding > 1.15*ordinary.crowding ||
		repaired.highest > 1.35*ordinary.highest {
		t.Errorf("repaired %+v, ordinary %+v", repaired, ordinary)
	}
}
