package play

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

func (p *table) task() *frame.Task { return p.Frame().Panel.(*frame.Task) }

func (p *table) provedSafe() []int {
	if solving := p.nav.mode.Common().Board.(interface{ Solving() *puzzles.Solving }).Solving(); solving != nil && solving.Puzzle.Layout == nil {
		hint, _ := solving.Hint(p.t.Context(), 0)
		return []int{hint.Cell}
	}
	a, _ := solver.Analyze(p.t.Context(), p.nav.mode.Position().Position, solver.DefaultLimit)
	return a.Safe
}

func (p *table) awaitEasyMoves() {
	for p.Frame().Status.Busy {
		p.wait(2 * mode.EasyMovesPace)
	}
}

func (p *table) answerIdea() {
	p.click(p.provedSafe()[0])
	p.awaitEasyMoves()
}

func (p *table) missIdea() {
	safe := p.provedSafe()
	for cell := range p.Size().Cells() {
		if p.nav.mode.Tile(cell) == game.Covered && !slices.Contains(safe, cell) {
			p.click(cell)
			return
		}
	}
	p.t.Fatal("every covered cell is safe")
}

func (p *table) solvePuzzle() {
	for p.Can(frame.GiveHint) {
		p.answerIdea()
	}
}

func (p *table) rating() float64 {
	rating, _ := p.records.Learning.Puzzles().Rating()
	return rating.Value
}

func TestASolvedPuzzleRaisesTheRatingAndHelpLeavesIt(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(frame.Puzzles)
	p.solvePuzzle()
	raised := p.rating()
	if task := p.task(); !strings.HasPrefix(task.Headline, "Solved in") || !strings.HasPrefix(task.Standing.Change, "+") || raised <= puzzles.FirstRating.Value {
		t.Fatalf("at %v: %+v", raised, task)
	}
	p.take("A harder one")
	p.run(frame.Nudge)
	p.solvePuzzle()
	if p.expectMessage("unrated"); p.rating() != raised {
		t.Errorf("help moved the rating from %v to %v", raised, p.rating())
	}
}

func TestAPuzzleThatLeavesTheWindowIsUnratedOrRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "puzzle.mine")
	for _, export := range []func(*table){
		func(p *table) { p.do(func() { p.Files.SaveAs(file) }) },
		func(p *table) { p.run(frame.CopyPosition) },
	} {
		p := sit(t, launch.Options{})
		p.run(frame.Puzzles)
		export(p)
		p.solvePuzzle()
		p.expectMessage("unrated")
	}
	p := sit(t, launch.Options{})
	p.run(frame.Rush)
	p.do(func() { p.Files.SaveAs(file) })
	p.expectMessage("cannot leave a rush")
}

func TestAChaptersBoardCountsAfterARelaunch(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir})
	board := coach.ChapterBoard{Dealing: game.Dealing{Size: game.Size{Width: 9, Height: 9, Mines: 20}}}
	p.do(func() { p.nav.live.StartChapter(coach.FirstLesson, board) })
	p.click(40)
	p.Close()

	p = sit(t, launch.Options{DataDir: dir, Resume: true})
	p.run(frame.Resume)
	p.finishGame(true)
	if done := p.records.Learning.Progress().Done; !slices.Contains(done, coach.StepName(coach.FirstLesson, coach.BoardStep)) {
		t.Errorf("only %q is done", done)
	}
}

func TestAMissCannotBeDodgedAndComesBack(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir})
	p.run(frame.Puzzles)
	title, position := p.Frame().Header.Title, p.nav.mode.Position().Cells
	p.missIdea()
	p.expectMessage("Try again")
	p.Close()

	p = sit(t, launch.Options{DataDir: dir, Resume: true})
	if p.Frame().Header.Title != title || !slices.Equal(p.nav.mode.Position().Cells, position) || p.rating() >= puzzles.FirstRating.Value {
		t.Fatalf("%q is on show, at a rating of %v", p.Frame().Header.Title, p.rating())
	}
	p.solvePuzzle()
	p.expectMessage("will come back in practice")
	p.now = p.now.Add(24 * time.Hour)
	p.run(frame.Practise)
	for range 6 {
		p.take("Skip")
	}
	if !slices.Equal(p.nav.mode.Position().Cells, position) {
		t.Error("the practice does not end with it")
	}
}

func TestAPuzzleGoesOnWhereItsWindowWasClosed(t *testing.T) {
	dir := t.TempDir()
	made, _ := puzzles.New(t.Context(), puzzles.Wish{Rating: 2000}, 5)
	p := sit(t, launch.Options{DataDir: dir, Puzzle: made.Code()})
	p.answerIdea()
	caption, position := p.caption(), p.nav.mode.Position().Cells
	p.Close()
	if p = sit(t, launch.Options{DataDir: dir, Resume: true}); p.caption() != caption || !slices.Equal(p.nav.mode.Position().Cells, position) {
		t.Errorf("it is at %q, and was at %q", p.caption(), caption)
	}
}

func TestAPastedCodeOpensItsPuzzleUnrated(t *testing.T) {
	made, _ := puzzles.New(t.Context(), puzzles.Wish{Rating: 1400}, 5)
	p := sit(t, launch.Options{})
	p.paste(made.Code()[:len(made.Code())-2])
	p.expectMessage("damaged or cut short")
	p.paste(" " + made.Code() + "\n")
	p.solvePuzzle()
	if !strings.HasPrefix(p.headline(), "Solved in") || p.rating() != puzzles.FirstRating.Value {
		t.Errorf("%q, at a rating of %v", p.headline(), p.rating())
	}
}

func TestARushKeepsItsScoreAndItsMisses(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(frame.Rush)
	p.wait(time.Hour) // The clock starts at the first answer.
	p.answerIdea()
	p.answerIdea()
	p.missIdea()
	if p.Can(frame.GiveHint) || p.Frame().Header.Clock.Truncate(time.Second) > puzzles.RushTime-puzzles.RushPenalty {
		t.Errorf("%v is left", p.Frame().Header.Clock)
	}
	p.wait(puzzles.RushTime)
	if task := p.task(); task.Headline != "Time is up" || task.Standing.Value != "2" || p.records.Learning.BestRush() != 2 {
		t.Fatalf("got %+v", task)
	}
	p.take("Look over the miss")
	if p.caption() != "Mistake 1 of 1" {
		t.Errorf("got %q", p.caption())
	}
}

func TestTheDailyPuzzleKeepsTheStreakAndSpoilsNothing(t *testing.T) {
	p := sit(t, launch.Options{})
	for _, streak := range []int{1, 2} {
		p.run(frame.DailyPuzzle, frame.Nudge)
		p.solvePuzzle()
		p.take("Copy")
		line := p.TakeEvents().Copied
		if got := p.records.Learning.Progress().Streak(p.Today()); got != streak || !strings.Contains(line, p.Today()) || strings.Count(line, "🟨") != 1 {
			t.Errorf("a streak of %d, and %q", got, line)
		}
		p.now = p.now.Add(24 * time.Hour)
	}
}

func TestEasyMovesArePlayedAndMakeAGameAssisted(t *testing.T) {
	p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 10), Grade: game.Easy})})
	p.Change(func(s *mode.Settings) { s.EasyMoves = mode.AllEasyMoves })
	p.click(40)
	for range 100 {
		p.wait(mode.EasyMovesPace)
	}
	if p.Game().Status() != game.Won || !p.isAssisted() {
		t.Errorf("an easy board is %v", p.Game().Status())
	}
}

func TestAClickOnANumberCanFlagItsMines(t *testing.T) {
	p := sitAt(t, "*...\n....\n...*\n..*.")
	p.Change(func(s *mode.Settings) { s.EasyMoves = mode.EasyFlags })
	p.click(3, 4, 4)
	if p.expectState(0, "covered"); p.Game().Status().Over() {
		t.Fatal("the game is over")
	}
	p.click(1)
	p.expectState(0, "flag")
}
