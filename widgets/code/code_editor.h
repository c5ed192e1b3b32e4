#pragma once

#include "widgets/code/javascript.h"

#include <QPlainTextEdit>

namespace carom {

/// Edits JavaScript, with highlighting, line numbers and a mark on the line of an error. Tab indents, so Escape is
/// the way out for the keyboard.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeEditor();

    /// From 1; 0 marks none.
    void markError(int line);
    int errorLine() const { return m_errorLine; }
    void goToLine(int line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void placeGutter();
    void paintGutter();
    void indent(bool further);

    QWidget* m_gutter = new QWidget(this);
    JavaScriptHighlighter* m_highlighter = new JavaScriptHighlighter(document());
    int m_errorLine = 0;
};

} // namespace carom
