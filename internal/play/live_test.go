package play

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats"
	"minesweeper/internal/input"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/replay"
)

func TestEachAidMarksTheGameAndCountsAgainstIt(t *testing.T) {
	commands := func(list ...Command) func(*table) { return func(p *table) { p.run(list...) } }
	for name, aid := range map[string]func(*table){
		"hint": commands(stage.GiveHint), "nudge": commands(stage.Nudge), "best guess": commands(stage.BestGuess), "odds": commands(stage.ShowOdds),
		"undo": commands(stage.Undo, stage.Redo), "copy": commands(stage.CopyBoard), "editor": commands(stage.StudyBoard, stage.Escape, stage.Resume),
		"why":             func(p *table) { p.run(stage.Why); p.click(p.Game().Layout().Mines()[0]) },
		"pasted position": func(p *table) { p.paste(p.copied(stage.CopyPosition)); p.run(stage.Escape, stage.Resume) },
		"save":            func(p *table) { p.Files.SaveAs(filepath.Join(t.TempDir(), "a.evf")) },
	} {
		p := sit(t, Options{})
		if p.click(0); p.live.record.Assisted {
			t.Fatal("assisted from the start")
		}
		p.now = p.now.Add(time.Second)
		if aid(p); !p.settle().live.record.Assisted {
			t.Errorf("%s: the game is not marked", name)
		}
		if p.finishGame(true); p.totals() != (records.Totals{Played: 1, Helped: 1, AssistedPlayed: 1, AssistedWon: 1}) {
			t.Errorf("%s: got %+v", name, p.totals())
		}
	}
}

func TestAHintAndARestartDodgeNoLoss(t *testing.T) {
	p := sit(t, Options{})
	p.click(0)
	p.finishGame(true)
	p.run(stage.Restart)
	p.click(0)
	p.run(stage.GiveHint, stage.Restart)
	p.click(0)
	if got := p.totals(); got.Played != 2 || got.Won != 1 || got.Streak != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestUndoBringsBackAGameUntilTheNextOnesFirstClick(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, Options{DataDir: dir})
	p.click(0)
	first := p.live
	if p.run(stage.Restart, stage.Expert, stage.Undo); p.live != first || first.record.Assisted || !first.record.Paused || !first.clock.running || p.totals().Played != 0 {
		t.Fatalf("got %+v", p.Frame())
	}
	p.run(stage.Restart)
	p.click(0)
	if p.run(stage.Undo); p.live == first || p.totals().Abandoned != 1 {
		t.Errorf("after a first click: %+v", p.totals())
	}
	p.run(stage.Redo, stage.Restart)
	p.Close()
	if sit(t, Options{DataDir: dir, Resume: true}).Frame().Switches.Paused {
		t.Error("an abandoned game came back at the next start")
	}
}

func TestAWinSaysWhereItStandsAndTheFewestClicks(t *testing.T) {
	p := sit(t, Options{})
	for _, c := range []struct {
		takes time.Duration
		want  string
	}{{10 * time.Second, "Your first win"}, {8600 * time.Millisecond, "A new best, by 1.4 s."}, {9 * time.Second, "It ranks 2 of 3."}} {
		p.run(stage.Restart)
		p.click(0)
		p.now = p.now.Add(c.takes)
		p.finishGame(true)
		p.expectMessage(c.want)
	}
	fewest := len(p.live.ending.route.Moves)
	p.expectMessage(fmt.Sprintf("Clicks: you %d, best possible %d.", p.Game().Clicks().Total(), fewest))
	p.run(stage.WatchRoute)
	p.Seek(time.Hour)
	if played := p.mode.(*viewer).game(); played.Status() != game.Won || played.Clicks().Total() != fewest {
		t.Errorf("the route takes %+v", played.Clicks())
	}
}

func TestLiveCountersRevealNothingOfARankedGame(t *testing.T) {
	p := sit(t, Options{})
	p.run(stage.Counters)
	shows3BV := func() bool {
		return slices.ContainsFunc(p.Frame().Panel.Common().Counters, func(r replay.Reading) bool { return strings.Contains(r.Name, "3BV") })
	}
	if p.click(0); len(p.Frame().Panel.Common().Counters) == 0 || shows3BV() || strings.Contains(p.Files.ProposedName(), "3bv") {
		t.Errorf("got %+v", p.Frame().Panel.Common().Counters)
	}
	if p.finishGame(false); !shows3BV() || !strings.Contains(p.Files.ProposedName(), "3bv") {
		t.Errorf("after the end: %+v", p.Frame().Panel.Common().Counters)
	}
}

func TestRestartingAtOnceAfterALossStillCountsIt(t *testing.T) {
	p := sit(t, Options{})
	p.Change(func(s *stage.Settings) { s.RestartOnLoss = true })
	p.click(0)
	if p.click(p.Game().Layout().Mines()[0]); p.Game().Status() != game.Ready || p.totals().Lost != 1 {
		t.Errorf("got %+v", p.totals())
	}
}

func TestAPausedGameIsNotExportedAsFair(t *testing.T) {
	p := sit(t, Options{})
	p.click(0)
	p.run(stage.Pause, stage.Pause)
	p.finishGame(true)
	if contents, _ := p.live.contents(formats.ReplayFile); contents.Recording.Fair() {
		t.Error("it passes as fair")
	}
}

func TestNoGuessDealing(t *testing.T) {
	p := sit(t, Options{Dealing: dealt(noGuess(sized(2, 2, 1)))})
	p.move(game.Move{Action: game.Open, Cell: 0})
	if !slices.Equal(p.offers(), []stage.Command{stage.Escape}) || !p.Frame().Status.Busy {
		t.Fatalf("while dealing: %+v", p.Frame())
	}
	if p.run(stage.Escape); p.Frame().Status.Busy || p.Game().Layout() != nil {
		t.Fatal("Cancel did not cancel")
	}
	if p.click(0); !slices.Equal(p.offers(), []stage.Command{PlayNearest}) || p.Frame().NextTick != 0 {
		t.Fatalf("after failing: %+v", p.Frame())
	}
	p.clickWith(input.Right, 0)
	if p.run(PlayNearest); p.Game().Layout() != nil {
		t.Fatal("the mines were laid for a first click that a flag stops")
	}
	if p.click(1); p.Game().Score() == 0 || p.hasTrait("No guessing") {
		t.Error("the ordinary board must be dealt, and not be called no-guess")
	}
}

func TestASizeWithoutAGradeOffersTheNearest(t *testing.T) {
	p := sit(t, Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 1), Grade: game.Hard})})
	p.click(40)
	p.expectMessage("no board of that grade")
	if p.run(PlayNearest); p.Game().Score() == 0 || !p.live.record.NoGuess() || p.live.record.Grade == game.Hard {
		t.Errorf("got %+v", p.live.record.Dealing)
	}
}

func TestFairGuessesWinEveryGameAndSurviveARelaunch(t *testing.T) {
	dir, lent := t.TempDir(), 0
	options := Options{DataDir: dir, Resume: true, Dealing: dealt(game.Dealing{Size: sized(6, 6, 10), Guesses: game.Fair})}
	p := sit(t, options)
	for range 8 {
		p.run(stage.Restart)
		for p.click(0); p.Game().Status() == game.Playing; {
			analysis, _ := solver.Analyze(t.Context(), p.Game().Position(), solver.DefaultLimit)
			guess, mustGuess := analysis.BestGuess(t.Context())
			if !mustGuess {
				p.click(analysis.Safe[0])
				continue
			}
			before := p.live.record.Lent
			if p.click(guess.Cell); p.live.record.Lent == before || p.Game().Status().Over() {
				continue
			}
			p.expectMessage("luck was lent")
			seen := p.Game().Position()
			p.Close()
			p = sit(t, options)
			if p.run(stage.Resume); !slices.Equal(p.Game().Position().Cells, seen.Cells) || p.live.record.Lent != before+1 {
				t.Fatal("the game came back as another")
			}
		}
		p.expectMessage("You won")
		p.expectMessage(fmt.Sprintf("Luck was lent %d time", p.live.record.Lent))
		lent += p.live.record.Lent
	}
	if lent == 0 {
		t.Error("luck was never lent")
	}
}

func TestOnlyTheFirstTryAtTodaysBoardIsRanked(t *testing.T) {
	p := sit(t, Options{Day: "2027-03-03"})
	start := p.live.record.Start
	if p.click((start + 5) % 256); p.Game().Score() != 0 || p.live.record.Assisted {
		t.Fatal("it must start, ranked, at its marked cell")
	}
	p.expectState(start, "hint")
	p.click(start)
	p.now = p.now.Add(61500 * time.Millisecond)
	p.finishGame(true)
	if got := p.copied(CopyResult); got != "Minesweeper daily 2027-03-03: cleared in 61.5 s ✅" || p.totals().Won != 1 {
		t.Errorf("got %q", got)
	}
	for _, day := range []string{"2027-03-03", "2027-03-02"} {
		if p.do(func() { p.PlayDaily(day) }); !p.live.record.Assisted || p.live.record.Day != day {
			t.Errorf("%s is ranked", day)
		}
	}
	if p.run(stage.Restart); p.live.record.Dealing != defaultSettings().Dealing {
		t.Errorf("Restart dealt %+v", p.live.record.Dealing)
	}
}

func TestTwoWindowsCannotBothRankTheDailyBoard(t *testing.T) {
	dir := t.TempDir()
	first, second := sit(t, Options{DataDir: dir, Day: "2027-03-03"}), sit(t, Options{DataDir: dir, Day: "2027-03-03"})
	for i, p := range []*table{first, second} {
		p.click(p.live.record.Start)
		p.finishGame(i == 1)
	}
	if got := second.totals(); got.Played != 1 || got.Won != 0 || got.AssistedWon != 1 {
		t.Errorf("got %+v", got)
	}
}
