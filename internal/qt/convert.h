// Conversions between the bridge's C types and Qt's.
#pragma once

#include <QByteArray>
#include <QImageReader>
#include <QObject>
#include <QRect>
#include <QStringList>

#include "bridge.h"

template <typename T>
T *as(qt_object object) {
	return static_cast<T *>(static_cast<QObject *>(object));
}

class QPixmap;
inline QPixmap *asPixmap(qt_pixmap pixmap) { return static_cast<QPixmap *>(pixmap); }

inline QString toQString(qt_text text) { return QString::fromUtf8(text.data, text.length); }
inline QStringList toQStringList(qt_text list) { return toQString(list).split(QChar(QChar::Null)); }
inline QRect toQRect(qt_rect r) { return QRect(r.x, r.y, r.width, r.height); }
inline qt_rect fromQRect(const QRect &r) { return {r.x(), r.y(), r.width(), r.height()}; }
inline qt_text fromBytes(const QByteArray &bytes) { return {bytes.constData(), int(bytes.size())}; }

// keep holds on to bytes until Go has copied them.
inline qt_text keep(const QByteArray &bytes) {
	static QByteArray latest;
	latest = bytes;
	return fromBytes(latest);
}

inline qt_text fromQString(const QString &text) { return keep(text.toUtf8()); }

// Left to detect the format, Qt would load every picture plugin first.
struct PngReader : QImageReader {
	explicit PngReader(const QString &path) : QImageReader(path, "png") { setAutoDetectImageFormat(false); }
};
