//go:build cgo

package dialogs

import (
	"context"
	"time"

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

// openIfSlow opens the dialog unless the work is soon done. Call what it returns when it is.
func (d *workDialog) openIfSlow() (finish func()) {
	const patience = 300 * time.Millisecond
	time.AfterFunc(patience, func() {
		qt.Post(func() {
			if !d.IsFinished() {
				d.open(func() {})
			}
		})
	})
	return func() {
		if !d.IsFinished() {
			d.Reject()
		}
	}
}

// postProgress returns a function for the work's goroutine, which troubles the window only a few times a second.
func (d *workDialog) postProgress(status func(done, total int) string) func(done, total int) {
	var last time.Time
	return func(done, total int) {
		if time.Since(last) < 100*time.Millisecond {
			return
		}
		last = time.Now()
		qt.Post(func() {
			if !d.IsFinished() {
				d.progress.SetMaximum(total)
				d.progress.SetValue(done)
				d.status.Set(status(done, total))
			}
		})
	}
}
