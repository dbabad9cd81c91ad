package play

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

func TestHintNeverGuessesAndBestGuessNeverOpens(t *testing.T) {
	p := sitAt(t, coinToss)
	p.run(frame.GiveHint)
	p.expectMessage("No safe move")
	p.click(0)
	p.clickWith(input.Right, 7)
	p.run(frame.GiveHint, frame.GiveHint)
	p.expectMessage("No safe move")
	p.run(frame.BestGuess, frame.BestGuess)
	p.expectMessage("where the risk is 50%. It is an unavoidable 50/50: take it now.")
	p.expectState(3, "covered, best guess")
	if p.Game().Score() != 6 || len(p.cellsIn("hint")) > 0 {
		t.Error("something was opened or offered as safe")
	}
	p.clickWith(input.Right, 3)
	p.run(frame.BestGuess)
	p.expectMessage("take it now. Your flag is on it.")
}

// In the first original, a hint in the first game could open a mine.
func TestAHintBeforeTheFirstClickIsSafeOrRefused(t *testing.T) {
	for rule, score := range map[game.FirstClick]int{game.FirstOpening: 1, game.FirstSafe: 1, game.FirstAnywhere: 0} {
		p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(4, 4, 15), FirstClick: rule})})
		if p.run(frame.GiveHint, frame.GiveHint); p.Game().Score() != score || p.Game().Status() == game.Lost || p.isAssisted() {
			t.Errorf("%v: score %d", rule, p.Game().Score())
		}
	}
}

func TestOdds(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(frame.ShowOdds)
	p.expectState(3, "covered, 0% chance of a mine")
	p.expectState(9, "covered, 100% chance of a mine")
	p.expectState(5, "covered")
	if key := p.Frame().Panel.(*frame.Odds).Key; key.Untouched.Value != "10%" || p.Look(3).Heat == p.Look(9).Heat {
		t.Errorf("got %+v", key)
	}
	p.clickWith(input.Right, 9)
	p.expectState(9, "flag")
	p.click(15)
	p.expectState(16, "covered, 0% chance of a mine")
}

func TestTheVerdictIsWordedAndShown(t *testing.T) {
	p := sitAt(t, coinToss)
	p.click(0, 3)
	p.expectMessage("You lost It was a forced guess: a coin toss that no number could ever settle. The risk was 50%. It was a good guess.")

	p = sitAt(t, wall)
	p.click(9)
	p.expectMessage("first click")
	p.run(frame.Undo)
	p.click(0, 23)
	p.expectMessage("It was avoidable: the risk was 10%, while the cell marked with a tick was provably safe.")
	if spoken := p.TakeEvents().Announcement; !strings.Contains(spoken, "while row 3, column 4 was provably safe") {
		t.Errorf("a screen reader hears %q", spoken)
	}
	p.expectState(15, "covered, was safe")
	p.run(frame.Undo)
	p.expectState(15, "covered")
	p.clickWith(input.Right, 3, 21)
	p.clickWith(input.Middle, 2)
	p.expectMessage("a chord on a wrong flag: the one marked with a frame had no mine.")
	p.expectState(3, "wrong flag, caused the loss")
	p.expectState(21, "mine, flagged")
}

func TestAHintedStartIsForgottenIfAnotherCellIsOpenedFirst(t *testing.T) {
	p := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(30, 16, 200)})})
	for range 30 {
		p.run(frame.Restart, frame.GiveHint)
		p.click(0)
		if p.run(frame.GiveHint, frame.GiveHint); p.Game().Status() == game.Lost {
			t.Fatal("Hint opened a mine")
		}
	}
}

func TestHintMarksThenOpens(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(frame.GiveHint)
	hinted := p.cellsIn("hint")
	if h := p.Frame().Panel.(*frame.Hint); len(hinted) != 1 || h.Headline == "" || !strings.Contains(h.Steps[0].Text, "[A]") || strings.Contains(h.Steps[0].Text, "column") {
		t.Fatalf("%v are offered, with %+v", hinted, h)
	}
	if spoken := p.TakeEvents().Announcement; !strings.Contains(spoken, "column") || strings.Contains(spoken, "[A]") {
		t.Errorf("a screen reader hears %q", spoken)
	}
	if p.run(frame.GiveHint); !p.nav.mode.Tile(hinted[0]).IsNumber() || p.headline() != "" {
		t.Fatal("the second press must open the cell, and clear the words")
	}
	p.run(frame.GiveHint)
	hinted = p.cellsIn("hint")
	p.click(hinted...)
	if p.run(frame.GiveHint); len(p.cellsIn("hint")) != 1 || slices.Equal(p.cellsIn("hint"), hinted) {
		t.Error("after the player opened the cell, the next press must mark another")
	}
}

func TestHintCorrectsAWrongFlag(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.clickWith(input.Right, 3, 15)
	p.run(frame.GiveHint)
	p.expectMessage("flag")
	flagged := p.cellsIn("hint, flagged")
	if p.run(frame.GiveHint); len(flagged) != 1 || !p.nav.mode.Tile(flagged[0]).IsNumber() {
		t.Errorf("%v did not open", flagged)
	}
}

func TestEachPageShowsOnlyItsOwnMarksAndHintsWinANoGuessBoard(t *testing.T) {
	p, turned := sit(t, launch.Options{Dealing: dealt(game.Dealing{Size: sized(16, 16, 40), Grade: game.Hard})}), 0
	for p.run(frame.GiveHint, frame.GiveHint); p.Game().Status() == game.Playing; p.run(frame.GiveHint) {
		p.run(frame.GiveHint)
		for index, page := range p.nav.advice().Proof().Pages {
			clues := 0
			for cell := range p.Size().Cells() {
				if mark := p.Look(cell).Mark; mark == frame.Clue || mark == frame.BrokenClue {
					clues++
				}
			}
			if clues != len(page.Clues) || p.Frame().Panel.(*frame.Hint).Open != index || p.Can(frame.Back) != (index > 0) || len(p.cellsIn("hint")) != 1 {
				t.Fatalf("page %d has %d clues on show, with %q: %+v", index, clues, p.message(), page)
			}
			turned += min(index, 1)
			p.run(frame.Next)
		}
	}
	if p.Game().Status() != game.Won || turned == 0 {
		t.Errorf("status %v after turning %d pages", p.Game().Status(), turned)
	}
}

func TestANudgeShowsWhereToLookAndNoCell(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	if p.run(frame.Nudge); len(p.cellsIn("hint")) > 0 || len(p.cellsIn("covered,")) > 0 || len(p.cellsIn("2, clue")) == 0 || p.headline() == "" {
		t.Errorf("got %q", p.message())
	}
}

func TestWhyAnswersForTheCellPointedAtOrWaitsForOne(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.Controls.Point(3.5, 1.5, 9, false)
	p.run(frame.Why)
	for p.Can(frame.Next) {
		p.run(frame.Next)
	}
	p.expectState(9, "covered, must be a mine")
	p.Controls.PointAway()
	p.run(frame.Why, frame.Why)
	p.expectMessage("Choose a covered cell")
	if p.click(5, 9, 5); p.Game().Score() != 15 || p.Game().Status().Over() {
		t.Fatal("a click that asked also opened")
	}
	p.expectMessage("10%")
	p.run(frame.Escape)
	if p.click(5); p.Game().Score() == 15 {
		t.Error("Why? could not be left")
	}
}

func TestALossShowsItsProofAtAPress(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0, 9)
	result := p.message()
	p.take("Show why")
	p.expectMessage("provably a mine")
	if p.run(frame.Next); len(p.cellsIn("2, clue")) == 0 || p.message() == result {
		t.Fatalf("got %q", p.message())
	}
	if p.run(frame.Escape); p.message() != result || len(p.cellsIn("covered, was safe")) != 0 || len(p.cellsIn("2, clue")) == 0 {
		t.Errorf("back at the result: %q", p.message())
	}
}

func TestWorkIsDroppedWhenTheBoardChanges(t *testing.T) {
	answerLate(t)
	p := sitAt(t, wall)
	p.click(0)
	p.Do(frame.GiveHint)
	if f := p.Frame(); !f.Status.Busy || p.headline() != "Thinking…" {
		t.Errorf("while thinking: %+v", f)
	}
	p.Run(func() { p.Controls.moveIf(game.Move{Action: game.Open, Cell: 3}, true) })
	if len(p.settle().cellsIn("hint")) > 0 {
		t.Error("a stale hint was shown")
	}
}

func TestGivingUpIsWordedApartFromNoSafeMove(t *testing.T) {
	p := sitAt(t, wall)
	if p.nav.advice().TellFailure(solver.ErrGaveUp); strings.Contains(p.message(), "No safe move") || !strings.Contains(p.message(), "too hard") {
		t.Errorf("got %q", p.message())
	}
}

func TestNumbersThatAreDoneOrOverflaggedAreMarkedOnlyOnRequest(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0, 3)
	p.clickWith(input.Right, 9)
	p.expectState(2, "1")
	p.Change(func(s *mode.Settings) { s.DimDone, s.MarkOverflags = true, true })
	p.expectState(2, "1, done")
	p.expectState(8, "1")
	p.clickWith(input.Right, 15)
	p.expectState(8, "1, too many flags")
}

func TestASplitGroupHasItsBadgeOnCellsThatAreJoined(t *testing.T) {
	marks := frame.MarksOf(sized(6, 5, 4), explain.Page{Groups: []explain.Group{{Cells: []int{0, 2, 6}, Fewest: 2, Most: 2}}, Broken: game.Outside})
	if marks.At(2).Shade.ShowsBadge || !marks.At(0).Shade.ShowsBadge {
		t.Errorf("got %+v", marks)
	}
}

func TestWhyAfterResumingByKeyboardAsksForACellAndCostsNothing(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir})
	p.click(200)
	p.Close()
	p = sit(t, launch.Options{DataDir: dir, Resume: true})
	p.run(frame.Pause, frame.Why)
	if p.expectMessage("Choose a covered cell"); p.isAssisted() {
		t.Error("the game lost its rank")
	}
}

func TestASupposedCellIsNeverCalledSafeAndDoesNotOpen(t *testing.T) {
	p := sit(t, launch.Options{Seed: new(uint64(12)), Dealing: dealt(game.Dealing{Size: sized(16, 16, 40), Grade: game.Fiendish})})
	p.click(7*16 + 8)
	for p.Game().Status() == game.Playing {
		for p.run(frame.GiveHint); ; p.run(frame.Next) {
			if supposed := p.cellsIn("covered, would be"); len(supposed) > 0 {
				score := p.Game().Score()
				if p.click(supposed...); p.Game().Score() != score || p.Game().Status().Over() {
					t.Fatal("a supposed cell opened")
				}
				p.expectMessage("only supposed")
				return
			}
			if !p.Can(frame.Next) {
				break
			}
		}
		p.run(frame.GiveHint)
	}
	t.Error("no hint supposed anything")
}

func TestALossesProofShowsOnlyWhatCouldBeKnown(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0, 9)
	p.take("Show why")
	p.expectState(23, "covered")
	p.run(frame.Escape)
	p.expectState(23, "mine")
}
