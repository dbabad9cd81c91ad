package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/input"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

func (p *table) puzzle() *puzzle { return p.mode.(*puzzle) }

func (p *table) progress() (progress Progress) {
	p.do(func() {
		p.ReadProgress(func(read Progress, err error) {
			if err != nil {
				p.t.Fatal(err)
			}
			progress = read
		})
	})
	return progress
}

func (p *table) standing(pattern solver.Pattern) coach.Standing {
	return p.progress().Standings[slices.Index(solver.Patterns(), pattern)]
}

// answer makes the move that the task on show asks for, without asking for help.
func (p *table) answer() {
	task := p.puzzle().task()
	for _, cell := range task.Targets {
		p.clickWith(map[coach.Goal]input.Button{coach.Flag: input.Right, coach.Chord: input.Middle}[task.Goal], cell)
	}
	if len(task.Targets) > 0 {
		return
	}
	a, _ := solver.Analyze(p.t.Context(), p.mode.position().Position, solver.DefaultLimit)
	if guess, mustGuess := a.BestGuess(p.t.Context()); mustGuess {
		p.click(guess.Cell)
	} else {
		p.click(a.Safe[0])
	}
}

func (p *table) finishCourse() {
	for range 100 {
		switch {
		case p.puzzle().conclusion != nil:
			return
		case p.Can(stage.Proceed):
			p.run(stage.Proceed)
		default:
			p.now = p.now.Add(2 * time.Second)
			p.answer()
		}
	}
	p.t.Fatalf("stuck at %q", p.message())
}

func TestTheFirstLessonIsOfferedOnce(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, Options{DataDir: dir})
	if !slices.Equal(p.offers(), []stage.Command{FirstLesson}) || !p.mode.takesMoves() {
		t.Fatalf("got %+v", p.Frame())
	}
	p.Close()
	if p = sit(t, Options{DataDir: dir}); p.message() != "" || p.offers() != nil {
		t.Errorf("at the second launch: %+v", p.Frame())
	}
}

func TestEveryLessonCanBeFinishedAndLeavesTheGameAlone(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, Options{DataDir: dir})
	p.click(100)
	moves := slices.Clone(p.Game().Moves())
	p.run(FirstLesson)
	for p.finishCourse(); p.Can(NextLesson); p.finishCourse() {
		p.run(NextLesson)
	}
	if p.run(stage.Return); !slices.Equal(p.Game().Moves(), moves) || p.live.record.Assisted || p.totals().Played != 0 {
		t.Error("the lessons touched the game or the records")
	}
	p.Close()
	p = sit(t, Options{DataDir: dir})
	if got := p.progress().Finished; len(got) != len(coach.Lessons()) {
		t.Errorf("finished: %v", got)
	}
	p.do(func() { p.ClearProgress(func(error) {}) })
	if p.progress().Finished != nil || p.standing(solver.Chain).Seen != 0 {
		t.Errorf("after clearing: %+v", p.progress())
	}
}

func TestALessonSaysHowToMakeItsMove(t *testing.T) {
	p := sit(t, Options{})
	p.do(func() { p.nav.TakeLesson(string(solver.Single)) })
	target, score := p.puzzle().task().Targets[0], p.Frame().Header.Score
	p.click(0)
	p.expectMessage("Not that cell.")
	p.click(target)
	p.expectMessage("Flag it with a right click")
	if p.Frame().Header.Score != score || p.mode.Tile(target) != game.Covered {
		t.Error("a slip changed the board")
	}
}

func TestARetryIsJudgedByProof(t *testing.T) {
	p := lostGame(t, t.TempDir())
	p.run(stage.ReviewGame)
	if sheet := p.Frame().Sheet; sheet == nil || len(sheet.Moments) != 2 || sheet.Summary != "Accuracy 0%, over 2 decisions." {
		t.Fatalf("got %+v", sheet)
	}
	p.run(stage.Retry)
	p.click(4)
	p.expectMessage("That is only luck")
	if p.mode.Tile(4) != game.Covered || p.Can(stage.Proceed) {
		t.Fatal("a lucky click was let through")
	}
	p.click(9)
	p.expectMessage("provably a mine")
	if p.run(stage.Nudge); !slices.Contains(p.offers(), stage.GiveHint) {
		t.Errorf("after a nudge: %v", p.offers())
	}
	p.run(stage.GiveHint, stage.GiveHint)
	p.expectMessage("Right!")
	p.finishCourse()
	p.expectMessage("1 of 2 solved")
	if p.run(stage.ReviewGame); p.Frame().Sheet == nil {
		t.Error("there is no way back to the review")
	}
}

func TestAMissInAGameIsDrilledFirst(t *testing.T) {
	p := lostGame(t, t.TempDir())
	if got := p.standing(solver.Single); got.Seen != 2 || got.Solved != 0 || !got.IsDue {
		t.Fatalf("after an assisted game: %+v", got)
	}
	if p.run(stage.Practise); p.puzzle().task().Drilled != solver.Single {
		t.Errorf("the first drill is of %q", p.puzzle().task().Drilled)
	}
}

func TestOnlyAGameWithoutHelpCountsAsSolved(t *testing.T) {
	for hints, counts := range []bool{true, false} {
		p := sit(t, Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 10), Grade: game.Easy})})
		p.click(40)
		p.run(slices.Repeat([]stage.Command{stage.Nudge}, hints)...)
		for !p.Game().Status().Over() {
			hint, _ := solver.FindHint(t.Context(), p.Game().Position(), nil, 0, solver.DefaultLimit)
			p.click(hint.Cell)
		}
		if got := p.standing(solver.Single); got.Solved > 0 != counts || got.Seen != got.Solved {
			t.Errorf("with %d nudges: %+v", hints, got)
		}
	}
}

func TestARoundCountsOnlyFirstTriesWithoutHelp(t *testing.T) {
	p := sit(t, Options{})
	p.do(func() { p.nav.Drill(solver.OneTwo) })
	p.run(stage.GiveHint, stage.GiveHint, stage.Proceed, Skip)
	p.finishCourse()
	p.expectMessage("6 of 8 solved unaided The round took 12.0 s.")
	if got := p.standing(solver.OneTwo); got.Seen != 8 || got.Solved != 6 || got.Average != 2*time.Second {
		t.Errorf("got %+v", got)
	}
}

func TestADoubleClickDoesNotTurnThePage(t *testing.T) {
	p := sit(t, Options{})
	p.do(func() { p.nav.Drill(solver.Single) })
	p.answer()
	if p.click(0); p.puzzle().index != 0 {
		t.Fatal("it went on at once")
	}
	p.now = p.now.Add(time.Second)
	if p.click(0); p.puzzle().index != 1 {
		t.Error("a later click did not go on")
	}
}

func TestANamedPatternLinksToItsLesson(t *testing.T) {
	p := sitAt(t, wall)
	if p.click(0); p.Can(stage.LearnPattern) {
		t.Fatal("no pattern is named yet")
	}
	p.run(stage.GiveHint)
	link := p.Frame().Message.Link
	if p.run(stage.LearnPattern); link != "Pattern: "+p.Frame().Message.Heading {
		t.Errorf("%q led to %q", link, p.message())
	}
}

func TestHintGoesToATargetThatIsStillCovered(t *testing.T) {
	p := sit(t, Options{})
	p.do(func() { p.nav.TakeLesson(string(solver.Counting)) })
	p.run(stage.Proceed)
	targets := p.puzzle().task().Targets
	p.click(targets[0])
	if p.run(stage.GiveHint); p.Frame().Board.Cursor != targets[1] || p.Look(targets[0]).Mark != stage.NoMark {
		t.Errorf("the cursor is on %d, and the open cell looks %+v", p.Frame().Board.Cursor, p.Look(targets[0]))
	}
}

func TestALessonLinksToNoOther(t *testing.T) {
	p := sit(t, Options{})
	p.do(func() { p.nav.TakeLesson(string(solver.LongChain)) })
	p.run(stage.Proceed)
	if p.expectMessage("Pattern: Long chain"); p.Can(stage.LearnPattern) || p.Frame().Message.Link != "" {
		t.Error("the lesson could be lost to a click")
	}
}

func TestAChangeOfLanguageLeavesNoOldWords(t *testing.T) {
	defer text.Use(text.English)
	p := lostGame(t, t.TempDir())
	p.run(stage.ReviewGame)
	p.SeekMoment(p.Frame().Sheet.Moments[0])
	p.run(ShowProof)
	p.do(func() { p.Change(func(s *stage.Settings) { s.Language = text.Pseudo }) })
	if f := p.Frame(); strings.Contains(f.Sheet.Summary, "Accuracy") || strings.Contains(p.message(), "safe") {
		t.Errorf("got %q and %q", f.Sheet.Summary, p.message())
	}
}
