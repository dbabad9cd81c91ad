//go:build cgo

package widgets

import (
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/xtest"
)

func TestProgressLeadsToAReviewAndBack(t *testing.T) {
	options := onBoard(9, 9, 30)
	options.Seed = nil // A known board would be assisted.
	p := openWindow(t, options)
	desktop.Keys("ctrl+t")
	p.expectWindow("Progress")
	p.expectMessage("No game without help here yet")
	desktop.Keys("Escape")
	p.expectWindow("Minesweeper")
	p.click(xtest.Left, 40)
	p.click(xtest.Left, read(func() []int { return p.session.Game().Layout().Mines() })[0])
	p.expect("a loss", func() bool { return p.session.Game().Status() == game.Lost })

	desktop.Keys("ctrl+t")
	p.expectWindow("Progress")
	p.expectMessage("Of the last game.")
	for _, name := range []string{"Overview", "Beginner", "Any first click", "Any grade", "Any rule for guesses"} {
		desktop.Keys("Tab")
		p.expect("Tab to reach "+name, func() bool { return strings.HasPrefix(p.front().FocusWidget().AccessibleName(), name) })
	}
	desktop.Keys("shift+Tab", "shift+Tab", "shift+Tab", "shift+Tab", "shift+Tab")
	desktop.Keys("Right")
	p.expectMessage("Played 1")
	desktop.Keys("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Return")
	p.expectWindow("Minesweeper")
	p.expectMessage("Back to Progress")
	desktop.Keys("Escape")
	p.expectWindow("Progress")
	p.expectMessage("Played 1")
}
