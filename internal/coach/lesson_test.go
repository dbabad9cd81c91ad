package coach

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

func eachPart(t *testing.T, check func(*testing.T, Lesson, Task)) {
	for _, lesson := range Lessons() {
		for i, part := range lesson.Parts {
			t.Run(part.Say, func(t *testing.T) {
				tasks, err := Lesson{Name: lesson.Name, Parts: lesson.Parts[i : i+1]}.Tasks(t.Context(), 1)
				if err != nil {
					t.Fatal(err)
				}
				check(t, lesson, tasks[0])
			})
		}
	}
}

func flagsOf(g *game.Game) []bool {
	flags := make([]bool, g.Size().Cells())
	for cell := range flags {
		flags[cell] = g.Tile(cell) == game.Flagged
	}
	return flags
}

func TestThereIsALessonOnEveryPattern(t *testing.T) {
	want := []string{FirstLesson}
	for _, pattern := range solver.Patterns() {
		want = append(want, string(pattern))
	}
	var got []string
	for _, lesson := range Lessons() {
		got = append(got, lesson.Name)
	}
	if want = append(want, GuessingLesson, SpeedLesson); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// Only the lesson on counting may lean on the mine total.
func TestEveryMarkAndFlagIsProved(t *testing.T) {
	eachPart(t, func(t *testing.T, lesson Lesson, task Task) {
		g := task.Game()
		if g.Status() == game.Ready { // The first click, which a game makes safe.
			return
		}
		position := g.Position()
		if lesson.Pattern() != solver.Counting {
			position.Mines = solver.UnknownMines
		}
		certain, err := solver.FindCertain(t.Context(), position, solver.DefaultLimit)
		if err != nil {
			t.Fatal(err)
		}
		mines, safe := task.Marks.Mines, task.Marks.Safe
		for cell, flagged := range flagsOf(g) {
			if flagged {
				mines = append(mines, cell)
			}
		}
		for _, cell := range task.Targets {
			if task.Goal == Flag {
				mines = append(mines, cell)
			} else {
				safe = append(safe, g.Targets(game.Move{Action: map[Goal]game.Action{Chord: game.Chord}[task.Goal], Cell: cell})...)
			}
		}
		for _, cell := range mines {
			if !slices.Contains(certain.Mines, cell) {
				t.Errorf("cell %d is not provably a mine", cell)
			}
		}
		for _, cell := range safe {
			if !slices.Contains(certain.Safe, cell) {
				t.Errorf("cell %d is not provably safe", cell)
			}
		}
	})
}

// A group's count must follow from the lettered numbers and the flags alone. Every way to fill their cells is tried.
func TestEveryShadedGroupHoldsWhatItsBadgeSays(t *testing.T) {
	eachPart(t, func(t *testing.T, _ Lesson, task Task) {
		g := task.Game()
		var cells []int
		for _, clue := range task.Marks.Clues {
			for _, cell := range g.Size().Neighbours(clue.Cell, new([8]int)) {
				if g.Tile(cell) == game.Covered && !slices.Contains(cells, cell) {
					cells = append(cells, cell)
				}
			}
		}
		for filling := range 1 << len(cells) {
			minesIn := func(some []int) (mines int) {
				for _, cell := range some {
					if i := slices.Index(cells, cell); g.Tile(cell) == game.Flagged || i >= 0 && filling>>i&1 == 1 {
						mines++
					}
				}
				return mines
			}
			breaks := slices.ContainsFunc(task.Marks.Clues, func(clue explain.Clue) bool {
				return minesIn(g.Size().Neighbours(clue.Cell, new([8]int))) != int(g.Tile(clue.Cell))
			})
			for _, group := range task.Marks.Groups {
				if !breaks && (minesIn(group.Cells) < group.Fewest || minesIn(group.Cells) > group.Most) {
					t.Fatalf("%v may hold %d mines", group.Cells, minesIn(group.Cells))
				}
			}
		}
	})
}

func TestEachBoardShowsItsLessonsPattern(t *testing.T) {
	eachPart(t, func(t *testing.T, lesson Lesson, task Task) {
		// Once the pattern's mines are flagged, a single number is all that is left of it.
		if lesson.Pattern() == "" || task.Goal == Open && len(task.Targets) > 0 || isLookalike(task) {
			return
		}
		g := task.Game()
		hint, err := solver.FindHint(t.Context(), g.Position(), flagsOf(g), task.Near, solver.DefaultLimit)
		if err != nil || hint.Pattern != lesson.Pattern() {
			t.Errorf("the hint is %+v, %v", hint, err)
		}
	})
}

func TestTheWordsNameOnlyLettersOnTheBoard(t *testing.T) {
	defer text.Use(text.English)
	for _, language := range text.Languages() {
		text.Use(language)
		eachPart(t, func(t *testing.T, _ Lesson, task Task) {
			for letter, token := range []string{"[A]", "[B]", "[C]", "[D]"} {
				onBoard := slices.ContainsFunc(task.Marks.Clues, func(c explain.Clue) bool { return c.Letter == letter })
				if strings.Contains(text.Get(task.Prompt), token) && !onBoard {
					t.Errorf("%s: no number is %s", language, token)
				}
			}
		})
	}
}

func TestTheGuessesAreForcedAndGood(t *testing.T) {
	eachPart(t, func(t *testing.T, lesson Lesson, task Task) {
		if lesson.Name != GuessingLesson {
			return
		}
		a, err := solver.Analyze(t.Context(), task.Game().Position(), solver.DefaultLimit)
		if err != nil || len(a.Safe) > 0 {
			t.Fatalf("got %+v, %v", a, err)
		}
		for _, cell := range task.Guesses {
			_, good, _ := a.RateGuess(t.Context(), cell)
			if isToss := task.Prompt == "lesson.guessing.toss"; !good || a.IsCoinToss(t.Context(), cell) != isToss {
				t.Errorf("cell %d is not the guess that it is said to be", cell)
			}
		}
	})
}

func TestTheGuessingLessonAcceptsEveryCellOfTheLowestRisk(t *testing.T) {
	eachPart(t, func(t *testing.T, _ Lesson, task Task) {
		if task.Goal != Guess {
			return
		}
		g := task.Game()
		a, _ := solver.Analyze(t.Context(), g.Position(), solver.DefaultLimit)
		for cell, risk := range a.Probability {
			if g.Tile(cell) != game.Covered {
				continue
			}
			if v, _ := g.Trial(game.Move{Cell: cell}).Judge(t.Context()); risk == v.LowestRisk {
				if answer, _ := task.Judge(t.Context(), g.Trial(game.Move{Cell: cell})); !answer.Right {
					t.Errorf("cell %d is refused", cell)
				}
			}
		}
	})
}

func TestTheFirstLessonIsOneGameThatSingleNumbersWin(t *testing.T) {
	tasks, _ := Lessons()[0].Tasks(t.Context(), 1)
	g := tasks[0].Game()
	for _, task := range tasks {
		if !task.GoesOnFrom(g) || !slices.Equal(flagsOf(g), flagsOf(task.Game())) {
			t.Fatalf("%s is another position", task.Prompt)
		}
		for _, cell := range task.Targets {
			g.Apply(game.Move{Action: map[Goal]game.Action{Flag: game.Flag, Chord: game.Chord}[task.Goal], Cell: cell})
		}
	}
	for g.Status() != game.Won {
		hint, err := solver.FindHint(t.Context(), g.Position(), nil, 0, solver.DefaultLimit)
		if err != nil || hint.Level != 1 {
			t.Fatalf("got %+v, %v", hint, err)
		}
		g.Apply(game.Move{Cell: hint.Cell})
	}
}

func isLookalike(task Task) bool { return strings.HasSuffix(task.Prompt, ".fails") }

func TestALessonsLookalikeProvesNothing(t *testing.T) {
	eachPart(t, func(t *testing.T, _ Lesson, task Task) {
		if !isLookalike(task) {
			return
		}
		certain, err := solver.FindCertain(t.Context(), task.Game().Position(), solver.DefaultLimit)
		isBeside := func(cell int) bool {
			around := task.Layout.Size().Neighbours(cell, new([8]int))
			return slices.ContainsFunc(task.Marks.Clues, func(clue explain.Clue) bool { return slices.Contains(around, clue.Cell) })
		}
		if err != nil || slices.ContainsFunc(slices.Concat(certain.Safe, certain.Mines), isBeside) {
			t.Errorf("got %+v, %v", certain, err)
		}
	})
}

func TestWhatTheWordsSpeakOfIsOnTheBoard(t *testing.T) {
	eachPart(t, func(t *testing.T, _ Lesson, task Task) {
		page := task.Marks
		if task.Help == WithHint {
			hint, err := explain.Hint(t.Context(), task.Game().Position(), flagsOf(task.Game()), task.Near)
			if err != nil || slices.ContainsFunc(hint.Pages, func(p explain.Page) bool { return p.Broken != game.Outside }) {
				t.Fatalf("the words announce links, and the hint supposes or fails: %v", err)
			}
			page.Safe = []int{hint.Cell}
		}
		hasBadge := func(words string) bool {
			return slices.ContainsFunc(page.Groups, func(g explain.Group) bool { return strings.Contains(g.Badge(), words) })
		}
		for words, isShown := range map[string]bool{
			"at most": hasBadge("at most"), "at least": hasBadge("at least"), "shaded": len(page.Groups) > 0, "tick": len(page.Safe) > 0,
			"marked cell": len(page.Safe)+len(task.Guesses) > 0, "marked mine": len(page.Mines) > 0,
			"“": false, // No label stands beside a lesson's board.
		} {
			if strings.Contains(text.Get(task.Prompt), words) && !isShown {
				t.Errorf("%q is not on the board", words)
			}
		}
	})
}

// A pattern of three numbers or more has many shapes, so its exercise must not be the example in a mirror.
func TestAnExerciseDoesNotRepeatAnExample(t *testing.T) {
	for _, lesson := range Lessons()[LessonIndex(string(solver.Chain)) : LessonIndex(string(solver.Counting))+1] {
		tasks, _ := lesson.Tasks(t.Context(), 1)
		var examples [][]int
		for _, task := range tasks {
			g := task.Game()
			hint, _ := solver.FindHint(t.Context(), g.Position(), flagsOf(g), task.Near, solver.DefaultLimit)
			var shape []int // Each number of the proof, with the count of its covered cells.
			for _, clue := range hint.Steps[len(hint.Steps)-1].Clues {
				covered := slices.DeleteFunc(g.Size().Neighbours(clue, new([8]int)), func(cell int) bool { return g.Tile(cell) != game.Covered })
				shape = append(shape, 10*int(g.Tile(clue))+len(covered))
			}
			slices.Sort(shape)
			if task.Help == WithNudge && slices.ContainsFunc(examples, func(other []int) bool { return slices.Equal(shape, other) }) {
				t.Errorf("%s repeats an example", task.Prompt)
			}
			examples = append(examples, shape)
		}
	}
}
