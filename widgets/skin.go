//go:build cgo

package widgets

import (
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// appearance is what the desktop asks for. With neither light nor dark, Qt is asked.
type appearance struct {
	light, dark, highContrast bool
}

// skinFor returns the named skin, or for any other name the one that suits the desktop.
func (a appearance) skinFor(app *qt.QApplication, name string) *style.Skin {
	switch skin := style.Named(name); {
	case skin != nil:
		return skin
	case a.highContrast:
		return style.Contrast
	case a.dark || !a.light && app.IsDark():
		return style.Dark
	}
	return style.Light
}
