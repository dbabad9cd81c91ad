//go:build cgo

package dialogs

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"minesweeper/internal/play"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// progressDialog answers "am I getting better?". Each page reads the records when it is shown.
type progressDialog struct {
	dialog
	host *Host

	tabs  *qt.QTabBar
	pages []progressPage
	games *gamesPage
	// first is the board that the pages start on.
	first history.Board
	// status tells of a failure, a file that was written, or the reviewing of stored games.
	status    *style.Label
	reviewing *qt.QProgressBar
	// asked counts the queries, so that an answer to an earlier one is dropped.
	asked    int
	loadedAt time.Time
}

type progressPage interface {
	qt.Widget
	load()
}

const gamesTab = 1

func showProgress(h *Host) {
	h.Session.LookAway()
	d := &progressDialog{dialog: newDialog(text.Get("progress.title"), h.Window), host: h}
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
	d.first = *cmp.Or(h.reviewedBoard, new(h.Session.RankedBoard()))
	d.games, h.reviewedBoard = newGamesPage(d), nil
	d.pages = []progressPage{newOverviewPage(d), d.games, newPatternsPage(d)}
	for _, page := range d.pages {
		stack.AddWidget(page)
	}
	stack.SetCurrentIndex(h.progressTab)

	d.status, d.reviewing = style.Note(""), qt.NewQProgressBar(d)
	d.reviewing.SetAccessibleName(text.Get("window.working"))
	d.add(d.status, d.reviewing)
	d.reviewing.SetFixedHeight(style.Px(style.Gap))
	d.reviewing.Hide()
	d.ConnectFinished(func(bool) { h.Session.Backlog.Changed = nil })
	d.load()
	h.Session.Backlog.Changed = d.showBacklog
	h.Session.Backlog.Start()
	d.fitScreen(920, 760)
	d.openToRead()
	d.tabs.SetFocus()
}

func (d *progressDialog) load() {
	d.loadedAt = time.Now()
	d.pages[d.tabs.CurrentIndex()].load()
}

// showBacklog renews the page now and then, but not the list of games, in which the player may have chosen one.
func (d *progressDialog) showBacklog(b records.Backlog) {
	const fewestShown, pause = 200, 3 * time.Second
	if b.Total >= fewestShown {
		d.reviewing.SetVisible(!b.IsFinished)
		d.reviewing.SetMaximum(b.Total)
		d.reviewing.SetValue(b.Done)
		d.status.Set(text.Get("progress.reviewing", "Done", b.Done, "Total", b.Total))
		if b.IsFinished {
			d.status.Set("")
		}
	}
	if b.Done > 0 && d.tabs.CurrentIndex() != gamesTab && (b.IsFinished || time.Since(d.loadedAt) > pause) {
		d.load()
	}
}

// fetch hands over what a query finds, if that is still wanted, or shows its error.
func fetch[T any](d *progressDialog, query func(context.Context, *records.Records) (T, error), show func(T)) {
	d.asked++
	asked := d.asked
	play.Query(d.host.Session, query, func(value T, err error) {
		switch {
		case d.IsFinished() || asked != d.asked:
		case err != nil:
			d.status.Set(text.Get("records.failed", "Cause", err))
		default:
			show(value)
			style.OrderTabs(d.tabs, d.pages[d.tabs.CurrentIndex()], d.buttons)
		}
	})
}

// leaveFor returns a slot that closes the dialog, and does something in the window.
func (d *progressDialog) leaveFor(action func()) func() {
	return func() {
		d.Reject()
		d.host.Do(action)
	}
}

func (d *progressDialog) review(result history.Result) func() {
	return d.leaveFor(func() {
		d.host.reviewedBoard = &result.Board
		d.host.Session.Do(mode.ReviewStored{Result: result})
	})
}

// askToDelete takes the IDs of its messages. It reports a failure in the window, as the dialog may have closed by then.
func (d *progressDialog) askToDelete(title, question, yes string, remove func(*records.Records) error) {
	Confirm(d, text.Get(title), text.Get(question), text.Get(yes), func() {
		play.Amend(d.host.Session, func(_ context.Context, r *records.Records) error { return remove(r) }, func(err error) {
			if err != nil {
				d.host.Session.Tell(text.Get("records.not_deleted", "Cause", err))
			}
			if !d.IsFinished() {
				d.load()
			}
		})
	})
}

// replaceable is a place for a part that is made anew whenever what it shows has changed. Otherwise it keeps its focus.
type replaceable struct {
	*style.Box
	part  *qt.QWidget
	shows string
}

func newReplaceable() *replaceable { return &replaceable{Box: style.Column(0)} }

func (r *replaceable) set(shows any, build func() qt.Widget) {
	key := fmt.Sprint(shows)
	if r.part != nil && key == r.shows {
		return
	}
	if r.part != nil {
		style.Discard(r.part)
	}
	r.part, r.shows = qt.AsWidget(build()), key
	r.AddWide(r.part)
	r.part.Show()
}
