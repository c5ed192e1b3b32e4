#pragma once

#include "widgets/tools/drawing_tool.h"

namespace carom {

/// A tool that writes a row about what is clicked. A click on the paper makes a point of its own.
class RowTool : public DrawingTool {
    Q_DECLARE_TR_FUNCTIONS(carom::RowTool)
public:
    enum class Makes { Vector, Line, Ray, Angle, Distance, Projection, Cast, Slide, Note };

    RowTool(CanvasScene& canvas, std::function<void()> done, Makes makes)
        : DrawingTool(canvas, std::move(done), recipeFor(makes)), m_makes(makes) {}

protected:
    void commit(const Points& points) override;
    Vec2 aim() const override;
    bool isComplete() const override;

private:
    /// What a click means, as each use would name it. Most things have only some of the uses.
    struct Thing {
        std::string direction;
        std::string target{}; ///< Of a distance or a perpendicular.
    };

    static Recipe recipeFor(Makes makes);
    RowSheet& sheet() const { return canvas().workbench().sheet(); }
    Thing thingAt(std::size_t click) const;
    Definition rowFor(const Points& points, Exercise& scene) const;

    Makes m_makes;
};

} // namespace carom
