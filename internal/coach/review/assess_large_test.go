package review

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/dev/proptest"
)

// playEasiestFirst wins by the easiest steps, and by luck where there is none. It flags a share of the mines that it walks past.
func playEasiestFirst(layout *game.Layout, flagged float64) []game.Move {
	size, g := layout.Size(), game.NewOn(layout)
	random := rand.New(rand.NewPCG(3, 4))
	var tracker solver.Tracker
	tracker.Reset(size.Width, size.Height, size.Mines)
	play := func(action game.Action, cell int) {
		g.Apply(game.Move{Action: action, Cell: cell, At: time.Duration(len(g.Moves())) * time.Second})
	}
	for cell, lucky := size.Centre(), 0; ; {
		play(game.Open, cell)
		if g.Status().Over() {
			return g.Moves()
		}
		tracker.Reveal(cell, layout.Number(cell))
		for _, beside := range size.Neighbours(cell, new([8]int)) {
			if layout.IsMine(beside) && g.Tile(beside) == game.Covered && !tracker.Undecided(beside) && random.Float64() < flagged {
				play(game.Flag, beside)
			}
		}
		var ok bool
		if cell, _, ok = tracker.NextSafeUpTo(solver.TopLevel - 1); !ok {
			for layout.IsMine(lucky) || !tracker.Undecided(lucky) {
				lucky++
			}
			cell = lucky
		}
	}
}

// playAtRandom wins by opening the safe cells in any order.
func playAtRandom(size game.Size) (*game.Layout, []game.Move) {
	layout, _ := game.Deal(size, game.FirstOpening, size.Centre(), 1)
	g := game.NewOn(layout)
	for i, cell := range append([]int{size.Centre()}, rand.New(rand.NewPCG(1, 2)).Perm(size.Cells())...) {
		if !layout.IsMine(cell) && g.Tile(cell) == game.Covered {
			g.Apply(game.Move{Action: game.Open, Cell: cell, At: time.Duration(i) * time.Second})
		}
	}
	return layout, g.Moves()
}

func TestALargeBoardIsJudgedAsTheWholeSolverWould(t *testing.T) {
	layout, moves := playAtRandom(game.Size{Width: 40, Height: 30, Mines: 220})
	k, differing, riskError := newKnowledge(layout), 0, 0.0
	for _, m := range moves {
		if k.game.Score() > 0 {
			want, _ := k.game.Trial(m).Judge(t.Context())
			got, _, _ := k.judge(t.Context(), m, k.game.Targets(m))
			if got.Kind == game.Proved && want.Kind != game.Proved || got.Kind == game.Avoidable && layout.IsMine(got.Evidence) {
				t.Fatalf("got %+v, want %+v", got, want)
			}
			if got.Kind != want.Kind {
				differing++
			}
			riskError += math.Abs(got.Risk-want.Risk) / float64(len(moves))
		}
		k.apply(m)
	}
	if differing > len(moves)/200 || riskError > 0.01 {
		t.Errorf("%d of %d findings differ, and the risks by %.4f", differing, len(moves), riskError)
	}
}

func TestAChainOfPairsFromAfarProvesAMove(t *testing.T) {
	// The top row is all 1s, so every third cell below it is safe, by a chain that starts at the board's edge.
	const width, far = 62, 29
	var mines []int
	for column := 1; column < width; column += 3 {
		mines = append(mines, width+column, 10*width+column, 15*width+column)
	}
	layout, _ := game.NewLayout(width, 20, mines)
	k := newKnowledge(layout)
	for cell := range width {
		k.apply(game.Move{Action: game.Open, Cell: cell})
	}
	k.apply(game.Move{Action: game.Open, Cell: 19 * width}) // Before an opening, a move is judged from the whole board.
	m := game.Move{Action: game.Open, Cell: width + far}
	want, _ := k.game.Trial(m).Judge(t.Context())
	if got, _, _ := k.judge(t.Context(), m, k.game.Targets(m)); want.Kind != game.Proved || got.Kind != game.Proved {
		t.Errorf("got %+v, and the whole solver %+v", got, want)
	}
}

func TestPastTheWorkLimitAReviewSaysThatItIsPartial(t *testing.T) {
	layout, moves := playAtRandom(game.Size{Width: 40, Height: 30, Mines: 220})
	r, err := assessWithin(t.Context(), layout, moves, nil, game.ByLuck, 20_000, func(float64) {})
	if err != nil || !r.Partial || r.Ending != Won || len(r.Decisions) == 0 || r.IsFlawless() || !strings.Contains(r.Cost(), "partial") {
		t.Errorf("got %+v, %v", r.Summary, err)
	}
}

func TestProgressRisesWhetherTheMovesOrTheWorkRunOut(t *testing.T) {
	layout, moves := playAtRandom(game.Size{Width: 40, Height: 30, Mines: 220})
	for limit, isPartial := range map[int]bool{20_000: true, workLimit: false} {
		var shares proptest.Shares
		if r, err := assessWithin(t.Context(), layout, moves, nil, game.ByLuck, limit, shares.Hear); err != nil || r.Partial != isPartial {
			t.Fatalf("within %d: %v", limit, err)
		}
		shares.Check(t, 10)
	}
}

func BenchmarkAWinInRandomOrder(b *testing.B) {
	for _, side := range []int{100, 316} {
		layout, moves := playAtRandom(game.Size{Width: side, Height: side, Mines: side * side / 5})
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			for b.Loop() {
				if assess(b, layout, moves...).Partial {
					b.Error("the review is partial")
				}
			}
		})
	}
}

func BenchmarkAssess(b *testing.B) {
	for _, c := range []struct {
		name    string
		size    game.Size
		noGuess bool
		games   uint64
	}{
		{"expert", game.Size{Width: 30, Height: 16, Mines: 99}, false, 50},
		{"expert, no guess", game.Size{Width: 30, Height: 16, Mines: 99}, true, 50},
		{"200x200", game.Size{Width: 200, Height: 200, Mines: 6400}, false, 1},
		{"200x200, no guess", game.Size{Width: 200, Height: 200, Mines: 6400}, true, 1},
		{"1000x1000", game.Size{Width: 1000, Height: 1000, Mines: 160_000}, false, 1},
		{"1000x1000, no guess", game.Size{Width: 1000, Height: 1000, Mines: 160_000}, true, 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			layouts, moves := make([]*game.Layout, c.games), make([][]game.Move, c.games)
			for seed := range c.games {
				layouts[seed], _ = game.Deal(c.size, game.FirstOpening, c.size.Centre(), seed)
				if c.noGuess {
					layouts[seed], _ = game.DealNoGuess(b.Context(), c.size, c.size.Centre(), seed, nil)
				}
				moves[seed] = playEasiestFirst(layouts[seed], 0.5)
			}
			var slowest time.Duration
			var rated, decisions, risks int
			for i := 0; b.Loop(); i = (i + 1) % len(layouts) {
				start := time.Now()
				report := assess(b, layouts[i], moves[i]...)
				slowest = max(slowest, time.Since(start))
				rated += report.Counts[Proved]
				decisions += len(report.Decisions)
				risks += report.Counts[GoodGuess] + len(report.Mistakes())
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			b.ReportMetric(float64(rated)/float64(b.N), "proved/op")
			b.ReportMetric(float64(decisions)/float64(b.N), "decisions/op")
			b.ReportMetric(float64(risks)/float64(b.N), "risks/op")
		})
	}
}
