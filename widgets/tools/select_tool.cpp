#include "widgets/tools/select_tool.h"

#include "widgets/canvas/paths.h"
#include "widgets/tools/picking.h"

#include <QMenu>

namespace carom {
namespace {

/// In pixels.
constexpr double handleReach = 8;
constexpr double leastMove = 4;
/// With more in view, handles would hide the shape: zoom in to get them.
constexpr std::size_t mostHandles = 300;

/// The point of a shape that is snapped when the whole is moved.
Vec2 gripOf(const Shape& shape) {
    return discOf(shape) ? discOf(shape)->center : ringsOf(shape).front().front();
}

} // namespace

QString SelectTool::prompt() const {
    if (m_canvas.workbench().staging().picking && !m_shape) return tr("Click where you think the point is.");
    if (m_canvas.workbench().options().following)
        return tr("The shape follows the pointer. Click to leave it there.");
    if (m_handle) {
        const bool removable = m_document.selection().size() == 1 &&
                               vertexCount(m_document.shapes()[m_document.selection()[0]].shape) > 0;
        const std::array prompts{
            removable ? tr("Drag to move this vertex, then hold Shift for steps of 15°. Double-click to remove it.")
                      : tr("Drag to move this corner."),
            tr("Drag to add a vertex here."),
            tr("Drag to change the radius."),
            tr("Drag to set the velocity."),
            tr("Drag to turn the rectangle about its first corner."),
            tr("Drag round to set the spin."),
            tr("Drag to move the point that it spins about.")};
        return prompts.at(static_cast<std::size_t>(m_handle->role));
    }
    if (m_row && m_row->row < m_document.rows().size()) return rowPrompt();
    if (m_impact) return tr("Click to see impact %1 worked out.").arg(*m_impact);
    // A lesson asks for this in the middle of a deletion, before the hover has been forgotten.
    const bool overShape = m_shape && *m_shape < m_document.shapes().size();
    if (overShape && isInFlight(*m_shape))
        return m_canvas.workbench().game().started()
                   ? tr("The log says where this ball is. Click it to set its radius.")
                   : tr("To move it, first restart, or choose Simulation › Start from Here.");
    if (overShape && m_document.shapes()[*m_shape].locked)
        return tr("%1 is locked.").arg(qt(m_document.shapes()[*m_shape].id));
    if (overShape)
        return tr("Drag to move %1. Shift+click a second shape to test the pair.")
            .arg(qt(m_document.shapes()[*m_shape].id));
    if (m_canvas.workbench().isBare()) return tr("Drag the paper to pan, and scroll to zoom.");
    return tr("Drag a shape, or Shift+click two to test them. Drag the paper to pan, scroll to zoom, Shift+drag to "
              "select many.");
}

QString SelectTool::rowPrompt() const {
    const QString name = qt(m_document.rows()[m_row->row].name);
    if (!m_row->movable) return tr("Click to see %1 worked out.").arg(name);
    return m_row->part == RowGrip::Part::Shaft
               ? tr("Drag to draw %1 from another point, or click to see it worked out.").arg(name)
               : tr("Drag to change %1.").arg(name);
}

Qt::CursorShape SelectTool::cursor() const {
    if (doing<Panning>() && m_drag->hasMoved) return Qt::ClosedHandCursor;
    if (m_handle) return Qt::CrossCursor;
    if (m_row) return m_row->movable ? Qt::SizeAllCursor : Qt::PointingHandCursor;
    if (m_impact) return Qt::PointingHandCursor;
    return m_shape && !isInFlight(*m_shape) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

bool SelectTool::isInFlight(std::size_t index) const {
    const Playback& playback = m_canvas.workbench().playback();
    if (m_canvas.workbench().game().loggedBall(m_document.shapes()[index].id)) return true;
    return playback.state() && (playback.ballIndex(index) || m_document.shapes()[index].drive.moves());
}

std::vector<Handle> SelectTool::handles() const {
    const Playback& playback = m_canvas.workbench().playback();
    if (m_document.selection().size() != 1 || isInFlight(m_document.selection()[0]) ||
        playback.direction() != Direction::Paused || m_document.shapes()[m_document.selection()[0]].locked)
        return {};
    std::vector<Handle> handles = handlesOf(m_document.shapes()[m_document.selection()[0]].shape,
                                            m_canvas.camera().pixel(), m_canvas.arrowSeconds());
    // These come first, as a pivot may lie on a vertex.
    if (const NamedShape& named = m_document.shapes()[m_document.selection()[0]];
        (!playback.balls().empty() && (!m_canvas.workbench().staging().taken || playback.hasSpin())) ||
        named.drive.moves())
        std::ranges::copy(motionHandlesOf(named, m_canvas.camera().pixel(), m_canvas.arrowSeconds()),
                          std::inserter(handles, handles.begin()));
    std::erase_if(handles,
                  [view = m_canvas.camera().visible()](const Handle& handle) { return !view.contains(handle.at); });
    std::erase_if(handles, [this](const Handle& handle) {
        const std::size_t index = m_document.selection()[0];
        const bool segment = isSegment(m_document.shapes()[index].shape);
        const std::array parts{segment ? (handle.vertex == 0 ? "from" : "to") : "size",
                               "points",
                               "radius",
                               "velocity",
                               "angle",
                               "spin",
                               "pivot"};
        return m_document.isLocked(index, parts.at(static_cast<std::size_t>(handle.role)));
    });
    if (handles.size() > mostHandles) handles.clear();
    return handles;
}

std::optional<Handle> SelectTool::handleAt(const Mouse& mouse) const {
    std::optional<Handle> nearest;
    double least = handleReach * m_canvas.camera().pixel();
    for (const Handle& handle : handles())
        if (length(handle.at - mouse.at) < least)
            std::tie(least, nearest) = std::pair(length(handle.at - mouse.at), handle);
    return nearest;
}

void SelectTool::hover(const Mouse& mouse) {
    const Workbench& workbench = m_canvas.workbench();
    m_handle = mouse.extends() ? std::nullopt : handleAt(mouse);
    m_shape = shapeAt(m_canvas, mouse.at);
    const bool onBall = m_shape && workbench.playback().ballIndex(*m_shape);
    m_impact = workbench.options().trails && !onBall
                   ? trailImpactAt(workbench.playback(), m_canvas.camera(), mouse.pixel)
                   : std::nullopt;

    // A row's point is small, and comes first. A shaft may lie along a shape's edge, and then only a free one does.
    m_row = m_handle || mouse.extends() ? std::nullopt : rowAt(m_canvas, mouse.at);
    const bool first = m_row && m_row->movable && sheet().result(m_row->row).free;
    if (!first && (m_shape || m_impact || workbench.staging().picking)) m_row.reset();
    if (workbench.isBare() && m_shape && m_document.isLocked(*m_shape)) m_shape.reset();
    if (first) std::tie(m_shape, m_impact) = std::pair(std::nullopt, std::nullopt);
}

std::vector<ShapeAt> SelectTool::selectedShapes() const {
    std::vector<ShapeAt> shapes;
    shapes.reserve(m_document.selection().size());
    for (const std::size_t index : m_document.selection()) shapes.push_back({index, m_document.shapes()[index]});
    return shapes;
}

void SelectTool::begin(Purpose purpose, const Mouse& mouse) {
    m_drag = Drag{std::move(purpose), mouse, m_document.newGesture(), m_document.revision()};
}

/// Whether something else has edited the scene since the drag took its copies, which would then undo that edit.
bool SelectTool::isOvertaken() const {
    return (doing<Moving>() || doing<Reshaping>() || doing<MovingRow>()) &&
           m_drag->revision != m_document.revision();
}

void SelectTool::press(const Mouse& mouse) {
    Workbench& workbench = m_canvas.workbench();
    // A dialog or another window may have taken the last release.
    cancel();
    m_latest = mouse;
    if (workbench.options().following) return workbench.setOption(&Options::following, false);
    hover(mouse);
    if (m_handle) return begin(Reshaping{selectedShapes().front(), *m_handle}, mouse);
    if (m_row && m_row->movable) return begin(MovingRow{*m_row, m_document.rows()[m_row->row]}, mouse);
    if (m_row) return sheet().open(m_row->row);
    if (m_impact) return workbench.openImpact(*m_impact);
    if (!m_shape) return mouse.extends() ? begin(Banding{}, mouse) : begin(Panning{}, mouse);

    const std::size_t index = *m_shape;
    ShapeIndices selection = m_document.selection();
    if (mouse.extends()) {
        if (std::erase(selection, index) == 0) selection.push_back(index);
        return m_document.select(selection);
    }
    // While a pair is selected, a drag is for moving one against the other.
    if (!m_document.isSelected(index) || selection.size() == 2) m_document.select({index});
    if (std::ranges::any_of(m_document.selection(), [&](std::size_t i) { return isInFlight(i); })) return;
    // An end, a corner or a velocity can be taken at once, without a first click to select.
    m_handle = handleAt(mouse);
    if (m_handle && m_handle->role != Handle::Role::Vertex &&
        (m_handle->role != Handle::Role::Velocity || !moves(m_document.shapes()[index].shape)))
        m_handle.reset();
    if (m_handle) return begin(Reshaping{selectedShapes().front(), *m_handle}, mouse);
    begin(Moving{selectedShapes(), index, gripOf(m_document.shapes()[index].shape)}, mouse);
}

void SelectTool::move(const Mouse& mouse) {
    const Mouse previous = std::exchange(m_latest, mouse);
    const bool following = m_canvas.workbench().options().following;
    if (m_drag && (following || !mouse.held || isOvertaken())) cancel();
    if (following) return follow(mouse);
    m_following = Gesture::None;
    if (!m_drag) return hover(mouse);
    if (m_drag->hasMoved) return dragTo(mouse, previous);
    m_drag->hasMoved = lengthOf(mouse.pixel - m_drag->pressed.pixel) >= leastMove;
    if (m_drag->hasMoved) dragTo(mouse, m_drag->pressed);
}

void SelectTool::dragTo(const Mouse& mouse, const Mouse& previous) {
    if (doing<Banding>()) return;
    if (doing<Panning>()) return m_canvas.setCamera(m_canvas.camera().panned(mouse.pixel - previous.pixel));
    m_canvas.setDragging(true);
    const Snapping snapping(m_canvas, mouse);
    if (const auto* reshaping = doing<Reshaping>()) {
        const auto& [index, held] = reshaping->held;
        m_document.change(
            {{index, dragged(held, index, reshaping->handle, mouse.at, snapping, m_canvas.arrowSeconds())}},
            tr("Reshape"), m_drag->gesture);
    } else if (const auto* row = doing<MovingRow>()) {
        const Vec2 to = snapping.pointOrRow(row->grip.at + (mouse.at - m_drag->pressed.at), row->grip.row);
        // On the way it may lose its value, or the point that it is drawn from.
        if (sheet().result(row->grip.row).value)
            m_document.changeRow(row->grip.row, draggedRow(sheet(), row->grip, to, snapping), tr("Move"),
                                 m_drag->gesture);
    } else if (const auto* moving = doing<Moving>()) {
        const Vec2 grip = snapping.vector(moving->grip + (mouse.at - m_drag->pressed.at));
        moveBy(moving->held, grip - moving->grip, snapping, m_drag->gesture);
    }
    if (m_drag) m_drag->revision = m_document.revision();
}

void SelectTool::moveBy(std::vector<ShapeAt> shapes, Vec2 offset, const Snapping& snapping, Gesture gesture) {
    for (ShapeAt& moved : shapes) snapping.move(moved.shape, offset);
    m_document.change(std::move(shapes), tr("Move"), gesture);
}

void SelectTool::putBack() {
    if (isOvertaken()) return;
    if (const auto* reshaping = doing<Reshaping>())
        m_document.change({reshaping->held}, tr("Reshape"), m_drag->gesture);
    else if (const auto* moving = doing<Moving>())
        m_document.change(moving->held, tr("Move"), m_drag->gesture);
    else if (const auto* row = doing<MovingRow>())
        m_document.changeRow(row->grip.row, row->held, tr("Move"), m_drag->gesture);
}

void SelectTool::follow(const Mouse& mouse) {
    const auto index = m_canvas.workbench().mover();
    if (!index) return;
    if (m_following == Gesture::None) m_following = m_document.newGesture();
    m_handle.reset();
    const Snapping snapping(m_canvas, mouse);
    const Shape& shape = m_document.shapes()[*index].shape;
    m_document.changeShape(*index, snapping.moved(shape, snapping.vector(mouse.at) - anchorOf(shape)), tr("Move"),
                           m_following);
}

void SelectTool::release(const Mouse& mouse) {
    const bool clicked = m_drag && !m_drag->hasMoved;
    if (doing<Banding>()) {
        ShapeIndices selection = m_document.selection();
        for (const std::size_t index : shapesWithin(m_canvas, Box::around(m_drag->pressed.at, mouse.at)))
            if (!m_document.isSelected(index)) selection.push_back(index);
        m_document.select(selection);
    } else if (clicked && doing<MovingRow>() && !isOvertaken()) {
        // A given has no working that is worth a column of a bare page.
        if (!m_canvas.workbench().isBare()) sheet().open(doing<MovingRow>()->grip.row);
    } else if (clicked && doing<Moving>()) {
        m_document.select({doing<Moving>()->taken});
    } else if (clicked && doing<Panning>() && m_canvas.workbench().staging().picking) {
        Q_EMIT m_canvas.workbench().pointPicked(
            Snapping(m_canvas, {.modifiers = Qt::AltModifier}).vector(mouse.at));
    } else if (clicked && doing<Panning>()) {
        m_document.select({});
    }
    cancel();
    hover(mouse);
}

void SelectTool::doubleClick(const Mouse& mouse) {
    const auto handle = handleAt(mouse);
    if (handle && handle->role == Handle::Role::Vertex)
        removeVertex(*handle);
    else
        press(mouse);
}

void SelectTool::removeVertex(const Handle& handle) {
    const std::size_t index = m_document.selection().front();
    if (const auto shape = withoutVertex(m_document.shapes()[index].shape, handle))
        m_document.changeShape(index, *shape, tr("Remove vertex"));
    m_handle.reset();
}

bool SelectTool::key(int key, Qt::KeyboardModifiers modifiers) {
    if (key == Qt::Key_Escape) {
        putBack();
        cancel();
        return true;
    }
    const QPointF way = arrowWay(key);
    if (way.isNull() || engaged()) return false;
    const Camera& camera = m_canvas.camera();
    if (m_document.selection().empty() && nudgeRow(keyStep(camera, way, modifiers))) return true;
    if (m_document.selection().empty() ||
        std::ranges::any_of(m_document.selection(), [&](std::size_t i) { return isInFlight(i); })) {
        m_canvas.setCamera(camera.panned(-40 * way));
        return true;
    }

    moveBy(selectedShapes(), keyStep(camera, way, modifiers), Snapping(m_canvas, {}), m_document.newGesture());
    cancel();
    return true;
}

bool SelectTool::nudgeRow(Vec2 step) {
    const auto grip = sheet().openRow() ? gripOfRow(sheet(), *sheet().openRow()) : std::nullopt;
    if (!grip || !grip->movable) return false;
    m_document.changeRow(grip->row, draggedRow(sheet(), *grip, grip->at + step, Snapping(m_canvas, {})), tr("Move"),
                         m_document.newGesture());
    return true;
}

void SelectTool::cancel() {
    m_drag.reset();
    m_handle.reset();
    m_shape.reset();
    m_impact.reset();
    m_row.reset();
    m_canvas.setDragging(false);
}

void SelectTool::fillMenu(QMenu& menu, const Mouse& mouse) {
    cancel();
    hover(mouse);
    sheet().open(m_row ? std::optional(m_row->row) : std::nullopt);
    if (m_shape && !m_handle && !m_document.isSelected(*m_shape)) m_document.select({*m_shape});
    const auto handle = handleAt(mouse);
    if (handle && withoutVertex(m_document.shapes()[m_document.selection().front()].shape, *handle))
        menu.addAction(tr("Remove Vertex"), &menu, [this, handle, revision = m_document.revision()] {
            // The file may have been reloaded while the menu was open.
            if (revision == m_document.revision()) removeVertex(*handle);
        });
}

void SelectTool::paint(const Surface& surface) const {
    if (m_canvas.workbench().options().following) return;
    const Theme& theme = surface.theme();
    if (doing<Banding>()) {
        const Box band = Box::around(m_drag->pressed.at, m_latest.at);
        surface.shape(Rect{band.low, band.size()}, dashedPen(theme.blue, 1), withAlpha(theme.blue, 20));
    }
    for (std::size_t row = 0; m_canvas.workbench().staging().taken && row < m_document.rows().size(); ++row)
        if (const auto grip = gripOfRow(sheet(), row); grip && grip->movable)
            surface.dot(surface.camera().toScreen(grip->at), 11, withAlpha(theme.blue, 22),
                        solidPen(withAlpha(theme.blue, 130), 1.2));
    if (m_impact) surface.dot(m_latest.pixel, 9, Qt::NoBrush, solidPen(theme.orange, 1.5));
    if (m_row && m_row->movable && m_row->part <= RowGrip::Part::Tip && !m_drag)
        surface.dot(surface.camera().toScreen(m_row->at), 9, withAlpha(theme.blue, 40));
    for (const Handle& handle : handles())
        paintHandle(surface, handle,
                    m_handle && m_handle->role == handle.role && m_handle->ring == handle.ring &&
                        m_handle->vertex == handle.vertex);
}

} // namespace carom
