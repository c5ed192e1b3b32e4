#include "widgets/authoring/page_strip.h"

#include "widgets/lesson/page_picture.h"
#include "widgets/style/controls.h"

#include <QScrollBar>

namespace carom {
namespace {

constexpr QSize thumbnailSize{76, 44};
constexpr QSize thumbnailCell{88, 68};
constexpr int drawingPause = 300;

} // namespace

PageStrip::PageStrip(LessonAuthor& author) : m_file(author.file()) {
    setNames(this, "pages", tr("Pages"));
    setFlow(LeftToRight);
    setIconSize(thumbnailSize);
    setFrameShape(NoFrame);
    setDragDropMode(InternalMove);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(thumbnailCell.height() + 10);
    m_drawing.setSingleShot(true);
    connect(&m_drawing, &QTimer::timeout, this, &PageStrip::drawNextPicture);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, [this] { m_drawing.start(0); });
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && std::cmp_not_equal(row, m_file.pageIndex())) m_file.goTo(static_cast<std::size_t>(row));
    });
    // Once the drop is over.
    connect(
        model(), &QAbstractItemModel::rowsMoved, this,
        [this, &author](const QModelIndex&, int from, int, const QModelIndex&, int before) {
            m_drawn.clear();
            author.movePage(static_cast<std::size_t>(from),
                            static_cast<std::size_t>(before > from ? before - 1 : before));
        },
        Qt::QueuedConnection);
    for (const auto signal : {&OpenFile::pageChanged, &OpenFile::lessonEdited})
        connect(&m_file, signal, this, &PageStrip::refresh);
}

void PageStrip::initViewItemOption(QStyleOptionViewItem* option) const {
    QListWidget::initViewItemOption(option);
    option->decorationPosition = QStyleOptionViewItem::Top;
    option->decorationAlignment = option->displayAlignment = Qt::AlignCenter;
}

void PageStrip::refresh() {
    if (m_file.mode() != OpenFile::Mode::Authoring) return;
    const QSignalBlocker quiet(this);
    const std::vector<Page>& pages = m_file.lesson().pages;
    while (count() > std::ssize(pages)) delete takeItem(count() - 1);
    while (count() < std::ssize(pages)) (new QListWidgetItem(this))->setSizeHint(thumbnailCell);
    m_drawn.resize(pages.size());
    for (int row = 0; const Page& page : pages) {
        QListWidgetItem& entry = *item(row++);
        entry.setText(tr("%1. %2").arg(QString::number(row), qt(page.title)));
        entry.setToolTip("<p>" + entry.text().toHtmlEscaped());
    }
    setCurrentRow(static_cast<int>(m_file.pageIndex()));
    m_drawing.start(drawingPause);
}

/// One at a time and only those in sight, so that typing is not held up.
void PageStrip::drawNextPicture() {
    if (m_file.mode() != OpenFile::Mode::Authoring || m_drawn.size() != m_file.lesson().pages.size()) return;
    for (int row = 0; row < count(); ++row) {
        if (!visualItemRect(item(row)).intersects(viewport()->rect())) continue;
        const auto index = static_cast<std::size_t>(row);
        const Page& page = m_file.lesson().pages[index];
        Exercise scene = sceneOfPage(m_file.source(), page);
        if (scene == m_drawn[index]) continue;
        m_drawn[index] = std::move(scene);
        const QPixmap picture =
            QPixmap::fromImage(pictureOf(m_file.source(), &page, thumbnailSize, devicePixelRatioF()));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        item(row)->setIcon(icon);
        return m_drawing.start(0);
    }
}

} // namespace carom
