package qt

// #include "bridge.h"
import "C"

// QRect is in pixels.
type QRect struct{ X, Y, Width, Height int }

func (r QRect) toC() C.qt_rect {
	return C.qt_rect{C.int(r.X), C.int(r.Y), C.int(r.Width), C.int(r.Height)}
}

func fromRect(r C.qt_rect) QRect { return QRect{int(r.x), int(r.y), int(r.width), int(r.height)} }

// Widget is a QWidget or any subclass.
type Widget interface{ widget() *QWidget }

// AsWidget returns the QWidget that any subclass is.
func AsWidget(w Widget) *QWidget { return w.widget() }

func pointerOf(w Widget) C.qt_object {
	if w == nil {
		return nil
	}
	return w.widget().pointer
}

// widgetAt is nil for a null pointer.
func widgetAt(pointer C.qt_object) *QWidget {
	if pointer == nil {
		return nil
	}
	return &QWidget{QObject{pointer}}
}

type FocusPolicy int

const (
	NoFocus     FocusPolicy = C.Qt_NoFocus
	TabFocus    FocusPolicy = C.Qt_TabFocus
	StrongFocus FocusPolicy = C.Qt_StrongFocus
)

// SizePolicy is how a layout may depart from a widget's size hint.
type SizePolicy int

const (
	Maximum   SizePolicy = C.QSizePolicy_Maximum
	Preferred SizePolicy = C.QSizePolicy_Preferred
	Expanding SizePolicy = C.QSizePolicy_Expanding
	Ignored   SizePolicy = C.QSizePolicy_Ignored
)

func (w *QWidget) SetSizePolicy(horizontal, vertical SizePolicy) {
	C.qt_widget_set_size_policy(w.pointer, C.int(horizontal), C.int(vertical))
}

type QWidget struct{ QObject }

func NewQWidget(parent Widget) *QWidget { return new(newWidget("QWidget", parent)) }

func newWidget(class string, parent Widget) QWidget { return QWidget{construct(class, parent)} }

func (w *QWidget) widget() *QWidget { return w }

func (w *QWidget) Show()          { w.invoke("show") }
func (w *QWidget) ShowMaximized() { w.invoke("showMaximized") }
func (w *QWidget) UpdateAll()     { w.invoke("update") }
func (w *QWidget) Hide()          { w.invoke("hide") }
func (w *QWidget) Close()         { w.invoke("close") }
func (w *QWidget) Raise()         { w.invoke("raise") }
func (w *QWidget) SetFocus()      { w.invoke("setFocus") }

func (w *QWidget) SetVisible(visible bool)              { w.setBool("visible", visible) }
func (w *QWidget) SetEnabled(enabled bool)              { w.setBool("enabled", enabled) }
func (w *QWidget) SetWindowTitle(title string)          { w.setString("windowTitle", title) }
func (w *QWidget) SetToolTip(text string)               { w.setString("toolTip", text) }
func (w *QWidget) SetAccessibleName(name string)        { w.setString("accessibleName", name) }
func (w *QWidget) SetAccessibleDescription(text string) { w.setString("accessibleDescription", text) }
func (w *QWidget) SetFocusPolicy(policy FocusPolicy)    { w.setInt("focusPolicy", int(policy)) }
func (w *QWidget) SetMouseTracking(tracks bool)         { w.setBool("mouseTracking", tracks) }
func (w *QWidget) SetMaximumWidth(width int)            { w.setInt("maximumWidth", width) }
func (w *QWidget) SetMinimumWidth(width int)            { w.setInt("minimumWidth", width) }
func (w *QWidget) SetMinimumHeight(height int)          { w.setInt("minimumHeight", height) }

func (w *QWidget) X() int            { return w.getInt("x") }
func (w *QWidget) Y() int            { return w.getInt("y") }
func (w *QWidget) Width() int        { return w.getInt("width") }
func (w *QWidget) Height() int       { return w.getInt("height") }
func (w *QWidget) IsEnabled() bool   { return w.getBool("enabled") }
func (w *QWidget) IsVisible() bool   { return w.getBool("visible") }
func (w *QWidget) IsMinimized() bool { return w.getBool("minimized") }
func (w *QWidget) IsMaximized() bool { return w.getBool("maximized") || w.getBool("fullScreen") }

func (w *QWidget) SetFixedWidth(width int) {
	w.SetMinimumWidth(width)
	w.SetMaximumWidth(width)
}

func (w *QWidget) SetFixedHeight(height int) {
	w.SetMinimumHeight(height)
	w.setInt("maximumHeight", height)
}

func (w *QWidget) SetFixedSize(width, height int) {
	w.SetFixedWidth(width)
	w.SetFixedHeight(height)
}

// SetPointingCursor shows a hand over the widget, or the usual arrow.
func (w *QWidget) SetPointingCursor(pointing bool) {
	C.qt_widget_set_pointing_cursor(w.pointer, C.bool(pointing))
}

// SetTransparentForMouse lets the mouse through to what lies under the widget.
func (w *QWidget) SetTransparentForMouse(transparent bool) {
	C.qt_widget_set_attribute(w.pointer, C.Qt_WA_TransparentForMouseEvents, C.bool(transparent))
}

// TrackHover repaints the widget as the mouse enters and leaves.
func (w *QWidget) TrackHover() { C.qt_widget_set_attribute(w.pointer, C.Qt_WA_Hover, true) }

func (w *QWidget) UnderMouse() bool {
	return bool(C.qt_widget_test_attribute(w.pointer, C.Qt_WA_UnderMouse))
}

// Rect is the widget's own area, from 0, 0.
func (w *QWidget) Rect() QRect { return QRect{Width: w.Width(), Height: w.Height()} }

func (w *QWidget) Move(x, y int)   { C.qt_widget_move(w.pointer, C.int(x), C.int(y)) }
func (w *QWidget) SizeHint() QRect { return fromRect(C.qt_widget_size_hint(w.pointer)) }

// Grab returns a picture of the widget and its children.
func (w *QWidget) Grab() *QPixmap { return &QPixmap{C.qt_widget_grab(w.pointer)} }

func (w *QWidget) Update(rect QRect)      { C.qt_widget_update(w.pointer, rect.toC()) }
func (w *QWidget) SetGeometry(rect QRect) { C.qt_widget_set_geometry(w.pointer, rect.toC()) }
func (w *QWidget) Resize(width, height int) {
	C.qt_widget_resize(w.pointer, C.int(width), C.int(height))
}
func (w *QWidget) DevicePixelRatio() float64 { return float64(C.qt_widget_pixel_ratio(w.pointer)) }
func (w *QWidget) AddAction(action *QAction) { C.qt_widget_add_action(w.pointer, action.pointer) }

func (w *QWidget) HeightForWidth(width int) int {
	return int(C.qt_widget_height_for_width(w.pointer, C.int(width)))
}

// Scroll moves what the widget and its children show, and repaints only the part that comes into view.
// It needs SetAutoFillBackground for that.
func (w *QWidget) Scroll(dx, dy int) { C.qt_widget_scroll(w.pointer, C.int(dx), C.int(dy)) }

func (w *QWidget) SetAutoFillBackground(fills bool) { w.setBool("autoFillBackground", fills) }

// SetTabOrder makes Tab go from one widget to another.
func SetTabOrder(first, second Widget) { C.qt_set_tab_order(pointerOf(first), pointerOf(second)) }

// HoldsFocus reports whether the widget has its window's focus, even if the window is not active.
func (w *QWidget) HoldsFocus() bool { return C.qt_widget_window_focus(w.pointer) == w.pointer }

// KeepOnScreen moves a window so that no part of it is off its screen.
func (w *QWidget) KeepOnScreen() { C.qt_widget_keep_on_screen(w.pointer) }

// AvailableRect is the widget's screen, less its panels.
func (w *QWidget) AvailableRect() QRect { return fromRect(C.qt_widget_available_rect(w.pointer)) }

// TextRect measures text in the widget's font, wrapped at the given width.
func (w *QWidget) TextRect(text string, width int) QRect {
	return fromRect(C.qt_widget_text_rect(w.pointer, toText(text), C.int(width)))
}

// TextWidth measures one line of text in the widget's font.
func (w *QWidget) TextWidth(text string) int { return w.TextRect(text, 1<<20).Width }

type QMainWindow struct{ QWidget }

func NewQMainWindow() *QMainWindow { return &QMainWindow{newWidget("QMainWindow", nil)} }

func (w *QMainWindow) SetCentralWidget(central Widget) {
	C.qt_window_set_central(w.pointer, pointerOf(central))
}

// FocusWidget is nil if no widget in the window has had the focus.
func (w *QWidget) FocusWidget() *QWidget { return widgetAt(C.qt_widget_window_focus(w.pointer)) }

func (w *QMainWindow) MenuBar() *QMenuBar {
	return &QMenuBar{QWidget{QObject{C.qt_window_menu_bar(w.pointer)}}}
}

// Children returns the widgets whose parent this is, oldest first.
func (w *QWidget) Children() []*QWidget {
	var children []*QWidget
	for i := C.int(0); ; i++ {
		child := widgetAt(C.qt_child(w.pointer, i))
		if child == nil {
			return children
		}
		if child.Inherits("QWidget") {
			children = append(children, child)
		}
	}
}

// IsAncestorOf is also true of the widget itself.
func (w *QWidget) IsAncestorOf(other Widget) bool {
	return bool(C.qt_widget_is_ancestor(w.pointer, pointerOf(other)))
}

func (w *QWidget) FocusPolicy() FocusPolicy { return FocusPolicy(w.getInt("focusPolicy")) }
