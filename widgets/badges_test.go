//go:build cgo

package widgets

import (
	"image"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
)

// crowded is settled by counting many small groups that lie side by side.
const crowded = `12x12x38
122100000122
2FF2110001FF
3F42F1011233
2F432102F21F
13FF2234F211
14F53FFF3111
H4FHH34F201F
HHHHH2212121
H4HH3F222F10
HHH3H5F3F210
H3HH3HH41111
1H2HHHH2001H`

func TestABadgeHidesNoSignAndNoOtherBadge(t *testing.T) {
	doc, err := formats.Read(strings.NewReader(crowded), "test")
	if err != nil {
		t.Fatal(err)
	}
	g := &guide{player: openWindow(t, launch.Options{File: doc})}
	g.expect("a hint", func() bool { return g.session.Can(frame.Next) })
	rect := func(r qt.QRect) image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.Width, r.Y+r.Height) }
	most := 0
	check := func() {
		labels := g.board.badges.labels
		most = max(most, len(labels))
		for i, label := range labels {
			for _, c := range g.board.cells {
				hasSign := c.shown.Tile != game.Covered && c.shown.Tile != 0 || c.shown.Mark != frame.NoMark || c.shown.Hinted
				if hasSign && rect(label.GlobalRect()).Overlaps(rect(c.GlobalRect())) {
					t.Errorf("a badge lies on row %d, column %d", c.row+1, c.column+1)
				}
			}
			for _, other := range labels[:i] {
				if rect(label.GlobalRect()).Overlaps(rect(other.GlobalRect())) {
					t.Error("two badges overlap")
				}
			}
		}
	}
	for _, turn := range []frame.Command{frame.Next, frame.Back} {
		for read(func() bool { return g.session.Can(turn) }) {
			g.do(turn)
			ui(check)
		}
		g.resize("700x420")
		g.expect("a smaller window", func() bool { return g.Width() <= 700 })
	}
	if most < 4 {
		t.Errorf("no page had more than %d badges", most)
	}
}
