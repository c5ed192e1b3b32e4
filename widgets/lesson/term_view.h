#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/lesson/lesson_taker.h"

#include <QFrame>

class QLabel;

namespace carom {

class CanvasView;
class LessonText;

/// One entry of the glossary: its text, and its figure to play with, on a workbench of its own.
class TermView : public QFrame {
    Q_OBJECT

public:
    TermView();
    ~TermView() override;

    /// A page of `own` that has this title and no task goes before the glossary's.
    void showTerm(const std::string& term, const Exercise* own = nullptr);

    /// Opens beside that place, until the user clicks elsewhere or presses Escape.
    static void popUp(const OpenFile& from, const std::string& term, QPoint onScreen, QWidget& parent);

Q_SIGNALS:
    void termShown(const QString& title);

private:
    Workbench m_workbench;
    OpenFile m_file{m_workbench};
    LessonTaker m_taker{m_file};
    std::unique_ptr<Tool> m_tool;
    CanvasView* m_view;
    QLabel* m_title;
    LessonText* m_text;
    QWidget* m_content;
};

} // namespace carom
