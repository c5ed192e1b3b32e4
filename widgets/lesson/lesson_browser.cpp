#include "widgets/lesson/lesson_browser.h"

#include "core/lesson/grading.h"
#include "widgets/canvas/canvas_scene.h"
#include "widgets/lesson/library.h"
#include "widgets/style/controls.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QTabWidget>

namespace carom {
namespace {

constexpr QSize pictureSize{204, 120};
constexpr QSize cardSize{224, 218};

enum CardRole { PathRole = Qt::UserRole, SummaryRole, ProgressRole, DoneRole };

QImage pictureOf(const Exercise& exercise, double density) {
    constexpr double shrink = 2;
    Workbench workbench;
    const Page* page = exercise.lesson ? &exercise.lesson->pages.front() : nullptr;
    workbench.document().replace(page ? sceneOfPage(exercise, *page) : exercise);
    if (page && !page->view.pair) workbench.document().setPair({});
    workbench.setStaging({.impact = page ? page->impact : 0});
    CanvasScene canvas(workbench);
    canvas.setCamera({.size = shrink * QSizeF(pictureSize)});
    canvas.fit();
    QImage image(canvas.camera().size.toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    canvas.paint(painter);
    painter.end();
    return image.scaled(pictureSize * density, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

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
    setWindowTitle(tr("Lessons and gallery"));
    auto* tabs = new QTabWidget;
    tabs->addTab(makeShelf(lessonPaths()), tr("Lessons"));
    tabs->addTab(makeShelf(galleryPaths()), tr("Gallery"));
    tabs->setCurrentIndex(static_cast<int>(shelf));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(columnOf({tabs, buttons}));
    resize(4 * cardSize.width() + 48, 660);
    tabs->currentWidget()->setFocus();
}

QListWidget* LessonBrowser::makeShelf(const QStringList& paths) {
    auto* list = new QListWidget;
    list->setAccessibleName(windowTitle());
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setFrameShape(QFrame::NoFrame);
    list->setMouseTracking(true);
    list->setItemDelegate(new CardDelegate(list));
    for (const QString& path : paths) {
        const Exercise exercise = loadWithProgress(path);
        const auto [tasks, solved] = progressOf(exercise, exercise.work.value_or(Work{}));
        const QString title = qt(exercise.settings.title);
        auto* item = new QListWidgetItem(
            tasks > 0 ? tr("%1. %2").arg(QString::number(list->count() + 1), title) : title, list);
        item->setData(PathRole, path);
        item->setData(Qt::DecorationRole, pictureOf(exercise, devicePixelRatioF()));
        if (exercise.lesson) item->setData(SummaryRole, qt(exercise.lesson->summary));
        if (solved > 0)
            item->setData(ProgressRole,
                          solved == tasks ? tr("✓ Done") : tr("%1 of %2 tasks done").arg(solved).arg(tasks));
        item->setData(DoneRole, solved == tasks);
        if (solved < tasks && !list->currentItem()) list->setCurrentItem(item);
    }
    const auto choose = [this](const QListWidgetItem* item) {
        if (!isVisible()) return;
        accept();
        Q_EMIT chosen(item->data(PathRole).toString());
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &QListWidget::itemActivated, this, choose);
    return list;
}

} // namespace carom
