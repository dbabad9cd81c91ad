//go:build cgo

package widgets

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/dev/xtest"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/records/archive"
	"minesweeper/widgets/internal/dialogs"
	"minesweeper/widgets/internal/style"
)

func (p *player) gridPixels() []byte {
	r := read(p.board.grid.GlobalRect)
	return desktop.Pixels(r.X, r.Y, r.Width, r.Height)
}

// steadyPixels waits until the window has drawn all that it had to.
func (p *player) steadyPixels() (pixels []byte) {
	xtest.Until(func() bool {
		p.sync()
		last := pixels
		pixels = p.gridPixels()
		return bytes.Equal(pixels, last)
	})
	return pixels
}

func TestScrollingLeavesWhatARepaintWould(t *testing.T) {
	p := openWindow(t, onBoard(200, 200, 3000))
	p.change(func(s *mode.Settings) { s.NoMotion = true })
	p.click(xtest.Left, 2010)
	for range 2 {
		desktop.Click(xtest.WheelDown)
	}
	ui(func() { p.board.across.SetValue(5) })
	p.expect("a scroll", func() bool { return p.board.top == 6 })
	scrolled := p.steadyPixels()
	ui(p.board.grid.UpdateAll)
	if !bytes.Equal(scrolled, p.steadyPixels()) {
		t.Error("the moved pixels are not the cells' pictures")
	}
}

func TestMotionHoldsBackOnlyPicturesAndEndsByItself(t *testing.T) {
	p := openWindow(t, onWall())
	// open returns how the far corner of the opening is drawn and named, in the very frame of the click.
	open := func() (drawn game.Tile, name string) {
		ui(func() {
			p.menus.run(frame.SameBoard)
			p.do(p.session.Controls.OpenAtCursor)
			drawn, name = p.board.cells[24].shown.Tile, p.board.cells[24].name()
		})
		return drawn, name
	}
	if drawn, name := open(); drawn != game.Covered || name != "Row 5, column 1: empty" {
		t.Errorf("it is drawn as %v and named %q", drawn, name)
	}
	p.expect("the end of the motion", func() bool { return p.board.motion.kind == frame.NoMotion && p.board.cells[24].shown.Tile == 0 })
	for _, off := range []func(*mode.Settings){
		func(s *mode.Settings) { s.NoMotion = true }, func(s *mode.Settings) { s.NoMotion, s.Theme = false, "classic" },
	} {
		p.change(off)
		if drawn, _ := open(); drawn != 0 {
			t.Errorf("there is motion with %+v", read(p.session.Settings))
		}
	}
}

func TestAFingerScrollsAndPinchesWithoutMakingAMove(t *testing.T) {
	p := openWindow(t, onBoard(200, 200, 3000))
	ui(func() {
		grid, size := p.board.grid, float64(p.board.view.cell)
		grid.SendTouch(qt.TouchBegin, qt.QPointF{X: 5, Y: 6 + 4*size})
		grid.SendTouch(qt.TouchUpdate, qt.QPointF{X: 5, Y: 5})
		grid.SendTouch(qt.TouchEnd, qt.QPointF{X: 5, Y: 5})
	})
	p.expect("a scroll of four rows, and the switch", func() bool { return p.board.top == 4 && p.button("Flag mode") != nil })
	ui(func() { p.board.pinch(1.3) })
	p.expect("larger cells", func() bool { return p.board.view.cell > scrollingCell })
	p.expectScore(0)
}

func TestATouchOpensOnlyAsATapAndFlagsItsOwnCellWhenHeld(t *testing.T) {
	p := openWindow(t, onWall())
	p.sync()
	size := float64(read(func() int { return p.board.view.cell }))
	edge, beyond, other := qt.QPointF{X: 4*size - 1, Y: 1.5 * size}, qt.QPointF{X: 4*size + 2, Y: 1.5 * size}, qt.QPointF{X: 5, Y: 5}
	touch := func(kind qt.EventType, fingers ...qt.QPointF) {
		ui(func() { p.board.grid.SendTouch(kind, fingers...) })
	}
	touch(qt.TouchBegin, edge)
	touch(qt.TouchCancel)
	touch(qt.TouchBegin, edge)
	touch(qt.TouchUpdate, edge, other)
	touch(qt.TouchEnd, edge)
	p.expectState(9, "covered")

	touch(qt.TouchBegin, edge)
	touch(qt.TouchUpdate, beyond)
	p.expectState(9, "flag")
	touch(qt.TouchEnd, beyond)
	p.expectState(10, "covered")

	touch(qt.TouchBegin, other)
	touch(qt.TouchEnd, other)
	p.expectScore(15)
}

func TestTheMouseEventsThatWindowsMakesOfATouchDoNothing(t *testing.T) {
	p := openWindow(t, onWall())
	p.sync()
	size := float64(read(func() int { return p.board.view.cell }))
	touch := func(kind qt.EventType, cell int) {
		ui(func() {
			p.board.grid.SendTouch(kind, qt.QPointF{X: (float64(cell%6) + 0.5) * size, Y: (float64(cell/6) + 0.5) * size})
		})
	}
	lift := func(cell int) {
		touch(qt.TouchEnd, cell)
		ui(func() {
			p.board.widgetOf(cell).SendTouch(qt.MouseButtonPress, qt.QPointF{X: 3, Y: 3})
			p.board.widgetOf(cell).SendTouch(qt.MouseButtonRelease, qt.QPointF{X: 3, Y: 3})
		})
	}
	touch(qt.TouchBegin, 0)
	lift(0)
	p.expectScore(15)
	ui(p.then(func() { p.session.Do(frame.Pause) }))
	touch(qt.TouchBegin, 3)
	lift(3)
	p.expectState(3, "covered")
	p.expectScore(15)
}

func TestANarrowWindowPutsThePanelBelowTheBoard(t *testing.T) {
	p := openWindow(t, onWall())
	isBeside := func() bool { return p.panel.GlobalRect().X >= p.board.GlobalRect().X+p.board.Width() }
	p.expect("the panel beside the board", isBeside)
	p.x.Resize(600, 900)
	p.expect("the panel below", func() bool { return !isBeside() && p.Width() == 600 })
}

func TestAtTheLeastSizeTheWholeBoardAndTheMainActionAreInView(t *testing.T) {
	for _, preset := range game.Presets()[:4] {
		p := openWindow(t, onBoard(preset.Size.Width, preset.Size.Height, preset.Size.Mines))
		p.keys("h")
		p.x.Resize(100, 100)
		p.expect("all of "+preset.Name+" above the button", func() bool {
			button, window := p.button("Open the safe cell"), p.GlobalRect()
			return p.Width() < 600 && len(p.board.cells) == preset.Size.Cells() && button.GlobalRect().Y+button.Height() <= window.Y+window.Height
		})
		p.close()
	}
}

func TestTheWindowCanFollowTheCellSize(t *testing.T) {
	p := openWindow(t, onBoard(16, 12, 20))
	p.change(func(s *mode.Settings) { s.FollowZoom = true })
	before := read(p.Width)
	p.keys("ctrl+=")
	p.expect("a wider window that holds the board", func() bool { return p.Width() > before && len(p.board.cells) == 16*12 })
}

func TestASuitableSizeHoldsTheBoardAfterTheWindowManagerRoundsIt(t *testing.T) {
	for _, ratio := range []float64{1, 1.25, 1.5, 1.75, 2, 2.5} {
		step := math.Round(ratio)
		granted := func(length int) int {
			return int(math.Round(math.Floor(math.Round(float64(length)*ratio)/step) * step / ratio))
		}
		for bar := 20; bar < 28; bar++ {
			p := plan{board: game.Size{Width: 16, Height: 16}, zoom: 36, ratio: ratio, leastColumn: narrowestColumn, hasPanel: true}
			width, height := p.suitableSize(4000, 4000)
			column, _ := p.place(granted(width), granted(height+bar)-bar)
			if column.Width < 16*36 || column.Height-style.Px(aroundBoard) < 16*36 {
				t.Errorf("at a ratio of %v, under a menu bar of %d, the board's column is %v", ratio, bar, column)
			}
		}
	}
}

func TestAStartOnALargePositionShowsAllOfIt(t *testing.T) {
	doc, err := formats.Read(strings.NewReader("50x16x99\n"+strings.Repeat(strings.Repeat("H", 50)+"\n", 16)), "wide")
	if err != nil {
		t.Fatal(err)
	}
	p := openWindow(t, launch.Options{File: doc})
	p.expect("every cell in view", func() bool { return len(p.board.cells) == 50*16 })
}

func TestAPictureOnTheClipboardGetsItsHint(t *testing.T) {
	p := openWindow(t, onBoard(16, 16, 40))
	p.change(func(s *mode.Settings) { s.NoMotion = true })
	p.click(xtest.Left, 136)
	want := read(func() solver.Position { return p.session.Game().Position() })
	want.Mines = solver.UnknownMines // A picture gives no total.
	ui(func() { p.menus.run("copy_picture") })
	p.keys("ctrl+v")
	p.expect("the picture beside its position", func() bool { return p.button("The picture that was read") != nil })
	p.press("The picture that was read")
	p.expect("the picture over the board", func() bool { return p.board.picture != nil && p.board.picture.IsVisible() })
	p.expect("a hint", p.showsHint)
	p.keys("ctrl+c")
	pasted, err := formats.Read(strings.NewReader(read(app.ClipboardText)), "copied")
	if err != nil || !reflect.DeepEqual(pasted.Position.Position, want) {
		t.Errorf("it was read as %q: %v", read(app.ClipboardText), err)
	}
	width := read(p.Width)
	if p.keys("F9"); read(p.Width) != width {
		t.Error("the window shrank, though a study keeps its panel")
	}
	ui(p.then(func() { p.session.Files.OpenPasted([]byte("3x2x2\nHHH\n121\n")) }))
	p.expect("the next position, with no picture over it", func() bool { return p.board.size.Width == 3 && !p.board.picture.IsVisible() })
}

func TestADroppedFolderIsImported(t *testing.T) {
	p, folder := openWindow(t, onBoard(9, 9, 0)), t.TempDir()
	const replay = "Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0 lc (8 8)\n0 lr (8 8)\n"
	for name, contents := range map[string]string{"a.rawvf": replay, "copy.rawvf": replay, "cut.rawvf": replay[:30]} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(contents), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	ui(p.then(func() { dialogs.OpenOrImport(p.dialogs, qt.Dropped{Paths: []string{folder}}) }))
	p.expectWindow("Import replays")
	summary := archive.Report{Imported: 1, Duplicates: 1, Skipped: make([]archive.Skipped, 1)}.Summary()
	p.expect("the summary, and the list of what was skipped", func() bool {
		return strings.Contains(p.message(), summary) && strings.Contains(p.Texts(), "Skipped files")
	})
}

func TestARestartDuringAMotionShowsTheNewBoardAtOnce(t *testing.T) {
	p := openWindow(t, onWall())
	p.click(xtest.Left, 0)
	p.expectState(24, "empty")
	ui(func() {
		p.board.startMotion(frame.Motion{Kind: frame.Loss, From: 5})
		p.menus.run(frame.Restart)
		if slices.ContainsFunc(p.board.cells, func(c *CellWidget) bool { return c.shown.Tile != game.Covered }) {
			t.Error("cells of the last game still show")
		}
	})
}
