package records

import (
	"context"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/findings"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/dev/proptest"
	"minesweeper/internal/records/history"
)

func TestFalseStartsAndLossesNeverPushAWinOut(t *testing.T) {
	r := openEmpty(t)
	layout, _ := game.NewLayout(5, 1, []int{2})
	board, id := history.Board{Dealing: game.Dealing{Size: layout.Size()}}, int64(0)
	play := func(times int, outcome history.Outcome, cell int, at time.Duration) {
		for range times {
			id++
			g := history.Game{ID: id, Board: board, Layout: layout, Moves: []game.Move{{Cell: 0}, {Cell: cell, At: at}}, Time: at}
			r.db.Finish(g, outcome, history.Figures{Time: at, BBBV: 2, BBBVDone: 1}, nil)
		}
	}
	expect := func(wins, blunders int) {
		t.Helper()
		for backlog := (Backlog{}); !backlog.IsFinished; {
			var err error
			if backlog, err = r.Games.ReviewSome(t.Context(), backlog); err != nil {
				t.Fatal(err)
			}
		}
		games, err := r.Games.latest(history.Filter{}, nil)
		times, _ := findings.WinningTimes(games, 1)
		if endings, _ := findings.Endings(games); err != nil || len(times) != wins || endings[review.LostToBlunder] != blunders || len(games) != wins+blunders {
			t.Errorf("got %d games, %d wins, %v, %v", len(games), len(times), endings, err)
		}
	}
	play(3, history.Won, 4, 2*time.Second)
	play(2, history.Lost, 2, 2*time.Second)
	play(findings.MostGames, history.Lost, 2, 300*time.Millisecond)
	expect(3, 2)
	play(findings.MostGames, history.Lost, 2, 2*time.Second)
	expect(3, findings.MostGames)
}

func TestTheLossesOfAWholeSittingEnterTheTrendOfWins(t *testing.T) {
	for _, isFromSet := range []bool{true, false} {
		r := openEmpty(t)
		layout, _ := game.NewLayout(5, 1, []int{2})
		board := history.Board{Dealing: game.Dealing{Size: layout.Size()}}
		var games []history.Finished
		for i := range 48 {
			took, outcome, cell := 2*time.Second+time.Duration(i)*10*time.Millisecond, history.Won, 4
			if i < 24 && i%4 > 0 {
				outcome, cell = history.Lost, 2
			}
			g := history.Game{Board: board, Layout: layout, Moves: []game.Move{{Cell: 0}, {Cell: cell, At: took}}, Time: took}
			figures := history.Figures{Time: 2 * time.Second, BBBV: 2, BBBVDone: 1}
			games = append(games, history.Finished{Game: g, Outcome: outcome, Figures: figures, Ended: time.Unix(int64(i), 0), IsFromSet: isFromSet})
		}
		must(r.db.Import(games))
		must(0, r.Games.ReviewLatest(t.Context(), func(int, int) {}))
		latest := must(r.Games.latest(history.Filter{}, nil))
		if p := r.Learning.Progress(); p.Archive[solver.Single].Seen == 0 || len(p.Skills) > 0 {
			t.Errorf("the path is told of %v, and practice of %v", p.Archive, p.Skills)
		}
		_, ended := findings.Endings(latest)
		if trend := findings.Find(latest).Trend; (trend.Kind == findings.WinsMore) != isFromSet || (ended == len(games)) != isFromSet {
			t.Errorf("from a set %v: got %+v, and %d endings", isFromSet, trend, ended)
		}
	}
}

func TestStoppedReviewsAreKeptAndTheRestAreCounted(t *testing.T) {
	r := openEmpty(t)
	layout, _ := game.NewLayout(5, 1, []int{2})
	for id := range int64(findings.MostGames) {
		g := history.Game{ID: id + 1, Board: history.Board{Dealing: game.Dealing{Size: layout.Size()}}, Layout: layout, Moves: []game.Move{{Cell: 0}, {Cell: 4}}}
		r.db.Finish(g, history.Won, history.Figures{BBBV: 2, BBBVDone: 2}, nil)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var kept int
	_ = r.Games.ReviewLatest(ctx, func(done, _ int) { // The other cores may have finished by then.
		kept = done
		stop()
	})
	if left := must(r.db.CountUnreviewed()); kept < batch || left != findings.MostGames-kept {
		t.Errorf("%d were made, and %d are left", kept, left)
	}
	shares := proptest.Shares{0}
	must(0, r.Games.ReviewLatest(t.Context(), func(done, total int) { shares.Hear(float64(done) / float64(total)) }))
	if kept < findings.MostGames {
		shares.Check(t, 2)
	}
	if left := must(r.db.CountUnreviewed()); left > 0 {
		t.Errorf("%d are left at the end", left)
	}
}
