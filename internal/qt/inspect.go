package qt

// #include "bridge.h"
import "C"

// Inherits takes the name of one of Qt's classes.
func (o *QObject) Inherits(class string) bool { return bool(C.qt_inherits(o.pointer, toText(class))) }

// Children returns the widgets whose parent this is, oldest first.
func (w *QWidget) Children() []*QWidget {
	var children []*QWidget
	for i := C.int(0); ; i++ {
		child := widgetAt(C.qt_child(w.pointer, i))
		if child == nil {
			return children
		}
		if child.Inherits("QWidget") {
			children = append(children, child)
		}
	}
}

// IsAncestorOf is also true of the widget itself.
func (w *QWidget) IsAncestorOf(other Widget) bool {
	return bool(C.qt_widget_is_ancestor(w.pointer, pointerOf(other)))
}

func (w *QWidget) AccessibleName() string   { return w.getString("accessibleName") }
func (w *QWidget) FocusPolicy() FocusPolicy { return FocusPolicy(w.getInt("focusPolicy")) }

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
