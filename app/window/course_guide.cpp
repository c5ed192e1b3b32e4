#include "app/window/course_guide.h"

namespace carom {

CourseGuide::CourseGuide(Files& files, LessonTaker& taker, LessonAuthor& author, LessonPanel& panel)
    : m_files(files), m_taker(taker), m_author(author), m_panel(panel) {
    connect(&panel, &LessonPanel::finished, this, &CourseGuide::goOn);
    connect(&files, &Files::opened, this, &CourseGuide::offerNextLesson);
    // To turn the page is to stop practising.
    connect(&taker.file(), &OpenFile::pageWanted, this, [this] {
        if (!m_round.empty()) offerNextLesson();
    });
}

void CourseGuide::browse(LessonBrowser::Shelf shelf) {
    auto* browser = new LessonBrowser(shelf, m_panel.window());
    browser->setAttribute(Qt::WA_DeleteOnClose);
    connect(browser, &LessonBrowser::chosen, &m_files, &Files::open, Qt::QueuedConnection);
    connect(browser, &LessonBrowser::exerciseChosen, this, &CourseGuide::copyExercise, Qt::QueuedConnection);
    connect(browser, &LessonBrowser::practiceWanted, this, &CourseGuide::practise, Qt::QueuedConnection);
    browser->open();
}

void CourseGuide::copyExercise(const QString& path) {
    OpenFile& file = m_taker.file();
    const Exercise ready = loadWithProgress(path);
    if (file.mode() == OpenFile::Mode::Authoring) return m_author.addPagesOf(ready);
    if (!m_files.startNew()) return;
    file.open(ready);
    file.startAuthoring();
}

QString CourseGuide::nextLesson() const {
    const QStringList paths = lessonPaths();
    const qsizetype index = paths.indexOf(m_files.builtInPath());
    return index < 0 ? QString() : paths.value(index + 1);
}

void CourseGuide::offerNextLesson() {
    m_round.clear();
    if (const QString next = nextLesson(); !next.isEmpty())
        m_panel.setSequel(tr("Next: %1").arg(qt(loadWithProgress(next).settings.title)));
    else
        m_panel.setSequel(m_files.builtInPath().isEmpty() ? QString() : tr("Lessons"));
}

void CourseGuide::practise() {
    const std::vector<Course::Place> places = Course().toPractise();
    if (places.empty())
        return m_files.banner().report(tr("There is nothing to practise: no wrong answer is outstanding."));
    m_round.assign(places.begin(), places.end());
    m_round.emplace_front();
    goOn();
}

void CourseGuide::goOn() {
    std::deque<Course::Place> round = std::exchange(m_round, {});
    if (round.empty() && !nextLesson().isEmpty()) return m_files.open(nextLesson());
    if (round.size() <= 1) {
        offerNextLesson();
        return browse(LessonBrowser::Shelf::Lessons);
    }
    round.pop_front();
    m_files.open(round.front().path);
    if (m_files.builtInPath() != round.front().path) return;
    m_taker.file().goTo(round.front().page);
    m_taker.tryAnother();
    m_round = std::move(round);
    m_panel.setSequel(m_round.size() > 1 ? tr("Next to practise (%1 left)").arg(m_round.size() - 1)
                                         : tr("Finish practising"),
                      true);
}

} // namespace carom
