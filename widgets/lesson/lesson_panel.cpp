#include "widgets/lesson/lesson_panel.h"

#include "widgets/lesson/task_view.h"
#include "widgets/lesson/term_view.h"
#include "widgets/style/icons.h"

#include <QAction>
#include <QApplication>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace carom {

LessonPanel::LessonPanel(LessonTaker& taker)
    : m_taker(taker), m_place(paragraph()),
      m_previous(makeAction(this, "previousPage", tr("Back"), {}, [this] { m_file.goTo(m_file.pageIndex() - 1); })),
      m_next(makeAction(this, "nextPage", tr("Next page"), {},
                        [this] {
                            if (leavesLesson())
                                Q_EMIT finished();
                            else
                                m_file.goTo(m_file.pageIndex() + 1);
                        })),
      m_nextButton(buttonFor(m_next)),
      m_backToEditing(
          buttonFor(makeAction(this, "backToEditing", tr("Edit"), {}, [this] { m_file.startAuthoring(); }))) {
    setObjectName("lesson");
    setAttribute(Qt::WA_StyledBackground);
    m_place->setObjectName("place");
    m_scroll->setFocusPolicy(Qt::TabFocus);
    m_scroll->setAccessibleName(tr("The lesson’s page"));
    m_previous->setIcon(icon("back"));
    m_next->setIcon(icon("next"));
    m_nextButton->setProperty("primary", true);
    QLayout* header = rowOf({Slot(m_place, 1), m_backToEditing}, -1, QMargins(16, 10, 14, 0));
    QLayout* footer = rowOf({m_previous, Slot::spare(1), m_nextButton}, -1, QMargins(16, 0, 14, 8));

    setNames(m_name, "student", tr("Your name"));
    m_name->setPlaceholderText(tr("It decides which numbers you get"));
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (!m_name->isModified()) return;
        m_taker.setStudent(m_name->text().simplified().normalized(QString::NormalizationForm_C).toStdString());
        // The page has been built anew for the student's own numbers, perhaps under a click on its old field.
        QTimer::singleShot(0, this, [this] {
            if (auto* field = m_scroll->viewport()->findChild<QLineEdit*>()) field->setFocus();
        });
    });
    m_nameRow->setLayout(
        rowOf({plainLabel(tr("Your name"), Tone::Quiet), Slot(m_name, 1)}, -1, QMargins(16, 0, 14, 0)));
    setLayout(columnOf({header, m_nameRow, Slot(m_scroll, 1), footer}, -1, QMargins()));

    connect(&m_file, &OpenFile::pageChanged, this, &LessonPanel::rebuild);
    connect(&m_file, &OpenFile::termWanted, this,
            [this](const std::string& term, QPoint onScreen) { TermView::popUp(m_file, term, onScreen, *this); });
    connect(&m_file, &OpenFile::workChanged, this, [this] {
        refresh();
        keepFocus(false);
        // Typing code is work too, and must leave the reader where they are.
        if (qobject_cast<QPlainTextEdit*>(QApplication::focusWidget())) return;
        // Once the new text has been laid out.
        QTimer::singleShot(30, this, [bar = m_scroll->verticalScrollBar()] { bar->setValue(bar->maximum()); });
    });
}

void LessonPanel::keepFocus(bool newPage) {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    // What is typed on a page that waits for an answer is that answer, and no shortcut of the canvas.
    const bool waits =
        !m_file.mayAuthor() && !m_taker.isFinished() && !m_file.page().tasks[m_taker.current()].isOpenEnded();
    if (!hadFocus && !(newPage && (waits || m_taker.needsName()))) return;
    // Once the controls that come and go have done so.
    QTimer::singleShot(0, this, [this, newPage, before = QPointer(window()->focusWidget())] {
        const auto* field = qobject_cast<const QLineEdit*>(before);
        if (!newPage && before && before->isVisible() && before->isEnabled() && (!field || !field->isReadOnly()))
            return;
        if (focusInto(*this, true) || (newPage && isAncestorOf(window()->focusWidget()))) return;
        if (m_next->isEnabled()) return m_nextButton->setFocus();
        m_scroll->setFocus();
    });
}

void LessonPanel::rebuild() {
    keepFocus(true);
    retireContent(*m_scroll, {&m_file, &m_file.workbench()});
    if (m_file.mode() != OpenFile::Mode::Learning && m_file.mode() != OpenFile::Mode::Previewing) return;
    const Page& page = m_file.page();
    auto* text = new LessonText(m_file, page.text);
    text->setObjectName("pageText");
    QBoxLayout* layout = columnOf({paragraph(qt(page.title), Tone::Heading), text}, -1, QMargins(16, 2, 12, 10));
    QWidget* content = paneOf(layout);
    content->setObjectName("page");
    for (std::size_t task = 0; task < page.tasks.size(); ++task) layout->addWidget(new TaskView(m_taker, task));
    m_another = buttonFor(makeAction(content, "another", page.ranges.empty() ? tr("Try again") : tr("Try another"),
                                     {}, [this] { m_taker.tryAnother(); }));
    layout->addWidget(m_another, 0, Qt::AlignLeft);
    layout->addStretch();
    m_scroll->setWidget(content);
    // New widgets would otherwise come last in the whole window.
    QWidget* previous = m_scroll;
    for (QWidget* control : content->findChildren<QWidget*>())
        if ((control->focusPolicy() & Qt::TabFocus) != 0) setTabOrder(std::exchange(previous, control), control);
    for (QWidget* button : {findChild<QWidget*>("previousPage"), m_nextButton})
        setTabOrder(std::exchange(previous, button), button);
    m_scroll->setAccessibleDescription(text->accessibleName());
    refresh();
}

bool LessonPanel::leavesLesson() const {
    return m_sequelFromHere || m_file.pageIndex() + 1 == m_file.lesson().pages.size();
}

void LessonPanel::setSequel(const QString& text, bool fromHere) {
    std::tie(m_sequel, m_sequelFromHere) = std::tie(text, fromHere);
    if (!m_file.mayAuthor()) refresh();
}

void LessonPanel::refresh() {
    const std::size_t count = m_file.lesson().pages.size();
    const bool leaves = leavesLesson() && !m_sequel.isEmpty() && m_file.mode() == OpenFile::Mode::Learning;
    m_place->setText(tr("%1 · %2 of %3")
                         .arg(qt(m_file.source().settings.title), QString::number(m_file.pageIndex() + 1),
                              QString::number(count)));
    m_previous->setEnabled(m_file.pageIndex() > 0);
    m_next->setText(leaves ? QString(m_sequel).replace('&', "&&")
                    : m_file.lesson().isPractice() && !m_taker.isFinished() && !leavesLesson()
                        ? tr("Skip this page")
                        : tr("Next page"));
    m_next->setEnabled(leaves || !leavesLesson());
    m_another->setVisible(m_taker.mayTryAnother());
    m_backToEditing->setVisible(m_file.mode() == OpenFile::Mode::Previewing);
    m_nameRow->setVisible(m_taker.asksName());
    m_name->setText(qt(m_taker.work().student));
    m_name->setReadOnly(!m_taker.mayRename());
    markAsEntry(*m_name, m_taker.needsName());
}

} // namespace carom
