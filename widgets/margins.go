//go:build cgo

package widgets

import (
	"slices"

	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// margins are the counts of a puzzle's rows, left of the grid, and of its columns, above it.
type margins struct {
	counts []frame.Count
	// shown has the count that each label last showed. Labels are kept for the next board.
	labels []*qt.QLabel
	shown  []frame.Count
}

// take keeps the counts of lines, and reports whether they need other room than the last.
func (m *margins) take(counts []frame.Count) bool {
	rows, columns := m.room()
	m.counts = slices.DeleteFunc(slices.Clone(counts), func(c frame.Count) bool { return c.Kind() == rules.Colour })
	newRows, newColumns := m.room()
	return rows != newRows || columns != newColumns
}

// room is the rows and the columns of cells that they take: 0 or 1 of each.
func (m *margins) room() (rows, columns int) {
	for _, count := range m.counts {
		if count.Kind() == rules.Row {
			columns = 1
		} else {
			rows = 1
		}
	}
	return rows, columns
}

func (m *margins) show(b *BoardWidget) {
	for i := len(m.labels); i < len(m.counts); i++ {
		label := qt.NewQLabel("", b.Viewport())
		label.ConnectPaint(func(p *qt.QPainter) { style.PaintCount(p, label.Rect(), m.shown[i]) })
		b.connectPointing(&label.QWidget, func() int { return m.shown[i].ID })
		m.labels, m.shown = append(m.labels, label), append(m.shown, frame.Count{})
	}
	copy(m.shown, m.counts)
	cell := b.view.cell
	side := cell * 3 / 4
	for i, label := range m.labels {
		label.SetVisible(i < len(m.counts))
		if i >= len(m.counts) {
			continue
		}
		count := m.counts[i]
		label.SetAccessibleName(count.Spoken)
		label.SetFixedSize(side, side)
		if count.Kind() == rules.Row {
			label.Move(b.place.X-side-cell/16, b.place.Y+(count.Index()-b.top)*cell+(cell-side)/2)
		} else {
			label.Move(b.place.X+(count.Index()-b.left)*cell+(cell-side)/2, b.place.Y-side-cell/16)
		}
		label.UpdateAll()
	}
}

// connectPointing outlines a clue's cells while the mouse is over its figure. Qt sends the same events for a tap.
func (b *BoardWidget) connectPointing(figure *qt.QWidget, id func() int) {
	figure.ConnectEvent(qt.EnterEvent, func() {
		b.session.Controls.PointAtClue(id())
		b.redrawSoon()
	})
	figure.ConnectEvent(qt.LeaveEvent, b.pointAway)
}

func (b *BoardWidget) pointAway() {
	b.session.Controls.PointAway()
	b.redrawSoon()
}

// redrawSoon is for an event that may come in the midst of a redraw, as when a widget hides under the mouse.
func (b *BoardWidget) redrawSoon() { qt.Post(func() { b.do(func() {}) }) }
