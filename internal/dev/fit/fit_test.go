package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/autoplay"
	"minesweeper/game/solver"
	"minesweeper/game/solver/prospect"
)

func fit(t *testing.T, line string) (string, error) {
	var output bytes.Buffer
	root := rootCommand()
	root.SetOut(&output)
	root.SetErr(&output)
	root.SetArgs(strings.Fields(line))
	err := root.ExecuteContext(t.Context())
	return output.String(), err
}

func mustFit(t *testing.T, line string) string {
	t.Helper()
	output, err := fit(t, line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return output
}

func TestAResumedRunScoresAboutWhatAutoplayWins(t *testing.T) {
	t.Chdir(t.TempDir())
	mustFit(t, "play run --preset beginner --games 2000")
	if err := os.Remove(batchPath("run", 0)); err != nil {
		t.Fatal(err)
	}
	got := mustFit(t, "play run --preset beginner --games 3000")
	tally, _ := autoplay.Run(t.Context(), game.Dealing{Size: game.Presets()[2].Size, FirstClick: game.FirstSafe}, 0, 1, 3000, 2, func(float64) {})
	var percent float64
	_, err := fmt.Sscanf(got, "3000 games: %f", &percent)
	if low, high := tally.Interval95(); err != nil || percent < 100*low || percent > 100*high {
		t.Errorf("got %q, and autoplay %+v", got, tally)
	}
	mustFit(t, "play again --preset beginner --games 1000")
	if got := mustFit(t, "compare run again"); got != "1000 games, 0 differ: +0.0000 ± 0.0000 points\n" {
		t.Errorf("got %q", got)
	}
}

func TestBadRunsAreRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	mustFit(t, "play one --preset beginner --games 1000")
	mustFit(t, "play two --preset beginner --games 1000 --seed 2")
	for line, want := range map[string]string{
		"play one --preset beginner --endgame 9": "holds another run",
		"play new --games 1500":                  "multiple of 1000",
		"play new --preset huge":                 "no preset",
		"play new --row 17 --column 1":           "off the board",
		"play new --jobs 0":                      "--jobs",
		"compare one two":                        "not of the same boards",
		"compare one none":                       "none",
	} {
		if _, err := fit(t, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

// If a survived guess leaves all layouts equally likely, each cell is a mine as often as its odds say.
func TestASurvivedGuessLeavesTheOddsTrue(t *testing.T) {
	const games = 10_000
	b := boards{Deal: game.Dealing{Size: game.Size{Width: 5, Height: 4, Mines: 7}, FirstClick: game.FirstSafe}}
	var p playout
	var excess, variance [20]float64
	for seed := range uint64(games) {
		if err := p.begin(t.Context(), b, seed); err != nil {
			t.Fatal(err)
		}
		for _, cell := range []int{19, 1, 4} {
			a, _ := solver.Analyze(t.Context(), p.seen, solver.DefaultLimit)
			if a.Probability[cell] == 1 {
				continue
			}
			if err := p.survive(t.Context(), a, cell); err != nil {
				t.Fatal(err)
			}
		}
		a, err := solver.Analyze(t.Context(), p.seen, solver.DefaultLimit)
		if err != nil || strings.Count(fmt.Sprint(p.mines), "true") != 7 {
			t.Fatalf("seed %d: %v, %v", seed, p.mines, err)
		}
		for cell, risk := range a.Probability {
			excess[cell], variance[cell] = excess[cell]-risk, variance[cell]+risk*(1-risk)
			if p.mines[cell] {
				excess[cell]++
			}
		}
	}
	for cell := range excess {
		if math.Abs(excess[cell]) > 4*math.Sqrt(variance[cell]) {
			t.Errorf("cell %d was a mine %.0f times too often", cell, excess[cell])
		}
	}
}

func BenchmarkPlayout(b *testing.B) {
	play := boards{Deal: game.Dealing{Size: game.Presets()[4].Size, FirstClick: game.FirstSafe}}.oddsPlayer(prospect.Study{})
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := play(b.Context(), seed); err != nil {
			b.Fatal(err)
		}
	}
}
