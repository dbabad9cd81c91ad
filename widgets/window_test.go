//go:build cgo

package widgets

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

func TestAGameByMouse(t *testing.T) {
	p := openWindow(t, onWall())
	board := read(p.board.grid.GlobalRect)
	restart := read(p.scoreRow.restartButton.GlobalRect)
	pointAt(p.rectOf(9))
	desktop.Down(xtest.Left)
	p.expect("a pressed cell", p.anyPressed)
	desktop.Move(board.X-3, board.Y+5) // just outside, where rounding towards zero would find a cell
	desktop.Up(xtest.Left)
	p.sync()
	p.expectScore(0)

	p.click(xtest.Left, 0)
	p.click(xtest.Right, 9, 9) // so fast that the second press arrives as a double click
	p.expectState(9, "covered")
	desktop.Holding("ctrl", func() { pointAt(p.rectOf(9)); desktop.Click(xtest.Left) })
	p.expectState(9, "flag")
	desktop.Holding("shift", func() { pointAt(p.rectOf(2)); desktop.Click(xtest.Left) })
	p.expectState(3, "1")
	pointAt(read(p.scoreRow.hintButton.GlobalRect))
	desktop.Click(xtest.Left)
	p.expect("a hint", p.showsHint)
	p.click(xtest.Left, 27)
	p.expectMessage("You lost")
	p.expectState(27, "exploded mine")
	if read(p.scoreRow.hintButton.IsEnabled) {
		t.Error("the end must disable Hint")
	}
	if read(p.board.grid.GlobalRect) != board || read(p.scoreRow.restartButton.GlobalRect) != restart {
		t.Error("the board or the top row moved")
	}
	pointAt(restart)
	desktop.Click(xtest.Left)
	p.expectScore(0)
	p.expectState(27, "covered")
}

// Qt gives a widget no release unless it had the first press.
func TestAButtonHeldFromADialogLeavesNoCellPressed(t *testing.T) {
	p := openWindow(t, onWall())
	desktop.Keys("F1")
	p.expectWindow("How to play")
	pointAt(read(func() qt.QRect { return p.front().GlobalRect() }))
	desktop.Down(xtest.Left)
	desktop.Keys("Escape")
	p.expectWindow("Minesweeper")
	pointAt(p.rectOf(9))
	desktop.Click(xtest.Middle)
	desktop.Up(xtest.Left)
	p.sync()
	if read(p.anyPressed) {
		t.Error("a cell stayed pressed")
	}
	p.click(xtest.Left, 0)
	p.expectScore(15)
}

func TestAGameByKeyboard(t *testing.T) {
	p := openWindow(t, onWall())
	if read(func() bool { return p.board.cells[0].shown.Cursor }) {
		t.Error("the cursor shows before a key is used")
	}
	p.keys("space", "End", "PageDown", "Up", "f")
	p.expectState(23, "flag")
	p.keys("ctrl+End", "Left", "Left", "Return")
	p.expectMessage("You lost")
	p.keys("ctrl+z")
	p.expectState(27, "covered")
	p.keys("ctrl+shift+z")
	p.expectState(27, "exploded mine")
	p.keys("ctrl+r", "ctrl+Home", "space", "p")
	p.expectState(0, "paused")
	p.keys("p", "Right")

	onBoard := func() bool { return p.board.cells[1].HoldsFocus() && p.board.cells[1].shown.Cursor }
	reached := map[string]bool{}
	for p.keys("Tab"); !read(onBoard) && len(reached) < 20; p.keys("Tab") {
		reached[read(func() string { return p.FocusWidget().AccessibleName() })] = true
	}
	for _, name := range []string{"Restart", "Hint", "6x5, 4 mines, first click can lose", "Nudge: where to look", "Pause"} {
		if !reached[name] {
			t.Errorf("Tab does not reach %s, only %v", name, reached)
		}
	}
}

func TestTheFocusReturnsToTheBoardFromAControlThatGoes(t *testing.T) {
	p := openWindow(t, onWall())
	p.click(xtest.Left, 0, 9)
	p.keys("r")
	p.expect("a replay", func() bool { return p.button("Play from here") != nil })
	ui(func() { p.button("Play from here").SetFocus() })
	p.keys("Escape")
	p.expect("the focus on the board", p.board.holdsFocus)
}

func TestRestartAsksWhenTheGameIsOutOfSight(t *testing.T) {
	p := openWindow(t, onWall())
	p.keys("space", "ctrl+c", "ctrl+v")
	p.expect("a hint", p.showsHint)
	desktop.Keys("F2")
	p.expectWindow("Abandon this game?")
	desktop.Keys("Escape")
	p.expectWindow("Minesweeper")
	p.keys("Escape", "p")
	p.expectScore(15)
	p.keys("F2")
	p.expectScore(0)
}

func TestAMenuOrMinimisingCancelsAPressAndMinimisingPauses(t *testing.T) {
	p := openWindow(t, onWall())
	p.click(xtest.Left, 0)
	for _, interrupt := range [][2]func(){
		{func() { desktop.Keys("alt+g") }, func() { desktop.Keys("Escape", "Escape") }},
		{p.x.Minimise, p.x.Activate},
	} {
		pointAt(p.rectOf(9))
		desktop.Down(xtest.Left)
		p.expect("a pressed cell", p.anyPressed)
		interrupt[0]()
		p.expect("no pressed cell", func() bool { return !p.anyPressed() })
		desktop.Up(xtest.Left)
		interrupt[1]()
		p.sync()
	}
	p.expectState(9, "paused")
}

func (p *player) showsHint() bool {
	return slices.ContainsFunc(p.board.cells, func(c *CellWidget) bool { return c.shown.Hinted }) && strings.Contains(p.message(), "Pattern: ")
}

func (p *player) boardSize() game.Size { return read(p.session.Size) }

func TestTheBoardsNameOpensNewGame(t *testing.T) {
	p := openWindow(t, onWall())
	p.click(xtest.Left, 0)
	p.press("6x5")
	p.expectWindow("New game")
	p.press("Fair")
	desktop.Keys("alt+w", "7", "Tab", "3", "Tab", "2", "0", "Return")
	p.expectWindow("Minesweeper")
	want := game.Dealing{Size: game.Size{Width: 7, Height: 3, Mines: 20}, Guesses: game.Fair}
	p.expect("the custom board", func() bool { return p.session.NextDealing() == want && len(p.board.cells) == 21 })

	desktop.Keys("ctrl+g")
	p.expectWindow("New game")
	p.press("Expert")
	desktop.Keys("Escape")
	if p.expectWindow("Minesweeper"); p.boardSize().Width != 7 {
		t.Error("Cancel changed the board")
	}
	p.keys("3")
	p.expect("an expert board", func() bool { return len(p.board.cells) == 480 })
	p.keys("ctrl+z")
	p.expectScore(15)
}

func TestAHugeBoardScrollsAndZooms(t *testing.T) {
	p := openWindow(t, onBoard(1000, 1000, 200_000))
	if cells, screen := read(func() int { return len(p.board.cells) }), read(p.GlobalRect); cells > 4000 || screen.Height > 1080 {
		t.Errorf("%d widgets in a window of %+v", cells, screen)
	}
	p.keys("ctrl+End", "f")
	p.expectState(999_999, "flag")
	p.keys("h")
	p.expectState(500_500, "hint")
	p.click(xtest.Left, 500_500)
	p.expectState(500_500, "empty")

	top := read(func() int { return p.board.top })
	desktop.Click(xtest.WheelDown)
	p.expect("a scroll", func() bool { return p.board.top > top })
	desktop.Holding("ctrl", func() { desktop.Click(xtest.WheelUp) })
	p.expect("larger cells", func() bool { return p.board.view.cell > scrollingCell })
	p.keys("ctrl+-", "ctrl+-")
	p.expect("smaller cells", func() bool { return p.board.view.cell < scrollingCell })
	p.keys("ctrl+0")
	p.expect("the first size", func() bool { return p.board.view.cell == scrollingCell })
	p.expectState(500_500, "empty")
}

func TestCellsStaySquareAndCentredAndTheSizeIsKept(t *testing.T) {
	p := openWindow(t, onBoard(10, 5, 5))
	p.x.Resize(900, 700)
	p.expect("the new size", func() bool { return p.Width() == 900 && p.Height() == 700 })
	p.sync()
	first, last, window, side := p.rectOf(0), p.rectOf(49), read(p.GlobalRect), read(p.panel.GlobalRect)
	left, right := first.X-window.X, window.X+window.Width-side.X-side.Width
	if first.Width != first.Height || last.X != first.X+9*first.Width || left < right || left > right+style.Margin || read(p.scoreRow.Width) != 10*first.Width {
		t.Errorf("cells from %+v to %+v in %+v", first, last, window)
	}
	p.close()
	if again := read(openWindow(t, p.options).GlobalRect); again != window {
		t.Errorf("reopened as %+v", again)
	}
}

func TestCopyPasteSaveAndOpen(t *testing.T) {
	p := openWindow(t, onWall())
	p.keys("space", "ctrl+c")
	if got := read(app.ClipboardText); !strings.HasPrefix(got, "6x5x4\n001HHH\n") {
		t.Errorf("copied %q", got)
	}
	p.keys("ctrl+v")
	p.expect("a hint", p.showsHint)
	p.keys("Escape")
	p.expectState(0, "paused")

	folder := t.TempDir()
	ui(func() { p.session.Change(func(s *mode.Settings) { s.Folder = folder }) })
	desktop.Keys("ctrl+s")
	p.expectWindow("Save as")
	desktop.Keys("ctrl+a", "g", "Return")
	p.expectMessage("Saved g.evf.")
	if _, err := os.Stat(filepath.Join(folder, "g.evf")); err != nil {
		t.Error(err)
	}
	p.expectWindow("Minesweeper")
	desktop.Keys("ctrl+o")
	p.expectWindow("Open")
	desktop.Keys("g", ".", "e", "v", "f", "Return")
	p.expect("a replay", func() bool { return p.session.Frame().Tab == frame.ReviewTab })

	path := filepath.Join(t.TempDir(), "no total.txt")
	if err := os.WriteFile(path, []byte("HHH\n121"), 0o600); err != nil {
		t.Fatal(err)
	}
	ui(p.then(func() { p.session.Files.Open(path) }))
	p.expect("a hint", p.showsHint)
	p.press("Set the mine total")
	p.expectWindow("Size and mines")
	desktop.Keys("2", "Return")
	p.expect("the total", func() bool { return p.session.Size().Mines == 2 })
	p.expectWindow("Minesweeper")
	p.keys("Up", "2")
	p.expectState(1, "2")
}

func TestNothingMovesFromModeToMode(t *testing.T) {
	p := openWindow(t, onBoard(30, 16, 99))
	places := func() [4]qt.QRect {
		return [4]qt.QRect{p.GlobalRect(), p.board.GlobalRect(), p.panel.GlobalRect(), p.scoreRow.hintButton.GlobalRect()}
	}
	p.sync()
	first := read(places)
	p.click(xtest.Left, 255)
	p.keys("h", "c", "o")
	p.click(xtest.Left, read(func() int { return p.session.Game().Layout().Mines()[0] }))
	for _, key := range []string{"c", "v", "t", "Escape", "ctrl+p", "Escape", "ctrl+e", "Escape", "ctrl+l", "F2", "2", "3"} {
		p.keys(key)
		p.expect("no work under way", func() bool { return !p.session.Frame().Status.Busy })
		if key != "2" {
			p.expect("all in its place after "+key, func() bool { return places() == first })
		}
	}
}

func TestWithoutThePanelTheStripHasItsHeadline(t *testing.T) {
	p := openWindow(t, onBoard(16, 16, 50))
	p.sync()
	cell, width := p.rectOf(0), read(p.Width)
	p.keys("F9")
	p.expect("the original's window", func() bool {
		return !p.panel.IsVisible() && p.Width() < width-300 && p.board.cells[0].GlobalRect() == cell
	})
	p.click(xtest.Left, 136)
	p.keys("h")
	p.expectMessage("The ticked cell is safe")
	p.press("Details")
	p.expect("the panel", func() bool { return p.showsHint() && p.Width() == width })
}

func TestAHeldKeyNeverPlaysAgain(t *testing.T) {
	p := openWindow(t, onWall())
	p.keys("space", "Down", "Right", "Right", "Right")
	desktop.Holding("space", func() {
		p.expectMessage("You lost")
		p.expect("the time to look to pass", func() bool { return p.session.Can(frame.Proceed) })
		ui(func() { p.board.keyPressEvent(qt.QKeyEvent{Key: qt.KeySpace, IsAutoRepeat: true}) })
	})
	p.sync()
	p.expectScore(15)
	p.keys("space")
	p.expectScore(0)
}

func TestRestartsAndDialogsLeakNothing(t *testing.T) {
	p := openWindow(t, launch.Options{})
	counts := func() [2]int { return [2]int{app.WidgetCount(), qt.HandleCount()} }
	round := func(restarts int) {
		for i := range restarts {
			ui(p.then(func() { p.session.Do(mode.Play{Dealing: game.Dealing{Size: game.Presets()[i/100%5].Size}, Keep: true}) }))
			ui(p.then(func() { p.session.Controls.OpenAtCursor(); p.session.Do(frame.GiveHint); p.session.Do(frame.Restart) }))
		}
		ui(p.then(func() { p.session.Do(mode.Play{Dealing: game.Dealing{Size: game.Presets()[0].Size}, Keep: true}) }))
		for title, show := range map[string]frame.Command{
			"About Minesweeper": "about", "How to play": "how_to_play", "Progress": frame.ShowProgress,
			"New game": frame.NewGame, "Preferences": "preferences", text.Get("daily.calendar"): frame.ShowCalendar,
		} {
			ui(func() { p.menus.run(show) })
			p.expectWindow(title)
			desktop.Keys("Escape")
			p.expectWindow("Minesweeper")
		}
		// The sitting's cards vary with the games, and the book's do not.
		ui(p.then(func() { p.session.Do(frame.ShowBook) }))
		p.expectMessage("0 of 120")
		p.awaitQueries()
	}
	round(3)
	before, goroutines := read(counts), runtime.NumGoroutine()
	round(500)
	hasNoMore := func() bool {
		now := read(counts)
		return now[0] <= before[0] && now[1] <= before[1] && runtime.NumGoroutine() <= goroutines
	}
	if !xtest.Until(hasNoMore) {
		t.Errorf("widgets and handles went from %v to %v, goroutines from %d to %d", before, read(counts), goroutines, runtime.NumGoroutine())
	}
}
