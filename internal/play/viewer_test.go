package play

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records/history"
)

// lostGame takes an avoidable risk at 2 s and survives it, then opens a known mine at 4 s.
func lostGame(t *testing.T, dir string) *table {
	p := sit(t, launch.Options{DataDir: dir, File: fileOf(wall)})
	for _, cell := range []int{0, 0, 4, 3, 9} {
		p.click(cell)
		p.now = p.now.Add(time.Second)
	}
	return p
}

func TestWatchingTheLastGame(t *testing.T) {
	dir := t.TempDir()
	lostGame(t, dir).Close()
	p := sit(t, launch.Options{DataDir: dir})
	p.click(0)
	p.run(frame.WatchLast)
	expectMove := func(want int) {
		t.Helper()
		if got := p.nav.mode.Version().Undos; got != want {
			t.Fatalf("at move %d, want %d", got, want)
		}
	}
	moments := p.timeline().Moments
	if len(moments) != 2 || moments[0].At != 2*time.Second || moments[1].At != 4*time.Second {
		t.Fatalf("moments: %+v", moments)
	}
	p.timeline().SetSpeed(slices.Index(frame.Speeds(), 2))
	p.now = p.now.Add(1100 * time.Millisecond)
	p.Tick()
	expectMove(3)
	p.run(frame.Back)
	expectMove(1) // The second click changed nothing.
	if strings.Contains(p.message(), "avoidable") {
		t.Errorf("the verdict of another move is on show: %q", p.message())
	}
	p.run(frame.Next)
	expectMove(3)
	p.do(moments[0].Show)
	p.expectMessage("Needless risk, and lucky 2.0 s It was avoidable")
	p.expectState(4, "covered, risky move")
	p.click(3)
	p.expectState(3, "covered, was safe")
	p.run(frame.Pause)
	p.now = p.now.Add(time.Minute)
	p.Tick()
	if f := p.Frame(); p.nav.mode.Tile(9) != game.ExplodedMine || p.timeline().Playing || f.NextTick != 0 || f.Header.Clock != 4*time.Second {
		t.Errorf("at the end: %+v", f)
	}
	if p.run(frame.Escape); !p.Frame().Switches.Paused || p.Size() != defaultSettings().Dealing.Size || p.Game().Score() == 0 {
		t.Error("the running game did not wait")
	}
}

func TestPlayFromHere(t *testing.T) {
	p := lostGame(t, t.TempDir())
	p.run(frame.WatchLast)
	p.do(func() { p.timeline().Seek(3 * time.Second) })
	p.take("Play from here")
	if f := p.Frame(); p.timeline() != nil || f.Header.Clock != 3*time.Second || f.Header.Score != 17 {
		t.Fatalf("got %+v", f)
	}
	if p.finishGame(true); p.totals() != (history.Totals{AssistedPlayed: 2, AssistedWon: 1}) {
		t.Errorf("got %+v", p.totals())
	}
}

func TestABadFileCostsNothing(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.paste("3x2x1\n1H")
	p.expectMessage("Could not open what was pasted: line ")
	p.do(func() { p.Files.Open(filepath.Join(t.TempDir(), "<b>.txt")) })
	p.expectMessage("Could not open <b>.txt: ")
	if f := p.Frame(); f.Header.Score != 15 || f.Switches.Paused {
		t.Errorf("got %+v", f)
	}
}

func TestACopiedNoGuessBoardCarriesItsFirstCell(t *testing.T) {
	p := sit(t, launch.Options{Dealing: dealt(noGuess(game.Presets()[4].Size))})
	if p.copied(frame.CopyBoard) != "" {
		t.Fatal("copied a board that is not dealt")
	}
	p.click(77)
	id := p.copied(frame.CopyBoard)
	pasted := sitAt(t, id)
	pasted.expectState(77, "hint")
	if !strings.HasPrefix(id, "30x16:17,2,u") || !slices.Equal(pasted.Game().Layout().Mines(), p.Game().Layout().Mines()) {
		t.Errorf("got %q", id)
	}
	p.run(frame.SameBoard)
	if p.click(p.Game().Layout().Mines()[0]); p.last().NoGuess() {
		t.Error("from another first cell, the board must not pass as no-guess")
	}
}

func TestASavedReplayIsTrueAboutAids(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.evf")
	for hints, want := range [][2]byte{{0xB0, 0}, {0x90, 2}} { // won, fair and no flags; the mode
		p := sit(t, launch.Options{})
		p.click(0)
		p.run(slices.Repeat([]frame.Request{frame.GiveHint}, hints)...)
		p.finishGame(true)
		p.do(func() { p.Files.SaveAs(path) })
		p.expectMessage("Saved game.evf.")
		if data, _ := os.ReadFile(path); [2]byte{data[1], data[9]} != want {
			t.Errorf("with %d hints: summary %#x, mode %d", hints, data[1], data[9])
		}
	}
}

func TestTheWaitingGameIsLeftAsItWas(t *testing.T) {
	p := lostGame(t, t.TempDir())
	p.Do(mode.Play{Dealing: defaultSettings().Dealing, Keep: true})
	p.click(100)
	p.run(frame.WatchLast, frame.ShowOdds, frame.Escape)
	p.do(func() { p.Files.OpenPasted([]byte("3x2x2\nHFH\n121")) }, func() { p.Do(frame.ShowOdds) }, func() { p.Do(frame.Escape) }, func() { p.Do(frame.Pause) })
	if f := p.Frame(); p.isAssisted() || f.Switches.Odds || f.Board.Cursor != 100 {
		t.Errorf("got %+v", f)
	}
}
