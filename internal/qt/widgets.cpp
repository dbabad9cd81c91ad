// Constructors, and the methods that Qt has no property or slot for.
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTextBrowser>
#include <QTimer>
#include <QTreeWidget>
#include <QWindow>

#include "convert.h"
#include "enums.h"

namespace {

template <typename T, typename... Others>
QObject *make(const QString &name, QWidget *parent) {
	if (name == QLatin1String(T::staticMetaObject.className())) {
		return new T(parent);
	}
	if constexpr (sizeof...(Others) > 0) {
		return make<Others...>(name, parent);
	} else {
		return nullptr;
	}
}

// LayoutButton takes its size from the widgets in it, where a QPushButton goes by its text.
class LayoutButton : public QPushButton {
public:
	explicit LayoutButton(QWidget *parent) : QPushButton(parent) { setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred); }
	QSize sizeHint() const override { return QWidget::sizeHint(); }
	QSize minimumSizeHint() const override { return QWidget::minimumSizeHint(); }
};

} // namespace

qt_object qt_layout_button_new(qt_object parent) { return static_cast<QObject *>(new LayoutButton(as<QWidget>(parent))); }

qt_object qt_new(qt_text class_name, qt_object parent) {
	return make<QWidget, QLabel, QPushButton, QAction, QTimer, QVBoxLayout, QHBoxLayout, QGridLayout,
		QMainWindow, QAbstractScrollArea, QProgressBar, QSlider, QComboBox, QLineEdit, QDialog,
		QCheckBox, QDialogButtonBox, QFileDialog, QTreeWidget, QTextBrowser,
		QScrollArea, QStackedWidget, QTabBar, QSpinBox, QMessageBox>(
		toQString(class_name), as<QWidget>(parent));
}

void qt_widget_set_geometry(qt_object widget, qt_rect rect) { as<QWidget>(widget)->setGeometry(toQRect(rect)); }
void qt_widget_update(qt_object widget, qt_rect rect) { as<QWidget>(widget)->update(toQRect(rect)); }
int qt_widget_height_for_width(qt_object widget, int width) { return as<QWidget>(widget)->heightForWidth(width); }
void qt_set_tab_order(qt_object first, qt_object second) { QWidget::setTabOrder(as<QWidget>(first), as<QWidget>(second)); }
void qt_widget_resize(qt_object widget, int width, int height) { as<QWidget>(widget)->resize(width, height); }
void qt_widget_move(qt_object widget, int x, int y) { as<QWidget>(widget)->move(x, y); }
qt_rect qt_widget_size_hint(qt_object widget) { return fromQRect(QRect(QPoint(), as<QWidget>(widget)->sizeHint())); }
void qt_widget_set_foreground_role(qt_object widget, int role) { as<QWidget>(widget)->setForegroundRole(QPalette::ColorRole(role)); }
bool qt_widget_test_attribute(qt_object widget, int attribute) { return as<QWidget>(widget)->testAttribute(Qt::WidgetAttribute(attribute)); }
bool qt_widget_is_ancestor(qt_object widget, qt_object child) { return as<QWidget>(widget)->isAncestorOf(as<QWidget>(child)); }
qt_rect qt_widget_available_rect(qt_object widget) { return fromQRect(as<QWidget>(widget)->screen()->availableGeometry()); }
qt_rect qt_widget_minimum_size_hint(qt_object widget) { return fromQRect(QRect(QPoint(), as<QWidget>(widget)->minimumSizeHint())); }
double qt_widget_pixel_ratio(qt_object widget) { return as<QWidget>(widget)->devicePixelRatio(); }
qt_object qt_widget_window_focus(qt_object widget) { return static_cast<QObject *>(as<QWidget>(widget)->window()->focusWidget()); }
void qt_widget_add_action(qt_object widget, qt_object action) { as<QWidget>(widget)->addAction(as<QAction>(action)); }

void qt_widget_set_font(qt_object widget, int pixels, int weight) {
	QFont font;
	font.setPixelSize(pixels);
	font.setWeight(QFont::Weight(weight));
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
	font.setFeature("tnum", 1);
#endif
	as<QWidget>(widget)->setFont(font);
}

void qt_widget_set_size_policy(qt_object widget, int horizontal, int vertical) {
	QSizePolicy policy = as<QWidget>(widget)->sizePolicy();
	policy.setHorizontalPolicy(QSizePolicy::Policy(horizontal));
	policy.setVerticalPolicy(QSizePolicy::Policy(vertical));
	as<QWidget>(widget)->setSizePolicy(policy);
}

// Given a rectangle, scroll() moves the pixels and leaves the children where they are.
void qt_widget_scroll(qt_object widget, int dx, int dy) { as<QWidget>(widget)->scroll(dx, dy, as<QWidget>(widget)->rect()); }

qt_text qt_widget_texts(qt_object widget) {
	QStringList texts;
	QObjectList objects = as<QObject>(widget)->findChildren<QObject *>();
	objects << as<QObject>(widget);
	for (const QObject *child : objects) {
		for (const char *name : {"text", "title", "windowTitle", "toolTip", "accessibleName", "accessibleDescription", "plainText"}) {
			texts << child->property(name).toString();
		}
		if (const auto *list = qobject_cast<const QComboBox *>(child)) {
			for (int i = 0; i < list->count(); i++) {
				texts << list->itemText(i);
			}
		}
	}
	return fromQString(texts.join(QLatin1Char('\n')));
}

void qt_widget_keep_on_screen(qt_object object) {
	QWidget *window = as<QWidget>(object);
	const QRect screen = window->screen()->availableGeometry(), frame = window->frameGeometry();
	if (!screen.contains(frame)) {
		window->move(qMax(screen.left(), qMin(frame.left(), screen.right() + 1 - frame.width())),
			qMax(screen.top(), qMin(frame.top(), screen.bottom() + 1 - frame.height())));
	}
}

qt_rect qt_widget_global_rect(qt_object widget) {
	return fromQRect(QRect(as<QWidget>(widget)->mapToGlobal(QPoint()), as<QWidget>(widget)->size()));
}

qt_rect qt_widget_text_rect(qt_object widget, qt_text text, int wrap_width) {
	return fromQRect(as<QWidget>(widget)->fontMetrics().boundingRect(0, 0, wrap_width, 0, Qt::TextWordWrap, toQString(text)));
}

void qt_widget_set_attribute(qt_object widget, int attribute, bool on) { as<QWidget>(widget)->setAttribute(Qt::WidgetAttribute(attribute), on); }
void qt_widget_set_pointing_cursor(qt_object widget, bool pointing) { as<QWidget>(widget)->setCursor(pointing ? Qt::PointingHandCursor : Qt::ArrowCursor); }
void qt_widget_grab_pinch(qt_object widget) { as<QWidget>(widget)->grabGesture(Qt::PinchGesture); }
qt_pixmap qt_widget_grab(qt_object widget) { return new QPixmap(as<QWidget>(widget)->grab()); }
qt_object qt_widget_window_handle(qt_object widget) { return static_cast<QObject *>(as<QWidget>(widget)->windowHandle()); }
bool qt_widget_is_exposed(qt_object widget) { return as<QWidget>(widget)->windowHandle()->isExposed(); }

void qt_layout_insert(qt_object layout, int index, qt_object widget, int stretch) { as<QBoxLayout>(layout)->insertWidget(index, as<QWidget>(widget), stretch); }
void qt_layout_add_stretch(qt_object layout) { as<QBoxLayout>(layout)->addStretch(1); }
void qt_layout_add_spacing(qt_object layout, int pixels) { as<QBoxLayout>(layout)->addSpacing(pixels); }

void qt_layout_set_alignment(qt_object layout, qt_object widget, int alignment) {
	as<QLayout>(layout)->setAlignment(as<QWidget>(widget), Qt::Alignment(alignment));
}

void qt_layout_set_margins(qt_object layout, int left, int top, int right, int bottom) {
	as<QLayout>(layout)->setContentsMargins(left, top, right, bottom);
}

void qt_grid_add(qt_object grid, qt_object widget, int row, int column, int rows, int columns) {
	// Left set by an earlier layout, this would make Qt search the whole grid for each widget.
	as<QWidget>(widget)->setAttribute(Qt::WA_LaidOut, false);
	as<QGridLayout>(grid)->addWidget(as<QWidget>(widget), row, column, rows, columns);
}

void qt_grid_set_column_stretch(qt_object grid, int column, int stretch) { as<QGridLayout>(grid)->setColumnStretch(column, stretch); }

void qt_label_set_buddy(qt_object label, qt_object buddy) { as<QLabel>(label)->setBuddy(as<QWidget>(buddy)); }

qt_object qt_window_menu_bar(qt_object window) { return static_cast<QObject *>(as<QMainWindow>(window)->menuBar()); }
void qt_window_set_central(qt_object window, qt_object widget) { as<QMainWindow>(window)->setCentralWidget(as<QWidget>(widget)); }

qt_object qt_add_menu(qt_object bar, qt_text title) {
	QMenu *menu = new QMenu(toQString(title), as<QWidget>(bar));
	as<QWidget>(bar)->addAction(menu->menuAction());
	return static_cast<QObject *>(menu);
}

void qt_menu_clear(qt_object bar_or_menu) {
	QWidget *owner = as<QWidget>(bar_or_menu);
	for (QAction *action : owner->actions()) {
		owner->removeAction(action);
		// Later, as it may be one of these that was just chosen.
		if (QMenu *menu = action->menu()) {
			qt_menu_clear(static_cast<QObject *>(menu));
			menu->deleteLater();
		} else if (action->parent() == owner) {
			action->deleteLater();
		}
	}
}

void qt_menu_add_separator(qt_object menu) { as<QMenu>(menu)->addSeparator(); }

void qt_action_set_shortcuts(qt_object action, qt_text keys) {
	as<QAction>(action)->setShortcuts(QKeySequence::listFromString(toQString(keys)));
}

qt_object qt_scroll_viewport(qt_object area) { return static_cast<QObject *>(as<QAbstractScrollArea>(area)->viewport()); }
int qt_scroll_bar_extent(qt_object area) { return as<QAbstractScrollArea>(area)->verticalScrollBar()->sizeHint().width(); }

qt_object qt_scroll_bar(qt_object object, bool vertical) {
	QAbstractScrollArea *area = as<QAbstractScrollArea>(object);
	return static_cast<QObject *>(vertical ? area->verticalScrollBar() : area->horizontalScrollBar());
}

void qt_scroll_set_widget(qt_object area, qt_object widget) {
	as<QScrollArea>(area)->setWidget(as<QWidget>(widget));
	as<QWidget>(widget)->setAutoFillBackground(false);
}

void qt_scroll_ensure_visible(qt_object area, qt_object widget) { as<QScrollArea>(area)->ensureWidgetVisible(as<QWidget>(widget), 0, 8); }
void qt_stack_add(qt_object stack, qt_object page) { as<QStackedWidget>(stack)->addWidget(as<QWidget>(page)); }
void qt_tab_bar_add(qt_object bar, qt_text title) { as<QTabBar>(bar)->addTab(toQString(title)); }
void qt_combo_add(qt_object combo, qt_text text) { as<QComboBox>(combo)->addItem(toQString(text)); }
void qt_tree_set_header(qt_object tree, qt_text headings) { as<QTreeWidget>(tree)->setHeaderLabels(toQStringList(headings)); }
void qt_tree_hide_column(qt_object tree, int column, bool hidden) { as<QTreeWidget>(tree)->setColumnHidden(column, hidden); }
int qt_tree_current_row(qt_object tree) { return as<QTreeWidget>(tree)->currentIndex().row(); }

void qt_tree_set_current_row(qt_object tree, int row) { as<QTreeWidget>(tree)->setCurrentItem(as<QTreeWidget>(tree)->topLevelItem(row)); }

void qt_tree_set_sort_indicator(qt_object tree, int column, bool descending) {
	QHeaderView *header = as<QTreeWidget>(tree)->header();
	header->setSortIndicatorShown(true);
	header->setSortIndicator(column, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

qt_text qt_tree_current_text(qt_object tree) {
	return fromQString(as<QTreeWidget>(tree)->currentIndex().siblingAtColumn(0).data(Qt::AccessibleTextRole).toString());
}

void qt_tree_add_row(qt_object object, qt_text columns) {
	QTreeWidget *tree = as<QTreeWidget>(object);
	QTreeWidgetItem *row = new QTreeWidgetItem(tree, toQStringList(columns));
	// The keys move by whole rows, so a screen reader is only ever on the first column.
	QStringList spoken;
	for (int column = 0; column < row->columnCount(); column++) {
		if (!row->text(column).isEmpty()) {
			spoken << tree->headerItem()->text(column) + QLatin1Char(' ') + row->text(column);
		}
	}
	row->setData(0, Qt::AccessibleTextRole, spoken.join(QLatin1String(", ")));
}

void qt_tree_fit_columns(qt_object object) {
	QTreeWidget *tree = as<QTreeWidget>(object);
	tree->header()->setStretchLastSection(false); // Padding on top of the stretch would overflow.
	for (int column = 0; column < tree->columnCount(); column++) {
		tree->resizeColumnToContents(column);
		tree->setColumnWidth(column, tree->columnWidth(column) + tree->fontMetrics().height() / 2);
	}
	tree->header()->setStretchLastSection(true);
}

qt_object qt_button_box_add(qt_object box, qt_text text, int role) {
	return static_cast<QObject *>(as<QDialogButtonBox>(box)->addButton(toQString(text), QDialogButtonBox::ButtonRole(role)));
}

qt_object qt_message_box_add(qt_object box, qt_text text, int role, bool is_default) {
	QPushButton *button = as<QMessageBox>(box)->addButton(toQString(text), QMessageBox::ButtonRole(role));
	if (is_default) {
		as<QMessageBox>(box)->setDefaultButton(button);
	}
	return static_cast<QObject *>(button);
}

void qt_file_dialog_set_filters(qt_object dialog, qt_text list) {
	const QStringList filters = toQStringList(list);
	as<QFileDialog>(dialog)->setNameFilters(filters);
	as<QFileDialog>(dialog)->selectNameFilter(filters.first()); // GTK's dialog would start with none.
}

void qt_file_dialog_select(qt_object dialog, qt_text name) { as<QFileDialog>(dialog)->selectFile(toQString(name)); }

// Qt builds its own widgets only where the platform has no dialog.
bool qt_file_dialog_is_native(qt_object dialog) { return !as<QFileDialog>(dialog)->findChild<QLineEdit *>(); }

qt_text qt_file_dialog_selected(qt_object object, bool filter) {
	QFileDialog *dialog = as<QFileDialog>(object);
	return fromQString(filter ? dialog->selectedNameFilter() : dialog->selectedFiles().value(0));
}
