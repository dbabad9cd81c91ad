package qt

// #include "bridge.h"
import "C"

// CellHandler is the Go half of a CellWidget: the methods that its C++ half overrides.
type CellHandler interface {
	MousePressEvent(QMouseEvent)
	MouseReleaseEvent(QMouseEvent)
	MouseMoveEvent(QMouseEvent)
	// AccessibleName is called when assistive technology reads the cell.
	AccessibleName() string
	// AccessibleAction is called when it gives the cell the focus, or presses it.
	AccessibleAction(press bool)
}

// CellWidget is a QWidget subclass that shows a pixmap, and has the accessible role of a cell.
type CellWidget struct{ QWidget }

func NewCellWidget(parent Widget, handler CellHandler) *CellWidget {
	handle := newHandle(func(e *C.qt_event) bool {
		mouse := QMouseEvent{MouseButton(e.value), MouseButton(e.buttons), Modifiers(e.modifiers), float64(e.x), float64(e.y)}
		switch e._type {
		case C.QEvent_MouseButtonPress:
			handler.MousePressEvent(mouse)
		case C.QEvent_MouseButtonRelease:
			handler.MouseReleaseEvent(mouse)
		case C.QEvent_MouseMove:
			handler.MouseMoveEvent(mouse)
		case C.QT_NAME_WANTED:
			name := handler.AccessibleName()
			e.text = C.qt_text{data: C.CString(name), length: C.int(len(name))} // C++ frees it.
		default:
			handler.AccessibleAction(e._type == C.QT_PRESS_WANTED)
		}
		return true
	})
	return &CellWidget{QWidget{QObject{C.qt_cell_new(pointerOf(parent), handle)}}}
}

// SetPixmap does not repaint: for many cells, one Update of their parent is far cheaper.
func (c *CellWidget) SetPixmap(pixmap *QPixmap) { C.qt_cell_set_pixmap(c.pointer, pixmap.pointer) }

// NotifyNameChanged makes assistive technology read the name anew.
func (c *CellWidget) NotifyNameChanged() { C.qt_cell_name_changed(c.pointer) }
