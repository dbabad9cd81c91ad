package qt

// #include "bridge.h"
import "C"

// Alignment is a Qt::Alignment.
type Alignment int

const (
	AlignLeft    Alignment = C.Qt_AlignLeft
	AlignRight   Alignment = C.Qt_AlignRight
	AlignHCenter Alignment = C.Qt_AlignHCenter
	AlignVCenter Alignment = C.Qt_AlignVCenter
	AlignCenter            = AlignHCenter | AlignVCenter
)

type QLabel struct{ QWidget }

// NewQLabel returns a label of plain text. Left to itself, Qt would guess at markup in a file's name.
func NewQLabel(text string, parent Widget) *QLabel {
	l := &QLabel{newWidget("QLabel", parent)}
	l.SetText(text)
	return l
}

// SetText shows plain text.
func (l *QLabel) SetText(text string) {
	l.setInt("textFormat", C.Qt_PlainText)
	l.setString("text", text)
}

// SetRichText shows Qt's subset of HTML.
func (l *QLabel) SetRichText(html string) {
	l.setString("text", html)
	l.setInt("textFormat", C.Qt_RichText)
}

func (l *QLabel) Text() string                     { return l.getString("text") }
func (l *QLabel) SetWordWrap(wrap bool)            { l.setBool("wordWrap", wrap) }
func (l *QLabel) SetAlignment(alignment Alignment) { l.setInt("alignment", int(alignment)) }
func (l *QLabel) SetBuddy(buddy Widget)            { C.qt_label_set_buddy(l.pointer, pointerOf(buddy)) }

type QAbstractButton struct{ QWidget }

func (b *QAbstractButton) SetText(text string)         { b.setString("text", text) }
func (b *QAbstractButton) SetCheckable(checkable bool) { b.setBool("checkable", checkable) }
func (b *QAbstractButton) SetChecked(checked bool)     { b.setBool("checked", checked) }
func (b *QAbstractButton) SetAutoExclusive(is bool)    { b.setBool("autoExclusive", is) }
func (b *QAbstractButton) Click()                      { b.invoke("click") }
func (b *QAbstractButton) IsChecked() bool             { return b.getBool("checked") }
func (b *QAbstractButton) ConnectClicked(slot func())  { b.connect(C.QT_CLICKED, slot) }

type QCheckBox struct{ QAbstractButton }

func NewQCheckBox(text string, parent Widget) *QCheckBox {
	b := &QCheckBox{QAbstractButton{newWidget("QCheckBox", parent)}}
	b.SetText(text)
	return b
}

type QPushButton struct{ QAbstractButton }

func pushButtonAt(pointer C.qt_object) *QPushButton {
	return &QPushButton{QAbstractButton{*widgetAt(pointer)}}
}

// NewLayoutButton returns a button that is to hold other widgets, and takes its size from their layout.
func NewLayoutButton(parent Widget) *QPushButton {
	return pushButtonAt(C.qt_layout_button_new(pointerOf(parent)))
}

func (b *QPushButton) SetDefault(isDefault bool) { b.setBool("default", isDefault) }
func (b *QPushButton) SetAutoDefault(auto bool)  { b.setBool("autoDefault", auto) }

type QSpinBox struct{ QWidget }

func NewQSpinBox(parent Widget) *QSpinBox { return &QSpinBox{newWidget("QSpinBox", parent)} }

func (s *QSpinBox) SetRange(least, most int) {
	s.setInt("minimum", least)
	s.setInt("maximum", most)
}

// SetSpecialValueText shows words in place of the least value.
func (s *QSpinBox) SetSpecialValueText(text string)    { s.setString("specialValueText", text) }
func (s *QSpinBox) Value() int                         { return s.getInt("value") }
func (s *QSpinBox) SetValue(value int)                 { s.setInt("value", value) }
func (s *QSpinBox) SelectAll()                         { s.invoke("selectAll") }
func (s *QSpinBox) ConnectValueChanged(slot func(int)) { s.connectInt(C.QT_SPIN_CHANGED, slot) }

type QComboBox struct{ QWidget }

func NewQComboBox(parent Widget) *QComboBox { return &QComboBox{newWidget("QComboBox", parent)} }

func (c *QComboBox) Clear()                          { c.invoke("clear") }
func (c *QComboBox) AddItem(text string)             { C.qt_combo_add(c.pointer, toText(text)) }
func (c *QComboBox) CurrentIndex() int               { return c.getInt("currentIndex") }
func (c *QComboBox) SetCurrentIndex(index int)       { c.setInt("currentIndex", index) }
func (c *QComboBox) ConnectActivated(slot func(int)) { c.connectInt(C.QT_ACTIVATED, slot) }

// QAbstractSlider is a slider or a scroll bar, from 0 to its maximum.
type QAbstractSlider struct{ QWidget }

// NewQSlider returns a horizontal slider.
func NewQSlider(parent Widget) *QAbstractSlider {
	s := &QAbstractSlider{newWidget("QSlider", parent)}
	s.setInt("orientation", C.Qt_Horizontal)
	return s
}

func (s *QAbstractSlider) Value() int                         { return s.getInt("value") }
func (s *QAbstractSlider) SetValue(value int)                 { s.setInt("value", value) }
func (s *QAbstractSlider) SetMaximum(maximum int)             { s.setInt("maximum", maximum) }
func (s *QAbstractSlider) SetSingleStep(step int)             { s.setInt("singleStep", step) }
func (s *QAbstractSlider) SetPageStep(step int)               { s.setInt("pageStep", step) }
func (s *QAbstractSlider) ConnectValueChanged(slot func(int)) { s.connectInt(C.QT_VALUE_CHANGED, slot) }

type QProgressBar struct{ QWidget }

// NewQProgressBar returns a bar with no text.
func NewQProgressBar(parent Widget) *QProgressBar {
	b := &QProgressBar{newWidget("QProgressBar", parent)}
	b.setBool("textVisible", false)
	return b
}

// SetMaximum with 0 makes the bar show only that something is going on.
func (b *QProgressBar) SetMaximum(maximum int) { b.setInt("maximum", maximum) }
func (b *QProgressBar) SetValue(value int)     { b.setInt("value", value) }
