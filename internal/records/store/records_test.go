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
)

func init() { proptest.Seed(25) }

func TestTotalsAndRecords(t *testing.T) {
	s := open(t, t.TempDir())
	// Capitals are assisted, and H is a win that took help.
	for i, letter := range "wwWwLlwwaHww" {
		g := sample(int64(i+1), 4)
		g.Assisted, g.Helped = letter < 'a', letter == 'H'
		finish(t, s, g, map[rune]Outcome{'w': Won, 'h': Won, 'l': Lost, 'a': Abandoned}[letter|0x20], 50-i)
	}
	finish(t, s, sample(6, 9), Won, 1) // a second ending of the game that was lost
	for i, helped := range []bool{false, true} {
		daily := sample(int64(98+i), 4)
		daily.Daily, daily.Grade, daily.Helped = true, game.Easy+game.Grade(i), helped
		finish(t, s, daily, Won, 2)
	}
	must(s.Import([]Finished{{Game: sample(0, 7), Outcome: Lost, Ended: time.Now()}}))

	daily := small
	daily.Daily, daily.Grade = true, game.AnyGrade
	want := []Totals{
		{Board: small, Played: 10, Won: 7, Lost: 1, Abandoned: 1, Helped: 1, Streak: 2, BestStreak: 3, AssistedPlayed: 3, AssistedWon: 2, Imported: 1},
		{Board: daily, Played: 2, Won: 1, Helped: 1, BestStreak: 1, AssistedPlayed: 1, AssistedWon: 1},
	}
	if got := must(s.Totals()); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := must(s.Averages(Filter{Board: &small})); !slices.Equal(got, []Average{{5, 42600 * time.Millisecond, 30.0 / 213, 0.75}}) {
		t.Errorf("the averages are %+v", got)
	}
	if last := must(s.LastPlayed()); !last.Helped {
		t.Errorf("the last game is %+v", last)
	}
	lost := all(s)[5]
	replay := must(s.Replay(lost.Number))
	if lost.Outcome != Lost || !slices.Equal(replay.Moves, sample(6, 4).Moves) || !slices.Equal(replay.Path, sample(6, 4).Path) {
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
func add(s *Store, games ...Finished) {
	must(0, s.transaction(func(tx *sql.Tx) error {
		for _, g := range games {
			must(insertResult(tx, g, nil))
		}
		return nil
	}))
}

func TestAStreakGoesByWhenGamesEnded(t *testing.T) {
	s := open(t, t.TempDir())
	add(s, Finished{Game: sample(1, 1), Outcome: Won, Ended: time.Unix(3, 0)}, Finished{Game: sample(2, 1), Outcome: Lost, Ended: time.Unix(1, 0)})
	if got := must(s.Totals())[0]; got.Streak != 1 || must(s.LastPlayed()).Outcome != Won {
		t.Errorf("got %+v", got)
	}
}

func drawGames(t *rapid.T) []Finished {
	number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
	games := make([]Finished, number(30))
	for i := range games {
		g := sample(int64(i+1), number(2))
		g.Guesses, g.Assisted, g.Paused = game.Guesses(number(1)), number(3) == 3, number(1) == 1
		figures := Figures{time.Duration(1+number(5)) * time.Second, 9, number(9), number(20)}
		games[i] = Finished{g, []Outcome{Won, Won, Lost, Abandoned}[number(3)], figures, time.Unix(int64(1+number(9)), 0)}
	}
	return games
}

func passes(f Filter, r Result) bool {
	return (f.Board == nil || *f.Board == r.Board) && !r.Ended.Before(f.From) && (f.Until.IsZero() || r.Ended.Before(f.Until)) &&
		(r.NoFlags || !f.NoFlags) && (r.Outcome == Won && !r.Assisted || !f.RankedWins) && (f.Pauses == PausedOrNot || r.Paused == (f.Pauses == OnlyPaused))
}

func naiveSort(results []Result, order Order) []Result {
	speed := func(r Result) float64 { perSecond, _ := r.Speed(); return perSecond }
	sorted := slices.SortedFunc(slices.Values(results), func(a, b Result) int {
		byColumn := map[Column]int{
			ByTime: cmp.Compare(a.Time, b.Time), ByBBBV: a.BBBVDone - b.BBBVDone, BySpeed: cmp.Compare(speed(a), speed(b)),
			ByEfficiency: cmp.Compare(a.Efficiency(), b.Efficiency()), ByOutcome: cmp.Compare(a.Outcome, b.Outcome),
			ByBoard: cmp.Compare(a.Guesses.String(), b.Guesses.String()),
			ByNotes: cmp.Compare(fmt.Sprint(a.Assisted, a.Paused, a.NoFlags), fmt.Sprint(b.Assisted, b.Paused, b.NoFlags)),
		}
		return cmp.Or(byColumn[order.By], a.Ended.Compare(b.Ended), cmp.Compare(a.Number, b.Number))
	})
	if !order.Ascending {
		slices.Reverse(sorted)
	}
	return sorted
}

func naiveBest(results []Result, filter Filter) []Result {
	wins := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return !passes(filter, r) || r.Outcome != Won || r.Assisted })
	return naiveSort(wins, Order{ByTime, true})
}

func naiveRank(best []Result, r Result) Rank {
	rank := Rank{Place: slices.Index(best, r) + 1, Of: len(best)}
	if rank.Place == 0 {
		return Rank{}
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
		filter := Filter{
			Board:   rapid.SampledFrom([]*Board{nil, &small}).Draw(t, "board"),
			From:    rapid.SampledFrom([]time.Time{{}, time.Unix(2, 0)}).Draw(t, "from"),
			Until:   rapid.SampledFrom([]time.Time{{}, time.Unix(7, 0)}).Draw(t, "until"),
			NoFlags: rapid.Bool().Draw(t, "no flags"), RankedWins: rapid.Bool().Draw(t, "wins"), Pauses: Pauses(rapid.IntRange(0, 2).Draw(t, "pauses")),
		}
		passing := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return !passes(filter, r) })
		for column := range ByBoard + 1 {
			order := Order{column, rapid.Bool().Draw(t, "ascending")}
			pages := append(must(s.Games(filter, order, 0, 2)), must(s.Games(filter, order, 2, 100))...)
			if want := naiveSort(passing, order); !slices.Equal(pages, want) {
				t.Fatalf("%v: got %v, want %v", order, pages, want)
			}
		}
		best := naiveBest(results, filter)
		if !slices.Equal(must(s.Fastest(filter)), best[:min(len(best), 10)]) || !slices.Equal(must(s.RankedWins(filter, 100)), naiveSort(best, Order{})) {
			t.Fatal("the ranked wins differ")
		}
		for _, r := range results {
			want := Standing{
				naiveRank(naiveBest(results, Filter{Board: &r.Board}), r),
				naiveRank(naiveBest(results, Filter{Board: &r.Board, NoFlags: true}), r),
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
		outcome  Outcome
		assisted bool
	}{
		{"2026-02-25", Won, true}, {"2026-02-26", Won, false}, {"2026-02-27", Lost, false}, {"2026-02-27", Won, true},
		{"2026-02-28", Won, false}, {"2026-03-01", Won, false}, {"2026-03-01", Lost, true},
	} {
		g := sample(int64(i+1), 1)
		g.Daily, g.Day, g.Assisted = true, try.day, try.assisted
		g.Moves[0].Cell, g.Layout = 7, must(game.NewLayout(5, 3, []int{i, 14}))
		finish(t, s, g, try.outcome, i)
	}
	february := must(s.DailyResults(2026, time.February))
	if len(february) != 4 || february["2026-02-27"] != (DailyResult{"2026-02-27", Lost, 2 * time.Second, true}) || february["2026-02-25"].Ranked {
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
	played := func(moves ...game.Move) Finished {
		g := Game{ID: 1, Board: small, Layout: must(game.NewLayout(5, 3, []int{1, 6})), Moves: moves}
		return Finished{g, Won, Figures{Time: moves[len(moves)-1].At}, time.Unix(1_500_000_000, 0)}
	}
	open0, open4 := game.Move{Cell: 0}, game.Move{Cell: 4, At: 1234 * time.Millisecond}
	s := open(t, t.TempDir())
	add(s, played(open0, game.Move{Cell: 5}, game.Move{Action: game.Undo}, open4))

	slower := played(open0, game.Move{Cell: 4, At: 2 * time.Second})
	unfair := played(game.Move{Cell: 5}, open4)
	unfair.Game.Assisted = true
	batch := []Finished{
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
	best, totals := must(s.Fastest(Filter{})), must(s.Totals())[0]
	if len(best) != 2 || !best[1].Imported || !best[1].Ended.Equal(slower.Ended) || totals.Played != 1 || totals.Imported != 2 {
		t.Errorf("got %+v and %+v", best, totals)
	}
}
