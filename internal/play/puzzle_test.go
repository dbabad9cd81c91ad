package play

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

func (p *table) skill(pattern solver.Pattern) coach.Skill {
	return coach.EverySkill(p.records.Learning.Skills())[slices.Index(solver.Patterns(), pattern)]
}

func (p *table) caption() string { return p.Frame().Strip.(*frame.Dots).Caption }

// answer makes the move that the task on show asks for. It takes a hint only where a lesson wants certain cells.
func (p *table) answer() {
	if !p.Can(frame.Nudge) || p.headline() == "Why was it a mine?" {
		p.run(frame.GiveHint)
		if strings.Contains(p.Frame().Status.News, "Flag it") {
			p.do(p.Controls.MarkAtCursor)
		} else {
			p.do(p.Controls.OpenAtCursor)
		}
		return
	}
	a, _ := solver.Analyze(p.t.Context(), p.nav.mode.Position().Position, solver.DefaultLimit)
	if guess, mustGuess := a.BestGuess(p.t.Context()); mustGuess {
		p.click(guess.Cell)
	} else {
		p.click(a.Safe[0])
	}
}

func (p *table) finishCourse() {
	for range 100 {
		switch {
		case p.offered("Continue") != nil:
			p.run(frame.Proceed)
		case !p.Can(frame.GiveHint):
			return
		default:
			p.now = p.now.Add(2 * time.Second)
			p.answer()
		}
	}
	p.t.Fatalf("stuck at %q", p.message())
}

func TestEveryLessonCanBeFinishedAndLeavesTheGameAlone(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir})
	p.click(100)
	moves := slices.Clone(p.Game().Moves())
	for _, lesson := range coach.Lessons() {
		p.run(mode.TakeLesson{Name: lesson.Name})
		p.finishCourse()
	}
	if p.run(frame.Return); !slices.Equal(p.Game().Moves(), moves) || p.isAssisted() || p.totals().Played != 0 {
		t.Error("the lessons touched the game or the records")
	}
	p.Close()
	p = sit(t, launch.Options{DataDir: dir})
	if got := p.records.Learning.Progress().Done; len(got) != len(coach.Lessons()) {
		t.Errorf("finished: %v", got)
	}
	if err := p.records.Learning.Clear(); err != nil || p.records.Learning.Progress().Done != nil || p.skill(solver.Chain).Seen != 0 {
		t.Errorf("it was not cleared: %v", err)
	}
}

func TestALessonSaysHowToMakeItsMove(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(mode.TakeLesson{Name: string(solver.Single)})
	p.run(frame.GiveHint)
	target, score := p.Frame().Board.Cursor, p.Frame().Header.Score
	p.click(0)
	p.expectMessage("Not that cell.")
	p.click(target)
	p.expectMessage("Flag it with a right click")
	if p.Frame().Header.Score != score || p.nav.mode.Tile(target) != game.Covered {
		t.Error("a slip changed the board")
	}
}

func TestARetryIsJudgedByProof(t *testing.T) {
	p := lostGame(t, t.TempDir())
	p.run(frame.ReviewGame)
	if panel := p.Frame().Panel.(*frame.Review); len(panel.Moments) != 2 || panel.Headline != "1 of 3 moves sound" {
		t.Fatalf("got %+v", panel)
	}
	if cards := p.Frame().Panel.(*frame.Review).Moments; cards[0].IsOpen && cards[0].At > cards[1].At {
		cards[1].Show()
	} else {
		t.Error("the review does not open on the move that lost")
	}
	p.run(frame.Retry)
	p.click(4)
	p.expectMessage("That is only luck")
	if p.nav.mode.Tile(4) != game.Covered || p.Can(frame.Proceed) {
		t.Fatal("a lucky click was let through")
	}
	p.click(9)
	p.expectMessage("only supposed")
	p.run(frame.Escape)
	p.click(9)
	p.expectMessage("provably a mine")
	if task := p.Frame().Panel.(*frame.Task); task.Hint.Headline != "" || strings.Contains(task.Hint.Steps[0].Text, "provably") {
		t.Errorf("the miss says it again before any reason: %s", p.message())
	}
	if p.run(frame.Nudge); p.offered("Give me a hint") == nil {
		t.Errorf("after a nudge: %v", p.message())
	}
	p.run(frame.GiveHint, frame.GiveHint)
	p.expectMessage("Right!")
	p.finishCourse()
	p.expectMessage("1 of 2 solved")
	if p.run(frame.ReviewGame); p.timeline() == nil {
		t.Error("there is no way back to the review")
	}
}

func TestAMissInAGameIsDrilledFirst(t *testing.T) {
	p := lostGame(t, t.TempDir())
	if got := p.skill(solver.Single); got.Seen != 2 || got.Solved != 0 || !got.IsDue(p.now) {
		t.Fatalf("after an assisted game: %+v", got)
	}
	p.run(frame.Practise, frame.GiveHint)
	p.expectMessage("Pattern: Single number")
}

func TestOnlyAGameWithoutHelpCountsAsSolved(t *testing.T) {
	for hints, counts := range []bool{true, false} {
		p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 10), Grade: game.Easy})})
		p.click(40)
		p.run(slices.Repeat([]frame.Request{frame.Nudge}, hints)...)
		for !p.Game().Status().Over() {
			hint, _ := solver.FindHint(t.Context(), p.Game().Position(), nil, 0, solver.DefaultLimit)
			p.click(hint.Cell)
		}
		if got := p.skill(solver.Single); got.Solved > 0 != counts || got.Seen != got.Solved {
			t.Errorf("with %d nudges: %+v", hints, got)
		}
	}
}

func TestARoundCountsOnlyFirstTriesWithoutHelp(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(mode.Drill{Pattern: solver.OneTwo})
	p.run(frame.GiveHint, frame.GiveHint, frame.Proceed)
	p.take("Skip")
	p.finishCourse()
	p.expectMessage("6 of 8 solved unaided The round took 12.0 s.")
	if got := p.skill(solver.OneTwo); got.Seen != 8 || got.Solved != 6 || got.Average() != 2*time.Second {
		t.Errorf("got %+v", got)
	}
}

func TestADoubleClickDoesNotTurnThePage(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(mode.Drill{Pattern: solver.Single})
	p.answer()
	if p.click(0); p.caption() != "Drill 1 of 8" {
		t.Fatal("it went on at once")
	}
	p.now = p.now.Add(time.Second)
	if p.click(0); p.caption() != "Drill 2 of 8" {
		t.Error("a later click did not go on")
	}
}

func TestANamedPatternLinksToItsLesson(t *testing.T) {
	p := sitAt(t, wall)
	if p.click(0); p.Can(frame.LearnPattern) {
		t.Fatal("no pattern is named yet")
	}
	p.run(frame.GiveHint)
	link := p.Frame().Panel.(*frame.Hint).Pattern.Label
	if p.run(frame.LearnPattern); link != "Pattern: "+p.headline() {
		t.Errorf("%q led to %q", link, p.message())
	}
}

func TestHintGoesToATargetThatIsStillCovered(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(mode.TakeLesson{Name: string(solver.Counting)})
	p.run(frame.Proceed, frame.GiveHint)
	first := p.Frame().Board.Cursor
	p.click(first)
	if p.run(frame.GiveHint); p.Frame().Board.Cursor == first || p.Look(first).Mark != frame.NoMark {
		t.Errorf("the cursor is on %d, and the open cell looks %+v", p.Frame().Board.Cursor, p.Look(first))
	}
}

func TestALessonLinksToNoOther(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(mode.TakeLesson{Name: string(solver.LongChain)})
	p.run(frame.Proceed)
	if p.expectMessage("Pattern: Long chain"); p.Can(frame.LearnPattern) || p.offered("Pattern") != nil {
		t.Error("the lesson could be lost to a click")
	}
}

func TestAChangeOfLanguageLeavesNoOldWords(t *testing.T) {
	defer text.Use(text.English)
	p := lostGame(t, t.TempDir())
	p.run(frame.ReviewGame)

	p.take("Show why")
	p.do(func() { p.Change(func(s *mode.Settings) { s.Language = text.Pseudo }) })
	proof := p.message()
	if p.run(frame.Escape); strings.Contains(proof, "safe") || strings.Contains(p.message(), "sound") {
		t.Errorf("got %q and %q", proof, p.message())
	}
}
