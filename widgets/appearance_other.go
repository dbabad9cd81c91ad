//go:build cgo && !linux && !windows

package widgets

import "minesweeper/internal/qt"

// watchAppearance has nothing to add to what Qt reports.
func watchAppearance(*qt.QApplication, func(appearance)) appearance { return appearance{} }
