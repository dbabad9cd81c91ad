//go:build cgo

package widgets

import (
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/play"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
)

func TestSlowWorkShowsHowFarItIsAndALinkCancelsIt(t *testing.T) {
	now := time.Now()
	p := openWindow(t, onBoard(9, 9, 10), func(host *play.Host) {
		host.Now, host.Wait, host.Post = func() time.Time { return now }, 0, func(func()) {} // No result ever arrives.
	})
	layout, err := game.NewLayout(5, 3, []int{0, 14})
	if err != nil {
		t.Fatal(err)
	}
	ui(p.then(func() {
		p.session.Do(mode.WatchRoute{Layout: layout})
		now = now.Add(time.Second)
	}))
	p.expectMessage("Finding the fewest clicks… 100%")
	p.expect("no clipped label", func() bool { return len(clipped(p.front())) == 0 })
	pointAt(read(func() qt.QRect { return p.button("Cancel").GlobalRect() }))
	desktop.Click(xtest.Left)
	p.expect("the work to go", func() bool { return !strings.Contains(p.message(), "fewest clicks") })
}

func TestWithoutThePanelTheStripShowsSlowWorkAndNothingMoves(t *testing.T) {
	now := time.Now()
	p := openWindow(t, onWall(), func(host *play.Host) {
		host.Now, host.Wait, host.Post = func() time.Time { return now }, 0, func(func()) {} // No result ever arrives.
	})
	p.keys("F9")
	p.expect("the panel to go", func() bool { return !p.panel.IsVisible() })
	p.click(xtest.Left, 0)
	p.keys("o")
	p.sync()
	cell := p.rectOf(0)
	ui(p.then(func() { now = now.Add(time.Second) }))
	p.expectMessage("Finding the odds… 1.0 s")
	p.expect("no clipped label", func() bool { return len(clipped(p.front())) == 0 })
	if moved := p.rectOf(0); moved != cell {
		t.Errorf("the board has moved from %v to %v", cell, moved)
	}
	pointAt(read(func() qt.QRect { return p.button("Cancel").GlobalRect() }))
	desktop.Click(xtest.Left)
	p.expectMessage("Solving was cancelled.")
}
