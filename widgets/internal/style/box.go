//go:build cgo

package style

import "minesweeper/internal/qt"

// Stack is the row or the column of parts inside a box, a card or a button.
type Stack struct{ Items *qt.QBoxLayout }

func newStack(layout *qt.QBoxLayout, gap int, parts []qt.Widget) Stack {
	s := Stack{layout}
	s.Items.SetSpacing(Px(gap))
	s.SetPadding(0, 0)
	s.Add(parts...)
	return s
}

// Add appends parts.
func (s Stack) Add(parts ...qt.Widget) {
	for _, part := range parts {
		s.Items.AddWidget(part, 0)
	}
}

// AddWide appends parts that share equally the room that the others leave.
func (s Stack) AddWide(parts ...qt.Widget) {
	for _, part := range parts {
		s.Items.AddWidget(part, 1)
	}
}

// AddAligned appends a part at its own size, such as a link at the left of a column.
func (s Stack) AddAligned(part qt.Widget, alignment qt.Alignment) {
	s.Add(part)
	s.Items.SetAlignment(part, alignment)
}

// AddSpace appends empty room, which pushes what follows to the far end.
func (s Stack) AddSpace() { s.Items.AddStretch() }

// PackAtTop takes the gaps from between the parts, and leaves any spare room below them.
func (s Stack) PackAtTop() {
	s.Items.SetSpacing(0)
	s.AddSpace()
}

// SetPadding keeps the parts away from the edges.
func (s Stack) SetPadding(sides, ends int) {
	s.Items.SetContentsMargins(Px(sides), Px(ends), Px(sides), Px(ends))
}

// Box is a row or a column with no look of its own.
type Box struct {
	*qt.QWidget
	Stack
}

// Column puts parts one above another.
func Column(gap int, parts ...qt.Widget) *Box {
	w := qt.NewQWidget(nil)
	return &Box{w, newStack(qt.NewQVBoxLayout(w), gap, parts)}
}

// Row puts parts side by side.
func Row(gap int, parts ...qt.Widget) *Box {
	w := qt.NewQWidget(nil)
	return &Box{w, newStack(qt.NewQHBoxLayout(w), gap, parts)}
}

// Grid puts parts in rows and columns.
func Grid(gap int) (*qt.QWidget, *qt.QGridLayout) {
	w := qt.NewQWidget(nil)
	grid := qt.NewQGridLayout(w)
	grid.SetContentsMargins(0, 0, 0, 0)
	grid.SetSpacing(Px(gap))
	return w, grid
}

// Spread is a row of one part that takes the room, and others after it at their own size.
func Spread(wide qt.Widget, others ...qt.Widget) *Box {
	row := Row(Gap)
	row.AddWide(wide)
	row.Add(others...)
	return row
}

// Scrolling lets a column be taller than its room. The scroll bar has a gutter of its own, at the right.
func Scrolling(column qt.Widget) *qt.QScrollArea {
	area := qt.NewQScrollArea(nil)
	area.SetFocusPolicy(qt.TabFocus)
	area.SetWidget(column)
	return area
}

// Discard takes a part off the screen, and frees it once the click that led here has been handled.
func Discard(part *qt.QWidget) {
	part.Hide()
	part.DeleteLater()
}

// NewTabs returns a bar of tabs. The callback also comes when the program sets the current one.
func NewTabs(titles []string, chosen func(index int)) *qt.QTabBar {
	bar := qt.NewQTabBar(nil)
	BodyFont.Give(&bar.QWidget)
	bar.SetFocusPolicy(qt.TabFocus)
	for _, title := range titles {
		bar.AddTab(title)
	}
	bar.ConnectCurrentChanged(chosen)
	return bar
}
