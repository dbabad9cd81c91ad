//go:build cgo

package widgets

import (
	"testing"

	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/dev/xtest"
)

func TestAPuzzleIsSolvedBySupposing(t *testing.T) {
	puzzle, _ := puzzles.New(t.Context(), puzzles.Wish{Rating: 1300}, 1)
	p := openWindow(t, launch.Options{Puzzle: puzzle.Code()})
	p.expectMessage("Clear the board")
	for solving := puzzle.Begin(); !solving.HasOnlyEasyMovesLeft(); solving.PlayEasyMoves() {
		hint, _ := solving.Hint(t.Context(), 0)
		p.press("Suppose")
		p.expectMessage("Nothing opens")
		p.click(xtest.Right, hint.Cell)
		p.expectState(hint.Cell, "covered, would be a mine, supposed first")
		// With that one mine too many, the true state of the other cells must break a clue.
		for cell := range solving.Size().Cells() {
			if read(func() bool { return p.session.Look(cell).Note.IsSupposing }) && cell != hint.Cell {
				p.click(map[bool]byte{true: xtest.Right, false: xtest.Left}[puzzle.Board.Mines.Has(cell)], cell)
			}
		}
		p.expectMessage("would be broken")
		p.expect("nothing opened", func() bool { return p.session.Frame().Header.Score == solving.Score() })
		p.keys("Escape")
		p.click(xtest.Left, hint.Cell)
		p.awaitIdle()
		solving.Open(t.Context(), hint.Cell)
	}
	p.expectMessage("Solved in")
}

func TestADragMakesAGroupAndADigitItsCount(t *testing.T) {
	p := openWindow(t, onWall())
	p.click(xtest.Left, 0)
	p.keys("u")
	p.expectMessage("Grouping")
	pointAt(p.rectOf(3))
	desktop.Down(xtest.Left)
	pointAt(p.rectOf(9))
	desktop.Up(xtest.Left)
	p.expectState(9, "covered, mines in its group: 1 mine")
	p.keys("1")
	p.expectState(3, "covered, mines in its group: 1 at most")
	p.press("At least")
	p.expectState(3, "covered, mines in its group: at least 1")
	p.expectScore(15)
}
