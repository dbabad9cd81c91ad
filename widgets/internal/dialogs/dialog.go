//go:build cgo

package dialogs

import (
	"image"
	"regexp"

	"minesweeper/internal/play"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// Host is what a dialog needs of the main window.
type Host struct {
	Window  qt.Widget
	App     *qt.QApplication
	Session *play.Session
	// Do does something to the session, and draws what came of it.
	Do func(func())

	// progressTab is the page that Progress was left on, and reviewedBoard its board, so that a review leads back to them.
	progressTab   int
	reviewedBoard *history.Board
}

func (h *Host) then(action func()) func() { return func() { h.Do(action) } }

// leave closes a dialog, and asks something of the session.
func (h *Host) leave(d dialog, request frame.Request) {
	d.Reject()
	h.Do(func() { h.Session.Do(request) })
}

// Open opens the dialog that the session has asked for.
func Open(h *Host, name frame.Command, f frame.Frame) {
	switch name {
	case frame.NewGame:
		askForNewGame(h)
	case frame.ShowCalendar:
		showCalendar(h)
	case frame.ShowProgress:
		showProgress(h)
	case frame.FrameBoard:
		h.Session.Files.Screenshot(func(pixels *image.RGBA) { askForFrame(h, pixels) })
	case frame.EditShape:
		if editor, isStudy := f.Strip.(*frame.Editor); isStudy {
			askForShape(h, editor)
		}
	}
}

// dialog is a column of contents above a row of buttons.
type dialog struct {
	*qt.QDialog
	layout  *qt.QBoxLayout
	buttons *qt.QDialogButtonBox
}

// lineWidth is about that of a line of a book.
const lineWidth = 440

func newDialog(title string, parent qt.Widget) dialog {
	d := dialog{QDialog: qt.NewQDialog(title, parent)}
	style.BodyFont.Give(&d.QWidget)
	d.layout, d.buttons = qt.NewQVBoxLayout(d), qt.NewQDialogButtonBox(d)
	margin := style.Px(style.Margin)
	d.layout.SetContentsMargins(margin, margin, margin, margin)
	d.layout.SetSpacing(style.Px(style.Pad))
	return d
}

func (d dialog) add(parts ...qt.Widget) {
	for _, part := range parts {
		d.layout.AddWidget(part, 0)
	}
}

// addText adds a paragraph.
func (d dialog) addText(label *style.Label) *style.Label {
	label.SetMinimumWidth(style.Px(lineWidth))
	d.add(label)
	return label
}

// addOKAndCancel returns the button that accepts.
func (d dialog) addOKAndCancel(label string) *qt.QPushButton {
	ok := d.buttons.AddButton(label, qt.AcceptRole, d.Accept)
	ok.SetDefault(true)
	d.buttons.AddButton(text.Get("dialog.cancel"), qt.RejectRole, d.Reject)
	return ok
}

func (d dialog) open(accepted func()) {
	d.layout.AddWidget(d.buttons, 0)
	d.ConnectFinished(func(wasAccepted bool) {
		if wasAccepted {
			accepted()
		}
	})
	d.Open()
}

// openToRead opens a dialog that has nothing to decide.
func (d dialog) openToRead() {
	d.buttons.AddButton(text.Get("dialog.close"), qt.RejectRole, d.Reject).SetDefault(true)
	d.open(func() {})
}

// fitScreen gives a dialog a size, or as much of it as the screen has.
func (d dialog) fitScreen(width, height int) {
	screen := d.AvailableRect()
	d.Resize(min(style.Px(width), screen.Width-2*style.Margin), min(style.Px(height), screen.Height-4*style.Margin))
}

// Confirm asks before something that cannot be taken back. Enter and Escape both decline.
func Confirm(parent qt.Widget, title, question, yes string, confirmed func()) {
	box := qt.NewQMessageBox(title, question, parent)
	style.BodyFont.Give(&box.QWidget)
	box.AddButton(yes, qt.AcceptRole, false).ConnectClicked(confirmed)
	box.AddButton(text.Get("dialog.cancel"), qt.RejectRole, true)
	box.Open()
}

// mnemonic is the sign before a label's underlined letter, or in Chinese that letter in brackets after the label.
var mnemonic = regexp.MustCompile(`\(&.\)|&`)

func withoutMnemonic(label string) string { return mnemonic.ReplaceAllString(label, "") }

// newList returns a drop-down list.
func newList(name string, labels []string, current int, chosen func(index int)) *qt.QComboBox {
	list := qt.NewQComboBox(nil)
	list.SetAccessibleName(withoutMnemonic(name))
	for _, label := range labels {
		list.AddItem(label)
	}
	list.SetCurrentIndex(current)
	list.ConnectActivated(chosen)
	return list
}

// labelled puts a name before a field.
func labelled(name string, field qt.Widget) *style.Box {
	label := qt.NewQLabel(name, nil)
	label.SetBuddy(field)
	row := style.Row(style.Gap, label)
	row.AddWide(field)
	return row
}
