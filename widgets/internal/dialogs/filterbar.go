//go:build cgo

package dialogs

import (
	"time"

	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// filterBar chooses which games are listed.
type filterBar struct {
	boards, period, pauses *qt.QComboBox
	noFlags, wins          *qt.QCheckBox
	// board is nil for all boards, and listed is the boards after that first choice.
	board  *history.Board
	listed []history.Totals
}

// periods are how many days back a filter can reach. The first has no limit.
var periods = []struct {
	label string
	days  int
}{{"records.period.all", 0}, {"records.period.today", 1}, {"records.period.week", 7}, {"records.period.month", 30}, {"records.period.year", 365}}

func newFilterBar(page *style.Box, board history.Board, changed func()) *filterBar {
	f := &filterBar{board: &board}
	f.boards = newList(text.Get("records.board"), nil, 0, func(i int) {
		f.board = nil
		if i > 0 {
			f.board = &f.listed[i-1].Board
		}
		changed()
	})
	var periodNames []string
	for _, period := range periods {
		periodNames = append(periodNames, text.Get(period.label))
	}
	f.period = newList(text.Get("records.date"), periodNames, 0, func(int) { changed() })
	pauseNames := []string{text.Get("records.pauses.any"), text.Get("records.pauses.never"), text.Get("records.pauses.only")}
	f.pauses = newList(text.Get("records.pauses.name"), pauseNames, 0, func(int) { changed() })
	f.wins, f.noFlags = qt.NewQCheckBox(text.Get("records.wins"), page), qt.NewQCheckBox(text.Get("records.no_flags"), page)
	f.wins.ConnectClicked(changed)
	f.noFlags.ConnectClicked(changed)

	page.Add(style.Spread(f.boards, f.period), style.Row(style.Gap, f.pauses, f.wins, f.noFlags))
	return f
}

func (f *filterBar) value() history.Filter {
	filter := history.Filter{Board: f.board, RankedWins: f.wins.IsChecked(), NoFlags: f.noFlags.IsChecked(), Pauses: history.Pauses(f.pauses.CurrentIndex())}
	if days := periods[f.period.CurrentIndex()].days; days > 0 {
		year, month, day := time.Now().Date()
		filter.From = time.Date(year, month, day+1-days, 0, 0, 0, 0, time.Local)
	}
	return filter
}

// list offers the boards that have records.
func (f *filterBar) list(all []history.Totals, chosen *history.Board) {
	f.listed, f.board = all, chosen
	f.boards.Clear()
	f.boards.AddItem(text.Get("records.all_boards"))
	for i, totals := range all {
		f.boards.AddItem(records.BoardName(totals.Board))
		if chosen != nil && totals.Board == *chosen {
			f.boards.SetCurrentIndex(i + 1)
		}
	}
}
