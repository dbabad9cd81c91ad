//go:build cgo

package style

import "minesweeper/internal/qt"

// OrderTabs makes Tab go through some parts, and what is in them, in order. Qt's own order is that in which widgets were made.
func OrderTabs(parts ...qt.Widget) {
	var stops []*qt.QWidget
	for _, part := range parts {
		stops = append(stops, tabStops(qt.AsWidget(part))...)
	}
	for i := 1; i < len(stops); i++ {
		qt.SetTabOrder(stops[i-1], stops[i])
	}
}

func tabStops(part *qt.QWidget) (stops []*qt.QWidget) {
	if part.FocusPolicy()&qt.TabFocus != 0 {
		stops = append(stops, part)
		if !part.Inherits("QScrollArea") {
			return stops
		}
	}
	for _, child := range part.Children() {
		stops = append(stops, tabStops(child)...)
	}
	return stops
}
