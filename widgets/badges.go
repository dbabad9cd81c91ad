//go:build cgo

package widgets

import (
	"slices"

	"minesweeper/internal/play/stage"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// badges say how many mines each shaded group holds. They lie over the grid, as their words are wider than a cell.
type badges struct {
	shown  []badge
	labels []*qt.QLabel
}

type badge struct {
	stage.Shade
	row, column, cell int
}

func (bs *badges) show(b *BoardWidget) {
	var wanted []badge
	for _, c := range b.cells {
		if shade := &c.shown.Shade; shade.ShowsBadge && shade.Badge != "" {
			wanted = append(wanted, badge{*shade, c.row, c.column, b.view.cell})
		}
	}
	if slices.Equal(wanted, bs.shown) {
		return
	}
	for _, label := range bs.labels {
		style.Discard(&label.QWidget)
	}
	bs.shown, bs.labels = wanted, nil
	for _, badge := range wanted {
		label := style.NewGroupBadge(b.grid, badge.Badge, badge.Letter, badge.cell)
		x, y := badge.centre()
		width, height := label.Width(), label.Height()
		label.Move(max(min(x-width/2, b.place.Width-width), 0), max(min(y-height/2, b.place.Height-height), 0))
		label.Show()
		bs.labels = append(bs.labels, label)
	}
	b.grid.UpdateAll()
}

// centre is on the line between two rows, or two of the group's cells, where a badge hides the least.
func (b badge) centre() (x, y int) {
	x, y = b.column*b.cell+b.cell/2, (b.row+1)*b.cell
	switch {
	case b.Joined&stage.Bottom != 0:
	case b.Joined&stage.Top != 0:
		y -= b.cell
	case b.Joined&stage.Right != 0:
		x, y = x+b.cell/2, y-b.cell/5
	case b.Joined&stage.Left != 0:
		x, y = x-b.cell/2, y-b.cell/5
	}
	return x, y
}
