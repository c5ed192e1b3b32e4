#include "widgets/inspector/number_edit.h"

#include "core/formula/names.h"
#include "core/reports/row_report.h"
#include "core/trace/noise.h"
#include "widgets/model/numbers.h"
#include "widgets/style/theme.h"

#include <QKeyEvent>
#include <QStyle>

namespace carom {
namespace {

/// The border, the padding and the editor's own margin, on both sides.
constexpr int framePixels = 10;
constexpr int mostRoundedDigits = 8;

} // namespace

NumberEdit::NumberEdit(Field field) : m_field(std::move(field)) {
    setObjectName(m_field.key);
    setAccessibleName(m_field.label);
    setPlaceholderText(m_field.whenEmpty);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &NumberEdit::commit);
    refresh();
}

QSize NumberEdit::sizeHint() const {
    return {qRound(78 * magnification()), QLineEdit::sizeHint().height()};
}

QSize NumberEdit::minimumSizeHint() const {
    return {40, QLineEdit::sizeHint().height()};
}

void NumberEdit::refresh() {
    if (isModified() && hasFocus()) return;
    if (const auto before = std::exchange(m_value, m_field.get()); before != m_value) m_formula.clear();
    if (m_field.formula) m_formula = qt(m_field.formula());
    setToolTip(m_formula.isEmpty() || !m_value ? QString() : exactText(*m_value));
    setWrong(false);
    setModified(false);
    showValue();
}

QString NumberEdit::fittedText() const {
    if (!m_value) return {};
    const bool editing = window()->focusWidget() == this;
    const int room = width() - framePixels;
    if (!m_formula.isEmpty() && (editing || fontMetrics().horizontalAdvance(m_formula) <= room)) return m_formula;
    QString shown = exactText(*m_value);
    for (int digits = mostRoundedDigits; digits >= 2 && !editing && fontMetrics().horizontalAdvance(shown) > room;
         --digits)
        if (const QString rounded = u'≈' + numberText(*m_value, digits); rounded.size() < shown.size())
            shown = rounded;
    return shown;
}

void NumberEdit::showValue() {
    const QString shown = fittedText();
    if (isModified() || shown == text()) return;
    setText(shown);
    setCursorPosition(0);
}

void NumberEdit::focusInEvent(QFocusEvent* event) {
    showValue();
    QLineEdit::focusInEvent(event);
}

void NumberEdit::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    showValue();
}

void NumberEdit::resizeEvent(QResizeEvent* event) {
    QLineEdit::resizeEvent(event);
    showValue();
}

QString NumberEdit::objectionTo(std::optional<double> value) const {
    if (text().trimmed().isEmpty())
        return m_field.whenEmpty.isEmpty() ? tr("%1 needs a number.").arg(m_field.label) : QString();

    if (*value < m_field.least || *value > m_field.most)
        return tr("%1 must be from %2 to %3.")
            .arg(m_field.label, exactText(m_field.least), exactText(m_field.most));
    return m_field.whole && *value != std::floor(*value) ? tr("%1 must be a whole number.").arg(m_field.label)
                                                         : QString();
}

void NumberEdit::commit() {
    if (!isModified()) return;
    const std::string formula = formulaOfNumber(text());
    const Exercise nothing;
    const RowResult result = Workings(m_field.scene ? *m_field.scene : nothing).workOut({{}, formula});
    const bool isNumber = result.value && result.value->kind == Worked::Kind::Number;
    const auto value = isNumber ? std::optional(asNumber(denoised(*result.value->term))) : std::nullopt;
    const QString objection =
        value || formula.empty()
            ? objectionTo(value)
            : tr("%1: “%2” is not a number. %3")
                  .arg(m_field.label, text(),
                       result.problem && !isName(formula) ? RowReport::problem(*result.problem) : QString())
                  .trimmed();
    if (!objection.isEmpty()) {
        setWrong(true);
        Q_EMIT refused(objection);
        return;
    }
    bool isBare = false;
    qt(formula).replace(u'−', '-').toDouble(&isBare);
    const QString typed = text().trimmed();
    setModified(false);
    value && !isBare && m_field.setFormula ? m_field.setFormula(formula, *value) : m_field.set(value);
    m_value = value;
    m_formula = isBare ? QString() : typed;
    refresh();
}

void NumberEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return QLineEdit::keyPressEvent(event);
    setModified(false);
    refresh();
    event->ignore();
}

void NumberEdit::setWrong(bool wrong) {
    if (property("wrong").toBool() == wrong) return;
    setProperty("wrong", wrong);
    style()->polish(this);
}

} // namespace carom
