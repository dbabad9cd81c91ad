package records

import (
	"slices"
	"testing"
	"time"

	"minesweeper/game/solver"
	"minesweeper/internal/coach"
)

var evening = time.Date(2026, 2, 26, 22, 21, 0, 0, time.UTC)

// solveIn tries a puzzle of one idea, from one moment to another.
func solveIn(r *Records, asked PuzzleTry, mark rune, begun, finished time.Time) {
	try := r.Learning.BeginPuzzle(asked, r.Learning.Puzzles(), begun)
	try.Mark(mark, finished)
	try.Finish(finished)
	r.Learning.SavePuzzle(try)
}

func TestEitherDailyKeepsTheStreakAndClearingLeavesIt(t *testing.T) {
	r := openEmpty(t)
	solveIn(r, PuzzleTry{Code: "over midnight", Day: "2026-02-26"}, HelpedMark, evening, evening.Add(3*time.Hour))
	solveIn(r, PuzzleTry{Code: "late", Day: "2026-02-27"}, CleanMark, evening.AddDate(0, 0, 3), evening.AddDate(0, 0, 3))
	solveIn(r, PuzzleTry{Code: "by code"}, CleanMark, evening.AddDate(0, 0, 3), evening.AddDate(0, 0, 3))
	solveIn(r, PuzzleTry{Code: "by code", Day: "2026-03-01"}, CleanMark, evening.AddDate(0, 0, 3), evening.AddDate(0, 0, 3))
	solveIn(r, PuzzleTry{Code: "rated", Rated: true}, CleanMark, evening, evening)
	r.Learning.FinishStep("first", coach.LessonStep)
	must(0, r.Learning.Clear())
	p := r.Learning.Progress()
	p.DaysCleared = []string{"2026-02-25", "2026-02-28"}
	for today, want := range map[string]int{"2026-02-24": 0, "2026-02-25": 2, "2026-02-27": 2, "2026-03-02": 2, "2026-03-03": 0} {
		if got := p.Streak(today); got != want {
			t.Errorf("the streak on %s is %d, want %d", today, got, want)
		}
	}
	if late := (Day{Puzzle: p.Puzzles.OfDay("2026-02-27")}); late.Grade() != ClearedLater || len(p.Puzzles) != 3 || p.Done != nil {
		t.Errorf("got %+v", p)
	}
}

func TestAClockThatIsSetBackRanksNoSecondTry(t *testing.T) {
	r, asked := openEmpty(t), PuzzleTry{Code: "a", Rated: true}
	solveIn(r, asked, MissMark, evening, evening)
	solveIn(r, asked, CleanMark, evening.Add(-time.Hour), evening.Add(-time.Hour))
	if solved, counts := r.Learning.Puzzles().Find("a").Score(); solved || !counts {
		t.Errorf("solved: %v, counts: %v", solved, counts)
	}
}

func TestAMissComesBackUntilItIsSolvedAfterARest(t *testing.T) {
	r, nextDay := openEmpty(t), evening.AddDate(0, 0, 1)
	due := func(now time.Time) bool { return slices.Contains(r.Learning.Puzzles().Due(now), "a") }
	solveIn(r, PuzzleTry{Code: "a"}, MissMark, evening, evening)
	solveIn(r, PuzzleTry{Code: "a"}, CleanMark, evening.Add(time.Minute), evening.Add(time.Minute))
	if due(evening.Add(time.Hour)) || !due(nextDay) {
		t.Error("it does not come back after a rest")
	}
	if solveIn(r, PuzzleTry{Code: "a"}, CleanMark, nextDay, nextDay); due(nextDay.AddDate(1, 0, 0)) {
		t.Error("it still comes back")
	}
}

func TestOnlyDrillsAreCalledPracticeAndClearingDropsTheCache(t *testing.T) {
	r := openEmpty(t)
	for range 60 {
		r.Learning.NoteDrill(solver.OneOne, true, time.Second, evening)
	}
	r.Learning.NoteHint(solver.Single, evening)
	patterns := must(r.Patterns(evening))
	if single, oneOne := patterns[0], patterns[1]; single.Seen != 1 || single.IsFromPractice || oneOne.Solved != 60 || !oneOne.IsFromPractice {
		t.Errorf("got %+v", patterns[:2])
	}
	if must(0, r.Learning.Clear()); len(r.Learning.Skills()) != 0 {
		t.Errorf("after clearing: %+v", r.Learning.Skills())
	}
}
