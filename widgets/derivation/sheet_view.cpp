#include "widgets/derivation/sheet_view.h"

#include "widgets/derivation/sheet_accessibility.h"

#include <QAccessible>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>

namespace carom {

SheetView::SheetView(Explanation& explanation) : m_explanation(explanation) {
    setFrameShape(NoFrame);
    setAccessibleName(tr("Steps of the derivation"));
    setFocusPolicy(Qt::TabFocus);
    installSheetAccessibility();
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(24);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    connect(&explanation, &Explanation::changed, this, [this] {
        m_sheet.reset();
        // Impacts come one after another with the same stages, so the reader stays at the same one.
        const std::string& topic = m_explanation.content().topic;
        if (std::exchange(m_topic, topic) != topic &&
            (!topic.starts_with("impact") || topic.find("page") != std::string::npos))
            verticalScrollBar()->setValue(0);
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
    m_sheet.emplace(m_explanation, (width() - verticalScrollBar()->sizeHint().width()) / magnification());
    verticalScrollBar()->setRange(0,
                                  std::max(0, qCeil(m_sheet->height() * magnification()) - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    return *m_sheet;
}

QTransform SheetView::toViewport() const {
    return QTransform::fromTranslate(0, -verticalScrollBar()->value()).scale(magnification(), magnification());
}

void SheetView::setCursorLine(std::size_t line) {
    const auto& blocks = sheet().blocks();
    if (blocks.empty()) return;
    m_cursor = std::min(line, blocks.size() - 1);
    const DerivationSheet::Block& block = blocks[m_cursor];
    const QRect area = toViewport().mapRect(block.area).toAlignedRect();
    const int shift = std::min(area.top(), std::max(area.bottom() - viewport()->height(), 0));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + shift);
    m_explanation.setLit(block.line->step ? block.line->step->name : std::string());
    m_explanation.setLitEdge(block.line->subject);
    viewport()->update();
    QAccessibleEvent focus(this, QAccessible::Focus);
    focus.setChild(static_cast<int>(m_cursor));
    QAccessible::updateAccessibility(&focus);
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Down || key == Qt::Key_Up)
        setCursorLine(key == Qt::Key_Down ? m_cursor + 1 : m_cursor - std::min<std::size_t>(m_cursor, 1));
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_cursor < sheet().blocks().size())
        activate(*sheet().blocks()[m_cursor].line);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

bool SheetView::event(QEvent* event) {
    if (event->type() == QEvent::StyleChange) m_sheet.reset();
    if (event->type() == QEvent::FocusIn) setCursorLine(m_cursor);
    if (event->type() == QEvent::FocusOut) {
        m_explanation.setLit({});
        m_explanation.setLitEdge({});
        viewport()->update();
    }
    // A scroll area drops the menu key's event unless it comes by way of its viewport.
    if (event->type() == QEvent::ContextMenu && m_cursor < sheet().blocks().size()) {
        const DerivationSheet::Block& block = sheet().blocks()[m_cursor];
        if (block.line->step)
            Q_EMIT stepMenuRequested(block.line->number,
                                     mapToGlobal(toViewport().map(block.area.center()).toPoint()));
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void SheetView::activate(const Explanation::Line& line) {
    const auto isHeading = [stage = line.stage](const DerivationSheet::Block& block) {
        return block.line->kind == Explanation::Line::Kind::Heading && block.line->stage == stage;
    };
    const bool turnsStage = line.kind == Explanation::Line::Kind::Heading;
    m_explanation.activate(line);
    if (!turnsStage) return;
    // As much of the stage as fits is brought into view, under its heading.
    const auto& blocks = sheet().blocks();
    const auto heading = std::ranges::find_if(blocks, isHeading);
    m_cursor = static_cast<std::size_t>(heading - blocks.begin());
    verticalScrollBar()->setValue(qFloor(heading->area.top() * magnification()));
}

void SheetView::revealCurrentStep() {
    scrollToStep(m_explanation.revealed());
}

void SheetView::scrollToStep(std::size_t step) {
    double bottom = 0;
    for (const DerivationSheet::Block& block : sheet().blocks()) {
        // A step's rows come into view with it.
        const Explanation::Line& line = *block.line;
        if (line.number > step || (line.kind == Explanation::Line::Kind::Heading && line.idle)) break;
        if (line.step || step == m_explanation.revealed()) bottom = block.area.bottom();
    }
    verticalScrollBar()->setValue(qCeil(bottom * magnification()) + 8 - viewport()->height());
}

bool SheetView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        m_sheet.reset();
        if (m_explanation.stepping()) revealCurrentStep();
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const DerivationSheet::Block* block = sheet().blockAt(toViewport().inverted().map(QPointF(help->pos())));
        const Step* step = block ? block->line->step : nullptr;
        const bool lettered = step && step->meaning.letter;
        QToolTip::showText(help->globalPos(), lettered ? tr("In formulas, type %1").arg(qt(step->name)) : QString(),
                           this);
        return true;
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
    painter.setTransform(toViewport());
    laidOut.paint(painter, Theme::current(), toViewport().inverted().mapRect(QRectF(viewport()->rect())));
    if (!hasFocus() || m_cursor >= laidOut.blocks().size()) return;
    painter.setPen(QPen(Theme::current().ink, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(laidOut.blocks()[m_cursor].area.adjusted(4.5, 0.5, -0.5, -0.5));
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = toViewport().inverted().map(event->position());
    const DerivationSheet::Block* block = sheet().blockAt(at);
    m_explanation.setLit(block ? block->formula.quantityAt(at - block->formulaAt) : std::string());
    m_explanation.setLitEdge(block ? block->line->subject : std::nullopt);
    viewport()->setCursor(block && !block->line->step && block->line->kind != Explanation::Line::Kind::Givens
                              ? Qt::PointingHandCursor
                              : Qt::ArrowCursor);
}

void SheetView::contextMenuEvent(QContextMenuEvent* event) {
    const DerivationSheet::Block* block = sheet().blockAt(toViewport().inverted().map(QPointF(event->pos())));
    if (block && block->line->step) Q_EMIT stepMenuRequested(block->line->number, event->globalPos());
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    const DerivationSheet::Block* block = sheet().blockAt(toViewport().inverted().map(event->position()));
    if (block && event->button() == Qt::LeftButton) activate(*block->line);
}

} // namespace carom
