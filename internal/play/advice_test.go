package play

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/explain"
	"minesweeper/internal/input"
	"minesweeper/internal/play/stage"
)

func TestHintNeverGuessesAndBestGuessNeverOpens(t *testing.T) {
	p := sitAt(t, coinToss)
	p.run(stage.GiveHint)
	p.expectMessage("No safe move")
	p.click(0)
	p.clickWith(input.Right, 7)
	p.run(stage.GiveHint, stage.GiveHint)
	p.expectMessage("No safe move")
	p.run(stage.BestGuess, stage.BestGuess)
	p.expectMessage("where the risk is 50%. It is an unavoidable 50/50: take it now.")
	p.expectState(3, "covered, best guess")
	if p.Game().Score() != 6 || len(p.cellsIn("hint")) > 0 {
		t.Error("something was opened or offered as safe")
	}
	p.clickWith(input.Right, 3)
	p.run(stage.BestGuess)
	p.expectMessage("take it now. Your flag is on it.")
}

// In the first original, a hint in the first game could open a mine.
func TestAHintBeforeTheFirstClickIsSafeOrRefused(t *testing.T) {
	for rule, score := range map[game.FirstClick]int{game.FirstOpening: 1, game.FirstSafe: 1, game.FirstAnywhere: 0} {
		p := sit(t, Options{Dealing: dealt(game.Dealing{Size: sized(4, 4, 15), FirstClick: rule})})
		if p.run(stage.GiveHint, stage.GiveHint); p.Game().Score() != score || p.Game().Status() == game.Lost || p.live.record.Assisted {
			t.Errorf("%v: score %d", rule, p.Game().Score())
		}
	}
}

func TestOdds(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(stage.ShowOdds)
	p.expectState(3, "covered, 0% chance of a mine")
	p.expectState(9, "covered, 100% chance of a mine")
	p.expectState(5, "covered, 10% chance of a mine")
	p.click(15)
	p.expectState(16, "covered, 0% chance of a mine")
}

func TestTheVerdictIsWordedAndShown(t *testing.T) {
	p := sitAt(t, coinToss)
	p.click(0, 3)
	p.expectMessage("You lost. It was a forced guess: a coin toss that no number could ever settle. The risk was 50%. It was a good guess.")

	p = sitAt(t, wall)
	p.click(9)
	p.expectMessage("first click")
	p.run(stage.Undo)
	p.click(0, 23)
	p.expectMessage("It was avoidable: the risk was 10%, while the cell marked with a tick was provably safe.")
	if spoken := p.TakeEvents().Announcement; !strings.Contains(spoken, "while row 3, column 4 was provably safe") {
		t.Errorf("a screen reader hears %q", spoken)
	}
	p.expectState(15, "covered, was safe")
	p.run(stage.Undo)
	p.expectState(15, "covered")
	p.clickWith(input.Right, 3, 21)
	p.clickWith(input.Middle, 2)
	p.expectMessage("a chord on a wrong flag: the one marked with a frame had no mine.")
	p.expectState(3, "wrong flag, caused the loss")
	p.expectState(21, "mine, flagged")
}

func TestAHintedStartIsForgottenIfAnotherCellIsOpenedFirst(t *testing.T) {
	p := sit(t, Options{Dealing: dealt(game.Dealing{Size: sized(30, 16, 200)})})
	for seed := range uint64(30) {
		p.run(stage.Restart)
		p.live.record.Seed = seed
		p.run(stage.GiveHint)
		p.click(0)
		if p.run(stage.GiveHint, stage.GiveHint); p.Game().Status() == game.Lost {
			t.Fatalf("seed %d: Hint opened a mine", seed)
		}
	}
}

// Whatever else the player does, a cell on offer is safe.
func TestAnyOrderOfActionsKeepsTheHintSafe(t *testing.T) {
	p := sit(t, Options{Dealing: dealt(game.Dealing{Size: sized(6, 5, 8)})})
	rapid.Check(t, func(t *rapid.T) {
		p.run(stage.Restart)
		p.live.record.Seed = rapid.Uint64().Draw(t, "seed")
		for range 25 {
			cell := rapid.IntRange(0, 29).Draw(t, "cell")
			p.do(rapid.SampledFrom([]func(){
				func() { p.click(cell) }, func() { p.clickWith(input.Right, cell) }, func() { p.Do(stage.GiveHint) }, func() { p.Do(stage.GiveHint) }, func() { p.Do(stage.BestGuess) },
				func() { p.Do(stage.Undo) }, func() { p.Do(stage.Redo) }, func() { p.Do(stage.Escape) }, func() { p.Do(stage.Pause) }, func() { p.Do(stage.ShowOdds) }, func() { p.Do(stage.SameBoard) }, func() { p.Do(stage.WatchLast) }, func() { p.Do(PlayFromHere) },
			}).Draw(t, "action"))
			if layout, hinted := p.Game().Layout(), p.live.advice.hinted; layout != nil && hinted != game.Outside && layout.IsMine(hinted) {
				t.Fatalf("cell %d is on offer, and is a mine", hinted)
			}
		}
	})
}

func TestHintMarksThenOpens(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(stage.GiveHint)
	hinted := p.cellsIn("hint")
	if f := p.Frame(); len(hinted) != 1 || f.Message.Heading == "" || !strings.Contains(f.Message.Text, "[A]") || strings.Contains(f.Message.Text, "column") {
		t.Fatalf("%v are offered, with %+v", hinted, f.Message)
	}
	if spoken := p.TakeEvents().Announcement; !strings.Contains(spoken, "column") || strings.Contains(spoken, "[A]") {
		t.Errorf("a screen reader hears %q", spoken)
	}
	if p.run(stage.GiveHint); !p.mode.Tile(hinted[0]).IsNumber() || p.message() != "" {
		t.Fatal("the second press must open the cell, and clear the words")
	}
	p.run(stage.GiveHint)
	hinted = p.cellsIn("hint")
	p.click(hinted...)
	if p.run(stage.GiveHint); len(p.cellsIn("hint")) != 1 || slices.Equal(p.cellsIn("hint"), hinted) {
		t.Error("after the player opened the cell, the next press must mark another")
	}
}

func TestHintCorrectsAWrongFlag(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.clickWith(input.Right, 3, 15)
	p.run(stage.GiveHint)
	p.expectMessage("flag")
	flagged := p.cellsIn("hint, flagged")
	if p.run(stage.GiveHint); len(flagged) != 1 || !p.mode.Tile(flagged[0]).IsNumber() {
		t.Errorf("%v did not open", flagged)
	}
}

func TestEachPageShowsOnlyItsOwnMarksAndHintsWinANoGuessBoard(t *testing.T) {
	p, turned := sit(t, Options{Dealing: dealt(game.Dealing{Size: sized(16, 16, 40), Grade: game.Hard})}), 0
	for p.run(stage.GiveHint, stage.GiveHint); p.Game().Status() == game.Playing; p.run(stage.GiveHint) {
		p.run(stage.GiveHint)
		for index, page := range p.live.advice.explanation.Pages {
			clues := 0
			for cell := range p.Size().Cells() {
				if mark := p.Look(cell).Mark; mark == stage.Clue || mark == BrokenClue {
					clues++
				}
			}
			if clues != len(page.Clues) || !strings.HasPrefix(p.Frame().Message.Text, page.Text) || p.Can(stage.Back) != (index > 0) || len(p.cellsIn("hint")) != 1 {
				t.Fatalf("page %d has %d clues on show, with %q: %+v", index, clues, p.message(), page)
			}
			turned += min(index, 1)
			p.run(stage.Next)
		}
	}
	if p.Game().Status() != game.Won || turned == 0 {
		t.Errorf("status %v after turning %d pages", p.Game().Status(), turned)
	}
}

func TestANudgeShowsWhereToLookAndNoCell(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	if p.run(stage.Nudge); len(p.cellsIn("hint")) > 0 || len(p.cellsIn("covered,")) > 0 || len(p.cellsIn("2, clue")) == 0 || p.Frame().Message.Heading == "" {
		t.Errorf("got %q", p.message())
	}
}

func TestWhyAnswersForTheCellPointedAtOrWaitsForOne(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.Controls.Point(3.5, 1.5, 9, false)
	p.run(stage.Why)
	for p.Can(stage.Next) {
		p.run(stage.Next)
	}
	p.expectState(9, "covered, must be a mine")
	p.Controls.PointAway()
	p.run(stage.Why)
	p.expectMessage("Choose a covered cell")
	if p.click(5); p.Game().Score() != 15 {
		t.Fatal("the click that asked also opened")
	}
	p.expectMessage("10%")
}

func TestALossShowsItsProofAtAPress(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0, 9)
	result := p.message()
	p.run(ShowProof)
	p.expectMessage("provably a mine")
	if p.run(stage.Next); len(p.cellsIn("2, clue")) == 0 || p.message() == result {
		t.Fatalf("got %q", p.message())
	}
	if p.run(stage.Escape); p.message() != result || len(p.cellsIn("covered, was safe")) != 1 {
		t.Errorf("back at the result: %q", p.message())
	}
}

func TestWorkIsDroppedWhenTheBoardChanges(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.Do(stage.GiveHint)
	if f := p.Frame(); !f.Busy || f.Message.Text != "Thinking…" {
		t.Errorf("while thinking: %+v", f)
	}
	p.move(game.Move{Action: game.Open, Cell: 3})
	if len(p.settle().cellsIn("hint")) > 0 {
		t.Error("a stale hint was shown")
	}
}

func TestGivingUpIsWordedApartFromNoSafeMove(t *testing.T) {
	p := sitAt(t, wall)
	if p.live.advice.sayNoHint(solver.ErrGaveUp); strings.Contains(p.message(), "No safe move") || !strings.Contains(p.message(), "too hard") {
		t.Errorf("got %q", p.message())
	}
}

func TestNumbersThatAreDoneOrOverflaggedAreMarkedOnlyOnRequest(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0, 3)
	p.clickWith(input.Right, 9)
	p.expectState(2, "1")
	p.Change(func(s *stage.Settings) { s.DimDone, s.MarkOverflags = true, true })
	p.expectState(2, "1, done")
	p.expectState(8, "1")
	p.clickWith(input.Right, 15)
	p.expectState(8, "1, too many flags")
}

func TestASplitGroupHasItsCountOnCellsThatAreJoined(t *testing.T) {
	p := sitAt(t, wall)
	advice := &p.mode.common().advice
	advice.shade(explain.Group{Cells: []int{0, 2, 6}, Fewest: 2, Most: 2})
	if advice.pointers[2].Shade.ShowsCount || !advice.pointers[0].Shade.ShowsCount {
		t.Errorf("got %+v", advice.pointers)
	}
}

func TestALossesProofShowsOnlyWhatCouldBeKnown(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0, 9)
	p.run(ShowProof)
	p.expectState(23, "covered")
	p.run(stage.Escape)
	p.expectState(23, "mine")
}
