package qt

// #include "bridge.h"
import "C"

type QAbstractScrollArea struct{ QWidget }

// NewQAbstractScrollArea returns an area with no frame.
func NewQAbstractScrollArea(parent Widget) *QAbstractScrollArea {
	return new(newScrollArea("QAbstractScrollArea", parent))
}

func newScrollArea(class string, parent Widget) QAbstractScrollArea {
	a := QAbstractScrollArea{newWidget(class, parent)}
	a.setInt("frameShape", C.QFrame_NoFrame)
	a.Viewport().SetAutoFillBackground(false)
	return a
}

func (a *QAbstractScrollArea) Viewport() *QWidget { return widgetAt(C.qt_scroll_viewport(a.pointer)) }

func (a *QAbstractScrollArea) HorizontalScrollBar() *QAbstractSlider { return a.scrollBar(false) }
func (a *QAbstractScrollArea) VerticalScrollBar() *QAbstractSlider   { return a.scrollBar(true) }

func (a *QAbstractScrollArea) scrollBar(vertical C.bool) *QAbstractSlider {
	return &QAbstractSlider{QWidget{QObject{C.qt_scroll_bar(a.pointer, vertical)}}}
}

// ScrollBarExtent is how thick a scroll bar is.
func (a *QAbstractScrollArea) ScrollBarExtent() int { return int(C.qt_scroll_bar_extent(a.pointer)) }

// QScrollArea scrolls one widget up and down. The bar's room is always kept, so that text does not reflow when it comes.
type QScrollArea struct{ QAbstractScrollArea }

func NewQScrollArea(parent Widget) *QScrollArea {
	a := &QScrollArea{newScrollArea("QScrollArea", parent)}
	a.setBool("widgetResizable", true)
	a.setInt("horizontalScrollBarPolicy", C.Qt_ScrollBarAlwaysOff)
	a.setInt("verticalScrollBarPolicy", C.Qt_ScrollBarAlwaysOn)
	return a
}

// SetWidget frees the widget that the area held before.
func (a *QScrollArea) SetWidget(w Widget) { C.qt_scroll_set_widget(a.pointer, pointerOf(w)) }

func (a *QScrollArea) EnsureWidgetVisible(w Widget) {
	C.qt_scroll_ensure_visible(a.pointer, pointerOf(w))
}

type QStackedWidget struct{ QWidget }

func NewQStackedWidget(parent Widget) *QStackedWidget {
	return &QStackedWidget{newWidget("QStackedWidget", parent)}
}

func (s *QStackedWidget) AddWidget(page Widget)     { C.qt_stack_add(s.pointer, pointerOf(page)) }
func (s *QStackedWidget) SetCurrentIndex(index int) { s.setInt("currentIndex", index) }

type QTabBar struct{ QWidget }

// NewQTabBar returns a bar whose tabs share its width.
func NewQTabBar(parent Widget) *QTabBar {
	b := &QTabBar{newWidget("QTabBar", parent)}
	b.setBool("usesScrollButtons", false)
	return b
}

func (b *QTabBar) AddTab(title string)                  { C.qt_tab_bar_add(b.pointer, toText(title)) }
func (b *QTabBar) CurrentIndex() int                    { return b.getInt("currentIndex") }
func (b *QTabBar) SetCurrentIndex(index int)            { b.setInt("currentIndex", index) }
func (b *QTabBar) ConnectCurrentChanged(slot func(int)) { b.connectInt(C.QT_TAB_CHANGED, slot) }

// QTreeWidget is used as a table of whole rows.
type QTreeWidget struct{ QWidget }

func NewQTreeWidget(headings []string, parent Widget) *QTreeWidget {
	t := &QTreeWidget{newWidget("QTreeWidget", parent)}
	t.setBool("rootIsDecorated", false)
	t.setBool("alternatingRowColors", true)
	t.setBool("uniformRowHeights", true)
	C.qt_tree_set_header(t.pointer, toList(headings))
	return t
}

func (t *QTreeWidget) Clear()                           { t.invoke("clear") }
func (t *QTreeWidget) AddRow(columns []string)          { C.qt_tree_add_row(t.pointer, toList(columns)) }
func (t *QTreeWidget) ResizeColumnsToContents()         { C.qt_tree_fit_columns(t.pointer) }
func (t *QTreeWidget) ConnectItemActivated(slot func()) { t.connect(C.QT_ITEM_ACTIVATED, slot) }
func (t *QTreeWidget) ConnectCurrentItemChanged(slot func()) {
	t.connect(C.QT_CURRENT_ITEM_CHANGED, slot)
}

// ConnectHeaderClicked makes the headings clickable. The tree does not sort itself.
func (t *QTreeWidget) ConnectHeaderClicked(slot func(column int)) {
	t.connectInt(C.QT_HEADER_CLICKED, slot)
}

func (t *QTreeWidget) SetSortIndicator(column int, descending bool) {
	C.qt_tree_set_sort_indicator(t.pointer, C.int(column), C.bool(descending))
}

func (t *QTreeWidget) SetColumnHidden(column int, hidden bool) {
	C.qt_tree_hide_column(t.pointer, C.int(column), C.bool(hidden))
}

// CurrentRow is -1 if there is none.
func (t *QTreeWidget) CurrentRow() int { return int(C.qt_tree_current_row(t.pointer)) }

// CurrentRowText is that row as a screen reader says it: each column after its heading.
func (t *QTreeWidget) CurrentRowText() string { return fromText(C.qt_tree_current_text(t.pointer)) }

type QTextBrowser struct{ QWidget }

// NewQTextBrowser returns a page with a caret, by which a screen reader reads it.
func NewQTextBrowser(html string, parent Widget) *QTextBrowser {
	b := &QTextBrowser{newWidget("QTextBrowser", parent)}
	b.setString("html", html)
	b.setInt("textInteractionFlags", C.Qt_TextSelectableByMouse|C.Qt_TextSelectableByKeyboard)
	return b
}
