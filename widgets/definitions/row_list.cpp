#include "widgets/definitions/row_list.h"

#include "core/definitions/rewriting.h"
#include "widgets/definitions/formula_edit.h"
#include "widgets/definitions/row_menu.h"
#include "widgets/style/controls.h"
#include "widgets/style/theme.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace carom {
namespace {

class RowDelegate : public QStyledItemDelegate {
public:
    RowDelegate(const RowSheet& sheet, const RowModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_sheet(sheet), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto row = m_model.rowOf(index);
        if (!row) return;
        const Theme& theme = Theme::current();
        painter->save();
        if (m_sheet.openRow() == row) painter->fillRect(option.rect, theme.tint);
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme.blue);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme.majorGrid);
        painter->translate(option.rect.topLeft());
        painter->scale(magnification(), magnification());
        m_model.face(*row).paint(*painter, option.state.testFlag(QStyle::State_MouseOver));
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* editor = new FormulaEdit(m_sheet, parent);
        setNames(editor, "rowEditor", RowList::tr("The row’s text"));
        return editor;
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.left() + 28, option.rect.top() + 2, option.rect.width() - 34,
                            qRound(26 * magnification()));
    }

private:
    const RowSheet& m_sheet;
    const RowModel& m_model;
};

} // namespace

RowList::RowList(RowSheet& sheet) : m_sheet(sheet) {
    setNames(this, "rows", tr("Definitions"));
    setAccessibleDescription(
        tr("Enter edits a row, Space hides it, Delete removes it, and Alt with Up or Down moves it."));
    setModel(&m_model);
    setItemDelegate(new RowDelegate(sheet, m_model, this));
    setFrameShape(NoFrame);
    setEditTriggers(EditKeyPressed);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&sheet, &RowSheet::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&sheet, &RowSheet::openRowChanged, this, &RowList::showOpenRow);
    connect(&m_model, &RowModel::heightsChanged, this, [this] { scheduleDelayedItemsLayout(); });
    connect(&m_model, &RowModel::modelReset, this, [this] {
        m_press.reset();
        showOpenRow();
    });
}

void RowList::showOpenRow() {
    setCurrentIndex(m_model.indexOf(m_sheet.openRow()));
}

/// Qt also moves the current row by itself, as when the list takes the focus, and that must open nothing.
void RowList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (m_byKeys && current.isValid()) m_sheet.open(m_model.rowOf(current));
}

QPointF RowList::pointWithin(std::size_t row, QPointF point) const {
    return (point - visualRect(m_model.indexOf(row)).topLeft()) / magnification();
}

void RowList::slide(std::size_t row, double share, Gesture gesture) {
    if (m_sheet.hasSlider(row))
        m_edits.move(row, valueAlong(*m_sheet.document().rows()[row].slider, share), gesture);
}

void RowList::act(std::size_t row, RowFace::Part part) {
    using enum RowFace::Part;
    if (part == Text) m_sheet.open(row);
    if (part == Remove) m_edits.remove(row);
    if (part == Play) m_sheet.animate(m_sheet.animated() == row ? std::nullopt : std::optional(row));
    if (part == Swatch)
        m_edits.change(row, tr("Hide or show"), [](Definition& own) { own.style.hidden = !own.style.hidden; });
    if (part == Offer) m_sheet.result(row).problem ? m_edits.takeSuggestion(row) : m_edits.showCounterexample(row);
}

void RowList::mousePressEvent(QMouseEvent* event) {
    const auto row = m_model.rowOf(indexAt(event->pos()));
    m_press.reset();
    if (!row || event->button() != Qt::LeftButton) return;
    m_press = {*row, m_model.face(*row).partAt(pointWithin(*row, event->position())),
               m_sheet.document().newGesture()};
    if (m_press->part == RowFace::Part::Slider) setCurrentIndex(m_model.indexOf(row));
    mouseMoveEvent(event);
}

void RowList::mouseMoveEvent(QMouseEvent* event) {
    if (!m_press || !event->buttons().testFlag(Qt::LeftButton)) return;
    const std::size_t row = m_press->row;
    if (m_press->part == RowFace::Part::Slider)
        return slide(row, m_model.face(row).shareOfSlider(pointWithin(row, event->position())), m_press->gesture);
    const QModelIndex over = indexAt({10, std::clamp(event->pos().y(), 0, viewport()->height() - 1)});
    if (m_sheet.document().locks().rows || !over.isValid()) return;
    m_press->destination = m_model.rowOf(over) == row ? std::nullopt : m_model.rowOf(over);
    if (m_press->destination) scrollTo(over);
    viewport()->update();
}

void RowList::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Press> press = std::exchange(m_press, {});
    viewport()->update();
    if (press && press->destination)
        m_edits.reorder(press->row, *press->destination);
    else if (press)
        act(press->row, press->part);
}

void RowList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (!m_press || m_press->part == RowFace::Part::Slider || m_press->part == RowFace::Part::Swatch) return;
    // The first click has removed a row, and the second must not take the next.
    if (std::exchange(m_press, {})->part == RowFace::Part::Text)
        edit(indexAt(event->pos()), AllEditTriggers, nullptr);
}

void RowList::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index = event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    const auto row = m_model.rowOf(index);
    if (!row) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const QString offer = m_model.face(*row).offer(); !offer.isEmpty())
        addRowAction(*menu, m_sheet, "rowOffer", offer, [this, row] { act(*row, RowFace::Part::Offer); });
    if (index.flags().testFlag(Qt::ItemIsEditable))
        addRowAction(*menu, m_sheet, "editRow", tr("Edit"),
                     [this, row] { edit(m_model.indexOf(row), AllEditTriggers, nullptr); });
    fillRowMenu(*menu, m_sheet, *row);
    if (!m_sheet.document().locks().rows)
        addRowAction(*menu, m_sheet, "deleteRow", tr("Delete"), [this, row] { m_edits.remove(*row); });
    menu->isEmpty() ? menu->deleteLater() : menu->popup(event->globalPos());
}

bool RowList::event(QEvent* event) {
    static constexpr std::array own{Qt::Key_Left, Qt::Key_Right, Qt::Key_Delete, Qt::Key_Backspace};
    if (event->type() != QEvent::ShortcutOverride ||
        std::ranges::count(own, static_cast<QKeyEvent*>(event)->key()) == 0)
        return QListView::event(event);
    event->accept();
    return true;
}

bool RowList::useKey(std::size_t row, const QKeyEvent& event) {
    const int key = event.key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && m_sheet.hasSlider(row)) {
        const Slider& slider = *m_sheet.document().rows()[row].slider;
        const double steps =
            (key == Qt::Key_Left ? -1 : 1) * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        const double value = asNumber(m_sheet.result(row).value->value()) + steps * slider.step;
        slide(row, (value - slider.from) / (slider.to - slider.from), m_sheet.document().newGesture());
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && event.modifiers().testFlag(Qt::AltModifier)) {
        m_sheet.open(row);
        m_edits.reorder(row, key == Qt::Key_Up ? row - 1 : row + 1);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        const int place = currentIndex().row();
        if (m_edits.remove(row)) setCurrentIndex(m_model.index(std::min(place, m_model.rowCount() - 1)));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_sheet.open(row);
        edit(currentIndex(), AllEditTriggers, nullptr);
    } else if (key == Qt::Key_Space) {
        act(row, m_sheet.hasSlider(row) ? RowFace::Part::Play : RowFace::Part::Swatch);
    } else if (key == Qt::Key_Escape) {
        m_sheet.open({});
    } else {
        return false;
    }
    return true;
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (state() == EditingState) return;
    if (const auto row = m_model.rowOf(currentIndex()); row && useKey(*row, *event)) return;
    const QScopedValueRollback byKeys(m_byKeys, true);
    QListView::keyPressEvent(event);
}

void RowList::resizeEvent(QResizeEvent* event) {
    // As if the scroll bar were there, or its coming could change the heights that it comes for.
    m_model.setWidth(width() - 10);
    QListView::resizeEvent(event);
    if (m_sheet.openRow() && !m_press) scrollTo(currentIndex());
}

void RowList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!m_press || !m_press->destination) return;
    const QRect area = visualRect(m_model.indexOf(m_press->destination));
    QPainter(viewport())
        .fillRect(0, m_press->destination < m_press->row ? area.top() : area.bottom() - 1, area.width(), 2,
                  Theme::current().blue);
}

} // namespace carom
