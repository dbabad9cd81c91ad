package review

import (
	"math/rand/v2"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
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

func TestLevelsOnALargeBoardAreThoseOfTheWholeBoardsHint(t *testing.T) {
	size := game.Size{Width: 45, Height: 30, Mines: 270}
	decisions := 0
	for seed := range uint64(6) {
		layout, _ := game.Deal(size, game.FirstOpening, size.Centre(), seed)
		v := newView(layout)
		for i, m := range playEasiestFirst(layout, float64(seed%3)/2) {
			if v.game.Score() > 0 && len(v.game.Targets(m)) > 0 {
				trial, want := v.game.Trial(m), 0
				if hint, err := solver.FindHint(t.Context(), trial.Position(), trial.Flags(), m.Cell, solver.DefaultLimit); err == nil {
					want, _ = hardestToLastMine(hint, size.Mines)
				}
				if got, _ := v.easiest(t.Context(), m.Cell); got != want {
					t.Fatalf("seed %d, move %d: got level %d, want %d", seed, i, got, want)
				}
				if want > 1 {
					decisions++
				}
			}
			v.apply(m)
			if i%50 == 49 { // The reasoners hear of the move, and must then forget it.
				v.isSettled(0)
				v.apply(game.Move{Action: game.Undo})
				v.easiest(t.Context(), m.Cell)
				v.apply(game.Move{Action: game.Redo})
			}
		}
	}
	if decisions < 50 {
		t.Errorf("only %d positions were above level 1", decisions)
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
