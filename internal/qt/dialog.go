package qt

// #include "bridge.h"
import "C"

// QDialog frees itself when it is finished.
type QDialog struct {
	QWidget
	isFinished *bool
}

func newDialog(class, title string, parent Widget) QDialog {
	d := QDialog{newWidget(class, parent), new(bool)}
	d.SetWindowTitle(title)
	d.connect(C.QT_FINISHED, func() {
		*d.isFinished = true
		d.DeleteLater()
	})
	return d
}

func NewQDialog(title string, parent Widget) *QDialog {
	return new(newDialog("QDialog", title, parent))
}

// Open shows the dialog and returns. There is no Exec: its nested loop would re-enter Go in the middle of a move.
func (d *QDialog) Open()   { d.invoke("open") }
func (d *QDialog) Accept() { d.invoke("accept") }
func (d *QDialog) Reject() { d.invoke("reject") }

// IsFinished is the one method that may be called once the dialog has been freed. Work that ends later must ask it first.
func (d *QDialog) IsFinished() bool { return *d.isFinished }

func (d *QDialog) ConnectFinished(slot func(accepted bool)) {
	d.connectInt(C.QT_FINISHED, func(result int) { slot(result != 0) })
}

// ButtonRole decides a button's place, which differs between platforms.
type ButtonRole int

const (
	AcceptRole ButtonRole = C.QDialogButtonBox_AcceptRole
	RejectRole ButtonRole = C.QDialogButtonBox_RejectRole
	ActionRole ButtonRole = C.QDialogButtonBox_ActionRole
)

type QDialogButtonBox struct{ QWidget }

func NewQDialogButtonBox(parent Widget) *QDialogButtonBox {
	return &QDialogButtonBox{newWidget("QDialogButtonBox", parent)}
}

// AddButton adds a button that calls clicked.
func (b *QDialogButtonBox) AddButton(text string, role ButtonRole, clicked func()) *QPushButton {
	button := pushButtonAt(C.qt_button_box_add(b.pointer, toText(text), C.int(role)))
	button.ConnectClicked(clicked)
	return button
}

type QMessageBox struct{ QDialog }

// NewQMessageBox shows plain text.
func NewQMessageBox(title, text string, parent Widget) *QMessageBox {
	b := &QMessageBox{newDialog("QMessageBox", title, parent)}
	b.setInt("textFormat", C.Qt_PlainText)
	b.setString("text", text)
	return b
}

// AddButton adds a button that closes the box. Enter presses the default one, and Escape the one of RejectRole.
func (b *QMessageBox) AddButton(text string, role ButtonRole, isDefault bool) *QPushButton {
	return pushButtonAt(C.qt_message_box_add(b.pointer, toText(text), C.int(role), C.bool(isDefault)))
}
