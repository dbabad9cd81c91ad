package play

import (
	"math"
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

func TestThePressedLookFollowsThePointer(t *testing.T) {
	p := sitAt(t, wall)
	expect := func(want ...int) {
		t.Helper()
		var got []int
		for cell := range 30 {
			if p.Look(cell).Pressed {
				got = append(got, cell)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("pressed: %v, want %v", got, want)
		}
	}
	p.clickWith(input.Right, 1)
	p.Controls.Press(input.Left, 9, input.Modifiers{})
	expect(9)
	p.Controls.Point(0, 0, 0, false)
	expect(0)
	p.Controls.Press(input.Right, 0, input.Modifiers{})
	expect(0, 6, 7)
	p.Controls.Release(input.Right, 0)
	expect()
	p.Controls.Release(input.Left, 0)
	p.Controls.Press(input.Left, 9, input.Modifiers{})
	p.Controls.Point(0, 0, game.Outside, false)
	expect()
	p.Controls.Release(input.Left, game.Outside)
	p.Controls.Press(input.Left, 9, input.Modifiers{})
	p.Controls.CancelGesture()
	expect()
	if p.Controls.Release(input.Left, 9); p.Game().Status() != game.Ready {
		t.Error("a cell opened")
	}
}

func TestTouchpadAids(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.Controls.Press(input.Left, 9, input.Modifiers{Control: true})
	p.Controls.Release(input.Left, 9)
	p.expectState(9, "flag")
	p.click(2)
	p.expectState(3, "covered")
	p.Change(func(s *mode.Settings) { s.ChordOnClick = true })
	p.click(2)
	p.expectState(3, "1")
	p.Change(func(s *mode.Settings) { s.ChordOnClick = false })
	p.Controls.Press(input.Left, 8, input.Modifiers{Shift: true})
	p.Controls.Release(input.Left, 8)
	p.expectState(15, "2")
}

func TestALongPressFlagsOnlyForAFingerOrOnRequest(t *testing.T) {
	p := sitAt(t, wall)
	hold := func(cell int, held input.Modifiers) {
		p.Controls.Press(input.Left, cell, held)
		p.now = p.now.Add(max(p.Frame().NextTick, time.Second))
		p.do(p.Tick, func() { p.Controls.Release(input.Left, cell) })
	}
	if hold(0, input.Modifiers{}); p.Game().Score() != 15 || p.Frame().Switches.ShowsFlagButton {
		t.Fatal("a slow click must open, and show no switch")
	}
	p.Controls.TouchBegin(3.95, 1.5, 9)
	p.Controls.TouchMove(4.05, 1.5) // A finger wobbles over the border.
	p.wait(time.Second)
	p.do(p.Controls.TouchEnd)
	p.expectState(10, "covered")
	p.expectState(9, "flag")
	if !p.Frame().Switches.ShowsFlagButton {
		t.Error("a touch must show the switch")
	}
	p.Change(func(s *mode.Settings) { s.LongPress = true })
	hold(21, input.Modifiers{})
	p.expectState(21, "flag")
	p.run(frame.FlagMode)
	hold(3, input.Modifiers{})
	p.expectState(3, "1")
}

func TestOnlyATapOpens(t *testing.T) {
	p := sitAt(t, wall)
	for name, interrupt := range map[string]func(){
		"cancelled, or joined by a finger": p.Controls.CancelGesture,
		"dragged away":                     func() { p.Controls.TouchMove(1.5, 0.5) },
	} {
		p.Controls.TouchBegin(0.5, 0.5, 0)
		if p.do(interrupt, p.Controls.TouchEnd); p.Game().Score() != 0 {
			t.Fatalf("a touch that was %s opened a cell", name)
		}
	}
	p.Controls.TouchBegin(2.95, 0.5, 2)
	p.Controls.TouchMove(3.05, 0.5)
	p.do(p.Controls.TouchEnd)
	p.expectState(2, "1")
	p.expectState(3, "covered")
}

func TestFlagModeSwapsOpenAndFlag(t *testing.T) {
	p := sitAt(t, wall)
	p.run(frame.FlagMode)
	p.clickWith(input.Right, 0)
	p.click(9, 2)
	p.expectState(9, "flag")
	p.expectState(3, "1") // A click on a number chords.
}

func TestAClickOnAPausedBoardOnlyResumes(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(frame.Pause)
	if p.click(9); p.Frame().Switches.Paused || p.Game().Status() != game.Playing {
		t.Errorf("got %+v", p.Frame())
	}
}

func TestThePointersPathIsKeptAndShown(t *testing.T) {
	dir := t.TempDir()
	p := sit(t, launch.Options{DataDir: dir, File: fileOf(wall)})
	p.Controls.Point(5, 5, game.Outside, false) // The clock is not running yet.
	p.click(0)
	for step := range 1000 {
		p.now = p.now.Add(time.Millisecond)
		p.Controls.Point(0.5+float32(step)*3/1000, 1.5, 6, false)
	}
	p.click(9)
	p.Close()
	p = sit(t, launch.Options{DataDir: dir})
	p.run(frame.WatchLast)
	p.do(func() { p.timeline().Seek(500 * time.Millisecond) })
	trail := p.Frame().Board.Trail
	if len(trail) == 0 || math.Abs(float64(trail[len(trail)-1].X)-2) > 0.05 || len(p.recording().Path) > 130 {
		t.Errorf("got %v", trail)
	}
}
