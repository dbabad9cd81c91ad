// The application, and everything that calls back into Go.
#include <QAbstractButton>
#include <QAccessibleWidget>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QGesture>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMetaProperty>
#include <QMimeData>
#include <QPainter>
#include <QResource>
#include <QSpinBox>
#include <QStyleHints>
#include <QTabBar>
#include <QTimer>
#include <QTreeWidget>
#include <QtEvents>
#include <memory>
#include <optional>
#include <vector>

#include "convert.h"
#include "icon.h"
#include "style.h"

namespace {

// Callback owns a Go handle.
class Callback {
public:
	explicit Callback(uintptr_t handle) : handle(handle) {}
	Callback(const Callback &) = delete;
	~Callback() { goRelease(handle); }

	bool send(qt_event &event) const { return goCall(handle, &event); }

	bool send(int type, int value = 0) const {
		qt_event event{};
		event.type = type;
		event.value = value;
		return send(event);
	}

private:
	uintptr_t handle;
};

// CellWidget shows a pixmap, and forwards the mouse to its Go counterpart.
class CellWidget : public QWidget {
public:
	CellWidget(QWidget *parent, uintptr_t handle) : QWidget(parent), callback(handle) {}

	Callback callback;
	QPixmap pixmap;

protected:
	// A double click's default handler calls this too, so fast clicks are not lost.
	void mousePressEvent(QMouseEvent *event) override { forward(QEvent::MouseButtonPress, event); }
	void mouseReleaseEvent(QMouseEvent *event) override { forward(QEvent::MouseButtonRelease, event); }
	void mouseMoveEvent(QMouseEvent *event) override { forward(QEvent::MouseMove, event); }
	void paintEvent(QPaintEvent *) override { QPainter(this).drawPixmap(0, 0, pixmap); }
	// The default handlers would repaint a picture that has not changed.
	void focusInEvent(QFocusEvent *) override {}
	void focusOutEvent(QFocusEvent *) override {}

private:
	void forward(QEvent::Type type, QMouseEvent *mouse) {
		// Windows delivers each touch as mouse events too, even if the touch was accepted.
		if (mouse->deviceType() == QInputDevice::DeviceType::TouchScreen) {
			return;
		}
		qt_event event{};
		event.type = type;
		event.value = mouse->button();
		event.buttons = mouse->buttons().toInt();
		event.modifiers = mouse->modifiers().toInt();
		event.x = mouse->position().x();
		event.y = mouse->position().y();
		callback.send(event);
	}
};

// AccessibleCell asks for its name only when it is read. Setting thousands of
// names at each move would be slow, and would send an event for each.
class AccessibleCell : public QAccessibleWidget {
public:
	explicit AccessibleCell(CellWidget *cell) : QAccessibleWidget(cell, QAccessible::Cell) {}

	QString text(QAccessible::Text which) const override {
		if (which != QAccessible::Name) {
			return {};
		}
		qt_event event{};
		event.type = QT_NAME_WANTED;
		cell()->callback.send(event);
		const QString name = toQString(event.text);
		free(const_cast<char *>(event.text.data));
		return name;
	}

	QAccessible::State state() const override {
		QAccessible::State state = QAccessibleWidget::state();
		state.focusable = true;
		return state;
	}

	QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }

	void doAction(const QString &name) override {
		cell()->callback.send(name == pressAction() ? QT_PRESS_WANTED : QT_FOCUS_WANTED);
	}

private:
	CellWidget *cell() const { return static_cast<CellWidget *>(widget()); }
};

QAccessibleInterface *makeAccessible(const QString &, QObject *object) {
	CellWidget *cell = dynamic_cast<CellWidget *>(object);
	return cell ? new AccessibleCell(cell) : nullptr;
}

// EventFilter forwards one type of its parent's events, and stops those that Go has handled.
class EventFilter : public QObject {
public:
	EventFilter(QObject *parent, int type, uintptr_t handle) : QObject(parent), type(type), callback(handle) {}

	bool eventFilter(QObject *watched, QEvent *source) override {
		if (source->type() != type) {
			return false;
		}
		qt_event event{};
		std::optional<QPainter> painter;
		if (type == QEvent::Paint) {
			event.painter = &painter.emplace(static_cast<QWidget *>(watched));
			painter->setRenderHint(QPainter::Antialiasing);
		}
		const QByteArray text = describe(watched, source, event).toUtf8();
		event.text = fromBytes(text);
		if (!callback.send(event)) {
			return false;
		}
		if (type == QEvent::DragEnter || type == QEvent::Drop) {
			// Accepting a proposed move would let a file manager delete the file.
			static_cast<QDropEvent *>(source)->setDropAction(Qt::CopyAction);
		}
		source->accept();
		return true;
	}

private:
	static QString describe(QObject *watched, QEvent *source, qt_event &event) {
		event.type = source->type();
		switch (source->type()) {
		case QEvent::KeyPress: {
			const QKeyEvent *key = static_cast<QKeyEvent *>(source);
			event.value = key->key();
			event.scan_code = key->nativeScanCode();
			event.virtual_key = key->nativeVirtualKey();
			event.is_auto_repeat = key->isAutoRepeat();
			event.modifiers = key->modifiers().toInt();
			break;
		}
		case QEvent::Wheel:
			event.value = static_cast<QWheelEvent *>(source)->angleDelta().y();
			event.modifiers = static_cast<QWheelEvent *>(source)->modifiers().toInt();
			break;
		case QEvent::TouchBegin:
		case QEvent::TouchUpdate:
		case QEvent::TouchEnd: {
			const QList<QEventPoint> &fingers = static_cast<QTouchEvent *>(source)->points();
			const QPointF first = static_cast<QWidget *>(watched)->mapFromGlobal(fingers.value(0).globalPosition());
			event.value = int(fingers.size());
			event.x = first.x();
			event.y = first.y();
			event.is_touch = static_cast<QTouchEvent *>(source)->deviceType() == QInputDevice::DeviceType::TouchScreen;
			break;
		}
		case QEvent::FileOpen:
			return static_cast<QFileOpenEvent *>(source)->file();
		case QEvent::DragEnter:
		case QEvent::Drop:
			event.mime_data = static_cast<QObject *>(const_cast<QMimeData *>(static_cast<QDropEvent *>(source)->mimeData()));
			break;
		case QEvent::Gesture:
			if (auto *pinch = static_cast<QPinchGesture *>(static_cast<QGestureEvent *>(source)->gesture(Qt::PinchGesture))) {
				event.scale = pinch->changeFlags() & QPinchGesture::ScaleFactorChanged ? pinch->scaleFactor() : 1;
			}
			break;
		case QEvent::NativeGesture:
			if (auto *gesture = static_cast<QNativeGestureEvent *>(source); gesture->gestureType() == Qt::ZoomNativeGesture) {
				event.scale = 1 + gesture->value();
			}
			break;
		default:
			break;
		}
		return {};
	}

	int type;
	Callback callback;
};

void logMessage(QtMsgType type, const QMessageLogContext &, const QString &message) {
	const QByteArray text = message.toUtf8();
	goLog(type, fromBytes(text));
}

QByteArray toName(qt_text text) { return QByteArray(text.data, text.length); }

QMetaProperty findProperty(qt_object object, qt_text name) {
	const QMetaObject *meta = as<QObject>(object)->metaObject();
	return meta->property(meta->indexOfProperty(toName(name).constData()));
}

bool setProperty(qt_object object, qt_text name, const QVariant &value) { return findProperty(object, name).write(as<QObject>(object), value); }

} // namespace

qt_object qt_application_new(qt_text arguments) {
	// Qt keeps these for as long as it runs.
	static QByteArrayList words = toName(arguments).split('\0');
	static int argc = int(words.size());
	static std::vector<char *> argv(argc + 1);
	for (int i = 0; i < argc; i++) {
		argv[i] = words[i].data();
	}
	qInstallMessageHandler(logMessage);
	QGuiApplication::setDesktopFileName(QString::fromUtf8(words[0]));
	QApplication *application = new QApplication(argc, argv.data());
	QAccessible::installFactory(makeAccessible);
	QApplication::setStyle(new FlatStyle);
	return static_cast<QObject *>(application);
}

void qt_application_exec(void) { QApplication::exec(); }
void qt_application_exit(void) { QApplication::exit(); }
void qt_application_wake(void) { QMetaObject::invokeMethod(qApp, goRunPosted, Qt::QueuedConnection); }
int qt_application_font_pixels(void) { return QFontInfo(QApplication::font()).pixelSize(); }
qt_object qt_application_modal_widget(void) { return static_cast<QObject *>(QApplication::activeModalWidget()); }
int qt_application_widget_count(void) { return int(QApplication::allWidgets().size()); }
void qt_application_set_icon(qt_text path) { QApplication::setWindowIcon(QIcon(new PngIcon(toQString(path)))); }

void qt_application_set_palette(const int *roles, const uint32_t *colors, int count, uint32_t disabled) {
	QPalette palette(QColor::fromRgba(colors[1]), QColor::fromRgba(colors[0]));
	for (int i = 0; i < count; i++) {
		palette.setColor(QPalette::ColorRole(roles[i]), QColor::fromRgba(colors[i]));
	}
	for (QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::Link, QPalette::HighlightedText}) {
		palette.setColor(QPalette::Disabled, role, QColor::fromRgba(disabled));
	}
	palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // No etching behind disabled text.
	QApplication::setPalette(palette);
}

bool qt_application_is_dark(void) {
	static const bool startedDark = QApplication::palette().window().color().lightness() < 128;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
	if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown) {
		return scheme == Qt::ColorScheme::Dark;
	}
#endif
	return startedDark;
}

bool qt_follows_color_scheme(void) { return QT_VERSION >= QT_VERSION_CHECK(6, 5, 0); }
qt_text qt_version(void) { return fromQString(QString::fromLatin1(qVersion())); }
bool qt_register_resource(const unsigned char *data) { return QResource::registerResource(data); }

void qt_delete(qt_object object) { delete as<QObject>(object); }
bool qt_invoke(qt_object object, qt_text slot) { return QMetaObject::invokeMethod(as<QObject>(object), toName(slot).constData()); }
bool qt_inherits(qt_object object, qt_text class_name) { return as<QObject>(object)->inherits(toName(class_name).constData()); }
qt_object qt_child(qt_object object, int index) { return as<QObject>(object)->children().value(index); }
bool qt_set_text(qt_object object, qt_text property, qt_text value) { return setProperty(object, property, toQString(value)); }
bool qt_set_int(qt_object object, qt_text property, int value) { return setProperty(object, property, value); }
bool qt_has_property(qt_object object, qt_text property) { return findProperty(object, property).isValid(); }
int qt_get_int(qt_object object, qt_text property) { return as<QObject>(object)->property(toName(property).constData()).toInt(); }

qt_text qt_get_text(qt_object object, qt_text property) {
	return fromQString(as<QObject>(object)->property(toName(property).constData()).toString());
}

void qt_connect(qt_object object, qt_signal signal, uintptr_t handle) {
	const auto callback = std::make_shared<Callback>(handle);
	const auto call = [callback] { callback->send(0); };
	const auto callWith = [callback](int value) { callback->send(0, value); };
	QObject *context = as<QObject>(object);
	switch (signal) {
	case QT_TRIGGERED: QObject::connect(as<QAction>(object), &QAction::triggered, context, call); break;
	case QT_CLICKED: QObject::connect(as<QAbstractButton>(object), &QAbstractButton::clicked, context, call); break;
	case QT_TIMEOUT: QObject::connect(as<QTimer>(object), &QTimer::timeout, context, call); break;
	case QT_VALUE_CHANGED: QObject::connect(as<QAbstractSlider>(object), &QAbstractSlider::valueChanged, context, callWith); break;
	case QT_FINISHED: QObject::connect(as<QDialog>(object), &QDialog::finished, context, callWith); break;
	case QT_ACTIVATED: QObject::connect(as<QComboBox>(object), &QComboBox::activated, context, callWith); break;
	case QT_ITEM_ACTIVATED: QObject::connect(as<QTreeWidget>(object), &QTreeWidget::itemActivated, context, call); break;
	case QT_CURRENT_ITEM_CHANGED: QObject::connect(as<QTreeWidget>(object), &QTreeWidget::currentItemChanged, context, call); break;
	case QT_ABOUT_TO_SHOW: QObject::connect(as<QMenu>(object), &QMenu::aboutToShow, context, call); break;
	case QT_FILTER_SELECTED: QObject::connect(as<QFileDialog>(object), &QFileDialog::filterSelected, context, call); break;
	case QT_SPIN_CHANGED: QObject::connect(as<QSpinBox>(object), &QSpinBox::valueChanged, context, callWith); break;
	case QT_TAB_CHANGED: QObject::connect(as<QTabBar>(object), &QTabBar::currentChanged, context, callWith); break;
	case QT_HEADER_CLICKED:
		as<QTreeWidget>(object)->header()->setSectionsClickable(true);
		QObject::connect(as<QTreeWidget>(object)->header(), &QHeaderView::sectionClicked, context, callWith);
		break;
	case QT_COLOR_SCHEME_CHANGED:
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
		QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, context, call);
#endif
		break;
	}
}

void qt_filter_event(qt_object object, int type, uintptr_t handle) {
	as<QObject>(object)->installEventFilter(new EventFilter(as<QObject>(object), type, handle));
}

void qt_send_touch(qt_object widget, int type, const qt_point *fingers, int count) {
	static const QPointingDevice *screen = new QPointingDevice(QStringLiteral("touch screen"), 1, QInputDevice::DeviceType::TouchScreen,
		QPointingDevice::PointerType::Finger, QInputDevice::Capability::Position, 10, 0);
	if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease) {
		const QPointF place(fingers[0].x, fingers[0].y);
		QMouseEvent mouse(QEvent::Type(type), place, place, as<QWidget>(widget)->mapToGlobal(place), Qt::LeftButton,
			type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, Qt::NoModifier, Qt::MouseEventSynthesizedBySystem, screen);
		QApplication::sendEvent(as<QObject>(widget), &mouse);
		return;
	}
	const QEventPoint::State state = type == QEvent::TouchBegin ? QEventPoint::Pressed : type == QEvent::TouchEnd ? QEventPoint::Released : QEventPoint::Updated;
	QList<QEventPoint> points;
	for (int i = 0; i < count; i++) {
		const QPointF place(fingers[i].x, fingers[i].y);
		points << QEventPoint(i, state, place, as<QWidget>(widget)->mapToGlobal(place));
	}
	QTouchEvent event(QEvent::Type(type), screen, Qt::NoModifier, points);
	QApplication::sendEvent(as<QObject>(widget), &event);
}

qt_object qt_cell_new(qt_object parent, uintptr_t handle) {
	return static_cast<QObject *>(new CellWidget(as<QWidget>(parent), handle));
}

void qt_cell_set_pixmap(qt_object cell, qt_pixmap pixmap) { as<CellWidget>(cell)->pixmap = *asPixmap(pixmap); }

void qt_cell_name_changed(qt_object cell) {
	QAccessibleEvent event(as<QObject>(cell), QAccessible::NameChanged);
	QAccessible::updateAccessibility(&event);
}
