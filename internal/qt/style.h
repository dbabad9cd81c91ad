#pragma once

#include <QPainter>
#include <QProxyStyle>
#include <QPushButton>
#include <QStyleOption>

// FlatStyle is Fusion with flat, round buttons, underlined tabs and thin scroll bars. All its colours are the palette's.
class FlatStyle : public QProxyStyle {
public:
	FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

	// Every menu bar asks for its overflow arrow at once, and Qt's own would load every picture plugin.
	QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override {
		if (which != SP_ToolBarHorizontalExtensionButton) {
			return QProxyStyle::standardIcon(which, option, widget);
		}
		QPixmap arrow(32, 32);
		arrow.fill(Qt::transparent);
		QPainter painter(&arrow);
		painter.setRenderHint(QPainter::Antialiasing);
		painter.setPen(QPen(Qt::darkGray, 5)); // It shows on light and on dark.
		painter.drawPolyline(QPolygon({QPoint(10, 5), QPoint(22, 16), QPoint(10, 27)}));
		painter.end();
		return arrow;
	}

	void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter, const QWidget *widget) const override {
		switch (element) {
		case PE_PanelButtonCommand: drawButton(option, painter); return;
		case PE_FrameTabWidget:
		case PE_FrameTabBarBase: return;
		case PE_FrameFocusRect:
			if (qobject_cast<const QPushButton *>(widget)) {
				return; // drawButton has drawn it.
			}
			break;
		default: break;
		}
		QProxyStyle::drawPrimitive(element, option, painter, widget);
		const bool isIdleField = element == PE_FrameLineEdit && !(option->state & State_HasFocus);
		if (isIdleField || element == PE_IndicatorCheckBox || element == PE_PanelMenu || element == PE_Frame) {
			outlineIfDark(option->rect.adjusted(0, 0, -1, -1), option, painter);
		}
		if (element == PE_IndicatorRadioButton) {
			outlineIfDark(option->rect.adjusted(1, 1, -1, -1), option, painter, option->rect.height() / 2.0);
		}
	}

	void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter, const QWidget *widget) const override {
		if (const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option); tab && element == CE_TabBarTab) {
			drawTab(tab, painter);
			return;
		}
		if (element == CE_PushButtonLabel && isFilled(option)) {
			QStyleOptionButton label = *static_cast<const QStyleOptionButton *>(option);
			label.palette.setColor(QPalette::ButtonText, label.palette.highlightedText().color());
			QProxyStyle::drawControl(element, &label, painter, widget);
			return;
		}
		if (element == CE_MenuBarEmptyArea) {
			painter->fillRect(option->rect, option->palette.window());
			painter->fillRect(bottomEdge(option->rect, 1), option->palette.mid());
			return;
		}
		QProxyStyle::drawControl(element, option, painter, widget);
		if (element == CE_MenuBarItem && widget) { // An item reaches the bar's edge in some versions of Qt only.
			const QRect edge = bottomEdge(widget->rect(), 1);
			painter->fillRect(QRect(option->rect.left(), edge.top(), option->rect.width(), 1), option->palette.mid());
		}
		const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
		if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator) {
			outlineIfDark(QRect(item->rect.left(), item->rect.center().y(), item->rect.width(), 0), option, painter);
		}
	}

	void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter, const QWidget *widget) const override {
		const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
		if (control != CC_ScrollBar || !bar) {
			QProxyStyle::drawComplexControl(control, option, painter, widget);
			return;
		}
		painter->fillRect(bar->rect, bar->palette.window());
		if (bar->maximum > bar->minimum) {
			const QRect handle = subControlRect(control, bar, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3);
			drawRounded(painter, handle, 3, bar->palette.color(QPalette::Disabled, QPalette::Text), Qt::NoPen);
		}
	}

	int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override {
		return metric == PM_ScrollBarExtent ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
	}

	QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents, const QWidget *widget) const override {
		const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
		switch (type) {
		case CT_PushButton: return size + QSize(16, 8);
		case CT_TabBarTab: return size + QSize(0, 12);
		case CT_ComboBox:
		case CT_SpinBox:
		case CT_LineEdit: return size + QSize(4, 6);
		default: return size;
		}
	}

	int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *data) const override {
		switch (hint) {
		case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton; // A click goes to that place, and not a page towards it.
		case SH_DialogButtonBox_ButtonsHaveIcons: return false;
		case SH_Widget_Animation_Duration: return 0; // The main window would load Qt's animations, only to place its one child.
		default: return QProxyStyle::styleHint(hint, option, widget, data);
		}
	}

private:
	static constexpr qreal radius = 8;

	static QRect bottomEdge(const QRect &rect, int height) { return QRect(rect.left(), rect.bottom() + 1 - height, rect.width(), height); }

	static bool isFilled(const QStyleOption *option) {
		const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
		return button && button->features & QStyleOptionButton::DefaultButton && button->state & State_Enabled;
	}

	static void drawRounded(QPainter *painter, const QRectF &rect, qreal radius, const QBrush &fill, const QPen &pen) {
		const qreal half = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
		painter->save();
		painter->setRenderHint(QPainter::Antialiasing);
		painter->setBrush(fill);
		painter->setPen(pen);
		painter->drawRoundedRect(rect.adjusted(half, half, -half, -half), radius, radius);
		painter->restore();
	}

	static void drawButton(const QStyleOption *option, QPainter *painter) {
		const QPalette &palette = option->palette;
		const bool isTouched = option->state & State_Enabled && option->state & (State_MouseOver | State_Sunken | State_On);
		if (isFilled(option)) {
			const QColor accent = palette.highlight().color();
			drawRounded(painter, option->rect, radius, isTouched ? accent.darker(112) : accent, Qt::NoPen);
		} else {
			const QBrush line = option->state & (State_Sunken | State_On) ? palette.highlight() : palette.mid();
			drawRounded(painter, option->rect, radius, isTouched ? palette.alternateBase() : palette.button(), QPen(line, 1));
		}
		if (option->state & State_HasFocus && option->state & State_KeyboardFocusChange) {
			drawRounded(painter, option->rect, radius, Qt::NoBrush, QPen(palette.text(), 2));
		}
	}

	static void drawTab(const QStyleOptionTab *tab, QPainter *painter) {
		const bool isSelected = tab->state & State_Selected;
		painter->fillRect(bottomEdge(tab->rect, isSelected ? 2 : 1), isSelected ? tab->palette.highlight() : tab->palette.mid());
		painter->save();
		QFont font = painter->font();
		font.setWeight(isSelected ? QFont::DemiBold : QFont::Normal);
		painter->setFont(font);
		painter->setPen(tab->palette.color(tab->state & (State_Selected | State_MouseOver) ? QPalette::Text : QPalette::PlaceholderText));
		painter->drawText(tab->rect, Qt::AlignCenter | Qt::TextHideMnemonic, tab->text);
		painter->restore();
		if (tab->state & State_HasFocus && tab->state & State_KeyboardFocusChange) {
			drawRounded(painter, tab->rect.adjusted(0, 2, 0, -4), radius, Qt::NoBrush, QPen(tab->palette.text(), 2));
		}
	}

	// Fusion draws its lines darker than the window, and so they are lost in a dark one.
	static void outlineIfDark(const QRect &rect, const QStyleOption *option, QPainter *painter, qreal radius = 0) {
		if (option->palette.window().color().lightness() < 128) {
			painter->save();
			painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
			painter->setBrush(Qt::NoBrush);
			painter->setRenderHint(QPainter::Antialiasing, radius > 0);
			painter->drawRoundedRect(rect, radius, radius);
			painter->restore();
		}
	}
};
