package qt

// #include "bridge.h"
import "C"

// The window does not use these. They stay because the released types of package widgets have them, by embedding QWidget.

func (w *QWidget) SetMaximumHeight(height int) { w.setInt("maximumHeight", height) }

func (w *QWidget) Layout() *QLayout { return &QLayout{QObject{C.qt_widget_layout(w.pointer)}} }

// ScaleFont makes the font larger or smaller than it is.
func (w *QWidget) ScaleFont(scale float64, bold bool) {
	C.qt_widget_scale_font(w.pointer, w.pointer, C.double(scale), C.bool(bold))
}

// SetFontScale sizes the font against the application's, so that calls do not add up.
func (w *QWidget) SetFontScale(scale float64, bold bool) {
	C.qt_widget_scale_font(w.pointer, nil, C.double(scale), C.bool(bold))
}
