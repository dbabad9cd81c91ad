package play

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/game/route"
	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records/history"
)

func TestEachAidMarksTheGameAndCountsAgainstIt(t *testing.T) {
	commands := func(list ...frame.Request) func(*table) { return func(p *table) { p.run(list...) } }
	for name, aid := range map[string]func(*table){
		"hint": commands(frame.GiveHint), "nudge": commands(frame.Nudge), "best guess": commands(frame.BestGuess), "odds": commands(frame.ShowOdds),
		"undo": commands(frame.Undo, frame.Redo), "copy": commands(frame.CopyBoard), "editor": commands(frame.StudyBoard, frame.Escape, frame.Resume),
		"why":             func(p *table) { p.run(frame.Why); p.click(p.Game().Layout().Mines()[0]); p.run(frame.Escape) },
		"pasted position": func(p *table) { p.paste(p.copied(frame.CopyPosition)); p.run(frame.Escape, frame.Resume) },
		"save":            func(p *table) { p.Files.SaveAs(filepath.Join(t.TempDir(), "a.evf")) },
	} {
		p := sit(t, launch.Options{})
		if p.click(0); p.isAssisted() {
			t.Fatal("assisted from the start")
		}
		p.now = p.now.Add(time.Second)
		if aid(p); !p.settle().isAssisted() {
			t.Errorf("%s: the game is not marked", name)
		}
		if p.finishGame(true); p.totals() != (history.Totals{Played: 1, Helped: 1, AssistedPlayed: 1, AssistedWon: 1}) {
			t.Errorf("%s: got %+v", name, p.totals())
		}
	}
}

func TestAHintAndARestartDodgeNoLoss(t *testing.T) {
	p := sit(t, launch.Options{})
	p.click(0)
	p.finishGame(true)
	p.run(frame.Restart)
	p.click(0)
	p.run(frame.GiveHint, frame.Restart)
	p.click(0)
	if got := p.totals(); got.Played != 2 || got.Won != 1 || got.Streak != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestUndoBringsBackAGameUntilTheNextOnesFirstClick(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir})
	p.click(0)
	first := p.Game()
	if p.run(frame.Restart, frame.Expert, frame.Undo); p.Game() != first || p.isAssisted() || !p.recording().Paused || p.Frame().NextTick == 0 || p.totals().Played != 0 {
		t.Fatalf("got %+v", p.Frame())
	}
	p.run(frame.Restart)
	p.click(0)
	if p.run(frame.Undo); p.Game() == first || p.totals().Abandoned != 1 {
		t.Errorf("after a first click: %+v", p.totals())
	}
	p.run(frame.Redo, frame.Restart)
	p.Close()
	if sit(t, launch.Options{DataDir: dir, Resume: true}).Frame().Switches.Paused {
		t.Error("an abandoned game came back at the next start")
	}
}

func TestAWinSaysWhereItStandsAndTheFewestClicks(t *testing.T) {
	p := sit(t, launch.Options{})
	for _, c := range []struct {
		takes time.Duration
		want  string
	}{{10 * time.Second, "First win"}, {8600 * time.Millisecond, "New best, by 1.40 s"}, {9 * time.Second, "No. 2 of 3 wins"}} {
		p.run(frame.Restart)
		p.click(0)
		p.now = p.now.Add(c.takes)
		p.finishGame(true)
		p.expectMessage(c.want)
	}
	if strings.Contains(p.message(), "3BV") || p.offered("You took") != nil {
		t.Errorf("a newcomer meets %q", p.message())
	}
	p.run(frame.Counters)
	best, _ := route.Fewest(t.Context(), p.Game().Layout(), route.DefaultLimit, func(float64) {})
	p.take(fmt.Sprintf("You took %d clicks. Watch it done in %d", p.Game().Clicks().Total(), len(best.Moves)))
	if played := p.recording().Game; played.Status() != game.Won || played.Clicks().Total() != len(best.Moves) {
		t.Errorf("the route takes %+v", played.Clicks())
	}
}

func TestSpaceAndTheMiddleButtonPlayAgainFromHalfASecondAfterTheEnd(t *testing.T) {
	for _, press := range []func(*table){func(p *table) { p.do(p.Controls.OpenAtCursor) }, func(p *table) { p.clickWith(input.Middle, 0) }} {
		p := sitAt(t, wall)
		p.click(0, 9)
		p.wait(499 * time.Millisecond)
		if press(p); p.Game().Status() != game.Lost {
			t.Fatal("it went on too soon")
		}
		p.wait(time.Millisecond)
		if press(p); p.Game().Status() != game.Ready {
			t.Errorf("got %v", p.Game().Status())
		}
	}
}

func TestUndoingTheFirstClickLeavesRestartItsGrade(t *testing.T) {
	dir, graded := t.TempDir(), game.Dealing{Size: sized(9, 9, 10), Grade: game.Medium}
	p := sit(t, launch.Options{DataDir: dir})
	p.do(func() { p.Do(mode.Play{Dealing: graded, Keep: true}) })
	p.click(40)
	p.run(frame.Undo)
	p.click(firstSafeNumber(p.Game().Layout()))
	p.Close()
	p = sit(t, launch.Options{DataDir: dir, Resume: true})
	if p.RankedBoard().NoGuess() || p.NextDealing() != graded {
		t.Errorf("this is %+v, and Restart deals %+v", p.RankedBoard(), p.NextDealing())
	}
}

func firstSafeNumber(layout *game.Layout) (cell int) {
	for layout.IsMine(cell) || layout.Number(cell) == 0 {
		cell++
	}
	return cell
}

func TestAFairGuessAfterUndoingTheFirstClickNeverLoses(t *testing.T) {
	p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 20), Guesses: game.Fair})})
	for i := range 20 {
		p.run(frame.Restart)
		p.click(40)
		p.run(frame.Undo)
		if p.click(p.Game().Layout().Mines()[i]); p.Game().Status() == game.Lost {
			t.Fatal("it lost")
		}
	}
}

func TestUnderFairGuessesNoRiskIsQuotedAndNoLuckOfZero(t *testing.T) {
	p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 30), FirstClick: game.FirstSafe, Guesses: game.Fair})})
	for p.click(40); len(p.cellsIn("covered")) != 80; p.click(40) {
		p.run(frame.Restart)
	}
	if p.run(frame.BestGuess); strings.Contains(p.message(), "%") || !strings.Contains(p.message(), "cannot lose") {
		t.Errorf("got %q", p.message())
	}
	p = sitAt(t, wall)
	if p.click(0, 9); strings.Contains(p.message(), "Luck") {
		t.Errorf("got %q", p.message())
	}
}

func TestEasyMoves(t *testing.T) {
	easy := func(level mode.EasyMoves) *table {
		p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(16, 16, 40), Grade: game.Easy})})
		p.Change(func(s *mode.Settings) { s.EasyMoves = level })
		p.click(100)
		return p
	}
	p := easy(mode.EasyFlags)
	score := p.Game().Score()
	p.click(slices.Concat(p.cellsIn("1"), p.cellsIn("2"), p.cellsIn("3"))...)
	flags := p.cellsIn("flag")
	if len(flags) == 0 || p.Game().Score() != score || !p.isAssisted() || slices.ContainsFunc(flags, func(cell int) bool { return !p.Game().Layout().IsMine(cell) }) {
		t.Errorf("the flags are %v", flags)
	}

	p = easy(mode.AllEasyMoves)
	for p.Game().Status() == game.Playing && p.Frame().NextTick <= mode.EasyMovesPace {
		p.wait(mode.EasyMovesPace)
	}
	if p.Game().Score() < 200 || p.Game().Status() == game.Lost || !p.isAssisted() {
		t.Errorf("an easy board got to %d", p.Game().Score())
	}
	if p.run(frame.Undo); p.Game().Score() != 0 {
		t.Errorf("Undo left %d cells open", p.Game().Score())
	}
}

func TestLiveCountersRevealNothingOfARankedGame(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(frame.Counters)
	shows3BV := func() bool {
		return slices.ContainsFunc(p.Frame().Panel.Common().Counters, func(r frame.Figure) bool { return strings.Contains(r.Name, "3BV") })
	}
	if p.click(0); len(p.Frame().Panel.Common().Counters) == 0 || shows3BV() || strings.Contains(p.Files.ProposedName(), "3bv") {
		t.Errorf("got %+v", p.Frame().Panel.Common().Counters)
	}
	if p.finishGame(false); !shows3BV() || !strings.Contains(p.Files.ProposedName(), "3bv") {
		t.Errorf("after the end: %+v", p.Frame().Panel.Common().Counters)
	}
}

func TestRestartingAtOnceAfterAFalseStartStillCountsIt(t *testing.T) {
	p := sit(t, launch.Options{})
	p.Change(func(s *mode.Settings) { s.RestartOnLoss = true })
	p.click(0)
	p.wait(100 * time.Millisecond)
	if p.click(p.Game().Layout().Mines()[0]); p.Game().Status() != game.Ready || p.totals().Lost != 1 {
		t.Errorf("got %+v", p.totals())
	}
}

func TestAPausedGameIsNotExportedAsFair(t *testing.T) {
	p := sit(t, launch.Options{})
	p.click(0)
	p.run(frame.Pause, frame.Pause)
	p.finishGame(true)
	if p.recording().Fair() {
		t.Error("it passes as fair")
	}
}

func TestNoGuessDealing(t *testing.T) {
	answerLate(t)
	p := sit(t, launch.Options{Dealing: dealt(noGuess(sized(2, 2, 1)))})
	p.Controls.moveIf(game.Move{Action: game.Open, Cell: 0}, true)
	if p.slowWork().Name != "Dealing…" || !p.Frame().Status.Busy {
		t.Fatalf("while dealing: %+v", p.Frame())
	}
	if p.run(frame.Escape); p.Frame().Status.Busy || p.Game().Layout() != nil {
		t.Fatal("Cancel did not cancel")
	}
	if p.click(0); p.offered("Play an ordinary") == nil || p.Frame().NextTick != 0 {
		t.Fatalf("after failing: %+v", p.Frame())
	}
	p.clickWith(input.Right, 0)
	if p.take("Play an ordinary"); p.Game().Layout() != nil {
		t.Fatal("the mines were laid for a first click that a flag stops")
	}
	if p.click(1); p.Game().Score() == 0 || p.hasTrait("No guessing") {
		t.Error("the ordinary board must be dealt, and not be called no-guess")
	}
}

func TestASizeWithoutAGradeOffersTheNearest(t *testing.T) {
	p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 1), Grade: game.Hard})})
	p.click(40)
	p.expectMessage("no board of that grade")
	if p.take("Play “"); p.Game().Score() == 0 || !p.RankedBoard().NoGuess() || p.RankedBoard().Grade == game.Hard {
		t.Errorf("got %+v", p.RankedBoard().Dealing)
	}
}

func TestFairGuessesWinEveryGameAndSurviveARelaunch(t *testing.T) {
	dir, lent := t.TempDir(), 0
	options := launch.Options{DataDir: dir, Resume: true, Dealing: dealt(game.Dealing{Size: sized(6, 6, 10), Guesses: game.Fair})}
	p := sit(t, options)
	for range 8 {
		p.run(frame.Restart)
		before := lent
		for p.click(0); p.Game().Status() == game.Playing; {
			analysis, _ := solver.Analyze(t.Context(), p.Game().Position(), solver.DefaultLimit)
			guess, mustGuess := analysis.BestGuess(t.Context())
			if !mustGuess {
				p.click(analysis.Safe[0])
				continue
			}
			isMine := p.Game().Layout().IsMine(guess.Cell)
			if isMine {
				lent++
			}
			if p.click(guess.Cell); !isMine || p.Game().Status().Over() {
				continue
			}
			p.expectMessage("luck was lent")
			seen := p.Game().Position()
			p.Close()
			p = sit(t, options)
			if p.run(frame.Resume); !slices.Equal(p.Game().Position().Cells, seen.Cells) {
				t.Fatal("the game came back as another")
			}
		}
		p.expectMessage("You won")
		if lent > before {
			p.expectMessage(fmt.Sprintf("Luck was lent %d time", lent-before))
		}
	}
	if lent == 0 {
		t.Error("luck was never lent")
	}
}

func TestOnlyTheFirstTryAtTodaysBoardIsRanked(t *testing.T) {
	p := sit(t, launch.Options{Day: "2027-03-03"})
	start := p.cellsIn("hint")[0]
	if p.click((start + 5) % 256); p.Game().Score() != 0 || p.isAssisted() {
		t.Fatal("it must start, ranked, at its marked cell")
	}
	p.expectState(start, "hint")
	p.click(start)
	p.now = p.now.Add(61500 * time.Millisecond)
	p.finishGame(true)
	p.expectMessage("1-day streak")
	p.take("Copy result")
	if got := p.TakeEvents().Copied; got != "Minesweeper daily 2027-03-03: cleared in 61.5 s ✅" || p.totals().Won != 1 {
		t.Errorf("got %q", got)
	}
	for _, day := range []string{"2027-03-03", "2027-03-02"} {
		if p.do(func() { p.Do(mode.PlayDaily{Day: day}) }); !p.isAssisted() || p.Game().Score() != 0 {
			t.Errorf("%s is ranked", day)
		}
	}
	if p.run(frame.Restart); p.RankedBoard().Dealing != defaultSettings().Dealing {
		t.Errorf("Restart dealt %+v", p.RankedBoard().Dealing)
	}
}

func TestTwoWindowsCannotBothRankTheDailyBoard(t *testing.T) {
	dir := t.TempDir()
	first, second := sit(t, launch.Options{DataDir: dir, Day: "2027-03-03"}), sit(t, launch.Options{DataDir: dir, Day: "2027-03-03"})
	for i, p := range []*table{first, second} {
		p.click(p.cellsIn("hint")[0])
		p.finishGame(i == 1)
	}
	if got := second.totals(); got.Played != 1 || got.Won != 0 || got.AssistedWon != 1 {
		t.Errorf("got %+v", got)
	}
}
