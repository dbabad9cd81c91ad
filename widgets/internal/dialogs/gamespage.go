//go:build cgo

package dialogs

import (
	"context"
	"strings"

	"minesweeper/internal/formats"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// gamesPage lists the games that pass its filter.
type gamesPage struct {
	*style.Box
	dialog *pageHost

	filter *filterBar
	totals *style.Label
	table  *resultTable
	// forChosen are the buttons that act on the chosen game, and forAll those that need any game.
	forChosen, forAll []*style.Button
	older             *style.Button

	chosen *history.Result
}

func newGamesPage(d *pageHost, first history.Board) *gamesPage {
	p := &gamesPage{Box: style.Column(style.Gap), dialog: d, totals: style.Note("")}
	p.filter = newFilterBar(p.Box, first, p.load)
	p.totals.SetToolTip(records.CountingRules())
	p.Add(p.totals)
	p.table = newResultTable(d, p.load, p.choose)
	p.table.ConnectItemActivated(p.reviewChosen)
	p.AddWide(p.table)

	buttons := style.Row(style.Gap)
	add := func(label string, pressed func()) *style.Button {
		button := style.PlainButton(withoutMnemonic(text.Get(label)), pressed)
		buttons.Add(button)
		return button
	}
	p.forChosen = []*style.Button{add("records.review", p.reviewChosen), add("records.export", p.exportChosen), add("records.delete", p.askToDelete)}
	buttons.AddSpace()
	p.older = add("records.more", p.loadMore)
	p.forAll = []*style.Button{add("records.export_all", p.exportAll), add("records.clear", p.askToClear)}
	p.Add(buttons)
	p.choose(nil)
	return p
}

func (p *gamesPage) load() {
	filter, order := p.filter.value(), p.table.order
	fetch(p.dialog, func(_ context.Context, r *records.Records) (records.History, error) {
		return r.Games.History(filter, order)
	},
		func(history records.History) {
			p.filter.list(history.All, history.Board)
			p.totals.Set(summary(history))
			p.choose(nil)
			p.table.fill(history.Games, history.Board == nil)
			for _, button := range p.forAll {
				button.SetEnabled(len(history.All) > 0)
			}
			p.older.SetVisible(len(history.Games) == records.HistoryPage)
			p.dialog.host.App.Announce(p.totals.Text())
		})
}

func summary(history records.History) string {
	if len(history.All) == 0 {
		return text.Get("records.none")
	}
	for _, totals := range history.All {
		if history.Board != nil && totals.Board == *history.Board {
			return strings.TrimSpace(text.Labels(strings.Split(records.TotalsText(totals), "\n")...) + "\n" + records.AveragesText(history.Averages))
		}
	}
	return records.AveragesText(history.Averages)
}

func (p *gamesPage) loadMore() {
	filter, order, skip := p.filter.value(), p.table.order, len(p.table.results)
	fetch(p.dialog, func(_ context.Context, r *records.Records) ([]history.Result, error) {
		return r.Games.Page(filter, order, skip)
	},
		func(more []history.Result) {
			p.table.add(more)
			p.older.SetVisible(len(more) == records.HistoryPage)
		})
}

func (p *gamesPage) choose(result *history.Result) {
	p.chosen = result
	for _, button := range p.forChosen {
		button.SetEnabled(result != nil)
	}
}

func (p *gamesPage) reviewChosen() {
	if p.chosen != nil {
		p.dialog.review(*p.chosen)()
	}
}

func (p *gamesPage) exportChosen() {
	d := p.dialog
	d.host.Session.Files.Export(*p.chosen, func(name string, save func(path string)) {
		if !d.IsFinished() {
			askWhereToSave(d.host, d, name, formats.ReplayFile.Saves(), save)
		}
	})
}

func (p *gamesPage) exportAll() {
	d, filter := p.dialog, p.filter.value()
	askWhereToSave(d.host, d, "minesweeper-games.zip", []string{"zip", "csv"}, func(path string) {
		work := newWorkDialog(text.Get("records.export_title"), text.Get("window.working"), d)
		finish := work.openIfSlow()
		d.ConnectFinished(func(bool) { finish() }) // It would be freed with its parent, unawares.
		d.host.Session.Files.ExportAll(work.wanted, path, filter, work.postCount(writingGame), func(news string) {
			finish()
			d.host.Session.Tell(news)
			if !d.IsFinished() {
				d.status.Set(news)
			}
		})
	})
}

func writingGame(done, total int) string {
	return text.Get("records.export_progress", "Done", done, "Total", total)
}

func (p *gamesPage) askToDelete() {
	number := p.chosen.Number
	p.dialog.askToDelete("records.delete_title", "records.delete_question", "records.delete_yes", func(r *records.Records) error { return r.Games.Delete(number) }, p.load)
}

func (p *gamesPage) askToClear() {
	p.dialog.askToDelete("records.clear_title", "records.clear_question", "records.clear_yes", func(r *records.Records) error { return r.Games.Clear() }, p.load)
}
