#include "widgets/style/icons.h"

#include "widgets/style/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace carom {
namespace {

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_path); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const Theme& theme = Theme::current();
        const QColor color = mode == QIcon::Disabled ? theme.outline : state == QIcon::On ? theme.blue : theme.ink;
        const QString key = m_path + color.name() + QString::number(size.width());
        if (QPixmap cached; QPixmapCache::find(key, &cached)) return cached;
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), color);
        painter.end();
        QPixmap pixmap = QPixmap::fromImage(image);
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString m_path;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new TintedIcon(":/icons/" + name + ".svg"));
}

} // namespace carom
