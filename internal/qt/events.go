package qt

// #include "bridge.h"
import "C"

import "time"

// EventType is a QEvent::Type.
type EventType int

// The events that need no more description than their type.
const (
	FocusInEvent       EventType = C.QEvent_FocusIn
	ResizeEvent        EventType = C.QEvent_Resize
	MoveEvent          EventType = C.QEvent_Move
	ShowEvent          EventType = C.QEvent_Show
	WindowActivate     EventType = C.QEvent_WindowActivate
	WindowDeactivate   EventType = C.QEvent_WindowDeactivate
	WindowBlocked      EventType = C.QEvent_WindowBlocked
	WindowStateChange  EventType = C.QEvent_WindowStateChange
	ScreenChangedEvent EventType = C.QEvent_ScreenChangeInternal
	EnterEvent         EventType = C.QEvent_Enter
	LeaveEvent         EventType = C.QEvent_Leave
	// DevicePixelRatioChange never comes before Qt 6.6.
	DevicePixelRatioChange EventType = C.QEvent_DevicePixelRatioChange
)

// MouseButton is a Qt::MouseButton, or several.
type MouseButton int

const (
	LeftButton   MouseButton = C.Qt_LeftButton
	RightButton  MouseButton = C.Qt_RightButton
	MiddleButton MouseButton = C.Qt_MiddleButton
)

// Modifiers are Qt::KeyboardModifiers. On macOS, Control is the Command key.
type Modifiers int

const (
	ShiftModifier   Modifiers = C.Qt_ShiftModifier
	ControlModifier Modifiers = C.Qt_ControlModifier
	AltModifier     Modifiers = C.Qt_AltModifier
)

// QMouseEvent has its position from the corner of the widget that the press was in.
type QMouseEvent struct {
	// Button caused the event, and Buttons are down after it.
	Button, Buttons MouseButton
	Modifiers       Modifiers
	X, Y            float64
}

func (o *QObject) filter(kind EventType, handle callback) {
	C.qt_filter_event(o.pointer, C.int(kind), newHandle(handle))
}

// ConnectEvent calls back just before the object handles an event.
func (o *QObject) ConnectEvent(kind EventType, slot func()) {
	o.filter(kind, func(*C.qt_event) bool {
		slot()
		return false
	})
}

// ConnectWheel gets the wheel's turn, 120 a notch. The slot reports whether it used it.
func (w *QWidget) ConnectWheel(slot func(angle int, modifiers Modifiers) bool) {
	w.filter(C.QEvent_Wheel, func(e *C.qt_event) bool { return slot(int(e.value), Modifiers(e.modifiers)) })
}

// ConnectPinch gets each step of a pinch on a touch screen or a touchpad. A scale above 1 zooms in.
func (w *QWidget) ConnectPinch(slot func(scale float64)) {
	pinched := func(e *C.qt_event) bool {
		isPinch := e.scale > 0
		if isPinch && e.scale != 1 {
			slot(float64(e.scale))
		}
		return isPinch
	}
	C.qt_widget_grab_pinch(w.pointer)
	w.filter(C.QEvent_Gesture, pinched)
	w.filter(C.QEvent_NativeGesture, pinched)
}

// unexposedDelay outlasts the moments for which a resize or a busy compositor leaves a window unexposed.
const unexposedDelay = 500 * time.Millisecond

// ConnectUnexposed calls back when the desktop has stopped showing any part of a window,
// which is all that Wayland says of minimising. Call it before the window is shown.
func (w *QWidget) ConnectUnexposed(slot func()) {
	timer := NewQTimer(w, func() {
		if w.IsVisible() && !bool(C.qt_widget_is_exposed(w.pointer)) {
			slot()
		}
	})
	// The events go to the widget's QWindow, which is made when it is first shown.
	var window QObject
	w.ConnectEvent(ShowEvent, func() {
		if window.pointer == nil {
			window.pointer = C.qt_widget_window_handle(w.pointer)
			window.ConnectEvent(C.QEvent_Expose, func() { timer.Start(unexposedDelay) })
		}
	})
}

// ConnectFileOpen gets the files that macOS asks the application to open.
func (a *QApplication) ConnectFileOpen(slot func(path string)) {
	a.filter(C.QEvent_FileOpen, func(e *C.qt_event) bool {
		slot(fromText(e.text))
		return true
	})
}
