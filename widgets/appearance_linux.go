//go:build cgo

package widgets

import (
	"time"

	"minesweeper/internal/qt"
)

// watchAppearance follows the desktop portal's settings, which Qt before 6.5 does not. It waits only a moment for the first.
func watchAppearance(app *qt.QApplication, changed func(appearance)) appearance {
	const preferDark, preferLight, higherContrast = 1, 2, 1
	read := func() appearance {
		scheme := app.PortalAppearance("color-scheme")
		return appearance{light: scheme == preferLight, dark: scheme == preferDark, highContrast: app.PortalAppearance("contrast") == higherContrast}
	}
	app.FollowPortal(20*time.Millisecond, func() { changed(read()) })
	return read()
}
