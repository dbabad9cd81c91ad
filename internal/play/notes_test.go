package play

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/frame"
)

func (p *table) drag(cells ...int) {
	p.do(func() { p.Controls.Press(input.Left, cells[0], input.Modifiers{}) })
	for _, cell := range cells[1:] {
		p.Controls.Point(0, 0, cell, false)
	}
	p.do(func() { p.Controls.Release(input.Left, cells[len(cells)-1]) })
}

func (p *table) shaded() (cells []int) {
	for cell := range p.Size().Cells() {
		if p.Look(cell).Shade.Shaded {
			cells = append(cells, cell)
		}
	}
	return cells
}

func TestAGameShowsNoToolUntilOneIsAskedForAndOnlyCountDownIsHelp(t *testing.T) {
	p := sit(t, launch.Options{})
	if p.click(0); p.Frame().Tools != nil {
		t.Fatal("the tools show unasked")
	}
	covered, score := p.cellsIn("covered"), p.Game().Score()
	p.run(frame.SupposeTool)
	p.click(covered[0])
	p.run(frame.GroupTool)
	p.drag(covered[:3]...)
	if p.run(frame.Escape); p.Frame().Tools == nil || p.isAssisted() || p.Game().Score() != score {
		t.Fatal("notes must open nothing, and cost nothing")
	}
	if p.run(frame.CountDown); !p.isAssisted() {
		t.Error("counting down is help in a timed game")
	}
}

func TestCountDownTakesOffFlagsAndSupposedMines(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.clickWith(input.Right, 9)
	p.run(frame.CountDown)
	p.expectState(14, "2, needs 1")
	p.run(frame.SupposeTool)
	p.clickWith(input.Right, 21)
	if p.expectState(14, "2, needs 0"); p.Frame().Header.MinesLeft != 2 {
		t.Errorf("%d mines are left", p.Frame().Header.MinesLeft)
	}
}

func TestASuppositionFramesWhatItBreaksAndIsUndoneAMarkAtATime(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(frame.SupposeTool)
	p.click(3)
	p.expectState(3, "covered, would be safe, supposed first")
	p.click(9)
	p.expectState(2, "1, cannot be satisfied")
	p.expectMessage("The framed 1 would be broken. It would have no room for a mine.")
	p.run(frame.Undo)
	p.expectState(2, "1")
	p.clickWith(input.Right, 9, 15)
	p.expectMessage("It would have 2 mines.")
	p.run(frame.Escape)
	p.expectState(9, "covered")
	p.run(frame.Undo)
	if p.expectState(9, "covered, would be a mine"); p.Game().Score() != 15 {
		t.Error("Undo took back the game's move, and not the note")
	}
}

func TestNothingOpensWhileSupposing(t *testing.T) {
	p, random := sitAt(t, wall), rand.New(rand.NewPCG(4, 4))
	p.click(0)
	p.clickWith(input.Right, 9)
	p.run(frame.GiveHint, frame.SupposeTool)
	moves := len(p.Game().Moves())
	for range 300 {
		cell := random.IntN(p.Size().Cells())
		p.clickWith(input.Button(random.IntN(3)), cell)
		p.do(func() { p.Controls.PlaceCursor(cell) }, p.Controls.OpenAtCursor)
		p.run([]frame.Command{frame.GiveHint, frame.Why, frame.Redo, frame.Proceed, frame.Beginner}[random.IntN(5)])
	}
	if len(p.Game().Moves()) != moves {
		t.Errorf("the game has the moves %v", p.Game().Moves()[moves:])
	}
}

func TestGroups(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(frame.GroupTool)
	p.drag(3, 2, 9, 15)
	p.expectState(9, "covered, mines in its group: 1 mine")
	for _, want := range []string{"2 mines", "2 at most", "at least 2"} {
		p.do(func() { p.Frame().Board.TypeCount(2) })
		p.expectState(3, "covered, mines in its group: "+want)
	}
	p.click(21, 15)
	if got := p.shaded(); !slices.Equal(got, []int{3, 9, 21}) {
		t.Errorf("a click must add a cell or take it out, and %v are shaded", got)
	}
	for _, cell := range []int{4, 10, 16, 22} {
		p.drag(cell, cell+1)
	}
	p.expectMessage("four groups at once")
	p.clickWith(input.Right, 4, 10, 16)
	p.run(frame.Escape)
	if p.click(3); !slices.Equal(p.shaded(), []int{9, 21}) {
		t.Errorf("an opened cell must leave its group, and %v are shaded", p.shaded())
	}
}

func TestAFingerDrawsAGroupAndPointsAtAClue(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(frame.GroupTool)
	p.do(func() { p.Controls.TouchBegin(3.5, 0.5, 3) }, func() { p.Controls.TouchMove(3.5, 1.5) }, p.Controls.TouchEnd)
	p.do(func() { p.Controls.TouchBegin(2.5, 3.5, 20) }, p.Controls.TouchEnd)
	if !slices.Equal(p.shaded(), []int{3, 9}) || !p.Look(15).Note.IsCounted || p.Look(9).Note.IsCounted {
		t.Errorf("%v are shaded", p.shaded())
	}
}

func TestNotesComeBackWithTheirGamePuzzleOrPosition(t *testing.T) {
	for name, open := range map[string]func(p *table, isFirst bool){
		"a game": func(p *table, isFirst bool) {
			if p.run(frame.Resume); isFirst {
				p.click(p.Size().Centre())
			}
		},
		"a puzzle": func(p *table, _ bool) { p.run(frame.Puzzles) },
		"a study":  func(p *table, _ bool) { p.paste("3x2x2\nHHH\n121") },
	} {
		dir := t.TempDir()
		p := sit(t, launch.Options{DataDir: dir})
		open(p, true)
		cell := 0
		for p.nav.mode.Tile(cell) != game.Covered {
			cell++
		}
		p.run(frame.SupposeTool)
		p.clickWith(input.Right, cell)
		p.Close()
		p = sit(t, launch.Options{DataDir: dir, Resume: true})
		if open(p, false); !strings.Contains(p.state(cell), "would be a mine") || p.Frame().Tools.InUse != frame.Supposing {
			t.Errorf("%s: the cell is %q", name, p.state(cell))
		}
	}
}

func TestFlagsCountAGroupDownAndUndoKeepsTheTool(t *testing.T) {
	p := sitAt(t, wall)
	p.click(0)
	p.run(frame.GroupTool)
	p.drag(9, 15, 21)
	p.do(func() { p.Frame().Board.TypeCount(2) })
	p.run(frame.Escape, frame.Undo, frame.Redo)
	p.clickWith(input.Right, 9)
	p.expectState(15, "covered, mines in its group: 2 mines")
	p.run(frame.CountDown)
	p.expectState(15, "covered, mines in its group: 1 mine")
	p.expectState(9, "flag")
}
