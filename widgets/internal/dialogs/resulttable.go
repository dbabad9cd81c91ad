//go:build cgo

package dialogs

import (
	"slices"

	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// resultTable lists games. A click on a heading sorts them by it, and a second click the other way.
type resultTable struct {
	*qt.QTreeWidget
	columns []history.Column
	order   history.Order
	results []history.Result
	// reorder is called when the order has changed.
	reorder func()
}

// newResultTable tells choose of the current row's game, or nil.
func newResultTable(d *pageHost, reorder func(), choose func(*history.Result)) *resultTable {
	t := &resultTable{reorder: reorder}
	t.columns = slices.Concat([]history.Column{history.ByOutcome}, records.ShownColumns(), []history.Column{history.ByBoard})
	var headings []string
	for _, column := range t.columns {
		headings = append(headings, records.ColumnHeading(column))
	}
	t.QTreeWidget = qt.NewQTreeWidget(headings, nil)
	t.SetAccessibleName(withoutMnemonic(text.Get("progress.games")))
	t.ConnectHeaderClicked(t.sortBy)
	chooseCurrent := func() {
		if !d.IsFinished() {
			choose(t.current())
		}
	}
	t.ConnectCurrentItemChanged(chooseCurrent)
	t.ConnectEvent(qt.ShowEvent, chooseCurrent)
	t.ConnectKeyPress(t.keyPressEvent)
	// Qt names a row only when the keys move to it, which would leave out the first.
	t.ConnectEvent(qt.FocusInEvent, func() {
		qt.Post(func() {
			if !d.IsFinished() && t.CurrentRow() >= 0 {
				d.host.App.Announce(t.CurrentRowText())
			}
		})
	})
	return t
}

// keyPressEvent lets the digits sort by a column, as a heading takes no focus.
func (t *resultTable) keyPressEvent(event qt.QKeyEvent) bool {
	index := int(event.Key - '1')
	if index < 0 || index >= len(t.columns) {
		return false
	}
	t.sortBy(index)
	return true
}

func (t *resultTable) sortBy(index int) {
	column := t.columns[index]
	t.order = history.Order{By: column, Ascending: column != t.order.By || !t.order.Ascending}
	t.reorder()
}

func (t *resultTable) current() *history.Result {
	if row := t.CurrentRow(); row >= 0 && row < len(t.results) {
		return &t.results[row]
	}
	return nil
}

func (t *resultTable) fill(results []history.Result, namesBoards bool) {
	t.results = nil
	t.Clear()
	t.SetColumnHidden(len(t.columns)-1, !namesBoards)
	t.SetSortIndicator(slices.Index(t.columns, t.order.By), !t.order.Ascending)
	t.add(results)
}

func (t *resultTable) add(results []history.Result) {
	t.results = append(t.results, results...)
	for _, result := range results {
		var row []string
		for _, column := range t.columns {
			row = append(row, records.ColumnText(column, result))
		}
		t.AddRow(row)
	}
	t.ResizeColumnsToContents()
}
