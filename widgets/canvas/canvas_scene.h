#pragma once

#include "widgets/canvas/ball_layer.h"
#include "widgets/canvas/fault_map.h"
#include "widgets/canvas/grid.h"
#include "widgets/canvas/illustration.h"
#include "widgets/canvas/row_layer.h"
#include "widgets/canvas/shape_layer.h"
#include "widgets/canvas/tool.h"

#include <QObject>

namespace carom {

/// All that the canvas shows, for the window and for exported figures alike. It only mirrors the workbench.
class CanvasScene : public QObject {
    Q_OBJECT

public:
    explicit CanvasScene(Workbench& workbench);

    Workbench& workbench() const { return m_workbench; }
    const Theme& theme() const { return Theme::current(); }

    /// Within the camera's frame.
    void paint(QPainter& painter);
    void update() { Q_EMIT changed(); }

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    /// Shows the whole exercise, and the shown derivation's marks.
    void fit();
    /// Shows just the pair or impact that is being explained, with its marks.
    void fitFeatured();

    /// The tool whose preview and handles are painted, or null.
    void setTool(const Tool* tool);
    const Tool* tool() const { return m_tool; }
    /// While a shape is dragged, the balls' next bounces are shown.
    void setDragging(bool dragging);
    bool dragging() const { return m_dragging; }

    /// The marks of the stages being read.
    const Illustration& illustration() const;
    const std::vector<PlacedNote>& notes() const {
        illustration();
        return m_notes;
    }
    const Figure& figure() const { return illustration().figure; }
    /// How much travel a velocity's arrow shows: one second, unless the marks need another scale.
    double arrowSeconds() const { return illustration().arrows.seconds; }
    /// Empty unless the run is at its start, and a ball is selected, a shape is being dragged or one follows a row.
    const std::vector<Track>& forecastPaths();
    const ShapeLayer& shapes() const { return m_shapes; }
    BallLayer& balls() { return m_balls; }
    RegionMap& regionMap();
    const FaultMap& faultMap() const { return m_faultMap; }
    /// For a figure, which cannot be refined later.
    void finishMaps();

Q_SIGNALS:
    /// It would now paint something else.
    void changed();

private:
    void refresh();
    void forgetForecast();
    void followTopic();
    void followImpact();
    std::vector<Shape> featuredShapes() const;
    std::vector<Mark> shownMarks() const;
    void paintPaths(const Surface& surface);
    void paintDerivation(const Surface& surface);
    void paintCloseUp(const Surface& surface) const;

    void paintKeys(const Surface& surface) const;

    Workbench& m_workbench;
    Camera m_camera;
    const Tool* m_tool = nullptr;
    bool m_dragging = false;
    ShapeLayer m_shapes;
    BallLayer m_balls;
    RegionMap m_regionMap;
    FaultMap m_faultMap;
    GridLayer m_grid;
    mutable Illustration m_illustration;
    mutable std::vector<PlacedNote> m_notes;
    mutable bool m_illustrationIsStale = true;
    std::optional<std::vector<Track>> m_forecast;
    std::string m_topic;
    std::size_t m_followedImpact = 0;
};

} // namespace carom
