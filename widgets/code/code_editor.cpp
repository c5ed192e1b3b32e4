#include "widgets/code/code_editor.h"

#include "widgets/style/theme.h"

#include <QMimeData>
#include <QPainter>
#include <QTextBlock>
#include <QUrl>

namespace carom {
namespace {

const QString indentation = "  ";

} // namespace

CodeEditor::CodeEditor() {
    setObjectName("codeEditor");
    setAccessibleName(tr("Your code"));
    setAccessibleDescription(tr("Tab indents. Press Escape to leave the editor."));
    setPlaceholderText(
        tr("Paste or drop a p5.js sketch, a function in JavaScript or Python, or a log of a ball’s positions."));

    setFont(codeFont(13));
    setTabStopDistance(fontMetrics().horizontalAdvance(indentation));
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEditor::markError(int line) {
    if (std::exchange(m_errorLine, line) == line && line == 0) return;
    markLines();
}

void CodeEditor::markLines() {
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto& [line, color] :
         {std::pair(m_errorLine, Theme::current().red), {m_currentLine, Theme::current().blue}}) {
        if (line < 1 || line > blockCount()) continue;
        QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(line - 1))};
        mark.format.setBackground(withAlpha(color, 36));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
        marks << mark;
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void CodeEditor::setHighlighted(bool on) {
    if (on != (m_highlighter->document() != nullptr)) m_highlighter->setDocument(on ? document() : nullptr);
}

void CodeEditor::annotate(std::map<int, Annotation> annotations, int current) {
    if (annotations.empty() && m_annotations.empty() && current == m_currentLine) return;
    m_annotations = std::move(annotations);
    m_currentLine = current;
    markLines();
    goToLine(current);
    viewport()->update();
}

/// After the end of its line, as far as there is room. One in red also tints its line.
void CodeEditor::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    if (m_annotations.empty()) return;
    QPainter painter(viewport());
    painter.setFont(textFont(12));
    const int room = viewport()->width() - 6;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        QTextCursor end(block);
        end.movePosition(QTextCursor::EndOfBlock);
        const QRect place = cursorRect(end);
        if (place.top() > viewport()->height()) break;
        const auto annotation = m_annotations.find(block.blockNumber() + 1);
        if (annotation == m_annotations.end()) continue;
        if (annotation->second.color == Theme::current().red)
            painter.fillRect(blockBoundingGeometry(block).translated(contentOffset()),
                             withAlpha(Theme::current().red, 28));
        const QString text =
            painter.fontMetrics().elidedText(annotation->second.text, Qt::ElideMiddle, room - place.right() - 18);
        if (text.size() < 3) continue;
        const QRect area(place.right() + 10, place.top(), painter.fontMetrics().horizontalAdvance(text) + 8,
                         place.height());
        painter.fillRect(area, Theme::current().chrome);
        painter.setPen(annotation->second.color);
        painter.drawText(area, Qt::AlignCenter, text);
    }
}

void CodeEditor::insertFromMimeData(const QMimeData* source) {
    if (!source->hasText()) return; // Qt 6.4 crashes on an empty clipboard.
    QStringList paths;
    for (const QUrl& url : source->urls()) paths << url.toLocalFile();
    if (paths.isEmpty() || paths.contains(QString())) return QPlainTextEdit::insertFromMimeData(source);
    // The program that they came from waits until this returns.
    QMetaObject::invokeMethod(this, [this, paths] { Q_EMIT filesDropped(paths); }, Qt::QueuedConnection);
}

void CodeEditor::goToLine(int line) {
    if (line < 1 || line > blockCount()) return;
    setTextCursor(QTextCursor(document()->findBlockByNumber(line - 1)));
    ensureCursorVisible();
}

void CodeEditor::placeGutter() {
    const int width = fontMetrics().horizontalAdvance(QString("!%1").arg(blockCount(), 2)) + 10;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setFont(font());
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void CodeEditor::paintGutter() {
    const Theme& theme = Theme::current();
    QPainter painter(m_gutter);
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
    if (event->type() == QEvent::FontChange) placeGutter();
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
