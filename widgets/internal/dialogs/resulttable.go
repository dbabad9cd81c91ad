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
	page    *gamesPage
	columns []history.Column
	order   history.Order
	results []history.Result
}

func newResultTable(page *gamesPage) *resultTable {
	t, d := &resultTable{page: page}, page.dialog
	t.columns = slices.Concat([]history.Column{history.ByOutcome}, records.ShownColumns(), []history.Column{history.ByBoard})
	var headings []string
	for _, column := range t.columns {
		headings = append(headings, records.ColumnHeading(column))
	}
	t.QTreeWidget = qt.NewQTreeWidget(headings, page)
	t.SetAccessibleName(withoutMnemonic(text.Get("progress.games")))
	t.ConnectHeaderClicked(t.sortBy)
	t.ConnectCurrentItemChanged(t.chooseCurrent)
	t.ConnectEvent(qt.ShowEvent, t.chooseCurrent)
	t.ConnectItemActivated(page.reviewChosen)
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
	t.page.load()
}

func (t *resultTable) chooseCurrent() {
	if t.page.dialog.IsFinished() {
		return
	}
	t.page.choose(nil)
	if row := t.CurrentRow(); row >= 0 && row < len(t.results) {
		t.page.choose(&t.results[row])
	}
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
