#include "widgets/authoring/text_edits.h"

#include "widgets/style/controls.h"

#include <QApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

namespace carom {

GrowingEdit::GrowingEdit(const QString& text) : QPlainTextEdit(text) {
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    document()->setDocumentMargin(2);
    moveCursor(QTextCursor::End);
    connect(this, &QPlainTextEdit::textChanged, this, &GrowingEdit::fit);
    fit();
}

void GrowingEdit::setFolded(bool folded) {
    m_folded = folded;
    fit();
}

void GrowingEdit::fit() {
    double text = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        text += blockBoundingRect(block).height();
    if (document()->isEmpty())
        text = fontMetrics()
                   .boundingRect(QRect(0, 0, viewport()->width() - 6, 0), Qt::TextWordWrap, placeholderText())
                   .height() +
               2;
    setFixedHeight(m_folded ? 0 : qCeil(std::max(text, fontMetrics().height() + 2.0)) + 2 * frameWidth() + 4);
}

/// Qt 6.4 crashes on an empty clipboard.
void GrowingEdit::insertFromMimeData(const QMimeData* source) {
    if (source->hasText()) QPlainTextEdit::insertFromMimeData(source);
}

bool GrowingEdit::event(QEvent* event) {
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) fit();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) Q_EMIT focusChanged();
    return handled;
}

MarkupEdit::MarkupEdit(OpenFile& file, const std::string& markdown, const QString& placeholder)
    : m_source(new GrowingEdit(qt(markdown))), m_preview(new LessonText(file)) {
    m_source->setPlaceholderText(placeholder);
    m_preview->setToolTip(tr("Click to edit"));
    setLayout(columnOf({m_source, m_preview}, 3, QMargins()));
    setFocusProxy(m_source);
    connect(m_preview, &LessonText::clicked, m_source, qOverload<>(&QWidget::setFocus));
    connect(m_source, &QPlainTextEdit::textChanged, this, &MarkupEdit::refresh);
    connect(m_source, &GrowingEdit::focusChanged, this, &MarkupEdit::refresh);
    refresh();
}

void MarkupEdit::refresh() {
    if (signalsBlocked()) return;
    // Folding would move what is being clicked from under the pointer.
    if (!m_source->hasFocus() && isVisible() && QApplication::mouseButtons() != Qt::NoButton)
        return QTimer::singleShot(50, this, &MarkupEdit::refresh);
    static const QRegularExpression marks(R"([$\\{[*_`|#])");
    const QString text = m_source->toPlainText();
    const bool open = m_source == window()->focusWidget() || text.trimmed().isEmpty();
    m_source->setFolded(!open);
    m_preview->setMarkdown(text.toStdString(), m_quantities ? m_quantities() : nullptr);
    m_preview->setHidden(open && !text.contains(marks));
}

} // namespace carom
