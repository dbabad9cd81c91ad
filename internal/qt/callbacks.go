package qt

// #include "bridge.h"
import "C"

import (
	"os"
	"runtime/cgo"
	"runtime/debug"
	"sync/atomic"
)

// MessageType is how grave one of Qt's messages is.
type MessageType int

// Qt aborts after a fatal message, unless OnMessage ends the process first.
const (
	WarningMessage  MessageType = C.QtMsgType_QtWarningMsg
	CriticalMessage MessageType = C.QtMsgType_QtCriticalMsg
	FatalMessage    MessageType = C.QtMsgType_QtFatalMsg
)

// Set these before anything else.
var (
	// OnMessage gets Qt's own messages, from any thread.
	OnMessage = func(MessageType, string) {}
	// OnPanic is the last thing to run after a callback has panicked.
	OnPanic = func(value any, stack []byte) {}
)

type callback func(*C.qt_event) bool

var liveHandles atomic.Int64

func newHandle(f callback) C.uintptr_t {
	liveHandles.Add(1)
	return C.uintptr_t(cgo.NewHandle(f))
}

// ExitOnPanic, when deferred, hands a panic to OnPanic and exits. In a callback, it stops it
// from unwinding through C++, which would skip its destructors.
func ExitOnPanic() {
	if value := recover(); value != nil {
		defer os.Exit(1)
		OnPanic(value, debug.Stack())
	}
}

//export goCall
func goCall(handle C.uintptr_t, event *C.qt_event) C.bool {
	defer ExitOnPanic()
	return C.bool(cgo.Handle(handle).Value().(callback)(event))
}

//export goRelease
func goRelease(handle C.uintptr_t) {
	liveHandles.Add(-1)
	cgo.Handle(handle).Delete()
}

//export goRunPosted
func goRunPosted() {
	defer ExitOnPanic()
	posted.Lock()
	functions := posted.functions
	posted.functions = nil
	posted.Unlock()
	for _, function := range functions {
		function()
	}
}

//export goLog
func goLog(kind C.int, message C.qt_text) {
	defer ExitOnPanic()
	OnMessage(MessageType(kind), fromText(message))
}
