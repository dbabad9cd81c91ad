package play

import (
	"bytes"
	"context"
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

func TestReadingAFrameChangesNothing(t *testing.T) {
	p := sitAt(t, wall)
	for _, step := range []func(){func() { p.click(0) }, func() { p.run(stage.GiveHint) }, func() { p.click(9) }, func() { p.run(stage.WatchLast) }, func() { p.run(stage.StudyBoard) }} {
		step()
		events, first := p.env.Out.Events, p.message()
		if again := p.message(); first != again || !reflect.DeepEqual(events, p.TakeEvents()) {
			t.Errorf("got %q, then %q", first, again)
		}
	}
}

func TestAdviceIsWordedInTheLanguageOfTheMoment(t *testing.T) {
	defer text.Use(text.English)
	p := sitAt(t, wall)
	p.click(0)
	p.run(stage.GiveHint, stage.Practise)
	p.Change(func(s *stage.Settings) { s.Language = "de" })
	if p.run(stage.Return, stage.Resume); !strings.Contains(p.message(), "sicher") || strings.Contains(p.message(), "safe") {
		t.Errorf("got %q", p.message())
	}
}

func TestTheTabs(t *testing.T) {
	p := sitAt(t, wall)
	expect := func(tab stage.Tab, panel stage.Panel) {
		t.Helper()
		if f := p.Frame(); f.Tab != tab || reflect.TypeOf(f.Panel) != reflect.TypeOf(panel) {
			t.Fatalf("tab %d has a %T", f.Tab, f.Panel)
		}
	}
	p.run(stage.ShowReview)
	expect(stage.ReviewTab, new(stage.Notice))
	p.run(stage.ShowLearn)
	expect(stage.LearnTab, new(stage.Path))
	p.click(0)
	expect(stage.PlayTab, new(stage.Playing))
	p.click(9)
	p.run(stage.ShowReview)
	expect(stage.ReviewTab, new(stage.Review))
	p.run(stage.ShowLearn, stage.Escape)
	expect(stage.ReviewTab, new(stage.Review))
	p.run(stage.ShowPlay)
	expect(stage.PlayTab, new(stage.Result))
}

func TestAReviewOpenedFromProgressGoesBackThere(t *testing.T) {
	p := lostGame(t, t.TempDir())
	results, _ := p.records.Games.Page(records.Filter{}, records.Order{}, 0)
	p.do(func() { p.Review(results[0]) })
	if p.run(stage.Escape); p.timeline() != nil || p.TakeEvents().Dialog != stage.ShowProgress {
		t.Error("it did not")
	}
}

func TestASlowReplayNeverLandsOnAGameStartedSince(t *testing.T) {
	answerLate(t)
	for name, start := range map[string]func(*table){
		"a restart": func(p *table) { p.Do(stage.Restart) }, "a first click": func(p *table) { p.Controls.OpenAtCursor() },
	} {
		p := lostGame(t, t.TempDir())
		p.run(stage.Restart)
		p.Do(stage.WatchLast) // With no wait, its answer is posted, and runs only when the table settles.
		start(p)
		if p.settle().timeline() != nil {
			t.Errorf("the replay landed after %s", name)
		}
	}
}

func TestNoQueryDisplacesAnother(t *testing.T) {
	p, cleared := lostGame(t, t.TempDir()), false
	Amend(p.Session, func(_ context.Context, r *records.Records) error { return r.Games.Clear() }, func(err error) { cleared = err == nil })
	Query(p.Session, func(context.Context, *records.Records) (int, error) { return 0, nil }, func(int, error) {})
	if p.settle(); !cleared || p.totals() != (records.Totals{}) {
		t.Error("the result of clearing was dropped")
	}
}

func TestOddsBelongToOneBoard(t *testing.T) {
	p := sit(t, Options{})
	p.click(0)
	p.finishGame(false)
	p.run(stage.ShowOdds, stage.Restart)
	if p.click(0); p.isAssisted() || p.Frame().Switches.Odds {
		t.Error("odds asked for after a loss made the next game assisted")
	}
	p.run(stage.ShowOdds)
	p.expectMessage("now counts as assisted")
	p.paste("3x2x2\nHHH\n121")
	p.expectMessage("The figures are exact")
	p.run(stage.ShowOdds)
	if strings.Contains(p.message(), "The figures") {
		t.Error("the odds stayed")
	}
}

func TestRestartInAReplayTakesTheSizeOnShow(t *testing.T) {
	p := lostGame(t, t.TempDir())
	if p.run(stage.Expert, stage.WatchLast, stage.Restart); p.Size() != sized(6, 5, 4) {
		t.Errorf("got %v", p.Size())
	}
}

func TestTheLastGameIsTheSameAfterARelaunch(t *testing.T) {
	dir := t.TempDir()
	p := lostGame(t, dir)
	p.run(stage.Undo)
	p.finishGame(true)
	lastMoves := func(p *table) []game.Move {
		p.run(stage.WatchLast)
		return p.recording().Game.Moves()
	}
	now := lastMoves(p)
	p.Close()
	if later := lastMoves(sit(t, Options{DataDir: dir})); !slices.Equal(now, later) {
		t.Errorf("%v, and then %v", now, later)
	}
}

func TestClosingDoesNotWaitForAFileThatNeverEnds(t *testing.T) {
	p, never := sitAt(t, wall), make(chan struct{})
	defer close(never)
	p.Files.open("", func(*bytes.Buffer) (*formats.Document, error) {
		<-never
		return nil, io.EOF
	})
	if p.Close(); p.nav.opening.IsRunning() {
		t.Error("the read is still wanted")
	}
}

func TestASaveIsFinishedInTheBackgroundEvenIfTheWindowCloses(t *testing.T) {
	p, path := lostGame(t, t.TempDir()), filepath.Join(t.TempDir(), "a.evf")
	if p.Files.SaveAs(path); strings.Contains(p.message(), "Saved") {
		t.Error("the window's thread did the writing")
	}
	p.Close()
	if _, err := formats.ReadFile(path); err != nil {
		t.Error(err)
	}
}

func TestAWorkersPanicComesToTheSessionsThreadWhereTheGameIsSaved(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, Options{DataDir: dir, File: fileOf(wall)})
	p.click(0)
	defer func() {
		report, _ := recover().(string)
		p.Close()
		if !strings.Contains(report, "boom") || sit(t, Options{DataDir: dir, Resume: true}).Frame().Header.Score != 15 {
			t.Errorf("got %q", report)
		}
	}()
	p.env.Runner.RunToEnd(func(context.Context) func() { panic("boom") })
	p.settle()
}
