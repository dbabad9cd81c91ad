package qt

/*
#cgo CXXFLAGS: -std=c++17 -Wall -Wextra
#cgo !darwin pkg-config: Qt6Widgets
#cgo linux pkg-config: Qt6DBus
#cgo linux CXXFLAGS: -fPIC
#cgo windows CXXFLAGS: -Wno-attributes

// Homebrew's Qt is a set of frameworks, and not every version comes with pkg-config files.
#cgo darwin,arm64 CXXFLAGS: -F/opt/homebrew/lib -I/opt/homebrew/lib/QtCore.framework/Headers
#cgo darwin,arm64 CXXFLAGS: -I/opt/homebrew/lib/QtGui.framework/Headers -I/opt/homebrew/lib/QtWidgets.framework/Headers
#cgo darwin,arm64 LDFLAGS: -F/opt/homebrew/lib
#cgo darwin,amd64 CXXFLAGS: -F/usr/local/lib -I/usr/local/lib/QtCore.framework/Headers
#cgo darwin,amd64 CXXFLAGS: -I/usr/local/lib/QtGui.framework/Headers -I/usr/local/lib/QtWidgets.framework/Headers
#cgo darwin,amd64 LDFLAGS: -F/usr/local/lib
#cgo darwin LDFLAGS: -framework QtCore -framework QtGui -framework QtWidgets

#include "bridge.h"
*/
import "C"

import (
	"errors"
	"os"
	"runtime"
	"sync"
	"unsafe"
)

// Qt belongs to the thread that the process began with; macOS insists on it.
func init() { runtime.LockOSThread() }

// QApplication is the one application.
type QApplication struct{ QObject }

// HasDisplay is false where it is known beforehand that no window can be opened. Qt itself would abort.
func HasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" ||
		os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY")+os.Getenv("QT_QPA_PLATFORM") != ""
}

// NewQApplication connects to the display.
func NewQApplication(name string) *QApplication {
	// macOS also sends each argument as a file to open. Qt drops those that it finds in this list.
	arguments := append([]string{name}, os.Args[1:]...)
	app := &QApplication{QObject{C.qt_application_new(toList(arguments))}}
	posted.Lock()
	defer posted.Unlock()
	posted.hasLoop = true
	C.qt_application_wake()
	return app
}

// Exec runs the event loop until the last window closes or Exit is called.
func (*QApplication) Exec() { C.qt_application_exec() }

// Exit ends the event loop.
func (*QApplication) Exit() { C.qt_application_exit() }

// SetWindowIcon sets every window's icon from a resource.
func (*QApplication) SetWindowIcon(path string) { C.qt_application_set_icon(toText(path)) }

// IsDark reports whether the system asks for dark windows. Call it once before SetPalette.
func (*QApplication) IsDark() bool { return bool(C.qt_application_is_dark()) }

// FollowsColorScheme reports whether IsDark keeps up with the system, as it does from Qt 6.5 on.
func FollowsColorScheme() bool { return bool(C.qt_follows_color_scheme()) }

// ConnectColorSchemeChanged calls back when IsDark changes.
func (a *QApplication) ConnectColorSchemeChanged(slot func()) {
	a.connect(C.QT_COLOR_SCHEME_CHANGED, slot)
}

// SetLanguage takes a code such as "de" or "zh-CN", for Qt's own words and its locale.
// It reports whether Qt has a translation. Without one, Qt speaks English.
func (*QApplication) SetLanguage(code string) bool { return bool(C.qt_set_language(toText(code))) }

// Announce has a screen reader say something.
func (*QApplication) Announce(text string) { C.qt_announce(toText(text)) }

// FontPixels is the size of the system's font.
func (*QApplication) FontPixels() int { return int(C.qt_application_font_pixels()) }

// Version is the version of the Qt in use.
func Version() string { return fromText(C.qt_version()) }

// RegisterResource adds the output of "rcc --binary" to Qt's resource system, for good.
// The data must be embedded in the program: Qt reads it in place, so pictures that are never drawn take no memory.
func RegisterResource(data string) error {
	if !C.qt_register_resource((*C.uchar)(unsafe.StringData(data))) {
		return errors.New("the built-in pictures are damaged")
	}
	return nil
}

var posted struct {
	sync.Mutex
	functions []func()
	hasLoop   bool
}

// Post runs a function on the main thread, later. Any goroutine may call it, and it never blocks.
func Post(function func()) {
	posted.Lock()
	defer posted.Unlock()
	posted.functions = append(posted.functions, function)
	if posted.hasLoop && len(posted.functions) == 1 {
		C.qt_application_wake()
	}
}
