#include "widgets/tools/tool_bar.h"

#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/tools/crowd_tool.h"
#include "widgets/tools/hole_tool.h"
#include "widgets/tools/select_tool.h"
#include "widgets/tools/shape_tools.h"

#include <QActionGroup>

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
    m_select = add("select", tr("Select"), Qt::Key_V, std::make_unique<SelectTool>(canvas));
    add("point", tr("Point"), Qt::Key_P, std::make_unique<DrawingTool>(canvas, done, recipes.point));
    add("segment", tr("Line segment"), Qt::Key_L, std::make_unique<DrawingTool>(canvas, done, recipes.segment));
    add("polyline", tr("Polyline"), Qt::Key_Y, std::make_unique<DrawingTool>(canvas, done, recipes.polyline));
    add("circle", tr("Circle"), Qt::Key_C, std::make_unique<DrawingTool>(canvas, done, recipes.circle));
    add("rect", tr("Rectangle"), Qt::Key_R, std::make_unique<DrawingTool>(canvas, done, recipes.rect));
    add("triangle", tr("Triangle"), Qt::Key_T, std::make_unique<DrawingTool>(canvas, done, recipes.triangle));
    add("polygon", tr("Polygon"), Qt::Key_G, std::make_unique<DrawingTool>(canvas, done, recipes.polygon));
    add("regular", tr("Regular"), Qt::Key_N, std::make_unique<RegularPolygonTool>(canvas, done));
    add("hole", tr("Hole"), Qt::Key_H, std::make_unique<HoleTool>(canvas, done, recipes.polygon));
    add("ball", tr("Ball"), Qt::Key_B, std::make_unique<BallTool>(canvas, done));
    add("crowd", tr("Many balls"), Qt::Key_M, std::make_unique<CrowdTool>(canvas, done, recipes.rect));
    chooseSelect();

    Workbench& workbench = canvas.workbench();
    connect(&view, &CanvasView::escaped, this, [this, &workbench] {
        if (workbench.options().following)
            workbench.setOption(&Options::following, false);
        else if (m_select->isChecked() && !workbench.document().selection().empty())
            workbench.document().select({});
        else if (m_select->isChecked() && !workbench.staging().taken)
            workbench.document().setPair({});
        chooseSelect();
    });
    connect(&workbench, &Workbench::stagingChanged, this, [this, &workbench] {
        const auto& allowed = workbench.staging().tools;
        for (QAction* action : m_group->actions())
            action->setVisible(action == m_select || !allowed ||
                               std::ranges::count(*allowed, action->objectName().toStdString()) > 0);
        if (!m_group->checkedAction()->isVisible()) chooseSelect();
        setHidden(std::ranges::count_if(m_group->actions(), &QAction::isVisible) == 1);
    });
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

QAction* ToolBar::add(const char* name, const QString& text, Qt::Key key, std::unique_ptr<Tool> tool) {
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
    addAction(action);
    return action;
}

} // namespace carom
