package play

import (
	"context"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

// slowWork lets the work end, keeps its result waiting, and returns what the frame shows a second later.
func (p *table) slowWork() *frame.Work {
	p.t.Helper()
	p.env.Runner.Wait()
	if f := p.Frame(); f.Status.Work != nil || f.NextTick == 0 {
		p.t.Fatalf("at first it shows %+v, and is drawn again in %v", f.Status.Work, f.NextTick)
	}
	p.now = p.now.Add(time.Second)
	work := p.Frame().Status.Work
	if work == nil {
		p.t.Fatal("no work is shown")
	}
	return work
}

func TestSlowWorkShowsItsTimeUntilItKnowsItsShare(t *testing.T) {
	answerLate(t)
	p, reporter := sitAt(t, wall), make(chan func(float64), 1)
	p.env.Prepare(func(ctx context.Context) func() {
		reporter <- background.Reporter(ctx)
		return func() {}
	})
	if work := p.slowWork(); work.Figure != "1.0 s" || work.Percent != 0 {
		t.Errorf("at first: %+v", work)
	}
	(<-reporter)(0.25)
	if work := p.Frame().Status.Work; work.Figure != "25%" || work.Percent != 25 {
		t.Errorf("later: %+v", work)
	}
	if f := p.settle().Frame(); f.Status.Work != nil || f.NextTick == background.ProgressPace {
		t.Errorf("at the end: %+v", f)
	}
}

func TestSlowWorkEndsWholeAndStoppingItLeavesTheGame(t *testing.T) {
	answerLate(t)
	for name, test := range map[string]struct {
		start   func(*table)
		percent int
	}{
		"route": {func(p *table) { p.Do(mode.WatchRoute{Layout: p.Game().Layout()}) }, 100},
		"file":  {func(p *table) { p.Files.OpenPasted([]byte(coinToss)) }, 0},
		"hint":  {func(p *table) { p.Do(frame.GiveHint) }, 0},
		"odds":  {func(p *table) { p.Do(frame.ShowOdds) }, 0},
	} {
		p := sitAt(t, wall)
		p.click(0)
		before := p.message()
		test.start(p)
		work := p.slowWork()
		p.do(work.Stop)
		if work.Percent != test.percent || p.Frame().Status.Busy || p.message() != before || p.TakeEvents().Question != nil || p.Game().Status() != game.Playing {
			t.Errorf("%s: stopped at %+v, with %q", name, work, p.message())
		}
	}
}

func TestEscapeStopsWhatIsBeingOpenedAndNoMore(t *testing.T) {
	answerLate(t)
	p := lostGame(t, t.TempDir())
	p.run(frame.ReviewGame)
	review := p.nav.mode
	p.Do(frame.WatchRoute)
	if p.run(frame.Escape); p.nav.mode != review {
		t.Errorf("the review has given way to %q", p.message())
	}
}

func TestACancelledReviewLeavesTheReplayAndCanBeBegunAgain(t *testing.T) {
	answerLate(t)
	p := lostGame(t, t.TempDir())
	p.Do(frame.ReviewGame)
	work := p.slowWork()
	if p.do(work.Stop); work.Percent != 100 || p.headline() != "Review cancelled" || p.timeline() == nil {
		t.Fatalf("stopped at %+v, with %q", work, p.message())
	}
	if p.take("Review"); len(p.timeline().Moments) != 2 {
		t.Errorf("again: %q", p.message())
	}
}

func TestSlowDealingShowsItsShare(t *testing.T) {
	answerLate(t)
	p := sit(t, launch.Options{Dealing: dealt(noGuess(sized(100, 100, 2000)))})
	p.Controls.moveIf(game.Move{Action: game.Open, Cell: 0}, true)
	if work := p.slowWork(); work.Percent == 0 {
		t.Errorf("got %+v", work)
	}
}

func TestCancellingASlowRulingLeavesTheGuessUnmade(t *testing.T) {
	answerLate(t)
	p := sit(t, launch.Options{Seed: new(uint64(1)), Dealing: dealt(game.Dealing{Size: sized(30, 16, 99), Guesses: game.Strict})})
	p.click(0)
	moves, far := len(p.Game().Moves()), p.Size().Cells()-1
	p.Controls.moveIf(game.Move{Action: game.Open, Cell: far}, true)
	p.Controls.moveIf(game.Move{Action: game.Flag, Cell: far - 1}, true)
	if p.do(p.slowWork().Stop); len(p.Game().Moves()) != moves || p.Frame().Status.Busy {
		t.Errorf("%d moves have become %d", moves, len(p.Game().Moves()))
	}
}
