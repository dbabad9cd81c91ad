package qt

// #include "bridge.h"
import "C"

import (
	"strings"
	"time"
	"unsafe"
)

// QObject is the base of every class here.
type QObject struct{ pointer C.qt_object }

// toText lends a string to C++ for the length of one call.
func toText(s string) C.qt_text {
	return C.qt_text{data: (*C.char)(unsafe.Pointer(unsafe.StringData(s))), length: C.int(len(s))}
}

func fromText(t C.qt_text) string { return C.GoStringN(t.data, t.length) }

func toList(items []string) C.qt_text { return toText(strings.Join(items, "\x00")) }

func fromList(t C.qt_text) []string {
	if t.length == 0 {
		return nil
	}
	return strings.Split(fromText(t), "\x00")
}

// must turns a misspelt name, which is a fault in this package, into a panic.
func must(ok C.bool, name string) {
	if !ok {
		panic("qt: no such class, property, slot or resource: " + name)
	}
}

func construct(class string, parent Widget) QObject {
	object := QObject{C.qt_new(toText(class), pointerOf(parent))}
	must(object.pointer != nil, class)
	return object
}

func (o *QObject) invoke(slot string) { must(C.qt_invoke(o.pointer, toText(slot)), slot) }

func (o *QObject) setString(property, value string) {
	must(C.qt_set_text(o.pointer, toText(property), toText(value)), property)
}

func (o *QObject) setInt(property string, value int) {
	must(C.qt_set_int(o.pointer, toText(property), C.int(value)), property)
}

func (o *QObject) setBool(property string, value bool) {
	if value {
		o.setInt(property, 1)
	} else {
		o.setInt(property, 0)
	}
}

func (o *QObject) getString(property string) string {
	must(C.qt_has_property(o.pointer, toText(property)), property)
	return fromText(C.qt_get_text(o.pointer, toText(property)))
}

func (o *QObject) getInt(property string) int {
	must(C.qt_has_property(o.pointer, toText(property)), property)
	return int(C.qt_get_int(o.pointer, toText(property)))
}

func (o *QObject) getBool(property string) bool { return o.getInt(property) != 0 }

func (o *QObject) connect(signal C.qt_signal, slot func()) {
	o.connectInt(signal, func(int) { slot() })
}

func (o *QObject) connectInt(signal C.qt_signal, slot func(int)) {
	C.qt_connect(o.pointer, signal, newHandle(func(e *C.qt_event) bool {
		slot(int(e.value))
		return true
	}))
}

// Delete frees the object now. It must not be in the middle of handling an event.
func (o *QObject) Delete() { C.qt_delete(o.pointer) }

// DeleteLater frees the object once control is back in the event loop.
func (o *QObject) DeleteLater() { o.invoke("deleteLater") }

// QTimer fires once each time it is started.
type QTimer struct{ QObject }

// NewQTimer returns a stopped timer, which calls timeout.
func NewQTimer(parent Widget, timeout func()) *QTimer {
	t := &QTimer{construct("QTimer", parent)}
	t.setBool("singleShot", true)
	t.setInt("timerType", C.Qt_PreciseTimer)
	t.connect(C.QT_TIMEOUT, timeout)
	return t
}

// Start rounds the wait up to a whole millisecond.
func (t *QTimer) Start(wait time.Duration) {
	t.setInt("interval", int((wait + time.Millisecond - 1).Milliseconds()))
	t.invoke("start")
}

func (t *QTimer) Stop() { t.invoke("stop") }

// Inherits takes the name of one of Qt's classes.
func (o *QObject) Inherits(class string) bool { return bool(C.qt_inherits(o.pointer, toText(class))) }
