#pragma once

#include "widgets/tools/snapping.h"

namespace carom {

/// A tool that takes points one after another, by clicks, by one drag or by the arrow keys and Enter, and shows
/// what they would make.
class DrawingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(carom::DrawingTool)

public:
    struct Recipe {
        std::size_t least = 1; ///< With `most`, how many points make a shape.
        std::size_t most = std::numeric_limits<std::size_t>::max();
        QStringList prompts; ///< By the number of points taken. The last stays.
        /// What the points make so far: there may be fewer than `least`, but at least one.
        std::function<Shape(const Points&, const Snapping&)> shapeOf;
        bool acceptsRepeat = false; ///< A second click on the same point makes a shape, as it does a ball at rest.
    };

    /// `done` is called after each shape that is made.
    DrawingTool(CanvasScene& canvas, std::function<void()> done, Recipe recipe)
        : m_canvas(canvas), m_done(std::move(done)), m_recipe(std::move(recipe)) {}

    QString prompt() const override {
        return m_recipe.prompts.value(std::ssize(m_points), m_recipe.prompts.back());
    }

    void press(const Mouse& mouse) override;
    void move(const Mouse& mouse) override;
    void release(const Mouse& mouse) override;
    void doubleClick(const Mouse& mouse) override;
    bool key(int key, Qt::KeyboardModifiers modifiers) override;
    bool engaged() const override { return !m_points.empty(); }
    void cancel() override;
    void paint(const Surface& surface) const override;

protected:
    /// Adds the shape to the document.
    virtual void commit(const Points& points);
    /// Where the next point would go.
    virtual Vec2 aim() const;
    virtual bool isComplete() const { return taken() == m_recipe.most; }
    /// Where the pointer was for each point, before snapping, and last where it is now.
    Vec2 pointed(std::size_t point) const { return point < taken() ? m_pointed[point] : m_mouse->at; }

    CanvasScene& canvas() const { return m_canvas; }
    Document& document() const { return m_canvas.workbench().document(); }
    Snapping snapping() const { return {m_canvas, m_mouse.value_or(Mouse{})}; }
    std::size_t taken() const { return m_points.size(); }

private:
    void moveCrosshair(Vec2 step);
    void take(const Mouse& mouse);
    void finish();

    CanvasScene& m_canvas;
    std::function<void()> m_done;
    Recipe m_recipe;
    Points m_points;
    Points m_pointed;
    std::optional<Mouse> m_mouse;
    QPointF m_pressedAt;
    bool m_byKeys = false; ///< The arrow keys moved last, and not the mouse.
};

} // namespace carom
