//go:build cgo

package dialogs

import (
	"cmp"
	"sync"
	"time"

	"minesweeper/game"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// progressDialog answers "am I getting better?". Each page reads the records when it is shown.
type progressDialog struct {
	*pageHost
	tabs     *qt.QTabBar
	pages    []progressPage
	overview *overviewPage
	// reviewed is apart from the status, whose news it would overwrite at once.
	reviewed  *style.Label
	reviewing *qt.QProgressBar
	loadedAt  time.Time
}

type progressPage interface {
	qt.Widget
	load()
}

const gamesTab = 1

func showProgress(h *Host) {
	h.Session.LookAway()
	d := &progressDialog{pageHost: &pageHost{dialog: newDialog(text.Get("progress.title"), h.Window), host: h}}
	h.Session.Backlog.Rest() // It would hold up the first page.
	startBacklog := sync.OnceFunc(h.Session.Backlog.Start)
	d.shown = func() {
		style.OrderTabs(d.tabs, d.pages[d.tabs.CurrentIndex()], d.buttons)
		startBacklog()
	}
	stack := qt.NewQStackedWidget(d)
	titles := []string{text.Get("progress.overview"), text.Get("progress.games"), text.Get("progress.patterns")}
	d.tabs = style.NewTabs(titles, func(index int) {
		if d.pages != nil {
			stack.SetCurrentIndex(index)
			h.progressTab = index
			d.load()
		}
	})
	d.tabs.SetAccessibleName(text.Get("progress.title"))
	d.tabs.SetCurrentIndex(h.progressTab)
	d.add(d.tabs)
	d.layout.AddWidget(stack, 1)
	first := *cmp.Or(h.reviewedBoard, new(h.Session.RankedBoard()))
	h.reviewedBoard = nil
	games := newGamesPage(d.pageHost, first)
	d.overview = newOverviewPage(d.pageHost, first.Size, func(size game.Size, kinds []history.Board) {
		games.filter.follow(size, kinds)
		if d.tabs.CurrentIndex() == gamesTab {
			games.load()
		}
	})
	d.pages = []progressPage{d.overview, games, newPatternsPage(d.pageHost)}
	for _, page := range d.pages {
		stack.AddWidget(page)
	}
	stack.SetCurrentIndex(h.progressTab)

	d.status, d.reviewed, d.reviewing = style.Note(""), style.Note(""), qt.NewQProgressBar(d)
	d.reviewing.SetAccessibleName(text.Get("window.working"))
	d.add(d.status, d.reviewed, d.reviewing)
	d.reviewing.SetFixedHeight(style.Px(style.Gap))
	d.reviewing.Hide()
	d.ConnectFinished(func(bool) {
		h.Session.Backlog.Changed = nil
		startBacklog()
	})
	d.load()
	h.Session.Backlog.Changed = d.showBacklog
	d.fitScreen(920, 760)
	d.openToRead()
	d.tabs.SetFocus()
}

func (d *progressDialog) load() {
	d.loadedAt = time.Now()
	if d.tabs.CurrentIndex() == gamesTab && d.overview.isLoading {
		d.overview.load() // The games follow once it has its boards.
		return
	}
	d.pages[d.tabs.CurrentIndex()].load()
}

// showBacklog renews the page now and then, but not the list of games, in which the player may have chosen one.
func (d *progressDialog) showBacklog(b records.Backlog) {
	const fewestShown, pause = 200, 3 * time.Second
	if b.Total >= fewestShown {
		d.reviewing.SetVisible(!b.IsFinished)
		d.reviewing.SetMaximum(b.Total)
		d.reviewing.SetValue(b.Done)
		d.reviewed.Set(text.Get("progress.reviewing", "Done", b.Done, "Total", b.Total))
		if b.IsFinished {
			d.reviewed.Set("")
		}
	}
	if b.Done > 0 && d.tabs.CurrentIndex() != gamesTab && (b.IsFinished || time.Since(d.loadedAt) > pause) {
		d.load()
	}
}
