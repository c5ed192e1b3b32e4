#include "widgets/code/code_editor.h"

#include "widgets/style/theme.h"

#include <QPainter>
#include <QTextBlock>

namespace carom {
namespace {

const QString indentation = "  ";

} // namespace

CodeEditor::CodeEditor() {
    setObjectName("codeEditor");
    setAccessibleName(tr("JavaScript code"));
    setAccessibleDescription(tr("Tab indents. Press Escape to leave the editor."));
    setPlaceholderText(tr("Paste a function here, or a whole p5.js sketch."));

    QFont font(QStringList{"DejaVu Sans Mono", "Menlo", "Consolas"});
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(13);
    setFont(font);
    setTabStopDistance(fontMetrics().horizontalAdvance(indentation));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEditor::markError(int line) {
    if (std::exchange(m_errorLine, line) == line && line == 0) return;
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(std::max(line - 1, 0)))};
    mark.format.setBackground(withAlpha(Theme::current().red, 36));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(line > 0 && !mark.cursor.isNull() ? QList{mark} : QList<QTextEdit::ExtraSelection>());
    m_gutter->update();
}

void CodeEditor::goToLine(int line) {
    if (line < 1 || line > blockCount()) return;
    setTextCursor(QTextCursor(document()->findBlockByNumber(line - 1)));
    ensureCursorVisible();
}

void CodeEditor::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString("!%1").arg(blockCount(), 2)) + 10;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void CodeEditor::paintGutter() {
    const Theme& theme = Theme::current();
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.fillRect(m_gutter->rect(), theme.chrome);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF row(0, blockBoundingGeometry(block).top() + contentOffset().y(), m_gutter->width(),
                         fontMetrics().height());
        if (row.top() > m_gutter->height()) break;
        const bool wrong = block.blockNumber() + 1 == m_errorLine;
        if (wrong) painter.fillRect(row, theme.red);
        painter.setPen(wrong ? theme.paper : theme.quietInk);
        painter.drawText(row.adjusted(0, 0, -6, 0), Qt::AlignRight,
                         (wrong ? "!" : "") + QString::number(block.blockNumber() + 1));
    }
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) m_highlighter->rehighlight();
}

void CodeEditor::indent(bool further) {
    QTextCursor cursor = textCursor();
    const QTextBlock end =
        document()->findBlock(std::max(cursor.selectionEnd() - 1, cursor.selectionStart())).next();
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart()); block != end; block = block.next()) {
        QTextCursor start(block);
        if (further) start.insertText(indentation);
        for (qsizetype i = 0; !further && i < indentation.size() && block.text().startsWith(' '); ++i)
            start.deleteChar();
    }
    cursor.endEditBlock();
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        setTabChangesFocus(true);
        focusNextChild();
        setTabChangesFocus(false);
    } else if (key == Qt::Key_Backtab || (key == Qt::Key_Tab && textCursor().hasSelection())) {
        indent(key == Qt::Key_Tab);
    } else if (key == Qt::Key_Tab) {
        insertPlainText(indentation);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        const auto depth = std::ranges::find_if_not(before, [](QChar c) { return c.isSpace(); }) - before.begin();
        insertPlainText('\n' + before.left(depth) + (before.trimmed().endsWith('{') ? indentation : QString()));
        ensureCursorVisible();
    } else {
        if (event->text() == "}" && textCursor().block().text().trimmed().isEmpty()) indent(false);
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace carom
