//go:build cgo

package widgets

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/formats"
)

// safeOnShow works out the safe cells from what the board shows.
func (p *player) safeOnShow() []int {
	position := read(func() solver.Position {
		size := p.session.Size()
		position := solver.Position{Width: size.Width, Height: size.Height, Mines: size.Mines}
		for cell := range size.Cells() {
			number := int8(solver.Covered)
			if tile := p.board.widgetOf(cell).shown.Tile; tile.IsNumber() {
				number = int8(tile)
			}
			position.Cells = append(position.Cells, number)
		}
		return position
	})
	analysis, err := solver.Analyze(p.Context(), position, solver.DefaultLimit)
	if err != nil {
		p.Fatal(err)
	}
	return analysis.Safe
}

func (p *player) expectTitle(title string) {
	p.Helper()
	p.expectMessage(title)
	p.sync()
}

func TestFromALossToItsReviewRetryAndDrill(t *testing.T) {
	// Opening the bottom left corner shows a wall of 1s, where only the 1-1 pattern proves anything.
	doc, _ := formats.Read(strings.NewReader("..*.....\n*..*..*.\n........\n........"), "test")
	p := openWindow(t, launch.Options{File: doc})
	const corner, mine, lucky = 24, 2, 7
	p.click(xtest.Left, corner)
	p.click(xtest.Right, lucky, lucky) // After a mark, no click is a blind one.
	p.click(xtest.Left, mine)
	p.press("Review")
	p.expectMessage("Practise the 1-1 pattern")
	p.expectMessage("0 of 1 move sound")
	p.press("Retry the mistake")
	p.expectTitle("just before the mistake")
	safe := p.safeOnShow()
	if slices.Contains(safe, lucky) {
		t.Fatal("the test's board proves too much")
	}
	p.click(xtest.Left, lucky)
	p.expectMessage("That is only luck")
	p.click(xtest.Left, safe[0])
	p.expectMessage("Right!")
	p.press("Continue")
	p.expectMessage("0 of 1 solved")

	p.keys("ctrl+p")
	p.expectTitle("Drill 1 of 8")
	p.keys("n")
	p.expectMessage("Pattern: 1-1")
	p.click(xtest.Left, p.safeOnShow()[0])
	p.expectMessage("Right!")
	p.keys("Escape")
	p.expect("the lost game", func() bool {
		return p.session.Game().Status() == game.Lost && strings.Contains(p.message(), "You lost")
	})
}

func TestThePathWorksByKeys(t *testing.T) {
	p := openWindow(t, launch.Options{})
	p.keys("ctrl+l")
	for range 30 {
		if p.keys("Tab"); strings.HasPrefix(read(func() string { return p.FocusWidget().AccessibleName() }), "1-1") {
			break
		}
	}
	p.keys("Return")
	p.expectTitle("Part 1 of")
}
