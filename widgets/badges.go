//go:build cgo

package widgets

import (
	"image"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// badges say how many mines each shaded group holds. They lie over the grid, as their words are wider than a cell.
// Where the words would hide something, a bare figure inside one of the group's cells takes their place.
type badges struct {
	shown []badge
	// signs are what the badges were placed to avoid.
	signs  []image.Rectangle
	labels []*qt.QLabel
}

type badge struct {
	frame.Shade
	row, column, cell int
}

func (bs *badges) show(b *BoardWidget) {
	var wanted []badge
	var around []image.Rectangle
	for _, c := range b.cells {
		if shade := &c.shown.Shade; shade.ShowsBadge && shade.Badge != "" {
			wanted = append(wanted, badge{*shade, c.row, c.column, b.view.cell})
			_, signs := wanted[len(wanted)-1].surroundings(b)
			around = append(around, signs...)
		}
	}
	if slices.Equal(wanted, bs.shown) && slices.Equal(around, bs.signs) {
		return
	}
	for _, label := range bs.labels {
		style.Discard(&label.QWidget)
	}
	bs.shown, bs.signs, bs.labels = wanted, around, nil
	var taken []image.Rectangle
	for _, badge := range wanted {
		own, signs := badge.surroundings(b)
		label := style.NewGroupBadge(b.grid, badge.Badge, badge.Letter, badge.cell)
		place := badge.freePlace(image.Rect(0, 0, b.place.Width, b.place.Height), image.Pt(label.Width(), label.Height()), own, append(signs, taken...))
		if place.Empty() {
			style.Discard(&label.QWidget)
			label = style.NewGroupFigure(b.grid, badge.Figure, badge.Letter, badge.cell)
			place = image.Rect(-label.Width(), -label.Height(), 0, 0).Add(own[0].Max)
		}
		taken = append(taken, place)
		label.Move(place.Min.X, place.Min.Y)
		label.Show()
		bs.labels = append(bs.labels, label)
	}
	b.grid.UpdateAll()
}

// surroundings returns the group's cells near the badge's, a blank one first, and all nearby that the badge must not hide.
func (b badge) surroundings(board *BoardWidget) (own, signs []image.Rectangle) {
	const reach = 6
	anchor := b.rectOf(b.row, b.column)
	for _, c := range board.cells {
		rect, look := b.rectOf(c.row, c.column), c.shown.Look
		if !rect.In(anchor.Inset(-reach * b.cell)) {
			continue
		}
		isBlank := (look.Tile == game.Covered || look.Tile == 0) && look.Mark == frame.NoMark && !look.Hinted && look.Odds == ""
		// Grey groups that say the same cannot be told apart, so a badge keeps to its own cell there.
		isOwn := rect == anchor || b.Letter != 0 && look.Shade.Letter == b.Letter && look.Shade.Badge == b.Badge && rect.In(anchor.Inset(-2*b.cell))
		switch {
		case isOwn && isBlank:
			own = slices.Insert(own, 0, rect)
			signs = append(signs, image.Rectangle{rect.Min, rect.Min.Add(image.Pt(b.cell, b.cell).Mul(9).Div(20))}) // its letter
		case isOwn:
			own, signs = append(own, rect), append(signs, rect)
		case !isBlank || look.Shade.Shaded:
			signs = append(signs, rect)
		}
	}
	return own, signs
}

// freePlace is where a badge hides no sign, and lies most on its own cells. It is empty if there is none that plainly lies on them.
func (b badge) freePlace(board image.Rectangle, size image.Point, own, signs []image.Rectangle) (best image.Rectangle) {
	most := b.cell * size.Y / 4
	for _, cell := range own {
		for _, y := range []int{cell.Max.Y - size.Y, cell.Max.Y - size.Y/2, cell.Min.Y, cell.Min.Y - size.Y/2} {
			for _, x := range []int{cell.Min.X + (b.cell-size.X)/2, cell.Min.X, cell.Max.X - size.X, cell.Min.X + b.cell/2} {
				place, onOwn := image.Rectangle{Max: size}.Add(image.Pt(x, y)), 0
				for _, rect := range own {
					onOwn += area(place.Intersect(rect))
				}
				if onOwn > most && place.In(board) && !slices.ContainsFunc(signs, place.Overlaps) {
					best, most = place, onOwn
				}
			}
		}
	}
	return best
}

func (b badge) rectOf(row, column int) image.Rectangle {
	return image.Rect(column*b.cell, row*b.cell, (column+1)*b.cell, (row+1)*b.cell)
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }
