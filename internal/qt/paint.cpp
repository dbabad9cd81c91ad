// Pixmaps, and painting on them.
#include <QPainter>
#include <QPixmapCache>

#include "convert.h"

static QPainter *asPainter(qt_painter painter) { return static_cast<QPainter *>(painter); }

static QPolygonF toPolygon(const qt_point *points, int count) {
	QPolygonF polygon;
	for (int i = 0; i < count; i++) {
		polygon << QPointF(points[i].x, points[i].y);
	}
	return polygon;
}

qt_pixmap qt_pixmap_new(int width, int height, uint32_t color) {
	QPixmap *pixmap = new QPixmap(width, height);
	pixmap->fill(QColor::fromRgba(color));
	return pixmap;
}

qt_pixmap qt_pixmap_from_rgba(const unsigned char *pixels, int width, int height) {
	// The pixels are only lent, and without the copy the pixmap might share them.
	return new QPixmap(QPixmap::fromImage(QImage(pixels, width, height, QImage::Format_RGBA8888_Premultiplied).copy()));
}

qt_rect qt_pixmap_rect(qt_pixmap pixmap) { return fromQRect(asPixmap(pixmap)->rect()); }
void qt_pixmap_free(qt_pixmap pixmap) { delete asPixmap(pixmap); }
void qt_pixmap_set_ratio(qt_pixmap pixmap, double ratio) { asPixmap(pixmap)->setDevicePixelRatio(ratio); }
uint32_t qt_pixmap_pixel(qt_pixmap pixmap, int x, int y) { return asPixmap(pixmap)->toImage().pixel(x, y); }
bool qt_pixmap_save(qt_pixmap pixmap, qt_text path) { return asPixmap(pixmap)->save(toQString(path)); }

qt_painter qt_painter_begin(qt_pixmap pixmap) {
	QPainter *painter = new QPainter(asPixmap(pixmap));
	painter->setRenderHint(QPainter::Antialiasing);
	return painter;
}

void qt_painter_end(qt_painter painter) { delete asPainter(painter); }
void qt_painter_set_opacity(qt_painter painter, double opacity) { asPainter(painter)->setOpacity(opacity); }

static QSize pixelsOf(qt_painter painter, qt_rect rect) { return QSize(rect.width, rect.height) * asPainter(painter)->device()->devicePixelRatio(); }

// This averages every source pixel. The painter's own scaling samples four, and looks ragged.
static QPixmap smoothlyScaled(const QPixmap &source, QSize pixels) { return source.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation); }

void qt_painter_pixmap(qt_painter painter, qt_rect rect, qt_pixmap pixmap) {
	asPainter(painter)->drawPixmap(toQRect(rect), smoothlyScaled(*asPixmap(pixmap), pixelsOf(painter, rect)));
}

// Only the scaled picture is kept. QPixmap's own loading would keep the whole one, which is many times as large.
bool qt_painter_image(qt_painter painter, qt_rect rect, qt_text path) {
	const QSize pixels = pixelsOf(painter, rect);
	const QString key = QStringLiteral("%1 %2 %3").arg(pixels.width()).arg(pixels.height()).arg(toQString(path));
	QPixmap scaled;
	if (!QPixmapCache::find(key, &scaled)) {
		const QImage source = PngReader(toQString(path)).read();
		if (source.isNull()) {
			return false;
		}
		scaled = smoothlyScaled(QPixmap::fromImage(source), pixels);
		QPixmapCache::insert(key, scaled);
	}
	asPainter(painter)->drawPixmap(toQRect(rect), scaled);
	return true;
}

void qt_painter_polyline(qt_painter painter, const qt_point *points, int count, double width, uint32_t color) {
	asPainter(painter)->setPen(QPen(QColor::fromRgba(color), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
	asPainter(painter)->drawPolyline(toPolygon(points, count));
}

// A width of 0 fills the circle.
void qt_painter_circle(qt_painter painter, qt_point centre, double radius, double width, uint32_t color) {
	asPainter(painter)->setPen(width > 0 ? QPen(QColor::fromRgba(color), width) : QPen(Qt::NoPen));
	asPainter(painter)->setBrush(width > 0 ? QBrush(Qt::NoBrush) : QBrush(QColor::fromRgba(color)));
	asPainter(painter)->drawEllipse(QPointF(centre.x, centre.y), radius, radius);
}

void qt_painter_polygon(qt_painter painter, const qt_point *corners, int count, uint32_t color) {
	asPainter(painter)->setPen(Qt::NoPen);
	asPainter(painter)->setBrush(QColor::fromRgba(color));
	asPainter(painter)->drawPolygon(toPolygon(corners, count));
}

void qt_painter_fill(qt_painter painter, qt_rect rect, double radius, uint32_t color) {
	asPainter(painter)->setPen(Qt::NoPen);
	asPainter(painter)->setBrush(QColor::fromRgba(color));
	asPainter(painter)->drawRoundedRect(QRectF(toQRect(rect)), radius, radius);
}

void qt_painter_outline(qt_painter painter, qt_rect rect, double radius, int width, int style, uint32_t color) {
	const double half = width / 2.0;
	asPainter(painter)->setPen(QPen(QColor::fromRgba(color), width, Qt::PenStyle(style), Qt::FlatCap, Qt::MiterJoin));
	asPainter(painter)->setBrush(Qt::NoBrush);
	asPainter(painter)->drawRoundedRect(QRectF(toQRect(rect)).adjusted(half, half, -half, -half), radius, radius);
}

void qt_painter_text(qt_painter painter, qt_rect rect, int alignment, qt_text text, int pixels, bool bold, uint32_t color) {
	QFont font;
	font.setPixelSize(pixels);
	font.setBold(bold);
	while (font.pixelSize() > 4 && QFontMetrics(font).horizontalAdvance(toQString(text)) > rect.width) {
		font.setPixelSize(font.pixelSize() - 1);
	}
	asPainter(painter)->setFont(font);
	asPainter(painter)->setPen(QColor::fromRgba(color));
	asPainter(painter)->drawText(toQRect(rect), alignment | Qt::TextDontClip, toQString(text));
}
