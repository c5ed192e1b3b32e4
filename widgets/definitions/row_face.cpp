#include "widgets/definitions/row_face.h"

#include "core/definitions/rewriting.h"
#include "core/files/phrase.h"
#include "core/reports/row_report.h"
#include "core/trace/markup.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"
#include "widgets/typeset/formula.h"

#include <QPainter>

namespace carom {
namespace {

/// In pixels.
constexpr double swatchColumn = 34;
constexpr double removeColumn = 24;
constexpr double rowLine = 22;
constexpr double rowPadding = 4;
constexpr double leastValueRoom = 150;
constexpr int rowMathsSize = 16;

constexpr std::size_t mostSizesKept = 4000;

QFont remarkFont() {
    return textFont(12);
}

} // namespace

RowFace::RowFace(const RowSheet& sheet, std::size_t row, double width, Sizes& sizes)
    : m_sheet(sheet), m_row(row), m_definition(sheet.document().rows()[row]), m_result(sheet.result(row)),
      m_width(width) {
    const auto sizeOf = [&](const std::string& text, const auto& measure) {
        if (sizes.size() > mostSizesKept) sizes.clear();
        const auto found = sizes.find(text);
        return found != sizes.end() ? found->second : sizes.emplace(text, measure()).first->second;
    };
    const QSizeF formula = isPlain() ? QSizeF(room(), 0) : sizeOf(textOf(m_definition), [&] {
        return Formula(RowReport::formula(m_definition, sheet.workings(), m_result), rowMathsSize, room()).size();
    });
    // An exact value may be a fraction at any moment.
    const double spare =
        sheet.numberStyle().exact && m_result.value && !m_result.free && !isPlain() && !isClaim(m_result) ? 5 : 0;
    m_formula = {swatchColumn, rowPadding + spare, formula.width(), std::max(rowLine, formula.height())};
    m_value = {m_formula.right(), m_formula.bottom() - rowLine, room() - formula.width(), rowLine};
    if (m_value.width() < leastValueRoom && m_result.value && !isPlain() && !isClaim(m_result) && !m_result.free)
        m_value = {swatchColumn + 14, m_formula.bottom() + spare, room() - 14, rowLine};
    m_height = m_value.bottom() + spare;

    if (const QString said = remark().text; !said.isEmpty()) {
        const double offered = offer().isEmpty() ? 0 : QFontMetricsF(remarkFont()).horizontalAdvance(offer()) + 16;
        const double across = room() + removeColumn - 8 - offered;
        const QSizeF size = sizeOf('\n' + (said + offer()).toStdString(), [&] {
            return QFontMetricsF(remarkFont()).boundingRect({0, 0, across - 6, 0}, Qt::TextWordWrap, said).size();
        });
        m_remark = {swatchColumn, m_height, across - 6, std::max(20.0, size.height())};
        m_offer = {swatchColumn + across, m_height, offered, 20};
        m_height = m_remark.bottom();
    } else if (sheet.hasSlider(row)) {
        m_height += 16;
    }
    m_height = std::ceil(m_height + rowPadding);
}

double RowFace::room() const {
    return std::max(80.0, m_width - swatchColumn - removeColumn);
}

QRectF RowFace::sliderTrack() const {
    return {swatchColumn + 7, m_value.bottom() + 5, room() - 14, 4};
}

bool RowFace::hasSwatch() const {
    return !m_sheet.document().locks().rows && (!m_result.marks.empty() || !m_definition.note.empty());
}

RowFace::Part RowFace::partAt(QPointF point) const {
    const bool slides = m_sheet.hasSlider(m_row);
    if (point.x() < swatchColumn - 4) return slides ? Part::Play : hasSwatch() ? Part::Swatch : Part::Text;
    if (slides && point.y() > m_value.bottom() - 2) return Part::Slider;
    if (m_offer.contains(point)) return Part::Offer;
    const bool removes = point.x() > m_width - removeColumn && point.y() < rowLine + 2 * rowPadding;
    return removes && !m_sheet.document().locks().rows ? Part::Remove : Part::Text;
}

double RowFace::shareOfSlider(QPointF point) const {
    return (point.x() - sliderTrack().left()) / sliderTrack().width();
}

RowFace::Remark RowFace::remark() const {
    if (m_result.problem)
        return {RowReport::problem(*m_result.problem).left(300),
                m_result.problem->undefined ? Mood::Quiet : Mood::Bad};
    return isClaim(m_result) && !m_sheet.isSecret(m_result) ? verdict() : Remark{};
}

RowFace::Remark RowFace::verdict() const {
    // A row with a name asks a question, to which no is as good an answer as yes.
    if (!asTruth(m_result.value->value()))
        return {tr("Does not hold here."), m_definition.name.empty() ? Mood::Bad : Mood::Quiet};
    const ClaimTrial* trial = m_sheet.trialOf(m_row);
    if (trial && trial->counterexample) return {tr("Holds here, but not always."), Mood::Doubtful};
    if (!trial || trial->held == 0) return {tr("Holds here."), Mood::Good};
    return {tr("Holds here, and in all %1 positions tried.").arg(trial->held), Mood::Good};
}

QString RowFace::offer() const {
    if (m_result.problem)
        return m_result.problem->suggestion.empty() || m_sheet.document().locks().rows ? QString()
                                                                                       : tr("Change it");
    return remark().mood == Mood::Doubtful ? tr("Counterexample") : QString();
}

QString RowFace::plainText() const {
    return m_definition.note.empty() || m_result.problem ? qt(textOf(m_definition))
                                                         : m_sheet.note(m_row).simplified();
}

Notation RowFace::value() const {
    if (!m_result.value || !m_sheet.isSecret(m_result))
        return RowReport::value(m_definition, m_result, m_sheet.numberStyle());
    return {Notation::Kind::Row, {}, {{Notation::Kind::Relation, "="}, {Notation::Kind::Word, "?"}}};
}

QString RowFace::spoken() const {
    QStringList parts{plainText() + (isPlain() ? QString() : qt(toPlainText(value()))), remark().text};
    if (m_sheet.hasSlider(m_row)) parts << tr("A slider: Left and Right change it.");
    if (m_definition.style.hidden) parts << tr("Hidden.");
    parts.removeAll(QString());
    return parts.join(". ");
}

void RowFace::paint(QPainter& painter, bool hovered) const {
    const Theme& theme = Theme::current();
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_sheet.hasSlider(m_row))
        paintSlider(painter);
    else if (hasSwatch())
        paintSwatch(painter);
    isPlain() ? paintPlainText(painter) : paintMaths(painter);
    paintRemark(painter);
    if (!hovered || m_sheet.document().locks().rows) return;
    const QPointF middle(m_width - removeColumn / 2 - 2, rowPadding + rowLine / 2);
    painter.setPen(QPen(theme.quietInk, 1.3));
    for (const QPointF arm : {QPointF(4, 4), QPointF(4, -4)}) painter.drawLine(middle - arm, middle + arm);
}

void RowFace::paintSwatch(QPainter& painter) const {
    const QColor color = Theme::current().colorOf(m_result.meaning.role);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(m_definition.style.hidden ? QBrush() : color);
    painter.drawEllipse(QPointF(18, m_formula.center().y()), 5, 5);
}

void RowFace::paintPlainText(QPainter& painter) const {
    const Theme& theme = Theme::current();
    painter.setFont(textFont(14));
    const QFontMetricsF metrics(painter.font());
    QString text = plainText();
    if (m_result.problem && m_result.problem->place != TextSpan{}) {
        const auto charactersIn = [whole = textOf(m_definition), offset = formulaOffset(m_definition)](
                                      std::size_t bytes) { return qt(whole.substr(0, offset + bytes)).size(); };
        const auto [start, size] = m_result.problem->place;
        QString before = text.left(charactersIn(start));
        const QString wrong = text.mid(before.size(), charactersIn(start + size) - before.size());
        // In a long row, it is the start that gives way.
        text = text.mid(before.size());
        before = metrics.elidedText(before, Qt::ElideLeft,
                                    std::max(room() / 2, room() - metrics.horizontalAdvance(text)));
        text.prepend(before);
        const QRectF place(swatchColumn + metrics.horizontalAdvance(before), rowPadding + 1,
                           std::clamp(metrics.horizontalAdvance(wrong), 8.0, room() / 2), rowLine - 3);
        painter.fillRect(place, withAlpha(theme.red, 35));
        painter.fillRect(place.adjusted(0, place.height() - 1.5, 0, 0), theme.red);
    }
    painter.setPen(theme.ink);
    painter.drawText(m_formula, Qt::AlignVCenter | Qt::TextSingleLine,
                     metrics.elidedText(text, Qt::ElideRight, room() + 1));
}

void RowFace::paintMaths(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const double baseline = rowLine - 6;
    const Formula formula(RowReport::formula(m_definition, m_sheet.workings(), m_result), rowMathsSize, room());
    const double top = m_formula.top() + (m_formula.height() > rowLine ? 0 : baseline - formula.end().y());
    formula.paint(painter, {swatchColumn, top}, theme);

    const Notation notation = value();
    if (notation.parts.empty()) return;
    const bool beside = m_value.top() < m_formula.bottom();
    const QPointF start =
        beside ? QPointF(swatchColumn, top) + formula.end() : m_value.topLeft() + QPointF(0, baseline);
    Formula shown(notation, rowMathsSize);
    for (int size = rowMathsSize - 1; start.x() + shown.size().width() > m_width - 6 && size >= 10; --size)
        shown = Formula(notation, size);
    // Cut off, a number would read as another.
    if (start.x() + shown.size().width() > m_width - 6)
        shown = Formula({Notation::Kind::Word, " = …"}, rowMathsSize);
    shown.paint(painter, start - QPointF(0, shown.end().y()), theme);
}

void RowFace::paintSlider(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const Slider& slider = *m_definition.slider;
    const double share =
        std::clamp((asNumber(m_result.value->value()) - slider.from) / (slider.to - slider.from), 0.0, 1.0);
    const QRectF track = sliderTrack();
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.border);
    painter.drawRoundedRect(track, 2, 2);
    painter.setBrush(theme.blue);
    painter.drawEllipse(QPointF(track.left() + share * track.width(), track.center().y()), 6.5, 6.5);
    icon(m_sheet.animated() == m_row ? "pause" : "play")
        .paint(&painter, QRect(11, qRound(m_height / 2) - 7, 14, 14));
}

void RowFace::paintRemark(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const auto [text, mood] = remark();
    painter.setFont(remarkFont());
    painter.setPen(
        std::array{theme.quietInk, theme.green, theme.amber, theme.red}.at(static_cast<std::size_t>(mood)));
    painter.drawText(m_remark, Qt::AlignVCenter | Qt::TextWordWrap, text);
    if (m_offer.isEmpty()) return;
    painter.setPen(theme.blue);
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(m_offer.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.drawText(m_offer, Qt::AlignCenter, offer());
}

} // namespace carom
