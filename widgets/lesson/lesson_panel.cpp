#include "widgets/lesson/lesson_panel.h"

#include "core/reports/wording.h"
#include "widgets/lesson/task_view.h"
#include "widgets/lesson/term_view.h"
#include "widgets/style/icons.h"

#include <QAction>
#include <QApplication>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace carom {

LessonPanel::LessonPanel(LessonTaker& taker)
    : m_taker(taker), m_place(paragraph()), m_tally(plainLabel({}, Tone::Quiet)),
      m_previous(makeAction(this, "previousPage", tr("Back"), Qt::ALT | Qt::Key_Left,
                            [this] { m_file.goTo(m_file.pageIndex() - 1); })),
      m_next(makeAction(this, "nextPage", tr("Next page"), Qt::ALT | Qt::Key_Right, [this] { goOn(); })),
      m_nextButton(buttonFor(m_next)),
      m_backToEditing(
          buttonFor(makeAction(this, "backToEditing", tr("Edit"), {}, [this] { m_file.startAuthoring(); }))) {
    setObjectName("lesson");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(330); // A vector's two fields and the buttons beside them. The page does not scroll sideways.
    m_place->setObjectName("place");
    m_tally->setObjectName("tally");
    m_scroll->setFocusPolicy(Qt::TabFocus);
    m_scroll->setAccessibleName(tr("The lesson’s page"));
    m_previous->setIcon(icon("back"));
    m_next->setIcon(icon("next"));
    m_next->setToolTip(m_next->shortcut().toString(QKeySequence::NativeText)); // Its text changes.
    m_nextButton->setProperty("primary", true);
    QLayout* header = rowOf({Slot(m_place, 1), m_backToEditing}, -1, QMargins(16, 10, 14, 0));
    QLayout* footer = rowOf({m_previous, Slot::spare(1), m_tally, m_nextButton}, -1, QMargins(16, 0, 14, 8));

    setNames(m_name, "student", tr("Your name"));
    m_name->setPlaceholderText(tr("It decides which numbers you get"));
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_taker.setStudent(name.simplified().normalized(QString::NormalizationForm_C).toStdString());
    });
    connect(m_name, &QLineEdit::returnPressed, this, [this] { m_taker.start(); });
    m_nameRow->setLayout(
        rowOf({plainLabel(tr("Your name"), Tone::Quiet), Slot(m_name, 1)}, -1, QMargins(16, 0, 14, 0)));
    setLayout(columnOf({header, m_nameRow, Slot(m_scroll, 1), footer}, -1, QMargins()));

    connect(&m_file, &OpenFile::pageChanged, this, &LessonPanel::rebuild);
    connect(&m_file, &OpenFile::answerKept, this, &LessonPanel::refresh);
    connect(&m_file, &OpenFile::termWanted, this,
            [this](const std::string& term, QPoint onScreen) { TermView::popUp(m_file, term, onScreen, *this); });
    connect(&m_file, &OpenFile::workChanged, this, [this] {
        refresh();
        keepFocus(false);
        // Typing code is work too, and must leave the reader where they are.
        if (qobject_cast<QPlainTextEdit*>(QApplication::focusWidget()) || m_taker.takesHomework()) return;
        // Once the new text has been laid out.
        QTimer::singleShot(30, this, [bar = m_scroll->verticalScrollBar()] { bar->setValue(bar->maximum()); });
    });
}

void LessonPanel::keepFocus(bool newPage) {
    if (m_file.mayAuthor()) return;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    // What is typed on a page that waits for an answer is that answer, and no shortcut of the canvas.
    const bool waits = !m_taker.isFinished() && !m_file.page().tasks[m_taker.current()].isOpenEnded();
    if (!hadFocus && !(newPage && (waits || m_taker.isAskingName()))) return;
    // In a preview, each letter of the name draws the page anew.
    if (m_name->hasFocus() && m_file.mode() == OpenFile::Mode::Previewing) return;
    // Once the controls that come and go have done so.
    QTimer::singleShot(0, this, [this, newPage, before = QPointer(window()->focusWidget())] {
        const auto* field = qobject_cast<const QLineEdit*>(before);
        if (!newPage && before && before->isVisible() && before->isEnabled() && (!field || !field->isReadOnly()))
            return;
        // From a control that has gone, Qt passes the focus to Back.
        if (focusInto(*this, true) || (newPage && before == window()->focusWidget() && isAncestorOf(before)))
            return;
        if (m_next->isEnabled()) return m_nextButton->setFocus();
        m_scroll->setFocus();
    });
}

QBoxLayout* LessonPanel::cover() {
    const Lesson& lesson = m_file.lesson();
    const QString rules =
        lesson.isHomework()
            ? tr("This is homework. Your answers are kept as you type, and you can change them until you "
                 "hand the file in. Their marks come when your teacher hands it back.")
        : lesson.isPractice() ? tr("This is practice. You can try again, or ask for the solution.")
                              : tr("Your first attempt at each question counts, and shows its answer.");
    m_scroll->setAccessibleDescription(rules);
    return columnOf(
        {paragraph(qt(lesson.summary), Tone::Plain), paragraph(rules, Tone::Plain),
         paragraph(tr("Type your whole name, and press Enter. It decides which numbers you get, so your "
                      "first answer fixes it."),
                   Tone::Plain)},
        10, QMargins(16, 2, 12, 10));
}

QBoxLayout* LessonPanel::page() {
    const Page& shown = m_file.page();
    auto* text = new LessonText(m_file, shown.text);
    text->setObjectName("pageText");
    m_scroll->setAccessibleDescription(text->accessibleName());
    QBoxLayout* layout = columnOf({text}, -1, QMargins(16, 2, 12, 10));
    if (!shown.title.empty()) layout->insertWidget(0, paragraph(qt(shown.title), Tone::Heading));
    for (std::size_t task = 0; task < shown.tasks.size(); ++task) layout->addWidget(new TaskView(m_taker, task));
    m_another = buttonFor(makeAction(text, "another", shown.ranges.empty() ? tr("Try again") : tr("Try another"),
                                     {}, [this] { m_taker.tryAnother(); }));
    layout->addWidget(m_another, 0, Qt::AlignLeft);
    return layout;
}

void LessonPanel::rebuild() {
    keepFocus(true);
    retireContent(*m_scroll, {&m_file, &m_file.workbench()});
    if (m_file.mode() != OpenFile::Mode::Learning && m_file.mode() != OpenFile::Mode::Previewing) return;
    QBoxLayout* layout = m_taker.isAskingName() ? cover() : page();
    layout->addStretch();
    QWidget* content = paneOf(layout);
    content->setObjectName("page");
    m_scroll->setWidget(content);
    tabInOrder(*content);
    refresh();
}

bool LessonPanel::leavesLesson() const {
    return m_sequelFromHere || m_file.pageIndex() + 1 == m_file.lesson().pages.size();
}

bool LessonPanel::handsIn() const {
    const bool isOwnCopy = m_file.mode() == OpenFile::Mode::Learning && m_taker.asksName() && !m_taker.isReturned();
    return (m_taker.takesHomework() || isOwnCopy) && leavesLesson();
}

void LessonPanel::goOn() {
    if (m_taker.isAskingName())
        m_taker.start();
    else if (handsIn())
        m_file.mode() == OpenFile::Mode::Previewing ? m_taker.handBack() : Q_EMIT saveWanted();
    else if (leavesLesson())
        Q_EMIT finished();
    else
        m_file.goTo(m_file.pageIndex() + 1);
}

/// Of the whole homework: how much is answered, or once it is handed back, its marks.
QString LessonPanel::tally() const {
    std::size_t tasks = 0;
    double marks = 0;
    double most = 0;
    for (const Page& each : m_file.lesson().pages) {
        tasks += each.tasks.size();
        most += marksOf(each);
        for (const Task& task : each.tasks) {
            const TaskWork* done = m_taker.work().find(task.id);
            marks += done ? done->mark.value_or(0) : 0;
        }
    }
    if (m_taker.isReturned()) return tr("%1 of %2 in all").arg(numberText(marks), Wording::marks(most));
    return m_taker.takesHomework() && !m_taker.isAskingName()
               ? tr("%1 of %2 answered").arg(static_cast<qsizetype>(tasks) - m_taker.unanswered().size()).arg(tasks)
               : QString();
}

void LessonPanel::setSequel(const QString& text, bool fromHere) {
    std::tie(m_sequel, m_sequelFromHere) = std::tie(text, fromHere);
    if (!m_file.mayAuthor()) refresh();
}

void LessonPanel::refresh() {
    const std::size_t count = m_file.lesson().pages.size();
    const bool leaves = leavesLesson() && !m_sequel.isEmpty() && m_file.mode() == OpenFile::Mode::Learning;
    const QString title = qt(m_file.source().settings.title);
    const QString place = tr("%1 of %2").arg(m_file.pageIndex() + 1).arg(count);
    m_place->setText(title.isEmpty() ? place : tr("%1 · %2").arg(title, place));
    const bool naming = m_taker.isAskingName();
    const bool previews = m_file.mode() == OpenFile::Mode::Previewing;
    m_previous->setEnabled(m_file.pageIndex() > 0 && !naming);
    m_next->setText(naming      ? tr("Start")
                    : handsIn() ? (previews ? tr("See it marked") : tr("Save to hand in"))
                    : leaves    ? QString(m_sequel).replace('&', "&&")
                    : m_file.lesson().isPractice() && !m_taker.isFinished() && !leavesLesson()
                        ? tr("Skip this page")
                        : tr("Next page"));
    m_next->setEnabled(naming ? !m_taker.work().student.empty() : handsIn() || leaves || !leavesLesson());
    m_tally->setText(tally());
    if (m_another && !naming) m_another->setVisible(m_taker.mayTryAnother());
    m_backToEditing->setVisible(previews);
    m_nameRow->setVisible(m_taker.asksName());
    // While it is typed, it may end in a space.
    if (const QString name = qt(m_taker.work().student);
        name != m_name->text().simplified().normalized(QString::NormalizationForm_C))
        m_name->setText(name);
    m_name->setReadOnly(!m_taker.mayRename());
    m_name->setEnabled(m_taker.mayRename());
    markAsEntry(*m_name, naming);
}

} // namespace carom
