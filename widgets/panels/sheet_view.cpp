#include "widgets/panels/sheet_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>

namespace carom {

SheetView::SheetView(Explanation& explanation, QWidget* parent)
    : QAbstractScrollArea(parent), m_explanation(explanation) {
    setFrameShape(NoFrame);
    setAccessibleName(tr("Steps of the derivation"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(24);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    connect(&explanation, &Explanation::changed, this, [this] {
        m_sheet.reset();
        // Impacts come one after another with the same steps, so the reader stays at the same one.
        const std::string& topic = m_explanation.content().topic;
        if (std::exchange(m_topic, topic) != topic && topic.starts_with("pair")) verticalScrollBar()->setValue(0);
        viewport()->update();
    });
    connect(&explanation, &Explanation::litChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&explanation, &Explanation::stepped, this, &SheetView::revealCurrentStep);
    // Once the panel has taken its new size.
    connect(&explanation, &Explanation::stepWanted, this,
            [this](std::size_t step) { QTimer::singleShot(30, this, [this, step] { scrollToStep(step); }); });
}

const DerivationSheet& SheetView::sheet() {
    if (m_sheet) return *m_sheet;
    // Room is always left for the scroll bar, so that its coming does not rewrap the lines.
    m_sheet.emplace(m_explanation, width() - verticalScrollBar()->sizeHint().width());
    verticalScrollBar()->setRange(0, std::max(0, qCeil(m_sheet->height()) - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    return *m_sheet;
}

QPointF SheetView::offset() const {
    return {0, -1.0 * verticalScrollBar()->value()};
}

void SheetView::revealCurrentStep() {
    sheet();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void SheetView::scrollToStep(std::size_t step) {
    double bottom = 0;
    for (const DerivationSheet::Block& block : sheet().blocks())
        if (block.line->number <= step) bottom = block.area.bottom();
    verticalScrollBar()->setValue(qCeil(bottom) + 8 - viewport()->height());
}

bool SheetView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        m_sheet.reset();
        if (m_explanation.stepping()) revealCurrentStep();
    }
    if (event->type() == QEvent::Leave) {
        m_explanation.setLit({});
        m_explanation.setLitEdge({});
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    const DerivationSheet& laidOut = sheet();
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::current().paper);
    if (!m_explanation.content().derivation) {
        painter.setPen(Theme::current().quietInk);
        painter.drawText(viewport()->rect().adjusted(16, 8, -16, 0), Qt::TextWordWrap,
                         m_explanation.content().message);
    }
    painter.translate(offset());
    laidOut.paint(painter, Theme::current(), QRectF(viewport()->rect()).translated(-offset()));
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position() - offset();
    const DerivationSheet::Block* block = sheet().blockAt(at);
    m_explanation.setLit(block ? block->formula.quantityAt(at - block->formulaAt) : std::string());
    m_explanation.setLitEdge(block ? block->line->subject : std::nullopt);
    viewport()->setCursor(block && !block->line->section ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void SheetView::contextMenuEvent(QContextMenuEvent* event) {
    const DerivationSheet::Block* block = sheet().blockAt(event->pos() - offset());
    if (block && block->line->step) Q_EMIT stepMenuRequested(block->line->number, event->globalPos());
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    const DerivationSheet::Block* block = sheet().blockAt(event->position() - offset());
    if (block && event->button() == Qt::LeftButton) m_explanation.activate(*block->line);
}

} // namespace carom
