#include "app/menus/menus.h"
#include "widgets/inspector/shape_model.h"
#include "widgets/model/numbers.h"
#include "widgets/model/row_edits.h"
#include "widgets/tools/snapping.h"

#include <QInputDialog>

#include <QUndoGroup>
#include <numeric>

namespace carom {

void Menus::addEditMenu() {
    QMenu* menu = m_maker.addMenu(tr("&Edit"));
    // While a lesson is written, its history holds the canvas's edits too.
    auto* histories = new QUndoGroup(menu);
    const auto choose = [this, histories] {
        const bool authoring = author.file().mode() == OpenFile::Mode::Authoring;
        histories->setActiveStack(authoring ? &author.history() : &m_document.undoStack());
    };
    histories->addStack(&m_document.undoStack());
    histories->addStack(&author.history());
    QObject::connect(&author.file(), &OpenFile::pageChanged, histories, choose);
    choose();
    QAction* undo = histories->createUndoAction(menu, tr("&Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = histories->createRedoAction(menu, tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    QAction* cut = m_maker.add(menu, "cut", tr("Cu&t"), QKeySequence::Cut, [this] {
        importing.copy();
        m_document.remove(m_document.selection());
    });
    QAction* copy = m_maker.add(menu, "copy", tr("&Copy"), QKeySequence::Copy, [this] { importing.copy(); });
    QAction* paste = m_maker.add(menu, "paste", tr("&Paste"), QKeySequence::Paste, [this] { importing.paste(); });
    QAction* duplicate =
        m_maker.add(menu, "duplicate", tr("Dupl&icate"), Qt::CTRL | Qt::Key_D, [this] { importing.duplicate(); });
    QAction* remove = m_maker.add(menu, "delete", tr("&Delete"), {}, [this] {
        if (const auto row = m_workbench.sheet().openRow(); row && m_document.selection().empty())
            RowEdits(m_workbench.sheet()).remove(*row);
        else
            m_document.remove(m_document.selection());
    });
    remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    for (QAction* action : {cut, copy, duplicate})
        m_maker.enableWhen(action, [this] { return !m_document.selection().empty(); });
    m_maker.enableWhen(remove, [this] { return !m_document.selection().empty() || m_workbench.sheet().openRow(); });
    m_maker.contextActions << cut << copy << paste << duplicate << remove;
    menu->addSeparator();
    addSelecting(menu);
    menu->addSeparator();
    addTurning(menu);
    addStyling(menu);

    menu->addSeparator();
    m_maker.add(menu, "copyFigure", tr("Copy &Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                [this] { m_exporting.copyFigure(); });
    const auto addCopy = [&](const char* name, const QString& text, ReportStyle::Format format) {
        m_maker.enableWhen(
            m_maker.add(menu, name, text, {}, [this, format] { m_exporting.copyDerivation(format); }),
            [this] { return m_exporting.hasDerivation(); });
    };
    addCopy("copyText", tr("Copy Derivation as Te&xt"), ReportStyle::Format::Text);
    addCopy("copyLatex", tr("Copy Derivation as &LaTeX"), ReportStyle::Format::LatexFragment);
}

void Menus::addSelecting(QMenu* menu) {
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key,
                         const std::function<void()>& run) {
        m_maker.enableWhen(m_maker.add(menu, name, text, key, run), [this] { return showsScene(); });
    };
    add("selectAll", tr("Select &All"), QKeySequence::SelectAll, [this] {
        ShapeIndices all(m_document.shapes().size());
        std::iota(all.begin(), all.end(), 0);
        m_document.select(all);
    });
    const auto selectNeighbour = [this](bool next, bool keep) {
        const std::size_t count = m_document.shapes().size();
        ShapeIndices selection = m_document.selection();
        if (count == 0) return;
        std::size_t index =
            selection.empty() ? (next ? 0 : count - 1) : (selection.back() + (next ? 1 : count - 1)) % count;
        if (keep && count > 1 && !selection.empty() && index == selection.front()) index = (index + 1) % count;
        selection.resize(keep && count > 1 && !selection.empty() ? 1 : 0);
        selection.push_back(index);
        m_document.select(selection);
    };
    add("selectNext", tr("&Select Next Shape"), Qt::Key_J, [=] { selectNeighbour(true, false); });
    add("selectPrevious", tr("Select Pre&vious Shape"), Qt::Key_K, [=] { selectNeighbour(false, false); });
    add("pairWithNext", tr("Pair &with Next Shape"), Qt::SHIFT | Qt::Key_J, [=] { selectNeighbour(true, true); });
}

/// Anticlockwise on screen, about the mean of the shapes' vertices, which a turn leaves where it is.
void Menus::turnSelection(double degrees) {
    Vec2 sum;
    double count = 0;
    for (const std::size_t index : m_document.selection()) {
        for (const Vec2 point : verticesOf(m_document.shapes()[index].shape)) {
            sum += point;
            ++count;
        }
    }
    const Snapping snapping(view.canvas(), {});
    const double turn = m_document.settings().yAxis == YAxis::Up ? degrees : -degrees;
    m_document.changeEach(m_document.selection(), tr("Rotate"),
                          [&](NamedShape& named) { snapping.turn(named, turn, sum / count); });
}

void Menus::addTurning(QMenu* menu) {
    QMenu* turns = menu->addMenu(tr("R&otate"));
    m_maker.add(turns, "turnLeft", tr("Rotate 15° &Anticlockwise"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                [this] { turnSelection(15); });
    m_maker.add(turns, "turnRight", tr("Rotate 15° &Clockwise"), Qt::CTRL | Qt::Key_R,
                [this] { turnSelection(-15); });
    m_maker.add(turns, "turnBy", tr("Rotate &by…"), {}, [this] {
        const QString typed =
            QInputDialog::getText(&window, tr("Rotate"), tr("Degrees anticlockwise"), QLineEdit::Normal, "90");
        if (const auto degrees = parseNumber(typed))
            turnSelection(std::remainder(*degrees, 360));
        else if (!typed.isEmpty())
            Q_EMIT m_document.refused(tr("“%1” is not a number.").arg(typed));
    });
    m_maker.enableWhen(turns->menuAction(), [this] { return !m_document.selection().empty(); });
    m_maker.contextActions << turns->menuAction();
}

void Menus::addStyling(QMenu* menu) {
    const auto first = [this] {
        return m_document.selection().empty() ? nullptr : &m_document.shapes()[m_document.selection().front()];
    };
    const auto changeAll = [this](const QString& what, const std::function<void(NamedShape&)>& edit) {
        m_document.changeEach(m_document.selection(), what, edit);
    };
    QAction* rename = m_maker.add(menu, "rename", tr("Re&name"), Qt::Key_F2, [this] {
        if (auto* name = window.findChild<QLineEdit*>("name")) name->setFocus(Qt::ShortcutFocusReason);
    });
    QAction* hidden = m_maker.addSwitch(
        menu, "hidden", tr("&Hidden"), Qt::CTRL | Qt::Key_H, [=] { return first() && first()->style.hidden; },
        [=](bool on) { changeAll(tr("Hide or show"), [on](NamedShape& named) { named.style.hidden = on; }); });
    QAction* locked = m_maker.addSwitch(
        menu, "lockShape", tr("Loc&ked"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
        [=] { return first() && first()->locked; },
        [=](bool on) { changeAll(tr("Lock or free"), [on](NamedShape& named) { named.locked = on; }); });
    QMenu* colors = menu->addMenu(tr("Colour"));
    for (const QString& name : ShapeModel::colorNames()) {
        const auto color = static_cast<ShapeStyle::Color>(colors->actions().size());
        m_maker
            .add(colors, "color", name, {},
                 [=] {
                     changeAll(tr("Change the colour"), [color](NamedShape& named) { named.style.color = color; });
                 })
            ->setIcon(ShapeModel::swatch(color));
    }
    m_maker.enableWhen(rename,
                       [this] { return m_document.selection().size() == 1 || m_workbench.sheet().openRow(); });
    for (QAction* action : {hidden, locked, colors->menuAction()})
        m_maker.enableWhen(action, [=] { return first() != nullptr; });
    m_maker.contextActions << rename << hidden << locked << colors->menuAction();
}

} // namespace carom
