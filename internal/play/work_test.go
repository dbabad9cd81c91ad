package play

import (
	"context"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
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
		start      func(*table)
		percent    int
		name, news string
	}{
		"route": {func(p *table) { p.Do(mode.WatchRoute{Layout: p.Game().Layout()}) }, 100, "Finding the fewest clicks…", ""},
		"file":  {func(p *table) { p.Files.OpenPasted([]byte(coinToss)) }, 0, "Reading…", ""},
		"hint":  {func(p *table) { p.Do(frame.GiveHint) }, 0, "Solving…", "Solving was cancelled."},
		"odds":  {func(p *table) { p.Do(frame.ShowOdds) }, 0, "Finding the odds…", "Solving was cancelled."},
	} {
		p := sitAt(t, wall)
		p.click(0)
		want := text.Sentences(test.news, p.message())
		test.start(p)
		work := p.slowWork()
		p.do(work.Stop)
		if work.Percent != test.percent || work.Name != test.name || p.Frame().Status.Busy || p.message() != want || p.TakeEvents().Question != nil || p.Game().Status() != game.Playing {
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

func TestEscapeStopsAPositionsHintAndOddsAndThenLeaves(t *testing.T) {
	answerLate(t)
	p := sitAt(t, wall)
	p.click(0)
	p.Do(frame.StudyBoard)
	p.slowWork()
	p.Do(frame.Escape)
	if f := p.Frame(); f.Status.Busy || f.Switches.Odds || f.Status.News != "Solving was cancelled." || !p.isEditing() {
		t.Fatalf("after Escape: %+v", f)
	}
	p.settle().take("Give me a hint")
	p.expectMessage("is safe")
	if p.run(frame.Escape); p.isEditing() {
		t.Error("the position is still on show")
	}
}

func TestCancellingASlowJudgementLeavesTheTaskOpen(t *testing.T) {
	answerLate(t)
	p := lostGame(t, t.TempDir())
	p.run(frame.Retry)
	before := p.message()
	a, _ := solver.Analyze(t.Context(), p.nav.mode.Position().Position, solver.DefaultLimit)
	p.Controls.moveIf(game.Move{Action: game.Open, Cell: a.Safe[0]}, true)
	if p.do(p.slowWork().Stop); p.message() != before || p.nav.mode.Tile(a.Safe[0]) != game.Covered {
		t.Fatalf("after Cancel: %q", p.message())
	}
	if p.click(a.Safe[0]); !p.nav.mode.Tile(a.Safe[0]).IsNumber() {
		t.Errorf("again: %q", p.message())
	}
}

func TestAResultShowsItsSlowReviewUntilTheCardOfMovesComes(t *testing.T) {
	answerLate(t)
	for _, isCancelled := range []bool{false, true} {
		p := sitAt(t, "..*..\n..*..")
		p.click(0)
		p.Controls.moveIf(game.Move{Action: game.Open, Cell: 4}, true)
		if work := p.slowWork(); work.Name != "Reviewing…" || work.Percent != 100 {
			t.Fatalf("got %+v", work)
		}
		if isCancelled {
			p.Do(frame.Escape)
		}
		f := p.settle().Frame()
		if result := f.Panel.(*frame.Result); f.Status.Busy || (result.Moves.Headline == "") != isCancelled || p.totals().AssistedWon != 1 {
			t.Errorf("cancelled is %v: %q", isCancelled, p.message())
		}
	}
}

func TestAGameWhoseReviewWasCancelledStillCountsInTheSkills(t *testing.T) {
	answerLate(t)
	p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(30, 16, 90), Grade: game.Easy})})
	p.click(0)
	for range 20 {
		a, _ := solver.Analyze(t.Context(), p.nav.mode.Position().Position, solver.DefaultLimit)
		p.click(a.Safe[0])
	}
	p.Controls.moveIf(game.Move{Action: game.Open, Cell: p.Game().Layout().Mines()[0]}, true)
	p.now = p.now.Add(time.Second)
	if p.do(p.Frame().Status.Work.Stop); p.skill(solver.Single).Solved == 0 {
		t.Errorf("got %+v", p.records.Learning.Skills())
	}
}
