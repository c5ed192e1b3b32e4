#pragma once

#include "widgets/code/javascript.h"

#include <QPlainTextEdit>

#include <map>

namespace carom {

/// Edits code, with highlighting, line numbers and a mark on the line of an error. Tab indents, so Escape is
/// the way out for the keyboard.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Annotation {
        QString text;
        QColor color;
    };

    CodeEditor();

    void setHighlighted(bool on);
    /// Writes beside lines, by their numbers from 1. The `current` one, unless it is 0, is marked and brought into
    /// view.
    void annotate(std::map<int, Annotation> annotations, int current);
    QString annotationOf(int line) const {
        return m_annotations.contains(line) ? m_annotations.at(line).text : QString();
    }

    /// From 1; 0 marks none.
    void markError(int line);
    int errorLine() const { return m_errorLine; }
    void goToLine(int line);

Q_SIGNALS:
    void filesDropped(const QStringList& paths);

protected:
    void paintEvent(QPaintEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void markLines();
    void placeGutter();
    void paintGutter();
    void indent(bool further);

    QWidget* m_gutter = new QWidget(this);
    JavaScriptHighlighter* m_highlighter = new JavaScriptHighlighter(document());
    int m_errorLine = 0;
    int m_currentLine = 0;
    std::map<int, Annotation> m_annotations;
};

} // namespace carom
