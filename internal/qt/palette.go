package qt

// #include "bridge.h"
import "C"

// ColorRole is a QPalette::ColorRole.
type ColorRole int

const (
	Window          ColorRole = C.QPalette_Window
	WindowText      ColorRole = C.QPalette_WindowText
	Base            ColorRole = C.QPalette_Base
	AlternateBase   ColorRole = C.QPalette_AlternateBase
	Text            ColorRole = C.QPalette_Text
	PlaceholderText ColorRole = C.QPalette_PlaceholderText
	BrightText      ColorRole = C.QPalette_BrightText
	Button          ColorRole = C.QPalette_Button
	ButtonText      ColorRole = C.QPalette_ButtonText
	Highlight       ColorRole = C.QPalette_Highlight
	HighlightedText ColorRole = C.QPalette_HighlightedText
	Link            ColorRole = C.QPalette_Link
	LinkVisited     ColorRole = C.QPalette_LinkVisited
	Mid             ColorRole = C.QPalette_Mid
	Midlight        ColorRole = C.QPalette_Midlight
	Shadow          ColorRole = C.QPalette_Shadow
)

// SetPalette colours every widget. Qt derives the roles that are left out from Window and Button.
func (*QApplication) SetPalette(palette map[ColorRole]QColor, disabledText QColor) {
	roles := []C.int{C.QPalette_Window, C.QPalette_Button}
	colors := []QColor{palette[Window], palette[Button]}
	for role, color := range palette {
		roles, colors = append(roles, C.int(role)), append(colors, color)
	}
	C.qt_application_set_palette(&roles[0], (*C.uint32_t)(&colors[0]), C.int(len(roles)), C.uint32_t(disabledText))
}

// SetForegroundRole chooses the palette's colour in which the widget writes.
func (w *QWidget) SetForegroundRole(role ColorRole) {
	C.qt_widget_set_foreground_role(w.pointer, C.int(role))
}

// FontWeight is a QFont::Weight.
type FontWeight int

const (
	Normal   FontWeight = C.QFont_Normal
	DemiBold FontWeight = C.QFont_DemiBold
	Bold     FontWeight = C.QFont_Bold
)

// SetFont gives the widget and its children the system's font at another size.
// From Qt 6.7 on, it also asks the font for digits of equal width.
func (w *QWidget) SetFont(pixels int, weight FontWeight) {
	C.qt_widget_set_font(w.pointer, C.int(pixels), C.int(weight))
}
