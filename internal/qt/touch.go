package qt

// #include "bridge.h"
import "C"

// The steps of a touch, from the first finger down to the last one up.
const (
	TouchBegin  EventType = C.QEvent_TouchBegin
	TouchUpdate EventType = C.QEvent_TouchUpdate
	TouchEnd    EventType = C.QEvent_TouchEnd
	TouchCancel EventType = C.QEvent_TouchCancel
)

// QTouchEvent has the place of the first finger, from the widget's corner. A TouchCancel has only its type.
type QTouchEvent struct {
	Type    EventType
	Fingers int
	X, Y    float64
}

// ConnectTouch gets the touch screen's events on a widget and its children, so that Qt makes no mouse events of them.
// Those of a touchpad are left to Qt.
func (w *QWidget) ConnectTouch(slot func(QTouchEvent)) {
	C.qt_widget_set_attribute(w.pointer, C.Qt_WA_AcceptTouchEvents, true)
	for _, kind := range []EventType{TouchBegin, TouchUpdate, TouchEnd, TouchCancel} {
		w.filter(kind, func(e *C.qt_event) bool {
			isWanted := bool(e.is_touch) || kind == TouchCancel
			if isWanted {
				slot(QTouchEvent{kind, int(e.value), float64(e.x), float64(e.y)})
			}
			return isWanted
		})
	}
}
