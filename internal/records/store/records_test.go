package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/game"
	"minesweeper/internal/dev/proptest"
	"minesweeper/internal/records/history"
)

func init() { proptest.Seed(25) }

func TestTotalsAndRecords(t *testing.T) {
	s := open(t, t.TempDir())
	// Capitals are assisted, and H is a win that took help.
	for i, letter := range "wwWwLlwwaHww" {
		g := sample(int64(i+1), 4)
		g.Assisted, g.Helped = letter < 'a', letter == 'H'
		finish(t, s, g, map[rune]history.Outcome{'w': history.Won, 'h': history.Won, 'l': history.Lost, 'a': history.Abandoned}[letter|0x20], 50-i)
	}
	finish(t, s, sample(6, 9), history.Won, 1) // a second ending of the game that was lost
	for i, helped := range []bool{false, true} {
		daily := sample(int64(98+i), 4)
		daily.Daily, daily.Grade, daily.Helped = true, game.Easy+game.Grade(i), helped
		finish(t, s, daily, history.Won, 2)
	}
	must(s.Import([]history.Finished{{Game: sample(0, 7), Outcome: history.Lost, Ended: time.Now()}}))

	daily := small
	daily.Daily, daily.Grade = true, game.AnyGrade
	want := []history.Totals{
		{Board: small, Played: 10, Won: 7, Lost: 1, Abandoned: 1, Helped: 1, Streak: 2, BestStreak: 3, BestInHundred: 7, AssistedPlayed: 3, AssistedWon: 2, Imported: 1},
		{Board: daily, Played: 2, Won: 1, Helped: 1, BestStreak: 1, BestInHundred: 1, AssistedPlayed: 1, AssistedWon: 1},
	}
	if got := must(s.Totals()); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := must(s.Averages(history.Filter{Board: &small})); !slices.Equal(got, []history.Average{{Wins: 5, Time: 42600 * time.Millisecond, Speed: 30.0 / 213, Efficiency: 0.75}}) {
		t.Errorf("the averages are %+v", got)
	}
	if last := must(s.LastPlayed()); !last.Helped {
		t.Errorf("the last game is %+v", last)
	}
	lost := all(s)[5]
	replay := must(s.Replay(lost.Number))
	if lost.Outcome != history.Lost || !slices.Equal(replay.Moves, sample(6, 4).Moves) || !slices.Equal(replay.Path, sample(6, 4).Path) {
		t.Errorf("got %+v with %+v", lost, replay)
	}

	if err := s.Delete(lost.Number); err != nil || must(s.Totals())[0].Lost != 0 {
		t.Errorf("deleting: %v", err)
	}
	if _, err := s.Replay(lost.Number); err == nil {
		t.Error("a replay outlived its result")
	}
	if err := s.ClearResults(); err != nil || len(all(s)) != 0 || must(s.LastPlayed()) != nil {
		t.Errorf("clearing: %v", err)
	}
}

// add stores results, whose dates may come in any order.
func add(s *Store, games ...history.Finished) {
	must(0, s.transaction(func(tx *sql.Tx) error {
		for _, g := range games {
			must(0, insertResult(tx, g, nil))
		}
		return nil
	}))
}

func TestAStreakGoesByWhenGamesEnded(t *testing.T) {
	s := open(t, t.TempDir())
	add(s, history.Finished{Game: sample(1, 1), Outcome: history.Won, Ended: time.Unix(3, 0)}, history.Finished{Game: sample(2, 1), Outcome: history.Lost, Ended: time.Unix(1, 0)})
	if got := must(s.Totals())[0]; got.Streak != 1 || must(s.LastPlayed()).Outcome != history.Won {
		t.Errorf("got %+v", got)
	}
}

func drawGames(t *rapid.T) []history.Finished {
	number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
	games := make([]history.Finished, number(30))
	for i := range games {
		g := sample(int64(i+1), number(2))
		g.Guesses, g.Assisted, g.Paused = game.Guesses(number(1)), number(3) == 3, number(1) == 1
		figures := history.Figures{Time: time.Duration(1+number(5)) * time.Second, BBBV: 9, BBBVDone: number(9), Clicks: number(20)}
		games[i] = history.Finished{Game: g, Outcome: []history.Outcome{history.Won, history.Won, history.Lost, history.Abandoned}[number(3)], Figures: figures, Ended: time.Unix(int64(1+number(9)), 0)}
	}
	return games
}

func passes(f history.Filter, r history.Result) bool {
	return (f.Board == nil || *f.Board == r.Board) && !r.Ended.Before(f.From) && (f.Until.IsZero() || r.Ended.Before(f.Until)) &&
		(r.NoFlags || !f.NoFlags) && (r.Outcome == history.Won && !r.Assisted || !f.RankedWins) && (f.Pauses == history.PausedOrNot || r.Paused == (f.Pauses == history.OnlyPaused))
}

func naiveSort(results []history.Result, order history.Order) []history.Result {
	speed := func(r history.Result) float64 { perSecond, _ := r.Speed(); return perSecond }
	sorted := slices.SortedFunc(slices.Values(results), func(a, b history.Result) int {
		byColumn := map[history.Column]int{
			history.ByTime: cmp.Compare(a.Time, b.Time), history.ByBBBV: a.BBBVDone - b.BBBVDone, history.BySpeed: cmp.Compare(speed(a), speed(b)),
			history.ByEfficiency: cmp.Compare(a.Efficiency(), b.Efficiency()), history.ByOutcome: cmp.Compare(a.Outcome, b.Outcome),
			history.ByBoard: cmp.Compare(a.Guesses.String(), b.Guesses.String()),
			history.ByNotes: cmp.Compare(fmt.Sprint(a.Assisted, a.Paused, a.NoFlags), fmt.Sprint(b.Assisted, b.Paused, b.NoFlags)),
		}
		return cmp.Or(byColumn[order.By], a.Ended.Compare(b.Ended), cmp.Compare(a.Number, b.Number))
	})
	if !order.Ascending {
		slices.Reverse(sorted)
	}
	return sorted
}

func naiveBest(results []history.Result, filter history.Filter) []history.Result {
	wins := slices.DeleteFunc(slices.Clone(results), func(r history.Result) bool { return !passes(filter, r) || r.Outcome != history.Won || r.Assisted })
	return naiveSort(wins, history.Order{By: history.ByTime, Ascending: true})
}

func naiveRank(best []history.Result, r history.Result) history.Rank {
	rank := history.Rank{Place: slices.Index(best, r) + 1, Of: len(best)}
	if rank.Place == 0 {
		return history.Rank{}
	}
	if rank.Place == 1 && len(best) > 1 {
		rank.Margin = best[1].Time - r.Time
	}
	return rank
}

func TestQueriesAgreeWithANaiveSearch(t *testing.T) {
	s := open(t, t.TempDir())
	rapid.Check(t, func(t *rapid.T) {
		must(0, s.ClearResults())
		add(s, drawGames(t)...)
		results := all(s)
		filter := history.Filter{
			Board:   rapid.SampledFrom([]*history.Board{nil, &small}).Draw(t, "board"),
			From:    rapid.SampledFrom([]time.Time{{}, time.Unix(2, 0)}).Draw(t, "from"),
			Until:   rapid.SampledFrom([]time.Time{{}, time.Unix(7, 0)}).Draw(t, "until"),
			NoFlags: rapid.Bool().Draw(t, "no flags"), RankedWins: rapid.Bool().Draw(t, "wins"), Pauses: history.Pauses(rapid.IntRange(0, 2).Draw(t, "pauses")),
		}
		passing := slices.DeleteFunc(slices.Clone(results), func(r history.Result) bool { return !passes(filter, r) })
		for column := range history.ByBoard + 1 {
			order := history.Order{By: column, Ascending: rapid.Bool().Draw(t, "ascending")}
			pages := append(must(s.Games(filter, order, 0, 2)), must(s.Games(filter, order, 2, 100))...)
			if want := naiveSort(passing, order); !slices.Equal(pages, want) {
				t.Fatalf("%v: got %v, want %v", order, pages, want)
			}
		}
		best := naiveBest(results, filter)
		if !slices.Equal(must(s.Fastest(filter)), best[:min(len(best), 10)]) || !slices.Equal(must(s.RankedWins(filter, 100)), naiveSort(best, history.Order{})) {
			t.Fatal("the ranked wins differ")
		}
		for _, r := range results {
			want := history.Standing{
				Overall: naiveRank(naiveBest(results, history.Filter{Board: &r.Board}), r),
				NoFlags: naiveRank(naiveBest(results, history.Filter{Board: &r.Board, NoFlags: true}), r),
			}
			if got := must(s.Standing(must(s.Replay(r.Number)).ID)); got != want {
				t.Fatalf("%+v stands %+v, not %+v", r, got, want)
			}
		}
	})
}

func TestTheFirstTryOfADayCounts(t *testing.T) {
	s := open(t, t.TempDir())
	for i, try := range []struct {
		day      string
		outcome  history.Outcome
		assisted bool
	}{
		{"2026-02-25", history.Won, true}, {"2026-02-26", history.Won, false}, {"2026-02-27", history.Lost, false}, {"2026-02-27", history.Won, true},
		{"2026-02-28", history.Won, false}, {"2026-03-01", history.Won, false}, {"2026-03-01", history.Lost, true},
	} {
		g := sample(int64(i+1), 1)
		g.Daily, g.Day, g.Assisted = true, try.day, try.assisted
		g.Moves[0].Cell, g.Layout = 7, must(game.NewLayout(5, 3, []int{i, 14}))
		finish(t, s, g, try.outcome, i)
	}
	february := must(s.DailyResults(2026, time.February))
	if len(february) != 4 || february["2026-02-27"] != (history.DailyResult{Day: "2026-02-27", Outcome: history.Lost, Time: 2 * time.Second, Ranked: true}) || february["2026-02-25"].Ranked {
		t.Errorf("got %+v", february)
	}
	running := sample(99, 1)
	running.Day = "2026-03-02"
	s.Save(running)
	_ = s.Flush()
	if !must(s.DailyTried("2026-03-01")) || !must(s.DailyTried("2026-03-02")) || must(s.DailyTried("2026-03-03")) {
		t.Error("the wrong days were tried")
	}
}

func TestTheSameGameIsImportedOnce(t *testing.T) {
	played := func(moves ...game.Move) history.Finished {
		g := history.Game{ID: 1, Board: small, Layout: must(game.NewLayout(5, 3, []int{1, 6})), Moves: moves}
		return history.Finished{Game: g, Outcome: history.Won, Figures: history.Figures{Time: moves[len(moves)-1].At}, Ended: time.Unix(1_500_000_000, 0)}
	}
	open0, open4 := game.Move{Cell: 0}, game.Move{Cell: 4, At: 1234 * time.Millisecond}
	s := open(t, t.TempDir())
	add(s, played(open0, game.Move{Cell: 5}, game.Move{Action: game.Undo}, open4))

	slower := played(open0, game.Move{Cell: 4, At: 2 * time.Second})
	unfair := played(game.Move{Cell: 5}, open4)
	unfair.Game.Assisted = true
	batch := []history.Finished{
		played(open0, open4), // as exported, without what was undone
		played(open0, open0, game.Move{Cell: 4, At: 1230 * time.Millisecond}), // with an idle click, in hundredths
		slower, slower, unfair,
	}
	if got := must(s.Import(batch)); !slices.Equal(got, []bool{true, true, false, true, false}) {
		t.Errorf("got %v", got)
	}
	if got := must(s.Import(batch)); slices.Contains(got, false) {
		t.Errorf("the second time: %v", got)
	}
	best, totals := must(s.Fastest(history.Filter{})), must(s.Totals())[0]
	if len(best) != 2 || !best[1].Imported || !best[1].Ended.Equal(slower.Ended) || totals.Played != 1 || totals.Imported != 2 {
		t.Errorf("got %+v and %+v", best, totals)
	}
}
