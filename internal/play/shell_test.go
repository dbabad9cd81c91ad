package play

import (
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
)

func TestReadingAFrameChangesNothing(t *testing.T) {
	p := sitAt(t, wall)
	for _, step := range []func(){func() { p.click(0) }, func() { p.run(stage.GiveHint) }, func() { p.click(9) }, func() { p.run(stage.WatchLast) }, func() { p.run(stage.StudyBoard) }} {
		step()
		events, first := p.events, p.Frame()
		if again := p.Frame(); !reflect.DeepEqual(first, again) || !reflect.DeepEqual(events, p.TakeEvents()) {
			t.Errorf("got %+v, then %+v", first, again)
		}
	}
}

func TestASlowReplayNeverLandsOnAGameStartedSince(t *testing.T) {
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
	p.records.Clear(func(err error) { cleared = err == nil })
	if p.totals(); !cleared || p.totals() != (records.Totals{}) {
		t.Error("the result of clearing was dropped")
	}
}

func TestOddsBelongToOneBoard(t *testing.T) {
	p := sit(t, Options{})
	p.click(0)
	p.finishGame(false)
	p.run(stage.ShowOdds, stage.Restart)
	if p.click(0); p.live.record.Assisted || p.Frame().ShowsOdds {
		t.Error("odds asked for after a loss made the next game assisted")
	}
	p.run(stage.ShowOdds)
	p.expectMessage("now counts as assisted")
	p.paste("3x2x2\nHHH\n121")
	p.expectState(1, "hint, 0% chance of a mine")
	p.run(stage.ShowOdds)
	p.expectState(1, "hint")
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
		return p.mode.(*viewer).player.Recording().Game.Moves()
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
	p.open(func() (*formats.Document, error) {
		<-never
		return nil, io.EOF
	})
	if p.Close(); p.opening.running() {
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
	p.runner.runToEnd(func(context.Context) func() { panic("boom") })
	p.settle()
}
