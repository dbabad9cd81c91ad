//go:build cgo

package widgets

import (
	"image"
	"math"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// badges say how many mines each shaded group holds. They lie over the grid, as their words are wider than a cell.
type badges struct {
	shown  []badge
	labels []*qt.QLabel
}

type badge struct {
	frame.Shade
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
	var taken []image.Rectangle
	for _, badge := range wanted {
		label := style.NewGroupBadge(b.grid, badge.Badge, badge.Letter, badge.cell)
		place := badge.bestPlace(b, image.Pt(label.Width(), label.Height()), taken)
		taken = append(taken, place)
		label.Move(place.Min.X, place.Min.Y)
		label.Show()
		bs.labels = append(bs.labels, label)
	}
	b.grid.UpdateAll()
}

// bestPlace is where a badge lies on its own cell, and hides the least of the board and of the other badges.
func (b badge) bestPlace(board *BoardWidget, size image.Point, taken []image.Rectangle) (best image.Rectangle) {
	const costOfABadge = 100
	own, least := b.rectOf(b.row, b.column), math.MaxInt
	for _, x := range []int{own.Min.X + (b.cell-size.X)/2, own.Min.X + b.cell/4, own.Max.X - b.cell/4 - size.X} {
		for _, y := range []int{own.Max.Y - size.Y/2, own.Min.Y - size.Y/2, own.Max.Y - size.Y, own.Min.Y} {
			corner := image.Pt(max(min(x, board.place.Width-size.X), 0), max(min(y, board.place.Height-size.Y), 0))
			place, cost := image.Rectangle{Min: corner, Max: corner.Add(size)}, 0
			for _, c := range board.cells {
				cost += b.costOfHiding(c.shown.Look) * area(place.Intersect(b.rectOf(c.row, c.column)))
			}
			for _, other := range taken {
				cost += costOfABadge * area(place.Intersect(other))
			}
			if cost < least {
				best, least = place, cost
			}
		}
	}
	return best
}

func (b badge) costOfHiding(look frame.Look) int {
	switch {
	case look.Letter != 0:
		return 30
	case look.Mark != frame.NoMark || look.Hinted:
		return 12
	case look.Shade.Shaded && look.Shade.Letter == b.Letter:
		return 0
	case look.Shade.Shaded || look.Tile != game.Covered:
		return 5
	}
	return 1
}

func (b badge) rectOf(row, column int) image.Rectangle {
	return image.Rect(column*b.cell, row*b.cell, (column+1)*b.cell, (row+1)*b.cell)
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
