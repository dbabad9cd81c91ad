//go:build cgo

package widgets

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/dialogs"
)

// tabTo presses Tab until the focus is on a widget whose name begins so.
func (p *player) tabTo(name string) {
	p.Helper()
	focus := func() string {
		if widget := p.front().FocusWidget(); widget != nil {
			return widget.AccessibleName()
		}
		return ""
	}
	for range 20 {
		before := read(focus)
		if strings.HasPrefix(before, name) {
			return
		}
		desktop.Keys("Tab")
		p.expect("the focus to leave "+before, func() bool { return focus() != before })
	}
	p.Fatalf("Tab does not reach %q", name)
}

func TestAnImportOffersTheArchivesRule(t *testing.T) {
	p, folder := openWindow(t, launch.Options{}), t.TempDir()
	const replay = "Fair: yes\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0 lc (8 8)\n0 lr (8 8)\n"
	if err := os.WriteFile(filepath.Join(folder, "a.rawvf"), []byte(replay), 0o600); err != nil {
		t.Fatal(err)
	}
	ui(p.then(func() { dialogs.OpenOrImport(p.dialogs, qt.Dropped{Paths: []string{folder}}) }))
	p.expectWindow("Import replays")
	p.expectMessage("First click is safe")
	desktop.Keys("space")
	p.expectWindow("Minesweeper")
	p.expect("the rule in the board's name", func() bool {
		return p.session.Settings().Dealing.FirstClick == game.FirstSafe && p.button("2x1, 1 mine, safe first click") != nil
	})
}

func TestARecordIsChartedByKeysAndGamesFollowsTheOverview(t *testing.T) {
	options := launch.Options{DataDir: t.TempDir()}
	if err := storetest.Fill(options.DataDir, 300); err != nil {
		t.Fatal(err)
	}
	p := openWindow(t, options)
	desktop.Keys("ctrl+t")
	p.expectWindow("Progress")
	p.expectMessage("wins")
	p.tabTo("Your latest games")
	desktop.Keys("Right")
	p.expectMessage("Best time, over all your games")
	p.press("Expert")
	p.expect("the expert board", func() bool { return p.button("Expert") != nil && p.button("Expert").AsButton().IsChecked() })
	ui(func() {
		parts := p.front().Children()
		tabs := qt.QTabBar{QWidget: *parts[slices.IndexFunc(parts, func(w *qt.QWidget) bool { return w.Inherits("QTabBar") })]}
		tabs.SetCurrentIndex(1)
	})
	p.expectMessage("Played")
	p.expect("the expert board's games", func() bool {
		return slices.ContainsFunc(visible(p.front()), func(w *qt.QWidget) bool {
			return w.Inherits("QComboBox") && w.AccessibleName() == "Board and kind" && (&qt.QComboBox{QWidget: *w}).CurrentIndex() == 5 // The widest is last.
		})
	})
}
