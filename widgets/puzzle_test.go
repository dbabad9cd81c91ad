//go:build cgo

package widgets

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/play"
	"minesweeper/internal/play/frame"
)

func (p *player) awaitIdle() {
	p.expect("no work under way", func() bool { return !p.session.Frame().Status.Busy })
}

func (p *player) answerIdea() {
	p.click(xtest.Left, p.safeOnShow()[0])
	p.awaitIdle()
}

// unprovedOnShow returns a covered cell that is not proved safe.
func (p *player) unprovedOnShow() int {
	safe := p.safeOnShow()
	return read(func() int {
		cell := 0
		for p.board.widgetOf(cell).shown.Tile != game.Covered || slices.Contains(safe, cell) {
			cell++
		}
		return cell
	})
}

func (p *player) solvePuzzle() {
	for read(func() bool { return p.session.Can(frame.GiveHint) }) {
		p.answerIdea()
	}
}

func TestAPuzzleIsSolvedAndOneIsMissed(t *testing.T) {
	p := openWindow(t, launch.Options{})
	p.keys("ctrl+u")
	p.expectTitle("Clear the board")
	p.solvePuzzle()
	p.expectMessage("Solved in")
	p.expectMessage("+")
	p.press("Next puzzle")
	p.expectTitle("Clear the board")
	p.click(xtest.Left, p.unprovedOnShow())
	p.expectMessage("Try again")
	p.expectMessage("−")
	p.keys("Escape")
	p.solvePuzzle()
	p.expectMessage("will come back in practice")
}

func TestARushRunsOut(t *testing.T) {
	var skipped time.Duration
	p := openWindow(t, launch.Options{}, func(host *play.Host) {
		host.Now = func() time.Time { return time.Now().Add(skipped) }
	})
	p.keys("ctrl+l")
	p.expectMessage("Rush")
	p.press("Rush")
	p.expectTitle("Puzzle 1")
	p.answerIdea()
	p.expectTitle("Puzzle 2")
	p.click(xtest.Left, p.unprovedOnShow())
	p.expectMessage("A miss costs")
	ui(func() { skipped = puzzles.RushTime })
	p.expectMessage("Time is up")
	p.expect("a best score", func() bool { return strings.Contains(p.message(), "Your best rush") })
	p.press("Look over the miss")
	p.expectTitle("Find a safe cell")
}

func TestAPuzzleThatIsCopiedAsAPictureIsUnrated(t *testing.T) {
	p := openWindow(t, launch.Options{})
	p.keys("ctrl+u")
	p.expectTitle("Clear the board")
	ui(func() { p.menus.run("copy_picture") })
	p.expectMessage("unrated")
}
