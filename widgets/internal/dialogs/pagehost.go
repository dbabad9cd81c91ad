//go:build cgo

package dialogs

import (
	"context"
	"reflect"

	"minesweeper/internal/play"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// pageHost is what the pages of Progress need of their dialog. It knows none of them.
type pageHost struct {
	dialog
	host *Host
	// status tells of a failure, or of a file that was written.
	status *style.Label
	// asked counts the queries, so that an answer to an earlier one is dropped. shown is called after each other answer.
	asked int
	shown func()
}

// fetch hands over what a query finds, if that is still wanted, or shows its error.
func fetch[T any](d *pageHost, query func(context.Context, *records.Records) (T, error), show func(T)) {
	d.asked++
	asked := d.asked
	play.Query(d.host.Session, query, func(value T, err error) {
		switch {
		case d.IsFinished() || asked != d.asked:
		case err != nil:
			d.status.Set(text.Get("records.failed", "Cause", err))
		default:
			show(value)
			d.shown()
		}
	})
}

func (d *pageHost) leaveFor(request frame.Request) func() {
	return func() { d.host.leave(d.dialog, request) }
}

func (d *pageHost) review(result history.Result) func() {
	return func() {
		d.host.reviewedBoard = &result.Board
		d.host.leave(d.dialog, mode.ReviewStored{Result: result})
	}
}

// askToDelete takes the IDs of its messages. It reports a failure in the window, as the dialog may have closed by then.
func (d *pageHost) askToDelete(title, question, yes string, remove func(*records.Records) error, reload func()) {
	Confirm(d, text.Get(title), text.Get(question), text.Get(yes), func() {
		play.Amend(d.host.Session, func(_ context.Context, r *records.Records) error { return remove(r) }, func(err error) {
			if err != nil {
				d.host.Session.Tell(text.Get("records.not_deleted", "Cause", err))
			}
			if !d.IsFinished() {
				reload()
			}
		})
	})
}

// replaceable is a place for a part that is made anew whenever what it shows has changed. Otherwise it keeps its focus.
type replaceable struct {
	*style.Box
	part  *qt.QWidget
	shows any
}

func newReplaceable() *replaceable { return &replaceable{Box: style.Column(0)} }

func (r *replaceable) set(shows any, build func() qt.Widget) {
	if r.part != nil && reflect.DeepEqual(shows, r.shows) {
		return
	}
	if r.part != nil {
		style.Discard(r.part)
	}
	r.part, r.shows = qt.AsWidget(build()), shows
	r.AddWide(r.part)
	r.part.Show()
}
