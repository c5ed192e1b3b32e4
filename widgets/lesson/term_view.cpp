#include "widgets/lesson/term_view.h"

#include "widgets/canvas/canvas_view.h"
#include "widgets/lesson/control_strip.h"
#include "widgets/lesson/lesson_text.h"
#include "widgets/lesson/library.h"
#include "widgets/style/controls.h"
#include "widgets/tools/select_tool.h"

#include <QScreen>

namespace carom {
namespace {

/// Null where no page without a task has that title, in any letter case.
const Page* pageOfTerm(const Exercise& exercise, const std::string& term) {
    const auto found = std::ranges::find_if(exercise.lesson->pages, [&](const Page& page) {
        return page.tasks.empty() && qt(page.title).compare(qt(term), Qt::CaseInsensitive) == 0;
    });
    return found == exercise.lesson->pages.end() ? nullptr : &*found;
}

} // namespace

TermView::TermView()
    : m_view(new CanvasView(m_workbench)), m_title(paragraph({}, Tone::Heading)), m_text(new LessonText(m_file)) {
    setObjectName("term");
    m_view->setObjectName("termFigure");
    m_text->setObjectName("termText");
    m_tool = std::make_unique<SelectTool>(m_view->canvas());
    m_view->setTool(m_tool.get());
    m_content = paneOf(columnOf(
        {columnOf({m_title, m_text}, 4, QMargins(14, 10, 14, 8)), Slot(m_view, 1), new ControlStrip(m_workbench)},
        0, QMargins()));
    setLayout(columnOf({m_content}, 0, QMargins()));
    connect(
        &m_file, &OpenFile::termWanted, this, [this](const std::string& term) { showTerm(term); },
        Qt::QueuedConnection);
    connect(m_view, &CanvasView::escaped, this, [this] { window()->close(); });
}

// Qt would delete the children only after the workbench that they show.
TermView::~TermView() {
    m_view->setTool(nullptr);
    delete m_content;
}

void TermView::showTerm(const std::string& term, const Exercise* own) {
    const Exercise& source = own && pageOfTerm(*own, term) ? *own : glossary();
    const Page* found = pageOfTerm(source, term);
    Page page = found ? *found : Page{term, tr("The glossary does not have this term.").toStdString()};
    page.view.bare = true;
    page.tools.emplace();
    Exercise entry{.settings = source.settings, .shapes = source.shapes, .definitions = source.definitions};
    entry.lesson = Lesson{.pages = {page}};
    m_text->setMarkdown({});
    m_file.open(std::move(entry), true);
    m_title->setText(qt(page.title));
    m_text->setMarkdown(page.text);
    Q_EMIT termShown(qt(page.title));
}

void TermView::popUp(const OpenFile& from, const std::string& term, QPoint onScreen, QWidget& parent) {
    auto* view = new TermView;
    view->setParent(&parent, Qt::Popup);
    view->setAttribute(Qt::WA_DeleteOnClose);
    view->showTerm(term, &from.source());
    const QRect screen = parent.screen()->availableGeometry();
    QRect area(onScreen + QPoint(12, 14), (QSize(440, 470) * magnification()).boundedTo(screen.size()));
    area.moveTo(std::min(area.left(), screen.right() - area.width()),
                std::min(area.top(), screen.bottom() - area.height()));
    view->setGeometry(area);
    view->show();
}

} // namespace carom
