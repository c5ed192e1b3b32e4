#include "widgets/derivation/sheet_accessibility.h"

#include "widgets/derivation/sheet_view.h"

#include <QAccessibleWidget>
#include <QPointer>
#include <QWindow>

namespace carom {
namespace {

class AccessibleLine : public QAccessibleInterface {
public:
    AccessibleLine(SheetView* view, std::size_t index) : m_view(view), m_index(index) {}

    std::size_t index() const { return m_index; }

    bool isValid() const override { return m_view && m_index < m_view->sheet().blocks().size(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_view ? m_view->window()->windowHandle() : nullptr; }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? DerivationSheet::readableText(block()) : QString();
    }

    QRect rect() const override {
        if (!isValid()) return {};
        return m_view->toViewport()
            .mapRect(block().area)
            .toRect()
            .translated(m_view->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        if (!isValid()) return state;
        state.focusable = true;
        state.focused = m_view->hasFocus() && m_view->cursorLine() == m_index;
        const Explanation::Line::Kind kind = block().line->kind;
        state.expandable = kind == Explanation::Line::Kind::Row || kind == Explanation::Line::Kind::Heading;
        state.expanded = block().line->open;
        return state;
    }

private:
    const DerivationSheet::Block& block() const { return m_view->sheet().blocks()[m_index]; }

    QPointer<SheetView> m_view;
    std::size_t m_index;
};

class AccessibleSheet : public QAccessibleWidget {
public:
    explicit AccessibleSheet(SheetView* view) : QAccessibleWidget(view, QAccessible::List), m_view(view) {}

    ~AccessibleSheet() override {
        for (const QAccessible::Id line : m_lines) QAccessible::deleteAccessibleInterface(line);
    }

    int childCount() const override { return static_cast<int>(m_view->sheet().blocks().size()); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount()) return nullptr;
        while (std::ssize(m_lines) <= index)
            m_lines.push_back(QAccessible::registerAccessibleInterface(new AccessibleLine(m_view, m_lines.size())));
        return QAccessible::accessibleInterface(m_lines[static_cast<std::size_t>(index)]);
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* line = dynamic_cast<const AccessibleLine*>(child);
        return line ? static_cast<int>(line->index()) : -1;
    }

    QAccessibleInterface* focusChild() const override {
        return m_view->hasFocus() ? child(static_cast<int>(m_view->cursorLine())) : nullptr;
    }

private:
    SheetView* m_view;
    mutable std::vector<QAccessible::Id> m_lines;
};

QAccessibleInterface* makeInterface(const QString& className, QObject* object) {
    auto* view = className == SheetView::staticMetaObject.className() ? qobject_cast<SheetView*>(object) : nullptr;
    return view ? new AccessibleSheet(view) : nullptr;
}

} // namespace

void installSheetAccessibility() {
    QAccessible::installFactory(makeInterface);
}

} // namespace carom
