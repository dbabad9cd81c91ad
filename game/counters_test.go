package game_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/game"
)

// drawRecord returns a small game with moves of every kind, a second apart.
func drawRecord(t *rapid.T) *game.Game {
	size := game.Size{Width: rapid.IntRange(2, 7).Draw(t, "width"), Height: rapid.IntRange(1, 6).Draw(t, "height")}
	size.Mines = rapid.IntRange(0, size.Cells()/3).Draw(t, "mines")
	layout, _ := game.Deal(size, game.FirstAnywhere, 0, rapid.Uint64().Draw(t, "seed"))
	g := game.NewOn(layout)
	for i := range 60 {
		action := game.Action(rapid.IntRange(0, int(game.Redo)).Draw(t, "action"))
		g.Apply(game.Move{Action: action, Cell: rapid.IntRange(-1, size.Cells()-1).Draw(t, "cell"), At: time.Duration(i) * time.Second})
	}
	return g
}

func groupsOf(size game.Size, belongs func(cell int) bool) (groups int) {
	seen := map[int]bool{}
	var spread func(cell int) bool
	spread = func(cell int) bool {
		if seen[cell] || !belongs(cell) {
			return false
		}
		seen[cell] = true
		for _, other := range around(size, cell) {
			spread(other)
		}
		return true
	}
	for cell := range size.Cells() {
		if spread(cell) {
			groups++
		}
	}
	return groups
}

func TestCountersAgreeWithTheirDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawRecord(t)
		layout, size := g.Layout(), g.Size()
		isZero := func(cell int) bool { return !layout.IsMine(cell) && layout.Number(cell) == 0 }
		isAlone := func(cell int) bool {
			return !layout.IsMine(cell) && !isZero(cell) && !slices.ContainsFunc(around(size, cell), isZero)
		}
		var effective game.Clicks
		replayed, flagged := game.NewOn(layout), map[int]bool{}
		for _, move := range g.StandingMoves() {
			score := replayed.Score()
			switch changed := replayed.Apply(move); {
			case move.Action >= game.Undo:
				t.Fatalf("%v is among the standing moves", move)
			case move.Action == game.Open && replayed.Score() > score:
				effective.Left++
			case move.Action == game.Chord && changed:
				effective.Double++
			case changed && replayed.Tile(move.Cell) == game.Flagged && layout.IsMine(move.Cell):
				flagged[move.Cell] = true
			}
		}
		effective.Right = len(flagged)
		if picture(replayed) != picture(g) {
			t.Fatalf("the standing moves give %s, not %s", picture(replayed), picture(g))
		}
		c := g.Counters(0, nil)
		if c.Effective != effective || c.Openings != groupsOf(size, isZero) || c.Islands != groupsOf(size, isAlone) {
			t.Fatalf("got %+v, want %+v", c, effective)
		}
	})
}

func TestOnlyAFlagOnAMineEndsANoFlagGame(t *testing.T) {
	for name, c := range map[string]struct {
		moves []game.Move
		want  bool
	}{
		"on a number":    {[]game.Move{open(1), flagAt(1)}, true},
		"off the board":  {[]game.Move{open(1), flagAt(game.Outside)}, true},
		"on a safe cell": {[]game.Move{open(1), flagAt(3)}, true},
		"on a mine":      {[]game.Move{open(1), flagAt(0)}, false},
		"taken off":      {[]game.Move{open(1), flagAt(0), flagAt(0)}, false},
	} {
		if got := played(layoutOf("*.*."), c.moves...).Counters(0, nil).NoFlags(); got != c.want {
			t.Errorf("a right click %s: NoFlags is %v", name, got)
		}
	}
}

func TestAMoveMadeAgainStandsAtTheTimeOfItsRedo(t *testing.T) {
	g := played(layoutOf("*.*."), open(1), flagAt(0), open(1), game.Move{Action: game.Undo}, game.Move{Action: game.Redo, At: 5})
	if got, want := g.StandingMoves(), []game.Move{open(1), {Action: game.Flag, At: 5}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestThePathSkipsWhatIsOffTheBoardOrStillToCome(t *testing.T) {
	g := played(layoutOf("*....", ".....", ".....", ".....", "....."))
	path := []game.Point{{0, 0.5, 0.5}, {1, -0.1, 2}, {1, 5, 2}, {2, 3.5, 4.5}, {3, 0.5, 0.5}}
	if got := g.Counters(2, path).Path; got != 5*16 {
		t.Errorf("got %v", got)
	}
}

func TestRatios(t *testing.T) {
	ratios := func(c game.Counters) []func() (float64, bool) {
		return []func() (float64, bool){c.BBBVPerSecond, c.ClicksPerSecond, c.EstimatedSeconds, c.Efficiency, c.Correctness, c.Throughput, c.STNB}
	}
	c := game.Counters{
		Size: game.Size{Width: 16, Height: 16, Mines: 40}, Time: 10 * time.Second, BBBV: 80, BBBVDone: 20,
		Clicks: game.Clicks{Left: 20, Right: 10, Double: 10}, Effective: game.Clicks{Left: 10, Right: 3, Double: 3},
	}
	for i, want := range []float64{2, 4, 40, 0.5, 0.4, 1.25, 32.3232} {
		if got, ok := ratios(c)[i](); !ok || math.Abs(got-want) > 1e-4 {
			t.Errorf("ratio %d is %v, not %v", i, got, want)
		}
		if _, ok := ratios(game.Counters{Size: c.Size})[i](); ok {
			t.Errorf("ratio %d is defined before the game starts", i)
		}
	}
	c.Size.Mines++
	if _, ok := c.STNB(); ok {
		t.Error("a custom board has an STNB")
	}
}

// The path is a minute of a mouse that reports 1,000 times a second.
func BenchmarkCounters(b *testing.B) {
	layout, _ := game.Deal(game.Size{Width: 30, Height: 16, Mines: 99}, game.FirstOpening, 0, 1)
	g := game.NewOn(layout)
	for cell := range layout.Size().Cells() {
		if !layout.IsMine(cell) {
			g.Apply(open(cell))
		}
	}
	path := make([]game.Point, 60_000)
	for i := range path {
		path[i] = game.Point{At: time.Duration(i) * time.Millisecond, X: float32(i%3000) / 100, Y: float32(i) / 4000}
	}
	for b.Loop() {
		g.Counters(time.Minute, path)
	}
}

func TestTheSolved3BVFollowsEveryMoveAndUndo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(200) {
		layout, _ := game.Deal(game.Size{Width: 9, Height: 7, Mines: 7}, game.FirstAnywhere, 0, seed)
		g := game.NewOn(layout)
		for range 60 {
			g.Apply(game.Move{Action: []game.Action{game.Open, game.Open, game.Flag, game.Chord, game.Undo, game.Redo}[random.IntN(6)], Cell: random.IntN(63)})
			if random.IntN(3) > 0 { // Several changes may come between two readings.
				continue
			}
			if done, total := g.BBBV(); g.Counters(0, nil).BBBVDone != done || g.Counters(0, nil).BBBV != total {
				t.Fatalf("seed %d: got %+v, want %d of %d", seed, g.Counters(0, nil), done, total)
			}
		}
	}
}

func BenchmarkCountersAfterAMoveOn1000x1000(b *testing.B) {
	layout, _ := game.Deal(game.Size{Width: 1000, Height: 1000, Mines: 150_000}, game.FirstOpening, 0, 1)
	g, cell := game.NewOn(layout), 0
	open := func() {
		for layout.IsMine(cell) || g.Tile(cell) != game.Covered {
			cell++
		}
		g.Apply(game.Move{Action: game.Open, Cell: cell})
	}
	for range 20_000 {
		open()
	}
	g.Counters(0, nil)
	for b.Loop() {
		open()
		g.Counters(time.Hour, nil)
	}
}
