package coach

import (
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/review"
)

func TestAChaptersPuzzleAndBoardNeedItsPatternAndNothingLater(t *testing.T) {
	for _, chapter := range Lessons() {
		if !slices.Contains(chapter.Steps(), PuzzleStep) {
			continue
		}
		began := time.Now()
		p, _ := chapter.Puzzle(t.Context(), 1)
		between := time.Now()
		b, _ := chapter.Board(t.Context(), 1)
		t.Log(chapter.Name, between.Sub(began), time.Since(between))
		for _, made := range []*puzzles.Puzzle{p, puzzles.From(t.Context(), b.Layout, []game.Move{{Cell: b.Start}})} {
			if onlyTaught, own := chapter.hintsUse(t.Context(), made); !onlyTaught || !own {
				t.Errorf("%s: %s", chapter.Name, made.Code())
			}
		}
	}
}

func TestThePathCountsWhatAPlayerAlreadyDoes(t *testing.T) {
	next := func(l Learner) string {
		chapter := Lessons()[l.NextChapter()]
		step, _ := l.NextStep(chapter)
		return StepName(chapter.Name, step)
	}
	fluent := []Skill{{Pattern: solver.Single, Seen: 500, Solved: 490}, {Pattern: solver.OneOne, Seen: 30, Solved: 28}, {Pattern: solver.OneTwo, Seen: 30, Solved: 16}}
	for want, learner := range map[string]Learner{
		"first":       {},
		"first/board": {Done: []string{"first"}},
		"1-1/drills":  {Done: []string{"first", "single", "1-1"}},
		"chain":       {Rating: puzzles.Rating{Value: 1681, Deviation: 200}},
		"1-1":         {Rating: puzzles.Rating{Value: 1681, Deviation: 400}},
		"1-2":         {Skills: fluent},
		"1-2/puzzle":  {Skills: fluent, Done: []string{"1-2"}},
	} {
		if got := next(learner); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if ready, isReady := (Learner{Skills: fluent}).ReadyFor(); !isReady || ready.Grade != game.Easy {
		t.Errorf("got %+v", ready)
	}
}

func TestAnArchiveOfWinsPassesOverTheFirstLesson(t *testing.T) {
	l := Learner{Archive: map[solver.Pattern]review.Tally{solver.Single: {Seen: 1000, Solved: 995}, solver.OneOne: {Seen: 40, Solved: 25}}}
	if next := Lessons()[l.NextChapter()]; next.Pattern() != solver.OneOne {
		t.Errorf("the next chapter is %s", next.Name)
	}
}
