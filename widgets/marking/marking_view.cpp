#include "widgets/marking/marking_view.h"

#include "core/files/bytes.h"
#include "core/marks/marks_report.h"
#include "widgets/marking/answer_view.h"
#include "widgets/marking/handing_back.h"
#include "widgets/style/choosing.h"
#include "widgets/style/progress.h"

#include <QAction>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSplitter>
#include <QStyle>
#include <QTableView>

namespace carom {

MarkingView* MarkingView::open(const OpenFile& file, Files& files, const QString& answers, bool runsCode,
                               QWidget& parent) {
    const Marker marker = [&file, answers, runsCode, path = adjustmentsPathFor(files.path())](const Meter& meter) {
        return Markbook(file.source(), {answers}, loadAdjustments(path), runsCode, meter);
    };
    std::optional<Markbook> book;
    if (!files.attemptLong(tr("Marking…"), [&](const Meter& meter) { book = marker(meter); })) return nullptr;
    auto* view = new MarkingView(std::move(*book), marker, answers, files, parent);
    // It is about one exercise, and two views of it would write over each other's changes.
    for (MarkingView* other : parent.findChildren<MarkingView*>())
        if (other != view) other->close();
    connect(&files, &Files::opened, view, [view, &files, path = files.path()] {
        if (files.path() != path) view->close();
    });
    view->show();
    return view;
}

MarkingView::MarkingView(Markbook book, Marker marker, QString answers, Files& files, QWidget& parent)
    : QWidget(&parent, Qt::Window), m_model(std::move(book)), m_marker(std::move(marker)),
      m_answers(std::move(answers)), m_files(files), m_adjustmentsPath(adjustmentsPathFor(files.path())),
      m_table(new QTableView), m_mistakes(new QListWidget), m_answer(new AnswerView), m_mark(new QLineEdit),
      m_comment(new QLineEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("marking");
    setWindowTitle(tr("Marks: %1").arg(QFileInfo(files.path()).fileName()));
    setUpTable();
    m_summary->setObjectName("classSummary");
    m_notes->setObjectName("scriptNotes");
    m_notes->setStyleSheet("color: " + Theme::current().red.name());
    setNames(m_mistakes, "mistakes", tr("The commonest mistakes"));
    m_mistakes->setWordWrap(true);
    m_mistakes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_mistakes->setFixedHeight(130);
    // Each click goes to the next student who made it.
    onChosen(*m_mistakes, this, [this](const QModelIndex& index) {
        const Cell cell = current();
        const auto rows = commonMistakes(m_model.book(), cell.task).at(static_cast<std::size_t>(index.row())).rows;
        const auto next = std::ranges::upper_bound(rows, cell.row);
        goTo({next == rows.end() ? rows.front() : *next, cell.task});
    });

    QWidget* left = paneOf(columnOf({makeButtons(), m_message, Slot(m_table, 1),
                                     paragraph(tr("f follows from an earlier wrong answer · * you have changed it "
                                                  "or commented · ! needs a look · ? code not run · – no answer")),
                                     m_mistakesHeading, m_mistakes},
                                    6, QMargins(12, 10, 10, 10)));
    QWidget* right = paneOf(
        columnOf({columnOf({m_who, m_notes}, 2, QMargins(12, 10, 10, 4)), Slot(m_answer, 1), makeAdjusting()}, 0,
                 QMargins()));
    right->setObjectName("lesson");
    auto* panes = new QSplitter;
    panes->setChildrenCollapsible(false);
    panes->setHandleWidth(1);
    panes->addWidget(left);
    panes->addWidget(right);
    panes->setSizes({820, 480});
    setLayout(columnOf({panes}, 0, QMargins()));
    addAction(makeAction(this, "closeMarks", tr("Close"), Qt::CTRL | Qt::Key_W, [this] { close(); }));
    resize(parent.size() - QSize(30, 30));
    showClass();
    m_table->setFocus();
}

// Qt deletes the children after the members, and they still have things to say.
MarkingView::~MarkingView() {
    for (const QObject* part : findChildren<QObject*>()) part->disconnect(this);
}

void MarkingView::setUpTable() {
    setNames(m_table, "marks", tr("Students against tasks"));
    m_sorted.setSourceModel(&m_model);
    m_sorted.setSortRole(MarksModel::sortRole);
    m_sorted.setSortLocaleAware(true);
    m_sorted.setDynamicSortFilter(false);
    m_table->setModel(&m_sorted);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(24);
    m_table->horizontalHeader()->setMinimumSectionSize(30);
    m_table->horizontalHeader()->setDefaultSectionSize(44);
    m_table->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_table->horizontalHeader()->setSortIndicatorShown(false);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &MarkingView::showCell);
    connect(m_table, &QTableView::activated, m_mark, [this] {
        m_mark->setFocus();
        m_mark->selectAll();
    });
}

QLayout* MarkingView::makeButtons() {
    QAction* again = makeAction(this, "markAgain", tr("Mark again"), {}, [this] {
        if (attempt(tr("Marking…"), [&](const Meter& meter) { m_model.replace(m_marker(meter)); })) showClass();
    });
    again->setToolTip(tr("After a change to your exercise, or a late answer. Your own marks and comments stay"));
    QAction* csv = makeAction(this, "saveMarks", tr("Save the CSV…"), {}, [this] {
        const QString path =
            m_files.choosePath(tr("Save the marks"), tr("marks"), {tr("CSV tables (*.csv)")}, this);
        if (!path.isEmpty() && attempt(tr("Saving…"), [&](const Meter&) { saveBytes(marksCsv(book()), path); }))
            say(tr("The marks are in %1.").arg(QDir::toNativeSeparators(path)));
    });
    QAction* back = makeAction(this, "handBack", tr("Hand back…"), {}, [this] {
        const QString folder = Files::chooseFolder(tr("Choose a folder for the feedback"), *this);
        std::size_t count = 0;
        if (!folder.isEmpty() && attempt(tr("Writing the feedback…"),
                                         [&](const Meter& meter) { count = handBack(book(), folder, meter); }))
            say(tr("Files with feedback in %1: %2.").arg(QDir::toNativeSeparators(folder), QString::number(count)) +
                (count == book().scripts().size() ? QString()
                                                  : ' ' + tr("Students with nothing to mark, who get none: %1.")
                                                              .arg(book().scripts().size() - count)));
    });
    back->setToolTip(tr("Write each student’s feedback as a PDF, and as a file that shows their marks in Carom"));
    return rowOf({Slot(m_summary, 1), again, csv, back});
}

QLayout* MarkingView::makeAdjusting() {
    setNames(m_mark, "ownMark", tr("Your mark"));
    setNames(m_comment, "ownComment", tr("Your comment"));
    m_mark->setFixedWidth(48);
    m_mark->setToolTip(tr("Leave it empty for Carom’s mark"));
    m_comment->setPlaceholderText(tr("A comment for the student"));
    for (QLineEdit* edit : {m_mark, m_comment}) {
        connect(edit, &QLineEdit::textEdited, this, &MarkingView::adjust);
        connect(edit, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
        connect(edit, &QLineEdit::editingFinished, this, &MarkingView::showAnswer);
    }
    return rowOf({plainLabel(tr("Mark")), m_mark, m_outOf, Slot(m_comment, 1)}, 6, QMargins(12, 8, 10, 10));
}

void MarkingView::say(const QString& text, bool isProblem) {
    m_message->setText(text);
    m_message->setStyleSheet("color: " + (isProblem ? Theme::current().red : Theme::current().quietInk).name());
}

bool MarkingView::attempt(const QString& label, const std::function<void(const Meter&)>& work) try {
    return withProgress(*this, label, work);
} catch (const FileError& error) {
    say(error.message(), true);
    return false;
}

MarkingView::Cell MarkingView::current() const {
    const QModelIndex index = m_sorted.mapToSource(m_table->currentIndex());
    return {static_cast<std::size_t>(std::max(index.row(), 0)),
            static_cast<std::size_t>(std::max(index.column() - MarksModel::firstTask, 0))};
}

void MarkingView::goTo(Cell cell) {
    m_table->setCurrentIndex(m_sorted.mapFromSource(
        m_model.index(static_cast<int>(cell.row), MarksModel::firstTask + static_cast<int>(cell.task))));
}

void MarkingView::showClass() {
    std::size_t doubtful = 0;
    for (std::size_t row = 0; row < book().scripts().size(); ++row)
        doubtful += book().notesOn(row).isEmpty() ? 0 : 1;
    m_summary->setText(tr("Files: %1. Needing a look: %2.").arg(book().scripts().size()).arg(doubtful));
    say(tr("From %1. %2").arg(quoted(QFileInfo(m_answers).fileName()), book().noteOnUnplaced()));
    m_tallied.reset();
    m_sorted.sort(0);
    m_table->setColumnWidth(0, 190);
    m_table->setColumnWidth(1, 52);
    m_table->setCurrentIndex(m_sorted.index(0, MarksModel::firstTask));
}

void MarkingView::showCell() {
    const auto [row, task] = current();
    const Adjustment* own = book().adjustmentOf(row, task);
    const TaskGrade* grade = book().gradeOf(row, task);
    m_who->setText(tr("%1 · question %2").arg(m_model.nameOf(row), book().labelOf(task)));
    m_mark->setText(own && own->mark ? numberText(*own->mark) : QString());
    m_mark->setPlaceholderText(numberText(grade && grade->earned ? book().taskOf(task).marks : 0));
    m_mark->setProperty("wrong", false);
    m_mark->style()->polish(m_mark);
    m_outOf->setText(tr("of %1").arg(numberText(book().taskOf(task).marks)));
    m_comment->setText(own ? qt(own->comment) : QString());
    showAnswer();
    if (std::exchange(m_tallied, task) != task) showMistakes();
}

void MarkingView::showAnswer() {
    const auto [row, task] = current();
    QStringList notes = book().notesOn(row);
    if (book().isStale(row, task))
        notes << tr("check your mark or comment, as the answer or its marks have changed. It was for %1")
                     .arg(quoted(qt(book().adjustmentOf(row, task)->answer)));
    m_notes->setText(tr("%1: %2").arg(book().scripts()[row].path.section('/', -1), notes.join("; ")));
    m_notes->setVisible(!notes.isEmpty());
    m_answer->showAnswer(book().handedBack(row), book().columns()[task].page, book().columns()[task].part);
}

void MarkingView::showMistakes() {
    const std::size_t task = current().task;
    m_mistakes->clear();
    for (const MistakeTally& tally : commonMistakes(book(), task))
        m_mistakes->addItem(tr("%1 × %2").arg(QString::number(tally.rows.size()), tally.text));
    m_mistakesHeading->setText(
        (m_mistakes->count() > 0 ? tr("The commonest mistakes in %1") : tr("No wrong answers to %1"))
            .arg(book().labelOf(task)));
}

void MarkingView::adjust() {
    const auto [row, task] = current();
    std::optional<double> mark = parseNumber(m_mark->text());
    const bool fits = mark ? *mark >= 0 && *mark <= book().taskOf(task).marks : m_mark->text().trimmed().isEmpty();
    m_mark->setProperty("wrong", !fits);
    m_mark->style()->polish(m_mark);
    if (!fits) mark.reset();
    m_model.adjust(row, task, mark, m_comment->text().trimmed().toStdString());
    keepAdjustments();
}

void MarkingView::keepAdjustments() {
    const bool saved = attempt({}, [&](const Meter&) { saveAdjustments(book().adjustments(), m_adjustmentsPath); });
    if (std::exchange(m_unsaved, !saved) && saved) say({});
}

// A virus scanner or a synced folder can refuse one save and take the next.
void MarkingView::closeEvent(QCloseEvent* event) {
    if (m_unsaved) keepAdjustments();
    event->setAccepted(!m_unsaved || QMessageBox::warning(this, tr("Marks not saved"),
                                                          tr("Your latest changes could not be saved."),
                                                          QMessageBox::Discard | QMessageBox::Cancel,
                                                          QMessageBox::Cancel) == QMessageBox::Discard);
}

} // namespace carom
