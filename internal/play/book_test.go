package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
)

func (p *table) book() *frame.Book {
	p.run(frame.ShowBook)
	return p.Frame().Panel.(*frame.Book)
}

func (p *table) ratingUnder(set rules.Set) float64 {
	rating, _ := p.records.Learning.Puzzles().Under(set).Rating()
	return rating.Value
}

func TestTheBookGivesATickOrAStarAndLeadsOn(t *testing.T) {
	p := sit(t, launch.Options{})
	p.do(p.book().Sets[3].Puzzles[0].Do)
	p.solvePuzzle()
	p.take("Go on: Cross 2", "Give up")
	p.solvePuzzle()
	dots := func() (dots []frame.Dot) {
		for _, puzzle := range p.book().Sets[3].Puzzles[:4] {
			dots = append(dots, puzzle.Dot)
		}
		return dots
	}
	if got := dots(); !slices.Equal(got, []frame.Dot{frame.Starred, frame.Passed, frame.UnderWay, frame.ToCome}) || p.book().Solved != "2 of 120" {
		t.Fatalf("the book shows %v, %q", got, p.book().Solved)
	}
	p.run(frame.Escape)
	p.take("Again, for the star")
	if p.solvePuzzle(); dots()[1] != frame.Starred || p.ratingUnder(rules.Cross) != puzzles.FirstRating.Value {
		t.Error("a clean second try must earn the star, and the book no rating")
	}
	p.run(frame.Return)
	if p.take("The puzzle book"); p.Frame().Header.Title != "Cross  ·  3 of 12" {
		t.Errorf("Today led to %q", p.Frame().Header.Title)
	}
}

func TestANewcomersLaunchDoesNotLoadTheBook(t *testing.T) {
	var loads atomic.Int32
	load := puzzles.Book
	puzzles.Book = func() []puzzles.BookSet {
		loads.Add(1)
		return load()
	}
	t.Cleanup(func() { puzzles.Book = load })
	p := sit(t, launch.Options{Resume: true})
	if p.expectMessage("Daily board"); loads.Load() > 0 {
		t.Error("the launch loaded the book")
	}
	if p.book(); loads.Load() == 0 {
		t.Error("showing the book did not load it")
	}
}

func TestEachRuleHasARatingOfItsOwnWhichCanBeHidden(t *testing.T) {
	// Under a rule, one search in twenty settles for the last key idea. So the seeds must not depend on the tests before.
	shared := seeds
	defer func() { seeds = shared }()
	seeds = rand.New(rand.NewPCG(1, 2))
	knight := rules.Knight
	p := sit(t, launch.Options{Rules: &knight})
	p.solvePuzzle()
	first := p.records.Learning.Puzzles().Latest()
	if p.ratingUnder(rules.Knight) <= 1000 || p.ratingUnder(rules.Classic) != 1000 || p.task().Standing.Value == "" {
		t.Fatalf("after a knight puzzle: %q", p.message())
	}
	p.Change(func(s *mode.Settings) { s.HideRating = true })
	p.take("Next puzzle")
	p.solvePuzzle()
	if next := p.records.Learning.Puzzles().Latest(); next.Rules != rules.Knight || next.Key == first.Key {
		t.Errorf("%+v was followed by %+v", first, next)
	}
	for _, page := range []frame.Request{frame.Command(""), frame.ShowBook, frame.ShowLearn, frame.Return} {
		if p.run(page); strings.Contains(p.message(), "?") || strings.Contains(p.message(), "rat") {
			t.Errorf("a hidden rating shows in %q", p.message())
		}
	}
}

func TestTheDailyPuzzleOffersAnUnmetRulesFirstPuzzlesAndLeadsBack(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(frame.DailyPuzzle)
	left := p.tiles()
	p.take("New to “Cross”")
	for range 12 {
		if p.solvePuzzle(); p.task().Main.Label == "Back to the daily puzzle" {
			break
		}
		p.run(frame.Proceed)
	}
	if p.run(frame.Proceed); !slices.Equal(p.tiles(), left) || p.offered("New to") != nil {
		t.Fatalf("the first puzzles led to %q", p.message())
	}
}

func TestAPastDaysPuzzleOpensAndKeepsNoStreak(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(mode.SolveDaily{Day: "2027-03-01"})
	p.solvePuzzle()
	month, _ := p.records.Month(p.now, p.Today())
	if day := month.Days["2027-03-01"]; day.Grade() != records.ClearedLater || month.Streak != 0 || day.Puzzle[0].Rules != puzzles.RulesOfDay(p.now.Add(-48*time.Hour)) {
		t.Errorf("the day is %+v, with a streak of %d", day, month.Streak)
	}
}

func TestAPuzzleWithOtherRulesIsNeverTakenForAPosition(t *testing.T) {
	p := sit(t, launch.Options{})
	p.openPuzzle(rules.Cross|rules.Lines, 1200)
	left := p.tiles()
	for _, command := range []frame.Command{frame.StudyBoard, frame.CopyPosition} {
		if p.run(command); !slices.Equal(p.tiles(), left) || !strings.Contains(p.message(), "no position of the classic game") {
			t.Errorf("%s gave %q", command, p.message())
		}
	}
	if p.Can(frame.ShowOdds) || p.Can(frame.BestGuess) {
		t.Error("the odds know only the classic rules")
	}
}

func TestAListenerHearsEachCellsColourAndLines(t *testing.T) {
	p := sit(t, launch.Options{})
	puzzle := p.openPuzzle(rules.Lines|rules.Colours|rules.Knight, 1300)
	for _, count := range puzzle.Board.Counts() {
		spoken := strings.TrimSuffix(puzzle.Begin().SpokenCount(count), ".")
		for cell := range count.Cells.All() {
			if name := p.CellName(cell); !strings.Contains(name, spoken) {
				t.Errorf("%q leaves out %q", name, spoken)
			}
		}
	}
	if len(puzzle.Board.Counts()) < 2 {
		t.Error("the puzzle must have a line and a colour")
	}
}

func TestASuppositionUnderAnotherRuleOutlinesWhatEachNumberCounts(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(mode.OpenPuzzle{Code: "MSP2-9W2XE20810KXXK0BA8WEX2X21RV0F04HMQEC20EN1KVG"}, frame.CountDown, frame.GiveHint, frame.GiveHint)
	p.awaitEasyMoves()
	p.run(frame.GiveHint)
	p.expectMessage("[B] counts the cells that carry its letter.")
	var outlined, counted []int
	for cell := range p.Size().Cells() {
		if p.Look(cell).Rule.Lit[0].Letter == 2 {
			outlined = append(outlined, cell)
		}
		if look := p.Look(cell); look.Letter == 2 && look.Note.Found == 0 {
			counted = slices.DeleteFunc(puzzles.SolvingOn(p.nav.mode.Common().Board).Puzzle.Board.Number(cell).Cells.List(), func(cell int) bool { return p.Look(cell).Tile.IsNumber() })
		}
	}
	if len(outlined) == 0 || !slices.Equal(outlined, counted) {
		t.Errorf("%v are outlined, and B counts %v", outlined, counted)
	}
}
