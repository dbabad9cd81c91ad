//go:build cgo

package dialogs

import (
	"context"
	"math"
	"time"

	"minesweeper/internal/play/background"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// workDialog shows how far long work has come. Closing it ends wanted.
type workDialog struct {
	dialog
	status   *style.Label
	progress *qt.QProgressBar
	button   *qt.QPushButton
	wanted   context.Context
}

func newWorkDialog(title, status string, parent qt.Widget) *workDialog {
	wanted, cancel := context.WithCancel(context.Background())
	d := &workDialog{dialog: newDialog(title, parent), wanted: wanted}
	d.status = d.addText(style.Body(status))
	d.progress = qt.NewQProgressBar(d)
	d.progress.SetAccessibleName(text.Get("window.working"))
	d.progress.SetMaximum(0)
	d.layout.AddWidget(d.progress, 0)
	d.button = d.buttons.AddButton(text.Get("dialog.cancel"), qt.RejectRole, d.Reject)
	d.ConnectFinished(func(bool) { cancel() })
	return d
}

// ShowUpgrade stands in for the main window while the records are upgraded. Call what it returns when they are.
func ShowUpgrade(closed func()) (finish func()) {
	d := newWorkDialog(text.Get("store.upgrading_title"), text.Get("store.upgrading"), nil)
	d.ConnectFinished(func(bool) { closed() })
	d.open(func() {})
	return d.finish
}

// openIfSlow opens the dialog unless the work is soon done. Call what it returns when it is.
func (d *workDialog) openIfSlow() (finish func()) {
	time.AfterFunc(background.ProgressDelay, func() {
		qt.Post(func() {
			if !d.IsFinished() {
				d.open(func() {})
			}
		})
	})
	return d.finish
}

func (d *workDialog) finish() {
	if !d.IsFinished() {
		d.Reject()
	}
}

// postShare returns a function for the work's goroutine, which troubles the window only a few times a second.
// It takes the share that is done of so many items.
func (d *workDialog) postShare(status func(current, total int) string) func(share float64, total int) {
	const steps = 1000
	var last time.Time
	return func(share float64, total int) {
		if total == 0 || time.Since(last) < background.ProgressPace {
			return
		}
		last = time.Now()
		qt.Post(func() {
			if !d.IsFinished() {
				d.progress.SetMaximum(steps * int(math.Ceil(share))) // Until something is done, it shows only that it is busy.
				d.progress.SetValue(int(share * steps))
				d.status.Set(status(min(int(share*float64(total))+1, total), total))
			}
		})
	}
}

// postCount is postShare for work that counts whole items.
func (d *workDialog) postCount(status func(current, total int) string) func(done, total int) {
	post := d.postShare(status)
	return func(done, total int) { post(float64(done)/float64(max(total, 1)), total) }
}
