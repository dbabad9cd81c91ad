package qt

// #include "bridge.h"
import "C"

type QLayout struct{ QObject }

func (l *QLayout) SetSpacing(pixels int) { l.setInt("spacing", pixels) }

func (l *QLayout) SetContentsMargins(left, top, right, bottom int) {
	C.qt_layout_set_margins(l.pointer, C.int(left), C.int(top), C.int(right), C.int(bottom))
}

// SetAlignment gives a widget of the layout only the room that it asks for, at one side of its place.
func (l *QLayout) SetAlignment(w Widget, alignment Alignment) {
	C.qt_layout_set_alignment(l.pointer, pointerOf(w), C.int(alignment))
}

// SetNoConstraint keeps the layout from imposing a minimum size on its widget.
func (l *QLayout) SetNoConstraint() { l.setInt("sizeConstraint", C.QLayout_SetNoConstraint) }

// SetFixedSize keeps the layout's window at the size that its contents ask for.
func (l *QLayout) SetFixedSize() { l.setInt("sizeConstraint", C.QLayout_SetFixedSize) }

type QBoxLayout struct{ QLayout }

func NewQVBoxLayout(parent Widget) *QBoxLayout {
	return &QBoxLayout{QLayout{construct("QVBoxLayout", parent)}}
}

func NewQHBoxLayout(parent Widget) *QBoxLayout {
	return &QBoxLayout{QLayout{construct("QHBoxLayout", parent)}}
}

// atEnd is the index that adds to a layout.
const atEnd = -1

func (l *QBoxLayout) AddWidget(w Widget, stretch int) { l.InsertWidget(atEnd, w, stretch) }

func (l *QBoxLayout) InsertWidget(index int, w Widget, stretch int) {
	C.qt_layout_insert(l.pointer, C.int(index), pointerOf(w), C.int(stretch))
}

func (l *QBoxLayout) AddStretch()           { C.qt_layout_add_stretch(l.pointer) }
func (l *QBoxLayout) AddSpacing(pixels int) { C.qt_layout_add_spacing(l.pointer, C.int(pixels)) }

type QGridLayout struct{ QLayout }

func NewQGridLayout(parent Widget) *QGridLayout {
	return &QGridLayout{QLayout{construct("QGridLayout", parent)}}
}

func (l *QGridLayout) AddWidget(w Widget, row, column int) { l.AddSpanningWidget(w, row, column, 1, 1) }

func (l *QGridLayout) AddSpanningWidget(w Widget, row, column, rows, columns int) {
	C.qt_grid_add(l.pointer, pointerOf(w), C.int(row), C.int(column), C.int(rows), C.int(columns))
}

func (l *QGridLayout) SetColumnStretch(column, stretch int) {
	C.qt_grid_set_column_stretch(l.pointer, C.int(column), C.int(stretch))
}
