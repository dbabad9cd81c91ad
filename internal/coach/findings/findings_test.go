package findings

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/review"
)

// player is simulated. With no field set, they have no trend and no weakness, but good and bad evenings.
type player struct {
	missed, slow         solver.Pattern
	speedGain, winGain   float64
	isCareless, goesEasy bool
}

var movesAGame = map[solver.Pattern]int{solver.Single: 60, solver.OneOne: 4, solver.OneTwo: 3, solver.OneTwoOne: 1, solver.Reduction: 3}

func (p player) play(r *rand.Rand, count int) (games []Game) {
	form := 0.0
	for i := range count {
		if i%8 == 0 {
			form = 0.05 * r.NormFloat64()
		}
		along := float64(i) / float64(count)
		pace := 3 * math.Exp(form+0.15*r.NormFloat64()-p.speedGain*along)
		g := Game{BBBV: 60, Ended: time.Unix(int64(i)*600, 0), IsWon: r.Float64() < 0.35+p.winGain*along}
		if p.goesEasy && along >= 0.5 {
			g.Dealing.Grade, pace = game.Easy, pace/2
		}
		g.Time, g.Patterns, g.Ending = time.Duration(pace*float64(20*time.Second)), map[solver.Pattern]review.Tally{}, review.Won
		if !g.IsWon {
			g.Ending = review.LostToForcedGuess
			if r.Float64() < 0.4 || p.isCareless && r.Float64() < 0.8 {
				g.Ending = review.LostToNeedlessRisk
			}
		}
		for _, pattern := range solver.Patterns() {
			g.Patterns[pattern] = p.moves(r, pattern, pace)
		}
		games = append(games, g)
	}
	return games
}

func (p player) moves(r *rand.Rand, pattern solver.Pattern, pace float64) (tally review.Tally) {
	missRate, seconds := review.TournamentMissRate(pattern)/2, pace*review.TournamentTime(pattern).Seconds()
	if pattern == p.missed {
		missRate = 2*review.TournamentMissRate(pattern) + 0.03
	}
	if pattern == p.slow {
		seconds *= 2.5
	}
	for range movesAGame[pattern] {
		if tally.Seen++; r.Float64() >= missRate {
			tally.Solved++
			tally.LogTime += math.Log(seconds) + 0.6*r.NormFloat64()
		}
	}
	return tally
}

const players = 200

// share returns how many of the simulated players are told something.
func (p player) share(games int, isTold func(Findings) bool) float64 {
	r, told := rand.New(rand.NewPCG(uint64(games), 1)), 0
	for range players {
		if isTold(Find(p.play(r, games))) {
			told++
		}
	}
	return float64(told) / players
}

func TestAPlayerWithNoWeaknessIsRarelyToldOfAny(t *testing.T) {
	for _, p := range []player{{}, {goesEasy: true}} {
		for _, games := range []int{0, 3, 10, 24, 40, 100, 500} {
			share := p.share(games, func(f Findings) bool { return f.Trend.Kind != "" || len(f.Costs) > 0 })
			if t.Logf("%+v, %d games: %v", p, games, share); share > 0.05 {
				t.Errorf("%+v: with %d games, %v are told of something", p, games, share)
			}
		}
	}
}

func TestWhatWasPlantedIsFound(t *testing.T) {
	for p, want := range map[player]Finding{
		{missed: solver.OneTwo}:  {Kind: MissedPattern, Pattern: solver.OneTwo},
		{missed: solver.Single}:  {Kind: MissedPattern, Pattern: solver.Single},
		{slow: solver.Reduction}: {Kind: SlowPattern, Pattern: solver.Reduction},
		{isCareless: true}:       {Kind: AvoidableLosses},
		{speedGain: 0.5}:         {Kind: Faster},
		{speedGain: -0.5}:        {Kind: Slower},
		{winGain: 0.65}:          {Kind: WinsMore},
	} {
		share := p.share(300, func(f Findings) bool {
			return f.Trend.Kind == want.Kind || len(f.Costs) > 0 && f.Costs[0].Kind == want.Kind && f.Costs[0].Pattern == want.Pattern
		})
		if t.Logf("%+v: %v", p, share); share < 0.85 {
			t.Errorf("%+v: only %v are told", p, share)
		}
	}
}

func TestTheBinomialTail(t *testing.T) {
	if got := chanceOfAtLeast(8, 10, 0.5); math.Abs(got-56.0/1024) > 1e-12 {
		t.Errorf("got %v", got)
	}
}

func TestAFewSlipsLeaveAPatternStrong(t *testing.T) {
	g := Game{Summary: review.Summary{Patterns: map[solver.Pattern]review.Tally{solver.Single: {Seen: 1697, Solved: 1686}}}}
	got := Patterns([]Game{g}, nil, time.Now())
	if got[0].Strength != coach.MaxStrength || got[1].Strength != 0 {
		t.Errorf("got %+v", got[:2])
	}
}

func TestAHabitHasItsFiguresAndItsTrend(t *testing.T) {
	var games []Game
	for i := range 60 {
		g := Game{Dealing: game.Dealing{Size: game.Size{Width: 30, Height: 16, Mines: 99}}, IsWon: true, Ended: time.Unix(int64(i)*600, 0)}
		empty := review.Spent{Count: 99, Time: time.Duration(36-i/30*12+i%3) * time.Second}
		g.Effort = review.Effort{Split: review.Split{review.Useful: {Count: 190, Time: 48 * time.Second}, review.Empty: empty}, Solved: 170, Flags: 50}
		games = append(games, g)
	}
	for range MostGames {
		games = append(games, Game{Dealing: games[0].Dealing})
	}
	got := Find(games).Costs[0]
	if got.Kind != "empty_clicks" || got.Count != 99 || got.Amount != 31 || math.Abs(got.Change+12.0/37) > 0.001 || !strings.Contains(got.Words(), "fallen by 32%") {
		t.Errorf("got %+v, %q", got, got.Words())
	}
}

func TestImportedWinsSayNothingOfHowGamesEnd(t *testing.T) {
	if _, total := Endings([]Game{{IsWon: true, IsLoneReplay: true, Summary: review.Summary{Ending: review.Won}}}); total != 0 {
		t.Errorf("%d games count", total)
	}
}

func TestOnlyTheFastestAreToldOfTheRisksInTheirWins(t *testing.T) {
	for seconds, isTold := range map[time.Duration]bool{45: true, 70: false} {
		g := Game{Dealing: game.Dealing{Size: game.Size{Width: 30, Height: 16, Mines: 99}}, IsWon: true}
		g.Effort = review.Effort{Split: review.Split{review.Useful: {Count: 180, Time: seconds * time.Second}}, Solved: 170, Flags: 50}
		g.Counts[review.NeedlessRisk] = 2
		costs := Find(slices.Repeat([]Game{g}, 12)).Costs
		if last := costs[len(costs)-1]; strings.Contains(last.Words(), "12 wins survived 24") != isTold {
			t.Errorf("at %d s, got %q", seconds, last.Words())
		}
	}
}
