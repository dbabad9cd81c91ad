//go:build cgo

package panel

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// counters is a card of figures that change at every move, and so keep their labels.
type counters struct {
	*style.Box
	rows  []counterRow
	shown int
}

type counterRow struct {
	*style.Box
	name, value *style.Label
}

func newCounters() *counters {
	c := &counters{Box: style.NewCard()}
	c.SetAccessibleName(text.Get("window.counters"))
	c.Hide()
	return c
}

func (c *counters) show(figures []frame.Figure) {
	for len(c.rows) < len(figures) {
		row := counterRow{name: style.Note(" "), value: style.NewLabel(" ", style.SmallFont, style.Plain).OneLine()}
		row.value.SetAlignment(qt.AlignRight | qt.AlignVCenter)
		row.Box = style.Spread(row.name, row.value)
		row.SetToolTip(figures[len(c.rows)].Tooltip)
		c.Add(row)
		c.rows = append(c.rows, row)
	}
	for i, figure := range figures {
		c.rows[i].name.Set(figure.Name)
		c.rows[i].value.Set(figure.Value)
	}
	if len(figures) != c.shown {
		c.shown = len(figures)
		for i, row := range c.rows {
			row.SetVisible(i < c.shown)
		}
		c.SetVisible(c.shown > 0)
	}
}
