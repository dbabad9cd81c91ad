//go:build cgo

package dialogs

import (
	"context"
	"strings"

	"minesweeper/internal/formats"
	"minesweeper/internal/play"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// statisticsDialog shows the records that pass its filter.
type statisticsDialog struct {
	dialog
	host *Host

	filter        *filterBar
	totals        *style.Label
	best, history *resultTable

	// forChosen are the buttons that act on the chosen game.
	forChosen    []*qt.QPushButton
	older, clear *qt.QPushButton

	chosen *records.Result
	// asked counts the queries, so that an answer to an earlier one, or one after the dialog has closed, is dropped.
	asked int
}

func showProgress(h *Host) {
	h.Session.LookAway()
	d := &statisticsDialog{dialog: newDialog(text.Get("records.title"), h.Window), host: h}
	d.filter = newFilterBar(d.dialog, h.Session.RankedBoard(), d.load)
	d.totals = d.addText(style.Body("\n\n"))

	tabs := qt.NewQTabWidget(d)
	d.best = newResultTable(d, text.Get("records.best"), records.Order{By: records.ByTime, Ascending: true}, true)
	d.history = newResultTable(d, text.Get("records.history"), records.Order{}, false)

	tabs.AddTab(d.best, text.Get("records.best"))

	tabs.AddTab(d.history, text.Get("records.history"))
	d.layout.AddWidget(tabs, 1)
	d.totals.SetToolTip(records.CountingRules())

	d.clear = d.buttons.AddButton(text.Get("records.clear"), qt.ResetRole, d.askToClear)
	d.buttons.AddButton(text.Get("question.clear_progress.yes"), qt.ResetRole, func() {
		Confirm(d, text.Get("question.clear_progress.title"), text.Get("question.clear_progress.question"), text.Get("question.clear_progress.yes"), func() {
			play.Amend(h.Session, func(_ context.Context, r *records.Records) error { return r.Learning.Clear() }, d.afterDeleting)
		})
	})
	d.older = d.buttons.AddButton(text.Get("records.more"), qt.ActionRole, d.loadMore)
	d.forChosen = []*qt.QPushButton{
		d.buttons.AddButton(text.Get("records.review"), qt.ActionRole, d.reviewChosen),
		d.buttons.AddButton(text.Get("records.export"), qt.ActionRole, d.exportChosen),
		d.buttons.AddButton(text.Get("records.delete"), qt.ActionRole, d.askToDelete),
	}
	d.ConnectFinished(func(bool) { d.asked = -1 })
	d.choose(nil)
	d.load()
	d.fitScreen(860, 640)
	d.openToRead()
	d.filter.boards.SetFocus()
}

func (d *statisticsDialog) isOpen() bool { return d.asked >= 0 }

// fetch hands over what a query finds, if that is still wanted, or shows its error.
func fetch[T any](d *statisticsDialog, query func(*records.Games) (T, error), show func(T)) {
	d.asked++
	asked := d.asked
	play.Query(d.host.Session, func(_ context.Context, r *records.Records) (T, error) { return query(r.Games) }, func(value T, err error) {
		switch {
		case asked != d.asked:
		case err != nil:
			d.totals.Set(text.Get("records.failed", "Cause", err))
		default:
			show(value)
		}
	})
}

func (d *statisticsDialog) load() {
	filter, bestOrder, order, isFirst := d.filter.value(), d.best.order, d.history.order, d.filter.listed == nil
	fetch(d, func(games *records.Games) (records.Statistics, error) {
		return games.Statistics(filter, bestOrder, order)
	}, func(stats records.Statistics) {
		d.filter.list(stats.All, stats.Board)
		d.totals.Set(summary(stats))
		d.choose(nil)
		d.best.fill(stats.Best, stats.Board == nil)
		d.history.fill(stats.History, stats.Board == nil)

		d.clear.SetEnabled(len(stats.All) > 0)
		d.older.SetEnabled(len(stats.History) == records.HistoryPage)
		if !isFirst { // A screen reader reads the first totals with the dialog.
			d.host.App.Announce(d.totals.Text())
		}
	})
}

func summary(stats records.Statistics) string {
	if len(stats.All) == 0 {
		return text.Get("records.none")
	}
	for _, totals := range stats.All {
		if stats.Board != nil && totals.Board == *stats.Board {
			return strings.TrimSpace(records.TotalsText(totals) + "\n" + records.AveragesText(stats.Averages))
		}
	}
	return text.Get("records.choose_a_board")
}

func (d *statisticsDialog) loadMore() {
	filter, order, skip := d.filter.value(), d.history.order, len(d.history.results)
	fetch(d, func(games *records.Games) ([]records.Result, error) {
		return games.Page(filter, order, skip)
	}, func(more []records.Result) {
		d.history.add(more)
		d.older.SetEnabled(len(more) == records.HistoryPage)
	})
}

func (d *statisticsDialog) choose(result *records.Result) {
	d.chosen = result
	for _, button := range d.forChosen {
		button.SetEnabled(result != nil)
	}
}

func (d *statisticsDialog) reviewChosen() {
	if chosen := d.chosen; chosen != nil {
		d.Reject()
		d.host.Do(func() { d.host.Session.Review(*chosen) })
	}
}

func (d *statisticsDialog) exportChosen() {
	d.host.Session.Files.Export(*d.chosen, func(name string, save func(path string)) {
		if d.isOpen() {
			askWhereToSave(d.host, d, name, formats.ReplayFile.Saves(), save)
		}
	})
}

func (d *statisticsDialog) askToDelete() {
	number := d.chosen.Number
	Confirm(d, text.Get("records.delete_title"), text.Get("records.delete_question"), text.Get("records.delete_yes"), func() {
		play.Amend(d.host.Session, func(_ context.Context, r *records.Records) error { return r.Games.Delete(number) }, d.afterDeleting)
	})
}

func (d *statisticsDialog) askToClear() {
	Confirm(d, text.Get("records.clear_title"), text.Get("records.clear_question"), text.Get("records.clear_yes"), func() {
		play.Amend(d.host.Session, func(_ context.Context, r *records.Records) error { return r.Games.Clear() }, d.afterDeleting)
	})
}

// afterDeleting reports a failure in the window, as the dialog may have closed by now.
func (d *statisticsDialog) afterDeleting(err error) {
	if err != nil {
		d.host.Session.Tell(text.Get("records.not_deleted", "Cause", err))
	}
	if d.isOpen() {
		d.load()
	}
}
