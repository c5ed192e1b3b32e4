#include "widgets/typeset/glyphs.h"

#include <QCoreApplication>
#include <QPainterPath>
#include <QTextLayout>

#include <map>

namespace carom {
namespace {

using Cache = std::map<std::tuple<char16_t, Face, int>, Glyph>;

Cache& cache() {
    static Cache glyphs;
    // Fonts must be let go while the application still has its font engines.
    if (glyphs.empty()) qAddPostRoutine([] { glyphs.clear(); });
    return glyphs;
}

Glyph shape(QChar character, Face face, int pixelSize) {
    QFont font({"STIX", "STIX Two Text", "STIX Math", "Cambria", "Times New Roman", "DejaVu Serif"});
    font.setStyleHint(QFont::Serif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixelSize);
    font.setItalic(face != Face::Upright);
    font.setBold(face == Face::BoldItalic);
    QTextLayout layout(character, font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    const QGlyphRun run = layout.glyphRuns().value(0);
    const quint32 index = run.glyphIndexes().value(0);
    return {run.rawFont(), index, line.horizontalAdvance(), run.rawFont().pathForGlyph(index).boundingRect()};
}

} // namespace

const Glyph& glyphFor(QChar character, Face face, int pixelSize) {
    const auto [entry, isNew] = cache().try_emplace({character.unicode(), face, pixelSize});
    if (isNew) entry->second = shape(character, face, pixelSize);
    return entry->second;
}

} // namespace carom
