#include "widgets/style/shaped_text.h"

#include <QCoreApplication>

#include <map>

namespace carom {

QStaticText shapedText(const QString& text, const QFont& font, double mostWidth) {
    constexpr std::size_t mostKept = 2000;
    static std::map<std::tuple<int, int, int, int, QString>, QStaticText> cache;
    // Fonts must be let go while the application still has its font engines.
    if (cache.empty()) qAddPostRoutine([] { cache.clear(); });
    if (cache.size() > mostKept) cache.clear();
    const auto [entry, isNew] =
        cache.try_emplace({font.pixelSize(), font.weight(), font.styleStrategy(), qRound(mostWidth), text}, text);
    QStaticText& shaped = entry->second;
    if (!isNew) return shaped;
    shaped.setTextFormat(Qt::PlainText);
    shaped.prepare({}, font);
    if (shaped.size().width() > mostWidth) {
        shaped.setTextWidth(mostWidth);
        shaped.prepare({}, font);
    }
    return shaped;
}

} // namespace carom
