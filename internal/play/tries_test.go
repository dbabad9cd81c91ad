package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records/history"
)

// twoWindows are both on one rated puzzle.
func twoWindows(t *testing.T) (first, second *table) {
	dir := t.TempDir()
	first = sit(t, launch.Options{DataDir: dir})
	first.run(frame.Puzzles)
	first.rating() // It waits for the save.
	second = sit(t, launch.Options{DataDir: dir, Resume: true})
	if first.Frame().Header.Title != second.Frame().Header.Title {
		t.Fatal("they show different things")
	}
	return first, second
}

func TestAPuzzleCountsAsTheWindowThatDecidedItFirst(t *testing.T) {
	first, second := twoWindows(t)
	second.take("Give up")
	lowered := second.rating()
	first.wait(time.Minute)
	first.solvePuzzle()
	if first.expectMessage("Another try"); first.rating() != lowered || lowered >= puzzles.FirstRating.Value {
		t.Errorf("the rating went from %v to %v", lowered, first.rating())
	}

	first, second = twoWindows(t)
	first.solvePuzzle()
	raised, title := first.rating(), first.Frame().Header.Title
	second.wait(time.Minute)
	second.take("Give up")
	second.expectMessage("Another try")
	if first.run(frame.Proceed); second.rating() != raised || raised <= puzzles.FirstRating.Value || first.Frame().Header.Title == title {
		t.Errorf("the rating went from %v to %v, and %q is on show", raised, second.rating(), first.Frame().Header.Title)
	}
}

func TestStudyingAPuzzleInAnyWindowUnratesIt(t *testing.T) {
	first, second := twoWindows(t)
	second.paste(strings.Join(second.nav.mode.Position().Rows(), "\n"))
	second.rating()
	first.wait(time.Minute)
	if first.solvePuzzle(); first.rating() != puzzles.FirstRating.Value {
		t.Errorf("the rating is %v", first.rating())
	}
}

func TestAPuzzleKeepsThePlayersMarks(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir})
	p.Change(func(s *mode.Settings) { s.QuestionMarks = true })
	p.run(frame.Puzzles)
	cells := p.cellsIn("covered")
	p.clickWith(input.Right, cells[0], cells[1], cells[1])
	p.run(frame.Return)
	p.Close()
	p = sit(t, launch.Options{DataDir: dir})
	if p.run(frame.Puzzles); p.nav.mode.Tile(cells[0]) != game.Flagged || p.nav.mode.Tile(cells[1]) != game.Questioned {
		t.Errorf("they are %q and %q", p.state(cells[0]), p.state(cells[1]))
	}
}

func TestADailyPuzzleThatWasOpenedByItsCodeKeepsItsDay(t *testing.T) {
	p := sit(t, launch.Options{})
	daily, _ := puzzles.Daily(t.Context(), p.now)
	p.paste(daily.Code())
	p.run(frame.DailyPuzzle)
	p.solvePuzzle()
	p.expectMessage("1-day streak")

	p.now = p.now.AddDate(0, 0, 1)
	p.run(frame.DailyPuzzle)
	p.now = p.now.AddDate(0, 0, 3)
	if p.solvePuzzle(); strings.Contains(p.message(), "streak") {
		t.Errorf("three days late: %q", p.message())
	}
}

func TestARushThatIsLeftSaysHowFarItCame(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir})
	p.run(frame.Rush)
	p.answerIdea()
	p.run(frame.Return)
	p.expectMessage("Its score of 1 counts.")
	p.run(frame.Rush)
	p.answerIdea()
	p.answerIdea()
	for _, isTold := range []bool{true, false} {
		p.Close()
		if p = sit(t, launch.Options{DataDir: dir, Resume: true}); strings.Contains(p.message(), "Its score of 2 counts.") != isTold {
			t.Errorf("got %q", p.message())
		}
	}
}

func TestPuzzlesAndRushesEarnCreditForTheirPatterns(t *testing.T) {
	p := sit(t, launch.Options{})
	solved := func() (count int) {
		for _, skill := range p.records.Learning.Skills() {
			count += skill.Solved
		}
		return count
	}
	p.run(frame.Puzzles)
	p.solvePuzzle()
	try := p.records.Learning.Puzzles()[0][0]
	p.paste(try.Code) // From memory, it earns nothing.
	p.solvePuzzle()
	p.run(frame.Rush)
	if p.answerIdea(); solved() != len(try.Marks)+1 {
		t.Errorf("got %+v", p.records.Learning.Skills())
	}
}

func TestAWinWithEasyMovesIsAssistedFromItsStartAndEndsNoStreak(t *testing.T) {
	p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(9, 9, 10), Grade: game.Easy})})
	for _, level := range []mode.EasyMoves{mode.NoEasyMoves, mode.EasyFlags, mode.AllEasyMoves} {
		p.Change(func(s *mode.Settings) { s.EasyMoves = level })
		p.run(frame.Restart)
		p.click(40)
		p.finishGame(true)
	}
	if got := p.totals(); got != (history.Totals{Played: 1, Won: 1, Streak: 1, BestStreak: 1, BestInHundred: 1, AssistedPlayed: 2, AssistedWon: 2}) {
		t.Errorf("got %+v", got)
	}
}

func TestNextSetsAnotherPuzzleWhileNothingCanBeSaved(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocker, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p := sit(t, launch.Options{DataDir: filepath.Join(blocker, "data")})
	p.run(frame.Puzzles)
	solved := p.Frame().Header.Title
	p.solvePuzzle()
	if p.run(frame.Proceed); p.Frame().Header.Title == solved || p.rating() <= puzzles.FirstRating.Value {
		t.Errorf("%q is on show, at a rating of %v", p.Frame().Header.Title, p.rating())
	}
}
