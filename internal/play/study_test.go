package play

import (
	"image"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/formats/picture"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

func (p *table) typeAt(cell int, tile game.Tile) {
	p.Controls.PlaceCursor(cell)
	p.typeTile(tile)
}

func TestAPositionIsShownWithItsHintAndOdds(t *testing.T) {
	p := sitAt(t, "3x2x2\nHFH\n121")
	p.expectState(1, "hint, flagged, on a safe cell")
	p.click(0)
	if got := p.copied(frame.CopyPosition); got != "3x2x2\nHFH\n121\n" || p.Frame().Header.Title == "" || p.Can(frame.Beginner) {
		t.Errorf("got %q", got)
	}
}

func TestTheHintFollowsEachEditAndAClashLosesNothing(t *testing.T) {
	p := sitAt(t, "3x2x2\nHHH\n121")
	p.typeAt(1, 0)
	p.expectMessage("cannot all be right")
	if p.nav.mode.Tile(1) != 0 || len(p.cellsIn("empty, clashes")) != 1 {
		t.Errorf("the typed cell is %q", p.state(1))
	}
	p.run(frame.Undo)
	p.expectState(1, "hint")
	p.run(frame.Redo)
	p.typeAt(1, 2)
	p.clickWith(input.Right, 0)
	if got := p.copied(frame.CopyPosition); got != "3x2x2\nF2H\n121\n" {
		t.Errorf("got %q", got)
	}
	if p.run(frame.Escape); !p.isEditing() {
		t.Fatal("what was typed went without a question")
	}
	if p.confirm(); p.isEditing() {
		t.Error("it stayed")
	}
}

func TestWithoutATotalTheNumbersAloneSpeak(t *testing.T) {
	p := sitAt(t, "HHHHH\n121HH")
	p.run(frame.ShowOdds, frame.ShowOdds)
	if len(p.cellsIn("hint")) != 1 || p.offered("Set the mine total") == nil || p.state(4) != "covered" {
		t.Fatalf("got %+v", p.Frame())
	}
	if got := p.copied(frame.CopyPosition); got != "HHHHH\n121HH\n" {
		t.Errorf("got %q", got)
	}
	p.do(func() { p.editor().Resize(sized(5, 2, 3)) })
	p.expectMessage("50% Each cell that no number touches")
}

func TestCellsBeyondACutEdgeAreUnknown(t *testing.T) {
	p := sitAt(t, "3x2x2\nHHH\n121")
	p.run(frame.CutBottom)
	p.run(frame.Nudge)          // It leaves the covered cells unmarked.
	p.expectState(0, "covered") // Its mine could as well be beyond the cut.
	p.expectState(6, "covered, out of view")
	p.typeAt(6, 1)
	if p.click(7); p.copied(frame.CopyPosition) != "3x2x2\nHHH\n121\n" {
		t.Error("the cut changed the position")
	}
}

// tenFound has no total. Its numbers show ten mines, and an eleventh may lie behind them in the first cell.
const tenFound = "HH200002H\nHH200002H\n221000011\n000000000\n111011100\n1H101H100\n111011100\n122100011\n1HH10001H\n"

func (p *table) studyPanel() *frame.Study { return p.Frame().Panel.(*frame.Study) }

func (p *table) expectNothingCalledSafe() {
	p.t.Helper()
	for cell := range p.nav.mode.Size().Cells() {
		if state := p.state(cell); strings.Contains(state, "hint") || strings.Contains(state, "must be safe") || strings.Contains(state, " 0%") {
			p.t.Errorf("cell %d is %q", cell, state)
		}
	}
}

func TestAnAssumedTotalIsASuppositionUntilItIsConfirmed(t *testing.T) {
	p := sitAt(t, tenFound)
	p.expectMessage("Safe if there are 10 mines")
	for p.expectNothingCalledSafe(); p.Can(frame.Next); p.expectNothingCalledSafe() {
		p.run(frame.Next)
	}
	p.expectState(0, "covered, would be safe")
	if got := p.copied(frame.CopyPosition); got != tenFound {
		t.Errorf("the copy is %q", got)
	}
	p.run(frame.Nudge)
	p.expectMessage("only if there are 10 mines")
	p.expectNothingCalledSafe()
	p.run(frame.BestGuess)
	p.expectMessage("only if there are 10 mines")
	p.Controls.PlaceCursor(0)
	p.run(frame.Why)
	p.expectMessage("Safe if there are 10 mines")
	p.expectNothingCalledSafe()

	p.run(frame.Escape, frame.Confirm)
	if len(p.cellsIn("hint")) != 1 || p.Can(frame.Confirm) || p.copied(frame.CopyPosition) != "9x9x10\n"+tenFound {
		t.Errorf("once confirmed: %q", p.message())
	}
	p.run(frame.Undo)
	p.do(p.studyPanel().Correction.Do)
	p.expectMessage("How many mines are left?")
	p.do(func() { p.studyPanel().MinesLeft.Give(11) })
	p.expectMessage("Nothing is left to open")
}

func TestOddsSayWhatTheyAssumeBesideAHintThatAssumesNothing(t *testing.T) {
	p := sitAt(t, "0HHHHHHHH\n"+strings.Repeat("HHHHHHHHH\n", 8))
	if len(p.cellsIn("hint")) != 1 || p.studyPanel().OddsAssume != "The odds hold only if there are 10 mines." {
		t.Fatalf("got %+v", p.studyPanel())
	}
	if p.run(frame.Confirm); p.nav.mode.Size().Mines != 10 || p.studyPanel().OddsAssume != "" {
		t.Errorf("once confirmed: %+v", p.studyPanel())
	}
}

func TestAPartAsksForTheMinesLeft(t *testing.T) {
	p := sitAt(t, "201HH\n201HH\n")
	p.run(frame.CutTop, frame.CutBottom, frame.CutRight) // Only the left edge stays cut.
	p.expectMessage("Are these all the covered cells?")
	p.do(func() { p.studyPanel().MinesLeft.Give(4) })
	p.expectMessage("do not fit")
	p.do(func() { p.studyPanel().MinesLeft.Give(1) })
	if len(p.cellsIn("hint")) != 1 || p.Can(frame.Confirm) || strings.Contains(p.copied(frame.CopyPosition), "x") {
		t.Errorf("got %q", p.message())
	}
}

func TestAnEdgeInDoubtIsConfirmedOrDeniedInOnePress(t *testing.T) {
	p, doc := sitAt(t, wall), fileOf("HHHH\n11HH\nHHHH")
	doc.Cut, doc.InDoubt = game.LeftEdge, game.LeftEdge
	p.do(func() { p.nav.study(doc) })
	p.expectMessage("Safe if the board ends at the left")
	p.expectNothingCalledSafe()
	p.do(p.studyPanel().Correction.Do)
	p.expectMessage("Are these all the covered cells?")
	if p.run(frame.Undo, frame.Confirm); len(p.cellsIn("hint")) != 1 || p.nav.mode.Size().Width != 4 {
		t.Errorf("once confirmed: %q", p.message())
	}
}

func TestAHiddenCellIsNeverOffered(t *testing.T) {
	p, doc := sitAt(t, wall), fileOf("3x2x2\nHHH\n121")
	doc.Picture = &picture.Reading{Kinds: make([]int, 6), Doubtful: []bool{1: true, 5: false}, Hidden: []bool{1: true}}
	p.do(func() { p.nav.study(doc) })
	p.expectNothingCalledSafe()
	p.expectState(1, "covered, out of view")
}

func TestOneCorrectionServesEveryCellThatLookedTheSame(t *testing.T) {
	p, doc := sitAt(t, wall), fileOf("3x2x2\nHHH\n727")
	doc.Picture = &picture.Reading{Kinds: []int{0, 0, 0, 1, 2, 1}, Doubtful: []bool{3: true, 5: true}, Board: image.NewGray(image.Rect(0, 0, 3, 2))}
	p.do(func() { p.Files.show(prepare(doc, "")) })
	if panel := p.Frame().Panel.(*frame.Study); !strings.HasPrefix(panel.Doubt, "2 doubtful cells") || panel.Picture == nil {
		t.Fatalf("got %+v", p.Frame())
	}
	p.typeAt(3, 1)
	p.typeAt(1, 2) // A cell that was surely covered is opened alone.
	if got := p.copied(frame.CopyPosition); got != "3x2x2\nH2H\n121\n" || len(p.cellsIn("1, doubtful")) > 0 {
		t.Errorf("got %q", got)
	}
}

func TestEveryWayToANewGameAsksBeforeItDiscardsWhatWasTyped(t *testing.T) {
	for name, leave := range map[string]func(*table){
		"restart":  func(p *table) { p.Do(frame.Restart) },
		"new game": func(p *table) { p.Do(mode.Play{Dealing: p.NextDealing(), Keep: true}) },
		"daily":    func(p *table) { p.Do(mode.PlayDaily{Day: p.Today()}) },
		"a board":  func(p *table) { p.paste(wall) },
	} {
		p := sit(t, launch.Options{})
		p.run(frame.NewPosition)
		p.typeTile(1)
		p.do(func() { leave(p) })
		if !p.isEditing() {
			t.Errorf("%s: nothing was asked", name)
			continue
		}
		p.confirm()
		if p.isEditing() {
			t.Errorf("%s: one yes was not enough", name)
		}
	}
}

func TestPastingAPositionAsksBeforeItDiscardsWhatWasTyped(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(frame.NewPosition)
	p.typeTile(1)
	if p.paste("3x2x2\nHHH\n121"); p.Size().Width != 16 {
		t.Fatal("nothing was asked")
	}
	if p.confirm(); p.Size().Width != 3 {
		t.Error("it was not shown")
	}
}

func TestFlagModeCanBeSwitchedOffInAStudy(t *testing.T) {
	p := sit(t, launch.Options{})
	p.run(frame.FlagMode, frame.NewPosition, frame.FlagMode)
	p.click(0)
	p.expectState(0, "covered")
}
