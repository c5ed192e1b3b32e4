#include "widgets/marking/answer_view.h"

#include "widgets/canvas/canvas_view.h"
#include "widgets/lesson/task_view.h"
#include "widgets/tools/select_tool.h"

namespace carom {

AnswerView::AnswerView() : m_view(new CanvasView(m_workbench)) {
    m_view->setObjectName("answerFigure");
    m_view->setMinimumSize(200, 150);
    m_view->setMaximumHeight(260);
    m_view->setFocusPolicy(Qt::ClickFocus);
    m_tool = std::make_unique<SelectTool>(m_view->canvas());
    m_view->setTool(m_tool.get());
    m_workbench.setOption(&Options::closeUp, false);
    m_scroll->setAccessibleName(tr("The question and its answer"));
    setLayout(columnOf({Slot(m_view, 2), Slot(m_scroll, 3)}, 0, QMargins()));
}

// Qt would delete the children only after the workbench that they show.
AnswerView::~AnswerView() {
    m_view->setTool(nullptr);
    delete m_view;
    delete m_scroll;
}

void AnswerView::showAnswer(Exercise marked, std::size_t page, std::size_t part) {
    retireContent(*m_scroll, {&m_file, &m_workbench});
    marked.work->page = page;
    m_file.open(std::move(marked), true);
    m_taker.turnTo(part);
    m_workbench.document().select({});
    m_view->setVisible(m_file.page().view.figure && !asksForCode(m_file.page()));
    m_view->frame({});
    QBoxLayout* column = columnOf({new LessonText(m_file, m_file.page().text), new TaskView(m_taker, part)}, 8,
                                  QMargins(12, 8, 10, 8));
    if (asksForCode(m_file.page())) {
        QLabel* code = paragraph(qt(m_taker.standingOf(part).answer), Tone::Plain);
        code->setFont(codeFont(12));
        column->addWidget(code);
    }
    column->addStretch();
    QWidget* content = paneOf(column);
    content->setObjectName("page");
    m_scroll->setWidget(content);
}

} // namespace carom
