package play

import (
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
)

// The originals repeated a board at each launch, or at two restarts within a second. Here the clock stands still.
func TestEveryLaunchAndRestartDealsANewBoard(t *testing.T) {
	var seen [][]int
	for range 2 {
		p := sit(t, launch.Options{})
		for range 3 {
			p.click(0)
			if mines := p.Game().Layout().Mines(); slices.ContainsFunc(seen, func(old []int) bool { return slices.Equal(old, mines) }) {
				t.Fatal("a board came twice")
			}
			seen = append(seen, p.Game().Layout().Mines())
			p.run(frame.Restart)
		}
	}
}

func TestASeedDecidesOnlyTheFirstGame(t *testing.T) {
	p := sit(t, launch.Options{Seed: new(uint64(5))})
	want, _ := game.Deal(p.Size(), game.FirstOpening, 9, 5)
	if p.click(9); !slices.Equal(p.Game().Layout().Mines(), want.Mines()) || !p.isAssisted() {
		t.Error("the seed's board was not dealt, as an assisted game")
	}
	p.run(frame.Restart)
	if p.click(9); slices.Equal(p.Game().Layout().Mines(), want.Mines()) || p.isAssisted() {
		t.Error("Restart kept the seed")
	}
}

func TestTheClockRunsOnlyDuringPlay(t *testing.T) {
	p := sitAt(t, wall)
	expect := func(after, want time.Duration, ticks bool) {
		t.Helper()
		p.now = p.now.Add(after)
		if f := p.Frame(); f.Header.Clock != want || ticks != (f.NextTick > 0 && f.NextTick <= time.Second) {
			t.Errorf("the clock reads %v and next ticks in %v; want %v", f.Header.Clock, f.NextTick, want)
		}
	}
	p.clickWith(input.Right, 9)
	expect(time.Minute, 0, false)
	p.click(0)
	expect(1500*time.Second, 1500*time.Second, true)
	p.run(frame.Pause)
	p.Controls.OpenAtCursor()
	expect(time.Hour, 1500*time.Second, false)
	if len(p.cellsIn("paused")) != 30 || p.Game().Score() != 15 {
		t.Error("a paused board must be hidden and take no moves")
	}
	p.run(frame.Pause)
	expect(1234*time.Millisecond, 1501234*time.Millisecond, true)
	p.finishGame(true)
	expect(time.Hour, 1501234*time.Millisecond, false)
	if !p.last().Paused {
		t.Error("the game is not marked as paused")
	}
}

func TestAOneClickWinDividesByNothing(t *testing.T) {
	p := sitAt(t, ".")
	p.run(frame.Counters)
	p.click(0)
	if r := p.Frame().Panel.(*frame.Result); r.Large != "0.00 s" || r.Figures[0].Value != "–" || r.Figures[1].Value != "100%" {
		t.Errorf("got %+v", r)
	}
}

func TestEachMoveHasOneAnnouncement(t *testing.T) {
	p := sitAt(t, wall)
	p.TakeEvents()
	for _, c := range []struct {
		action func()
		want   string
	}{
		{p.Controls.OpenAtCursor, "15 cells opened."},
		{func() { p.Controls.MoveCursor(1, 3) }, ""},
		{p.Controls.MarkAtCursor, "Flag set. 3 mines left."},
		{p.Controls.OpenAtCursor, "Nothing changed."},
		{func() { p.Do(frame.Undo) }, "Move undone."},
		{p.Controls.OpenAtCursor, "You lost. A provable mine. That cell was provably a mine: 3 numbers show it, the nearest in row 3, column 3."},
	} {
		if p.do(c.action); p.TakeEvents().Announcement != c.want || p.TakeEvents().Announcement != "" {
			t.Errorf("want %q, once", c.want)
		}
	}
}

func TestEachGameCountsOnceByItsFirstEnding(t *testing.T) {
	p := sit(t, launch.Options{})
	p.clickWith(input.Right, 5)
	p.run(frame.Restart) // not begun, so not counted
	p.click(0)
	p.run(frame.CopyPosition)
	p.finishGame(true)
	p.run(frame.Restart)
	p.click(0)
	p.finishGame(false)
	p.run(frame.Undo)
	p.finishGame(true)
	p.run(frame.Restart)
	p.click(0)
	p.run(frame.Restart)
	p.click(0)
	if want := (history.Totals{Played: 3, Won: 1, Lost: 1, Abandoned: 1, BestStreak: 1, BestInHundred: 1}); p.totals() != want {
		t.Errorf("got %+v", p.totals())
	}
}

func TestAGameResumesPausedWithAllItHad(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir, File: fileOf(wall), QuestionMarks: new(true)})
	p.click(0)
	p.now = p.now.Add(7 * time.Second)
	p.clickWith(input.Right, 9, 21, 21)
	p.click(3)
	p.do(func() { p.Do(frame.Undo) }, p.Close)

	sit(t, launch.Options{DataDir: dir}).Close() // a start with board flags keeps it waiting
	p = sit(t, launch.Options{DataDir: dir, Resume: true})
	if f := p.Frame(); !f.Switches.Paused || f.Header.Clock != 7*time.Second || f.Header.Score != 15 || !p.hasTrait("Assisted") || p.Settings().QuestionMarks {
		t.Fatalf("got %+v", f)
	}
	p.run(frame.Pause, frame.Redo)
	p.expectState(9, "flag")
	p.expectState(21, "question mark")
	p.expectState(3, "1")
	p.finishGame(false)
	p.Close()
	if sit(t, launch.Options{DataDir: dir, Resume: true}).Frame().Switches.Paused {
		t.Error("a lost game came back")
	}
}

func TestWithoutAStoreTheGameGoesOnAndSaysSoOnce(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocker, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p := sit(t, launch.Options{DataDir: filepath.Join(blocker, "data"), File: fileOf(wall), Resume: true})
	p.expectMessage("not being saved")
	p.finishGame(true)
	if f := p.Frame(); p.headline() != "You won" || f.Status.Trouble == "" {
		t.Errorf("got %+v", f)
	}
	if p.run(frame.WatchLast); p.timeline() == nil {
		t.Error("the last game cannot be watched")
	}
}

func TestThePlayerIsToldOfADamagedFile(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, store.FileName), []byte("rubbish"), 0o600); err != nil {
		t.Fatal(err)
	}
	sit(t, launch.Options{DataDir: dir}).expectMessage("damaged-")
}

func TestAResultIsHiddenUntilItIsCommitted(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir, File: fileOf(wall)})
	p.click(0)
	p.last() // It waits for what was saved.
	blocker, err := sql.Open("sqlite", filepath.Join(dir, store.FileName)+"?_txlock=immediate")
	if err != nil {
		t.Fatal(err)
	}
	defer blocker.Close()
	tx, err := blocker.Begin()
	if err != nil {
		t.Fatal(err)
	}
	p.Controls.moveIf(game.Move{Action: game.Open, Cell: 9}, true)
	if f := p.Frame(); p.headline() != "" || f.Header.Game != game.Playing || p.Can(frame.Undo) || len(p.cellsIn("covered")) != 15 {
		t.Errorf("the loss shows too soon: %+v", f)
	}
	_ = tx.Rollback()
	p.settle().expectMessage("You lost")
	p.expectState(9, "exploded mine")
}

func TestLookingAwayWhileDealingPausesTheGame(t *testing.T) {
	answerLate(t)
	p := sit(t, launch.Options{Dealing: dealt(noGuess(sized(700, 700, 90_000)))})
	p.Controls.moveIf(game.Move{Action: game.Open, Cell: 0}, true)
	if p.do(p.LookAway); !p.Frame().Switches.Paused || p.Game().Score() == 0 {
		t.Errorf("got %+v", p.Frame())
	}
}

func TestAResumedGameKeepsItsModeForOneRun(t *testing.T) {
	dir, beginner := t.TempDir(), game.Presets()[2].Size
	p := sit(t, launch.Options{DataDir: dir, Dealing: dealt(noGuess(beginner))})
	p.clickWith(input.Right, 0)
	p.Close()
	p = sit(t, launch.Options{DataDir: dir, Resume: true})
	if p.run(frame.Restart); !p.Settings().Dealing.NoGuess() || p.RankedBoard() != (history.Board{Dealing: game.Dealing{Size: beginner, Grade: game.AnyGrade}}) {
		t.Errorf("Restart dealt %+v", p.RankedBoard())
	}
	p.paste(wall)
	p.click(0)
	p.Close()
	got := sit(t, launch.Options{DataDir: dir, Resume: true}).Settings()

	if got != defaultSettings() {
		t.Errorf("a file's game left the settings as %+v", got)
	}
}

func TestNewsOfAFileLeavesTheHintAndTheResult(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(frame.GiveHint)
	reason := p.message()
	p.paste("rubbish")
	p.expectMessage("Could not open")
	if p.run(frame.CopyPosition); p.message() != "Copied the position. "+reason {
		t.Errorf("got %q", p.message())
	}
	if p.click(9); !strings.HasPrefix(p.message(), "You lost ") {
		t.Errorf("got %q", p.message())
	}
	p.run(frame.CopyBoard)
	p.expectMessage("Copied the layout. You lost That cell was provably a mine")
}

func TestSettingsPersistButFlagsDoNot(t *testing.T) {
	dir, expert := t.TempDir(), game.Dealing{Size: sized(30, 16, 99), Grade: game.Hard}
	p := sit(t, launch.Options{DataDir: dir, Dealing: dealt(noGuess(sized(5, 5, 3)))})
	p.Change(func(s *mode.Settings) { s.Theme, s.Zoom = "dark", 40 })
	p.Close()
	p = sit(t, launch.Options{DataDir: dir})
	if got := p.Settings(); got.Theme != "dark" || got.Zoom != 40 || got.Dealing != defaultSettings().Dealing {
		t.Errorf("got %+v", got)
	}
	p.Do(mode.Play{Dealing: expert, Keep: true})
	p.Close()
	if got := sit(t, launch.Options{DataDir: dir}).NextDealing(); got != expert {
		t.Errorf("got %+v", got)
	}
	want := defaultSettings()
	want.Theme = "dark"
	nonsense := map[string]string{"board": `{"Width":0}`, "first_click": "7", "dealing": `{"Grade":9}`, "zoom": "x", "theme": `"dark"`, "later": "1"}
	if got := parseSettings(nonsense); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestFormat1SettingsKeepTheirDealing(t *testing.T) {
	const expert = `{"Width":30,"Height":16,"Mines":99}`
	for want, stored := range map[game.Dealing]map[string]string{
		noGuess(sized(30, 16, 99)):                            {"board": expert, "no_guess": "true", "first_click": "2"},
		{Size: sized(30, 16, 99), FirstClick: game.FirstSafe}: {"board": expert, "no_guess": "false", "first_click": "1"},
	} {
		if got := parseSettings(stored).Dealing; got != want {
			t.Errorf("%v gives %+v", stored, got)
		}
	}
}
