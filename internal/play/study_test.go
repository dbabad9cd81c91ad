package play

import (
	"image"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/input"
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
	p.do(func() { p.editor().Reshape(frame.Shape{Size: sized(5, 2, 3)}) })
	p.expectMessage("50% Each cell that no number touches")
}

func TestCellsBeyondACutEdgeAreUnknown(t *testing.T) {
	p := sitAt(t, "3x2x2\nHHH\n121")
	shape := p.editor().Shape
	cut := shape
	cut.Cut = [4]bool{false, true, false, false}
	p.do(func() { p.editor().Reshape(cut) })
	p.run(frame.Nudge)          // It leaves the covered cells unmarked.
	p.expectState(0, "covered") // Its mine could as well be beyond the cut.
	p.expectState(6, "covered, beyond the cut")
	p.typeAt(6, 1)
	if p.do(func() { p.editor().Reshape(shape) }); p.copied(frame.CopyPosition) != "3x2x2\nHHH\n121\n" {
		t.Error("the cut changed the position")
	}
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
		p := sit(t, Options{})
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
	p := sit(t, Options{})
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
	p := sit(t, Options{})
	p.run(frame.FlagMode, frame.NewPosition, frame.FlagMode)
	p.click(0)
	p.expectState(0, "covered")
}
