// The desktop portal's settings. Qt is on the session bus anyway, and a client of Go's own would cost a megabyte.
#include <QDeadlineTimer>
#include <QThread>
#include <QTimer>
#include <QtDBus/QDBusArgument>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusPendingCall>

#include "convert.h"

namespace {

const QString service = QStringLiteral("org.freedesktop.portal.Desktop");
const QString path = QStringLiteral("/org/freedesktop/portal/desktop");
const QString settings = QStringLiteral("org.freedesktop.portal.Settings");
const QString group = QStringLiteral("org.freedesktop.appearance");

QVariantMap appearance;

QDBusPendingCall ask() {
	return QDBusConnection::sessionBus().asyncCall(QDBusMessage::createMethodCall(service, path, settings, QStringLiteral("ReadAll")) << QStringList{group});
}

// take reports false if there is no portal.
bool take(const QDBusMessage &answer) {
	if (answer.signature() != QLatin1String("a{sa{sv}}")) {
		return false;
	}
	appearance = qdbus_cast<QMap<QString, QVariantMap>>(answer.arguments().constFirst()).value(group);
	return true;
}

void takeLater(const QDBusPendingCall &call, QTimer *changed) {
	auto *watcher = new QDBusPendingCallWatcher(call, changed);
	QObject::connect(watcher, &QDBusPendingCallWatcher::finished, changed, [watcher, changed] {
		if (take(watcher->reply())) {
			changed->start();
		}
		watcher->deleteLater();
	});
}

} // namespace

void qt_portal_follow(qt_object timer, int milliseconds) {
	QTimer *changed = as<QTimer>(timer);
	// A signal of the bus can go only to a named slot, and without moc that must be one of Qt's.
	QTimer *outdated = new QTimer(changed);
	outdated->setSingleShot(true);
	QObject::connect(outdated, &QTimer::timeout, changed, [changed] { takeLater(ask(), changed); });
	QDBusConnection::sessionBus().connect({}, path, settings, QStringLiteral("SettingChanged"), {group}, {}, outdated, SLOT(start()));

	// Qt's own wait has no limit, short of giving up the answer.
	const QDBusPendingCall first = ask();
	for (const QDeadlineTimer patience(milliseconds); !first.isFinished(); QThread::usleep(50)) {
		if (patience.hasExpired()) {
			return takeLater(first, changed);
		}
	}
	take(first.reply());
}

int qt_portal_appearance(qt_text key) { return appearance.value(toQString(key)).toInt(); }
