package qt

// #include "bridge.h"
import "C"

// Only tests use what is in this file.

func (w *QWidget) AccessibleName() string { return w.getString("accessibleName") }

// AsLabel is nil for any other widget.
func (w *QWidget) AsLabel() *QLabel {
	if !w.Inherits("QLabel") {
		return nil
	}
	return &QLabel{*w}
}

// AsButton is nil for any other widget.
func (w *QWidget) AsButton() *QAbstractButton {
	if !w.Inherits("QAbstractButton") {
		return nil
	}
	return &QAbstractButton{*w}
}

type QLineEdit struct{ QWidget }

func NewQLineEdit(parent Widget) *QLineEdit { return &QLineEdit{newWidget("QLineEdit", parent)} }

func (e *QLineEdit) Text() string { return e.getString("text") }

const MouseButtonPress, MouseButtonRelease EventType = C.QEvent_MouseButtonPress, C.QEvent_MouseButtonRelease

// SendTouch hands the widget a touch screen's event, which a virtual desktop cannot make. It may be a mouse event, as Windows makes of a touch.
func (w *QWidget) SendTouch(kind EventType, fingers ...QPointF) {
	C.qt_send_touch(w.pointer, C.int(kind), toPoints(fingers), C.int(len(fingers)))
}

func (p *QPixmap) Pixel(x, y int) QColor {
	return QColor(C.qt_pixmap_pixel(p.pointer, C.int(x), C.int(y)))
}

// Save writes a picture file, and reports whether it could.
func (p *QPixmap) Save(path string) bool { return bool(C.qt_pixmap_save(p.pointer, toText(path))) }

// HandleCount is how many callbacks C++ holds, for finding leaks.
func HandleCount() int { return int(liveHandles.Load()) }

func (w *QWidget) IsActiveWindow() bool { return w.getBool("isActiveWindow") }

func (w *QWidget) MinimumSizeHint() QRect { return fromRect(C.qt_widget_minimum_size_hint(w.pointer)) }

// Texts is all the words in the widget and its children, a line each, for finding those that are not translated.
func (w *QWidget) Texts() string { return fromText(C.qt_widget_texts(w.pointer)) }

// GlobalRect is where the widget is on the desktop.
func (w *QWidget) GlobalRect() QRect { return fromRect(C.qt_widget_global_rect(w.pointer)) }

// ActiveModalWidget is the dialog that is open, or nil.
func (*QApplication) ActiveModalWidget() *QWidget { return widgetAt(C.qt_application_modal_widget()) }

// WidgetCount is how many widgets exist, for finding leaks.
func (*QApplication) WidgetCount() int { return int(C.qt_application_widget_count()) }

func (t *QTreeWidget) SetCurrentRow(row int) { C.qt_tree_set_current_row(t.pointer, C.int(row)) }
