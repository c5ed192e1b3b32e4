#pragma once

#include "widgets/lesson/lesson_taker.h"
#include "widgets/style/controls.h"

namespace carom {

class CanvasView;
class Tool;

/// One student's answer to one task, with their figure, as they will get it back.
class AnswerView : public QWidget {
    Q_OBJECT

public:
    AnswerView();
    ~AnswerView() override;

    /// `marked` holds work that is handed back.
    void showAnswer(Exercise marked, std::size_t page, std::size_t part);

private:
    Workbench m_workbench;
    OpenFile m_file{m_workbench};
    LessonTaker m_taker{m_file};
    std::unique_ptr<Tool> m_tool;
    CanvasView* m_view;
    QScrollArea* m_scroll = columnScroller();
};

} // namespace carom
