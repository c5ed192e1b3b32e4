#include "widgets/tools/tool_bar.h"

#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/tools/crowd_tool.h"
#include "widgets/tools/hole_tool.h"
#include "widgets/tools/row_tool.h"
#include "widgets/tools/select_tool.h"
#include "widgets/tools/shape_tools.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolButton>

namespace carom {

ToolBar::ToolBar(CanvasView& view) : QToolBar(tr("Tools")), m_view(&view), m_group(new QActionGroup(this)) {
    setNames(this, "tools", tr("Tools"));
    setMovable(false);
    setOrientation(Qt::Vertical);
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    setIconSize({22, 22});
    toggleViewAction()->setVisible(false);

    CanvasScene& canvas = view.canvas();
    const Recipes recipes;
    const auto done = [this] { chooseSelect(); };
    const auto shape = [&](const DrawingTool::Recipe& recipe) {
        return std::make_unique<DrawingTool>(canvas, done, recipe);
    };
    const auto addRowTool = [&](const char* name, const QString& text, const QKeySequence& key,
                                RowTool::Makes makes) {
        const auto made = [this, makes] {
            chooseSelect();
            if (makes == RowTool::Makes::Note) Q_EMIT noteMade();
        };
        return m_rowTools.emplace_back(add(name, text, key, std::make_unique<RowTool>(canvas, made, makes)));
    };
    using enum RowTool::Makes;
    m_select = add("select", tr("Select"), Qt::Key_V, std::make_unique<SelectTool>(canvas));
    addGroup({m_select});
    addGroup({add("point", tr("Point"), Qt::Key_P, shape(recipes.point))});
    addGroup({addRowTool("vector", tr("Vector"), Qt::Key_W, Vector)});
    addGroup({add("segment", tr("Line segment"), Qt::Key_L, shape(recipes.segment)),
              add("polyline", tr("Polyline"), Qt::Key_Y, shape(recipes.polyline)),
              addRowTool("line", tr("Endless line"), Qt::Key_E, Line),
              addRowTool("ray", tr("Ray"), Qt::SHIFT | Qt::Key_E, Ray)});
    addGroup({add("circle", tr("Circle"), Qt::Key_C, shape(recipes.circle))});
    addGroup({add("rect", tr("Rectangle"), Qt::Key_R, shape(recipes.rect)),
              add("triangle", tr("Triangle"), Qt::Key_T, shape(recipes.triangle)),
              add("polygon", tr("Polygon"), Qt::Key_G, shape(recipes.polygon)),
              add("regular", tr("Regular"), Qt::Key_N, std::make_unique<RegularPolygonTool>(canvas, done)),
              add("hole", tr("Hole"), Qt::Key_H, std::make_unique<HoleTool>(canvas, done, recipes.polygon))});
    addGroup({add("ball", tr("Ball"), Qt::Key_B, std::make_unique<BallTool>(canvas, done)),
              add("crowd", tr("Many balls"), Qt::Key_M, std::make_unique<CrowdTool>(canvas, done, recipes.rect))});
    addGroup({addRowTool("projection", tr("Projection"), Qt::Key_O, Projection),
              addRowTool("distance", tr("Distance"), Qt::Key_D, Distance),
              addRowTool("angle", tr("Angle"), Qt::Key_Q, Angle)});
    addGroup({addRowTool("cast", tr("Cast"), Qt::Key_U, RowTool::Makes::Cast),
              addRowTool("slide", tr("Slide"), Qt::SHIFT | Qt::Key_U, RowTool::Makes::Slide)});
    addGroup({addRowTool("note", tr("Note"), Qt::SHIFT | Qt::Key_T, Note)});
    chooseSelect();

    Workbench& workbench = canvas.workbench();
    connect(&view, &CanvasView::escaped, this, [this, &workbench] {
        if (workbench.game().showsSketch()) return;
        if (workbench.options().following)
            workbench.setOption(&Options::following, false);
        else if (m_select->isChecked() && !workbench.document().selection().empty())
            workbench.document().select({});
        else if (m_select->isChecked() && workbench.sheet().openRow())
            workbench.sheet().open({});
        else if (m_select->isChecked() && !workbench.staging().taken)
            workbench.document().setPair({});
        chooseSelect();
    });
    connect(&workbench, &Workbench::stagingChanged, this, &ToolBar::showAllowed);
    connect(&workbench.document(), &Document::locksChanged, this, &ToolBar::showAllowed);
    connect(&workbench, &Workbench::optionsChanged, this, [this, &workbench] {
        if (workbench.options().following) chooseSelect();
    });
}

ToolBar::~ToolBar() {
    if (m_view) m_view->setTool(nullptr);
}

Fields ToolBar::fields() const {
    Fields fields = m_current->fields();
    for (Field& field : fields)
        field.set = [this, set = field.set](std::optional<double> value) {
            set(value);
            m_view->update();
        };
    return fields;
}

QAction* ToolBar::add(const char* name, const QString& text, const QKeySequence& key, std::unique_ptr<Tool> tool) {
    QAction* action =
        makeAction(m_group, name, text, key, [this, text, chosen = m_tools.emplace_back(std::move(tool)).get()] {
            if (m_current == chosen) return;
            m_current = chosen;
            m_currentName = text;
            if (chosen != m_tools.front().get()) m_view->canvas().workbench().setOption(&Options::following, false);
            m_view->setTool(chosen);
            m_view->setFocus();
            Q_EMIT toolChanged();
        });
    action->setCheckable(true);
    action->setIcon(icon(name));
    m_group->addAction(action);
    return action;
}

void ToolBar::addGroup(const QList<QAction*>& tools) {
    auto* button = new QToolButton;
    button->setToolButtonStyle(toolButtonStyle());
    button->setIconSize(iconSize());
    button->setFocusPolicy(Qt::NoFocus);
    button->setDefaultAction(tools.front());
    QAction* place = addWidget(button);
    const auto follow = [=] {
        QList<QAction*> allowed = tools;
        allowed.removeIf([](const QAction* tool) { return !tool->isVisible(); });
        place->setVisible(!allowed.isEmpty());
        const auto chosen = std::ranges::find_if(allowed, &QAction::isChecked);
        QAction* shown = chosen != allowed.end() ? *chosen : allowed.value(0);
        if (shown && shown != button->defaultAction() &&
            (shown->isChecked() || !button->defaultAction()->isVisible()))
            button->setDefaultAction(shown);
    };
    for (const QAction* tool : tools) connect(tool, &QAction::changed, button, follow);
    if (tools.size() > 1) {
        button->setMenu(new QMenu(button));
        button->menu()->addActions(tools);
        button->setPopupMode(QToolButton::MenuButtonPopup);
    }
    if (!m_listed.isEmpty()) m_listed.emplace_back(new QAction(this))->setSeparator(true);
    m_listed += tools;
}

void ToolBar::showAllowed() {
    const Workbench& workbench = m_view->canvas().workbench();
    const auto& allowed = workbench.staging().tools;
    m_group->setEnabled(!workbench.game().showsSketch());
    for (QAction* action : m_group->actions())
        action->setVisible(m_rowTools.contains(action)
                               ? !workbench.document().locks().rows
                               : action == m_select || !allowed ||
                                     std::ranges::count(*allowed, action->objectName().toStdString()) > 0);
    if (!m_group->checkedAction()->isVisible()) chooseSelect();
    setHidden(workbench.game().showsSketch() ||
              std::ranges::count_if(m_group->actions(), &QAction::isVisible) == 1);
}

} // namespace carom
