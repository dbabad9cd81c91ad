//go:build cgo

package dialogs

import (
	"slices"
	"time"

	"minesweeper/game"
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
	// chosen is one of listed, which has a filter for each entry of boards.
	chosen history.Filter
	listed []history.Filter
	// size and kinds are what the overview showed last.
	size  game.Size
	kinds []history.Board
}

// periods are how many days back a filter can reach. The first has no limit.
var periods = []struct {
	label string
	days  int
}{{"records.period.all", 0}, {"records.period.today", 1}, {"records.period.week", 7}, {"records.period.month", 30}, {"records.period.year", 365}}

func newFilterBar(page *style.Box, board history.Board, changed func()) *filterBar {
	f := &filterBar{chosen: history.Filter{Board: &board}}
	f.boards = newList(text.Get("records.board"), nil, 0, func(i int) {
		f.chosen = f.listed[i]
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
	filter := f.chosen
	filter.RankedWins, filter.NoFlags, filter.Pauses = f.wins.IsChecked(), f.noFlags.IsChecked(), history.Pauses(f.pauses.CurrentIndex())
	if days := periods[f.period.CurrentIndex()].days; days > 0 {
		year, month, day := time.Now().Date()
		filter.From = time.Date(year, month, day+1-days, 0, 0, 0, 0, time.Local)
	}
	return filter
}

// follow chooses the boards that the overview shows, if those have changed.
func (f *filterBar) follow(size game.Size, kinds []history.Board) {
	if size == f.size && slices.Equal(kinds, f.kinds) {
		return
	}
	f.size, f.kinds, f.chosen = size, kinds, history.Filter{Among: kinds}
	if len(kinds) == 1 {
		f.chosen = history.Filter{Board: &kinds[0]}
	}
}

// list offers the boards that have records, and the overview's together.
func (f *filterBar) list(all []history.Totals, chosen *history.Board) {
	f.listed, f.chosen.Board = nil, chosen
	f.boards.Clear()
	add := func(name string, filter history.Filter, isChosen bool) {
		f.boards.AddItem(name)
		if f.listed = append(f.listed, filter); isChosen {
			f.boards.SetCurrentIndex(len(f.listed) - 1)
		}
	}
	add(text.Get("records.all_boards"), history.Filter{}, true)
	if f.kinds != nil && len(f.kinds) != 1 {
		add(text.Get("career.as_in_overview", "Board", text.NamedSize(f.size)), history.Filter{Among: f.kinds}, f.chosen.Among != nil)
	}
	for _, totals := range all {
		add(records.BoardName(totals.Board), history.Filter{Board: &totals.Board}, chosen != nil && totals.Board == *chosen)
	}
}
