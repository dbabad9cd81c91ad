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
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

func TestReadingAFrameChangesNothing(t *testing.T) {
	p := sitAt(t, wall)
	for _, step := range []func(){func() { p.click(0) }, func() { p.run(frame.GiveHint) }, func() { p.click(9) }, func() { p.run(frame.WatchLast) }, func() { p.run(frame.StudyBoard) }} {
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
	p.run(frame.GiveHint, frame.Practise)
	p.Change(func(s *mode.Settings) { s.Language = "de" })
	if p.run(frame.Return, frame.Resume); !strings.Contains(p.message(), "sicher") || strings.Contains(p.message(), "safe") {
		t.Errorf("got %q", p.message())
	}
}

func TestTheTabs(t *testing.T) {
	p := sitAt(t, wall)
	expect := func(tab frame.Tab, panel frame.Panel) {
		t.Helper()
		if f := p.Frame(); f.Tab != tab || reflect.TypeOf(f.Panel) != reflect.TypeOf(panel) {
			t.Fatalf("tab %d has a %T", f.Tab, f.Panel)
		}
	}
	p.run(frame.ShowReview)
	expect(frame.ReviewTab, new(frame.Notice))
	p.run(frame.ShowLearn)
	expect(frame.LearnTab, new(frame.Path))
	p.click(0)
	expect(frame.PlayTab, new(frame.Playing))
	p.click(9)
	p.run(frame.ShowReview)
	expect(frame.ReviewTab, new(frame.Review))
	p.run(frame.ShowLearn, frame.Escape)
	expect(frame.ReviewTab, new(frame.Review))
	p.run(frame.ShowPlay)
	expect(frame.PlayTab, new(frame.Result))
}

func TestAReviewOpenedFromProgressGoesBackThere(t *testing.T) {
	p := lostGame(t, t.TempDir())
	results, _ := p.records.Games.Page(history.Filter{}, history.Order{}, 0)
	p.run(mode.ReviewStored{Result: results[0]})
	if p.run(frame.Escape); p.timeline() != nil || p.TakeEvents().Dialog != frame.ShowProgress {
		t.Error("it did not")
	}
}

func TestASlowReplayNeverLandsOnAGameStartedSince(t *testing.T) {
	answerLate(t)
	for name, start := range map[string]func(*table){
		"a restart": func(p *table) { p.Do(frame.Restart) }, "a first click": func(p *table) { p.Controls.OpenAtCursor() },
	} {
		p := lostGame(t, t.TempDir())
		p.run(frame.Restart)
		p.Do(frame.WatchLast) // With no wait, its answer is posted, and runs only when the table settles.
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
	if p.settle(); !cleared || p.totals() != (history.Totals{}) {
		t.Error("the result of clearing was dropped")
	}
}

func TestOddsBelongToOneBoard(t *testing.T) {
	p := sit(t, launch.Options{})
	p.click(0)
	p.finishGame(false)
	p.run(frame.ShowOdds, frame.Restart)
	if p.click(0); p.isAssisted() || p.Frame().Switches.Odds {
		t.Error("odds asked for after a loss made the next game assisted")
	}
	p.run(frame.ShowOdds)
	p.expectMessage("now counts as assisted")
	p.paste("3x2x2\nHHH\n121")
	p.expectMessage("The figures are exact")
	p.run(frame.ShowOdds)
	if strings.Contains(p.message(), "The figures") {
		t.Error("the odds stayed")
	}
}

func TestRestartInAReplayTakesTheSizeOnShow(t *testing.T) {
	p := lostGame(t, t.TempDir())
	if p.run(frame.Expert, frame.WatchLast, frame.Restart); p.Size() != sized(6, 5, 4) {
		t.Errorf("got %v", p.Size())
	}
}

func TestTheLastGameIsTheSameAfterARelaunch(t *testing.T) {
	dir := t.TempDir()
	p := lostGame(t, dir)
	p.run(frame.Undo)
	p.finishGame(true)
	lastMoves := func(p *table) []game.Move {
		p.run(frame.WatchLast)
		return p.recording().Game.Moves()
	}
	now := lastMoves(p)
	p.Close()
	if later := lastMoves(sit(t, launch.Options{DataDir: dir})); !slices.Equal(now, later) {
		t.Errorf("%v, and then %v", now, later)
	}
}

func TestClosingDoesNotWaitForAFileThatNeverEnds(t *testing.T) {
	p, never := sitAt(t, wall), make(chan struct{})
	defer close(never)
	p.Files.open("", func(context.Context, *bytes.Buffer) (*formats.Document, error) {
		<-never
		return nil, io.EOF
	})
	if p.Close(); p.env.Opening.IsRunning() {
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
	p := sit(t, launch.Options{DataDir: dir, File: fileOf(wall)})
	p.click(0)
	defer func() {
		report, _ := recover().(string)
		p.Close()
		if !strings.Contains(report, "boom") || sit(t, launch.Options{DataDir: dir, Resume: true}).Frame().Header.Score != 15 {
			t.Errorf("got %q", report)
		}
	}()
	p.env.Runner.RunToEnd(func(context.Context) func() { panic("boom") })
	p.settle()
}

func TestTodayIsRedrawnAtMidnight(t *testing.T) {
	p := sit(t, launch.Options{})
	wednesday := p.message()
	if next := p.Frame().NextTick; next != 12*time.Hour {
		t.Fatalf("at noon, the next tick is in %v", next)
	}
	if p.wait(4 * 24 * time.Hour); p.message() == wednesday {
		t.Errorf("on Sunday, the cards still say %q", wednesday)
	}
}

func TestAHiddenClockDoesNotRunInTheCounters(t *testing.T) {
	p := sitAt(t, wall)
	p.Change(func(s *mode.Settings) { s.HideClock, s.Counters = true, true })
	p.click(0)
	for _, command := range []frame.Command{frame.Escape, frame.Nudge} { // An assisted game shows more of them.
		p.run(command)
		p.wait(time.Second)
		before := p.Frame().Panel.Common().Counters
		if p.wait(time.Minute); len(before) == 0 || !reflect.DeepEqual(before, p.Frame().Panel.Common().Counters) {
			t.Errorf("%v changed with the time", before)
		}
	}
}
