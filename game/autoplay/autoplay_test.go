package autoplay

import (
	"context"
	"slices"
	"testing"

	"minesweeper/game"
)

func TestAutoplayIsTheSameAtAnyNumberOfJobs(t *testing.T) {
	deal := game.Dealing{Size: game.Presets()[2].Size, FirstClick: game.FirstSafe}
	one, _ := Run(t.Context(), deal, 0, 3, 2000, 1, func(float64) {})
	many, err := Run(t.Context(), deal, 0, 3, 2000, 7, func(float64) {})
	if low, high := one.Interval95(); err != nil || one != many || one.Games != 2000 || low > 0.917 || high < 0.917 {
		t.Errorf("got %+v and %+v, %v", one, many, err)
	}
	deal.Grade = game.AnyGrade
	if all, _ := Run(t.Context(), deal, 0, 4, 200, 2, func(float64) {}); all.Wins != 200 {
		t.Errorf("no-guess boards: %+v", all)
	}
	ctx, cancel := context.WithCancel(t.Context())
	afterOneGame := func(share float64) {
		if share >= 1e-9 {
			cancel()
		}
	}
	if part, err := Run(ctx, deal, 0, 3, 1e9, 1, afterOneGame); err != nil || part.Games != 1 {
		t.Errorf("interrupted: %+v, %v", part, err)
	}
}

func BenchmarkAutoplayExpert(b *testing.B) {
	const games = 5000
	for b.Loop() {
		if _, err := Run(b.Context(), game.Dealing{Size: game.Presets()[4].Size, FirstClick: game.FirstSafe}, 0, 1, games, 1, func(float64) {}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(games*b.N)/b.Elapsed().Seconds(), "games/s")
}

func TestProgressRisesWithinALongGame(t *testing.T) {
	var shares []float64
	deal := game.Dealing{Size: game.Size{Width: 80, Height: 80, Mines: 1300}, Guesses: game.Fair}
	_, err := Run(t.Context(), deal, 0, 1, 1, 1, func(share float64) { shares = append(shares, share) })
	if err != nil || len(shares) < 5 || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
		t.Errorf("got %v, %v", shares, err)
	}
}

func TestFairGuessesWinEveryGame(t *testing.T) {
	expert, crowded := game.Presets()[4].Size, game.Size{Width: 8, Height: 8, Mines: 30}
	for _, deal := range []game.Dealing{
		{Size: expert, Guesses: game.Fair},
		{Size: expert, Guesses: game.Strict, FirstClick: game.FirstSafe},
		{Size: crowded, Guesses: game.Fair, FirstClick: game.FirstAnywhere},
		{Size: game.Size{Width: 50, Height: 40, Mines: 400}, Guesses: game.Strict, FirstClick: game.FirstSafe},
		{Size: game.Size{Width: 100, Height: 100, Mines: 2200}, Guesses: game.Fair},
		{Size: game.Size{Width: 3, Height: 1000, Mines: 700}, Guesses: game.Strict},
	} {
		games := 10_000 / deal.Cells()
		if tally, err := Run(t.Context(), deal, 0, 5, games, 2, func(float64) {}); err != nil || tally.Wins != games {
			t.Errorf("%+v: %+v, %v", deal, tally, err)
		}
	}
}

func TestTheBestStartOfEachPreset(t *testing.T) {
	insets := map[string]int{"ranking": 2, "beginner": 2, "intermediate": 2, "wide": 2, "original": 3, "expert": 3}
	for _, preset := range game.Presets() {
		size, inset := preset.Size, insets[preset.Name]
		if safe, opening := BestStart(size, game.FirstSafe), BestStart(size, game.FirstOpening); safe != 0 || opening != size.Cell(inset, inset) {
			t.Errorf("%s: cells %d and %d", preset.Name, safe, opening)
		}
	}
}

// A new fit changes this count. Another processor must not; GOAMD64=v3 tries one with fused multiply-add.
func TestTheSameGamesAreWonOnEveryMachine(t *testing.T) {
	tally, err := Run(t.Context(), game.Dealing{Size: game.Presets()[4].Size, FirstClick: game.FirstSafe}, 0, 2027, 1000, 2, func(float64) {})
	if want := (Tally{Games: 1000, Wins: 401}); err != nil || tally != want {
		t.Errorf("got %+v, %v; want %+v", tally, err, want)
	}
}
