//go:build cgo

package widgets

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
)

// Keys that were typed ahead reach a dialog between its closing and its deletion.
func TestAnAnswerForAClosedDialogIsDropped(t *testing.T) {
	options := launch.Options{DataDir: t.TempDir()}
	if err := storetest.Fill(options.DataDir, 300); err != nil {
		t.Fatal(err)
	}
	p := openWindow(t, options)
	p.expectMessage("Daily board") // The panel fills late, and its widgets are no leak.
	p.expectMessage("Best on this board")
	widgets := 0
	for round := range 6 {
		desktop.Keys("ctrl+t")
		p.expectWindow("Progress")
		ui(func() {
			dialog := p.front()
			parts := dialog.Children()
			tabs := qt.QTabBar{QWidget: *parts[slices.IndexFunc(parts, func(w *qt.QWidget) bool { return w.Inherits("QTabBar") })]}
			dialog.Close()
			tabs.SetCurrentIndex((tabs.CurrentIndex() + 1) % 3)
		})
		p.expectWindow("Minesweeper")
		p.sync()
		if round == 0 {
			widgets = read(app.WidgetCount)
		}
	}
	p.expect("no widget left over", func() bool { return app.WidgetCount() <= widgets })
}

func TestProgressLeadsToAReviewAndBack(t *testing.T) {
	options := onBoard(9, 9, 30)
	options.Seed = nil // A known board would be assisted.
	p := openWindow(t, options)
	desktop.Keys("ctrl+t")
	p.expectWindow("Progress")
	p.expectMessage("No game here has got going")
	desktop.Keys("Escape")
	p.expectWindow("Minesweeper")
	p.click(xtest.Left, 40)
	mine := read(func() []int { return p.session.Game().Layout().Mines() })[0]
	p.click(xtest.Right, mine, mine) // After a mark, a loss is no false start.
	p.click(xtest.Left, mine)
	p.expect("a loss", func() bool { return p.session.Game().Status() == game.Lost })

	desktop.Keys("ctrl+t")
	p.expectWindow("Progress")
	p.expectMessage("Of your last game")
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

func TestTheCountOfReviewedGamesLeavesAnExportsNewsInSight(t *testing.T) {
	options := launch.Options{DataDir: t.TempDir()}
	if err := storetest.Fill(options.DataDir, 5); err != nil {
		t.Fatal(err)
	}
	p := openWindow(t, options)
	ui(p.then(func() { p.session.Change(func(s *mode.Settings) { s.Folder = options.DataDir }) }))
	desktop.Keys("ctrl+t")
	p.expectWindow("Progress")
	desktop.Keys("Right")
	p.expectMessage("played 1")
	p.press("Export all")
	p.expectWindow("Save as")
	desktop.Keys("Return")
	p.expectWindow("Progress")
	p.expectMessage("minesweeper-games.zip")
	ui(func() { p.session.Backlog.Changed(records.Backlog{Done: 100, Total: 300}) })
	p.expectMessage("Reviewing your games: 100 of 300")
	p.expectMessage("minesweeper-games.zip")
}
