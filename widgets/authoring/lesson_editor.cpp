#include "widgets/authoring/lesson_editor.h"

#include "core/lesson/problems.h"
#include "core/reports/wording.h"
#include "widgets/authoring/page_form.h"
#include "widgets/authoring/page_strip.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <set>

namespace carom {
namespace {

enum FormTab { PageTab, VariantsTab, SetupTab };

constexpr qsizetype mostProblemsShown = 2;

bool takesText(const QWidget* widget) {
    return qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QPlainTextEdit*>(widget);
}

/// A part's id is not on the form, so it goes by the start of its question, or by its letter.
std::string asShownOn(const Page& page, const std::string& subject) {
    const auto part = std::ranges::find(page.tasks, subject, &Task::id);
    if (part == page.tasks.end()) return subject;
    const QString prompt = qt(part->prompt).simplified();
    if (prompt.isEmpty()) return {'(', static_cast<char>('a' + (part - page.tasks.begin()) % 26), ')'};
    return (prompt.size() > 30 ? prompt.left(28) + u'…' : prompt).toStdString();
}

} // namespace

LessonEditor::LessonEditor(LessonAuthor& author) : m_author(author), m_problems(paragraph({}, Tone::Plain)) {
    setObjectName("lesson");
    setAttribute(Qt::WA_StyledBackground);
    setNames(m_tabs, "forms", tr("What to edit"));
    for (const QString& title : {tr("Page"), tr("Variants"), tr("Setup")}) m_tabs->addTab(title);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_mode = PageFields(author).list("lessonMode", tr("How the whole lesson is marked"),
                                     {tr("First attempts count"), tr("Practice, with retries"), tr("Homework")}, 0,
                                     [this](int item) {
                                         m_author.edit({tr("Change the marking")}, [&](Exercise& source) {
                                             source.lesson->mode = static_cast<Lesson::Mode>(item);
                                         });
                                     });
    m_problems->setObjectName("problems");
    m_problems->setContentsMargins(14, 0, 10, 6);
    m_scroll->setFocusPolicy(Qt::TabFocus);
    m_scroll->setAccessibleName(tr("The page’s form"));
    QLayout* header =
        columnOf({makePageButtons(), new PageStrip(author), rowOf({m_tabs, Slot::spare(1), Slot(m_mode, 4)})}, 3,
                 QMargins(10, 8, 10, 0));
    setLayout(columnOf({header, Slot(m_scroll, 1), m_problems}, 2, QMargins()));

    // Looking for a sound variant can take a while, so it waits for a pause in the typing.
    m_checking.setSingleShot(true);
    m_rebuilding.setSingleShot(true);
    connect(&m_checking, &QTimer::timeout, this, &LessonEditor::listProblems);
    connect(&m_rebuilding, &QTimer::timeout, this, &LessonEditor::rebuild);
    connect(m_tabs, &QTabBar::currentChanged, this, &LessonEditor::rebuild);
    connect(&m_file, &OpenFile::pageChanged, this, &LessonEditor::rebuild);
    connect(&m_file, &OpenFile::lessonEdited, this, [this] { m_checking.start(600); });
    // The other tabs list the scene's values, and a new name changes the text.
    connect(&m_file, &OpenFile::sceneEdited, this, [this] {
        if (m_tabs->currentIndex() != PageTab &&
            !(takesText(window()->focusWidget()) && isAncestorOf(window()->focusWidget())))
            m_rebuilding.start(200);
    });
    for (const auto signal : {&Document::renamed, &Document::rowRenamed})
        connect(&m_file.workbench().document(), signal, this, [this] { m_rebuilding.start(0); });
    // Through a member, as the focus still moves while the children are deleted.
    connect(qApp, &QApplication::focusChanged, &m_checking, [this](QWidget*, QWidget* now) {
        if (!takesText(now) || !isAncestorOf(now)) return;
        now->installEventFilter(this);
        QTimer::singleShot(0, now, [this, now] { m_scroll->ensureWidgetVisible(now, 0, 70); });
    });
}

QLayout* LessonEditor::makePageButtons() {
    const auto moving = [this](const char* name, const char* picture, const QString& text, int by) {
        QToolButton* button = buttonFor(makeAction(this, name, text, {}, [this, by] {
            m_author.movePage(m_file.pageIndex(), m_file.pageIndex() + static_cast<std::size_t>(by));
        }));
        button->defaultAction()->setIcon(icon(picture));
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        return button;
    };
    const auto explained = [](QAction* action, const QString& tip) {
        action->setToolTip(tip);
        return action;
    };
    QToolButton* preview =
        buttonFor(explained(makeAction(this, "preview", tr("Preview"), {}, [this] { m_file.startPreview(); }),
                            tr("Take it as a student would")));
    preview->setProperty("primary", true);
    return rowOf(
        {explained(makeAction(this, "addPage", tr("New"), {}, [this] { m_author.addBlankPage(); }),
                   tr("Add an empty page")),
         explained(makeAction(this, "addReady", tr("Ready…"), {}, [this] { Q_EMIT readyExerciseWanted(); }),
                   tr("Add a ready exercise")),
         explained(makeAction(this, "copyPage", tr("Copy"), {}, [this] { m_author.copyPage(); }),
                   tr("Add a copy of this page")),
         explained(makeAction(this, "removePage", tr("Remove"), {}, [this] { m_author.removePage(); }),
                   tr("Remove this page")),
         moving("pageEarlier", "back", tr("Move the page earlier"), -1),
         moving("pageLater", "next", tr("Move the page later"), 1), Slot::spare(1), preview},
        3);
}

bool LessonEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->modifiers().testFlag(Qt::ControlModifier) && (key->key() == Qt::Key_Z || key->key() == Qt::Key_Y);
}

void LessonEditor::rebuild() {
    m_rebuilding.stop();
    const int scrolled = m_scroll->verticalScrollBar()->value();
    const QWidget* focused = window()->focusWidget();
    const QString focus = m_scroll->isAncestorOf(focused) ? focused->objectName() : QString();
    QStringList names;
    for (const QWidget* control : m_scroll->findChildren<QWidget*>()) names << control->objectName();
    retireContent(*m_scroll, {&m_file});
    if (!focus.isEmpty()) m_scroll->setFocus();
    if (m_file.mode() != OpenFile::Mode::Authoring) return;

    const int tab = m_tabs->currentIndex();
    QWidget* form = tab == PageTab       ? makePageForm(m_author, m_drafts)
                    : tab == VariantsTab ? makeVariantsForm(m_author)
                                         : makeSetupForm(m_author);
    form->setObjectName("page");
    m_scroll->setWidget(form);
    tabInOrder(*form);
    m_mode->setCurrentIndex(static_cast<int>(m_file.lesson().mode));
    if (std::exchange(m_shown, {m_file.pageIndex(), tab}) == std::pair(m_file.pageIndex(), tab)) {
        // Once the form has been laid out.
        QTimer::singleShot(0, form, [this, scrolled] { m_scroll->verticalScrollBar()->setValue(scrolled); });
        restoreFocus(focus, names);
    }
    m_checking.start(0);
}

/// It goes to the first field of a part or an item that has just been added, or else to where it was.
void LessonEditor::restoreFocus(const QString& name, const QStringList& namesBefore) {
    QWidgetList controls = m_scroll->widget()->findChildren<QWidget*>();
    controls.removeIf(
        [](const QWidget* control) { return !control->isVisible() || control->objectName().isEmpty(); });
    const bool grew =
        namesBefore.contains("page") && m_tabs->currentIndex() == PageTab && !m_author.history().canRedo();
    auto wanted = std::ranges::find_if(controls, [&](const QWidget* control) {
        return grew && takesText(control) && !namesBefore.contains(control->objectName());
    });
    if (wanted == controls.end()) wanted = std::ranges::find(controls, name, &QWidget::objectName);
    if (wanted != controls.end()) (*wanted)->setFocus();
}

void LessonEditor::listProblems() {
    if (m_file.mode() != OpenFile::Mode::Authoring) return;
    const Page& page = m_file.page();
    QStringList problems;
    for (const PageProblem& problem : problemsOf(m_file.source(), page))
        problems << Wording::sentence(problem.text, asShownOn(page, problem.subject));
    std::multiset<std::string> ids{""};
    for (const Page& other : m_file.lesson().pages)
        for (const Task& task : other.tasks) ids.insert(task.id);
    if (std::ranges::any_of(page.tasks, [&](const Task& task) { return ids.count(task.id) > 1; }))
        problems << tr("Each part needs a name of its own.");
    m_problems->setText(tr("This page: %1").arg(problems.mid(0, mostProblemsShown).join(' ')));
    m_problems->setStyleSheet("color: " + Theme::current().red.name());
    m_problems->setVisible(!problems.isEmpty());
}

} // namespace carom
