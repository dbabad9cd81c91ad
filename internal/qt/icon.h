#pragma once

#include <QIconEngine>
#include <QPainter>

#include "convert.h"

// PngIcon reads its file whenever a window asks for it. The desktop keeps a copy, so one here would only take memory.
class PngIcon : public QIconEngine {
public:
	explicit PngIcon(const QString &path) : path(path), size(PngReader(path).size()) {}

	QIconEngine *clone() const override { return new PngIcon(path); }
	QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override { return {size}; }
	QSize actualSize(const QSize &most, QIcon::Mode, QIcon::State) override { return size.scaled(size.boundedTo(most), Qt::KeepAspectRatio); }
	void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override { painter->drawPixmap(rect, pixmap(rect.size(), mode, state)); }

	QPixmap pixmap(const QSize &most, QIcon::Mode mode, QIcon::State state) override {
		return QPixmap::fromImage(PngReader(path).read().scaled(actualSize(most, mode, state), Qt::KeepAspectRatio, Qt::SmoothTransformation));
	}

private:
	QString path;
	QSize size;
};
