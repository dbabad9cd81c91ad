package qt

// #include "bridge.h"
import "C"

import "time"

// FollowPortal keeps [PortalAppearance] up to date. It waits a while for the portal's first answer, and calls back after any later one.
func (*QApplication) FollowPortal(patience time.Duration, changed func()) {
	C.qt_portal_follow(NewQTimer(nil, changed).pointer, C.int(patience.Milliseconds()))
}

// PortalAppearance returns a setting of org.freedesktop.appearance, or 0.
func (*QApplication) PortalAppearance(key string) int {
	return int(C.qt_portal_appearance(toText(key)))
}
