#include "widgets/lesson/lesson_browser.h"

#include "widgets/lesson/page_picture.h"
#include "widgets/lesson/term_view.h"
#include "widgets/style/choosing.h"
#include "widgets/style/controls.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTabWidget>

namespace carom {
namespace {

constexpr QSize pictureSize{204, 120};
constexpr QSize cardSize{224, 230};
constexpr int chapterWidth = 230;

enum CardRole { PathRole = Qt::UserRole, SummaryRole, ProgressRole, DoneRole };

class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return cardSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const bool lit = option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver);
        const QRect card = option.rect.adjusted(4, 4, -4, -4);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(lit ? theme.blue : theme.border);
        painter->setBrush(lit ? theme.tint : theme.paper);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter->drawImage(QRect(card.topLeft() + QPoint(6, 6), pictureSize),
                           index.data(Qt::DecorationRole).value<QImage>());
        const QRect words = card.adjusted(10, pictureSize.height() + 11, -8, -6);
        painter->setFont(textFont(13, QFont::DemiBold));
        painter->setPen(theme.ink);
        painter->drawText(
            words, painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, words.width()));
        painter->setFont(textFont(12));
        painter->setPen(theme.quietInk);
        painter->drawText(words.adjusted(0, 19, 0, 0), Qt::TextWordWrap, index.data(SummaryRole).toString());
        painter->setPen(index.data(DoneRole).toBool() ? theme.green : theme.blue);
        painter->drawText(words, Qt::AlignBottom, index.data(ProgressRole).toString());
    }
};

} // namespace

LessonBrowser::LessonBrowser(Shelf shelf, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("The course"));
    auto* tabs = new QTabWidget;
    for (const QString& title : {tr("Lessons"), tr("Glossary"), tr("Gallery"), tr("Ready exercises")})
        tabs->addTab(paneOf(columnOf({}, 0, QMargins())), title);
    // Each has figures to draw, so it is made when it is first shown.
    const auto fill = [this, tabs](int tab) {
        constexpr std::array makers{&LessonBrowser::makeCourse, &LessonBrowser::makeGlossary,
                                    &LessonBrowser::makeGallery, &LessonBrowser::makeExercises};
        if (QLayout* pane = tabs->widget(tab)->layout(); pane->isEmpty())
            pane->addWidget((this->*makers.at(static_cast<std::size_t>(tab)))());
    };
    tabs->setCurrentIndex(static_cast<int>(shelf));
    connect(tabs, &QTabWidget::currentChanged, this, fill);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(columnOf({tabs, buttons}));
    fill(tabs->currentIndex());
    resize(4 * cardSize.width() + chapterWidth + 56, 670);
    tabs->currentWidget()->layout()->itemAt(0)->widget()->setFocus();
}

QWidget* LessonBrowser::makeCourse() {
    auto* chapters = new QListWidget;
    setNames(chapters, "chapters", tr("Chapters"));
    chapters->setFixedWidth(chapterWidth);
    chapters->setFrameShape(QFrame::NoFrame);
    chapters->setWordWrap(true);
    QListWidget* cards = makeCards("lessons");
    std::vector<std::string> names;
    for (const Course::Unit& unit : m_course.units())
        if (names.empty() || names.back() != unit.exercise.lesson->chapter)
            names.push_back(unit.exercise.lesson->chapter);
    for (const std::string& name : names) {
        int lessons = 0;
        int done = 0;
        for (const Course::Unit& unit : m_course.units()) {
            lessons += unit.exercise.lesson->chapter == name ? 1 : 0;
            done += unit.exercise.lesson->chapter == name && unit.progress.isDone() ? 1 : 0;
        }
        chapters->addItem(tr("%1. %2").arg(QString::number(chapters->count() + 1), qt(name)) +
                          QChar::LineSeparator +
                          (done == lessons ? tr("✓ Done") : tr("%1 of %2 lessons done").arg(done).arg(lessons)));
    }
    connect(chapters, &QListWidget::currentRowChanged, this, [=, this](int row) {
        if (row >= 0) showChapter(*cards, names[static_cast<std::size_t>(row)]);
    });
    const Course::Unit* next = m_course.next();
    chapters->setCurrentRow(
        next ? static_cast<int>(std::ranges::find(names, next->exercise.lesson->chapter) - names.begin()) : 0);
    QWidget* pane =
        paneOf(columnOf({makeWaysOn(), rowOf({chapters, Slot(cards, 1)}, 4)}, 8, QMargins(0, 10, 0, 0)));
    pane->setFocusProxy(cards);
    return pane;
}

QLayout* LessonBrowser::makeWaysOn() {
    QBoxLayout* row = rowOf({}, 8, QMargins(8, 0, 8, 0));
    if (const Course::Unit* next = m_course.next()) {
        const bool begun = next != m_course.units().data() || next->progress.solved > 0;
        const QString text = (begun ? tr("Go on: %1") : tr("Start: %1")).arg(qt(next->exercise.settings.title));
        QToolButton* button = buttonFor(makeAction(this, "goOn", text, {}, [this, next] { choose(next->path); }));
        button->setProperty("primary", true);
        row->addWidget(button);
    }
    if (const std::size_t pages = m_course.toPractise().size(); pages > 0)
        row->addWidget(
            buttonFor(makeAction(this, "practise", tr("Practise what you got wrong (%1)").arg(pages), {}, [this] {
                accept();
                Q_EMIT practiceWanted();
            })));
    const auto done = std::ranges::count_if(m_course.units(), &Progress::isDone, &Course::Unit::progress);
    row->addStretch();
    row->addWidget(plainLabel(tr("%1 of %2 lessons done").arg(done).arg(m_course.units().size()), Tone::Quiet));
    return row;
}

void LessonBrowser::showChapter(QListWidget& cards, const std::string& chapter) {
    cards.clear();
    for (int number = 0; const Course::Unit& unit : m_course.units()) {
        ++number;
        if (unit.exercise.lesson->chapter != chapter) continue;
        addCard(cards, tr("%1. %2").arg(QString::number(number), qt(unit.exercise.settings.title)), unit);
        if (&unit == m_course.next()) cards.setCurrentRow(cards.count() - 1);
    }
}

QWidget* LessonBrowser::makeGlossary() {
    auto* terms = new QListWidget;
    setNames(terms, "terms", tr("Terms"));
    terms->setFixedWidth(chapterWidth);
    terms->setFrameShape(QFrame::NoFrame);
    for (const Page& page : glossary().lesson->pages) terms->addItem(qt(page.title));
    terms->sortItems();
    auto* view = new TermView;
    connect(terms, &QListWidget::currentTextChanged, view,
            [view](const QString& term) { view->showTerm(term.toStdString()); });
    connect(view, &TermView::termShown, terms, [terms](const QString& title) {
        const QSignalBlocker quiet(terms);
        terms->setCurrentItem(terms->findItems(title, Qt::MatchExactly).value(0));
    });
    terms->setCurrentRow(0);
    QWidget* pane = paneOf(rowOf({terms, Slot(view, 1)}, 8, QMargins(0, 8, 0, 0)));
    pane->setFocusProxy(terms);
    return pane;
}

QWidget* LessonBrowser::makeGallery() {
    QListWidget* cards = makeCards("gallery");
    for (const QString& path : galleryPaths()) {
        const Course::Unit unit{path, loadWithProgress(path)};
        addCard(*cards, qt(unit.exercise.settings.title), unit);
    }
    return cards;
}

QWidget* LessonBrowser::makeExercises() {
    QListWidget* cards = makeCards("exercises");
    for (const QString& path : readyExercisePaths()) {
        const Course::Unit unit{path, loadWithProgress(path)};
        addCard(*cards, qt(unit.exercise.settings.title), unit);
    }
    QWidget* pane =
        paneOf(columnOf({paragraph(tr("For teachers to copy and change. The one that you choose becomes a page "
                                      "of the homework that you are writing, or starts a new one.")),
                         Slot(cards, 1)},
                        8, QMargins(8, 10, 0, 0)));
    pane->setFocusProxy(cards);
    return pane;
}

QListWidget* LessonBrowser::makeCards(const char* name) {
    auto* list = new QListWidget;
    setNames(list, name, windowTitle());
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setFrameShape(QFrame::NoFrame);
    list->setMouseTracking(true);
    list->setItemDelegate(new CardDelegate(list));
    onChosen(*list, this, [this](const QModelIndex& index) { choose(index.data(PathRole).toString()); });
    return list;
}

void LessonBrowser::addCard(QListWidget& cards, const QString& title, const Course::Unit& unit) {
    const auto [tasks, solved] = unit.progress;
    auto* item = new QListWidgetItem(title, &cards);
    item->setData(PathRole, unit.path);
    item->setData(Qt::DecorationRole,
                  pictureOf(unit.exercise, unit.exercise.lesson ? unit.exercise.lesson->pages.data() : nullptr,
                            pictureSize, devicePixelRatioF()));
    if (unit.exercise.lesson) item->setData(SummaryRole, qt(unit.exercise.lesson->summary));
    if (solved > 0)
        item->setData(ProgressRole,
                      solved == tasks ? tr("✓ Done") : tr("%1 of %2 tasks done").arg(solved).arg(tasks));
    item->setData(DoneRole, solved == tasks);
}

void LessonBrowser::choose(const QString& path) {
    if (!isVisible()) return;
    accept();
    readyExercisePaths().contains(path) ? Q_EMIT exerciseChosen(path) : Q_EMIT chosen(path);
}

} // namespace carom
