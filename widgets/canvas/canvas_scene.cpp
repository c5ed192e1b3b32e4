#include "widgets/canvas/canvas_scene.h"

#include "widgets/canvas/figure_layout.h"
#include "widgets/canvas/grid.h"
#include "widgets/canvas/paths.h"

#include <QGraphicsItem>
#include <numeric>

namespace carom {
namespace {

/// The scene's coordinates are the view's pixels, and items map the user's units through the camera as they paint.
/// Qt's own transforms pass through integers, which cannot hold a wall 1e9 long under a close zoom.
class LayerItem : public QGraphicsItem {
public:
    LayerItem(const CanvasScene& canvas, std::function<void(const Surface&)> paint)
        : m_canvas(canvas), m_paint(std::move(paint)) {}

    QRectF boundingRect() const override { return m_canvas.camera().frame(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        m_paint(Surface(*painter, m_canvas.camera(), m_canvas.theme()));
    }

private:
    const CanvasScene& m_canvas;
    std::function<void(const Surface&)> m_paint;
};

constexpr double fitMargin = 44;
constexpr std::size_t bouncesForecast = 4;
/// Past this, merely setting up a run takes longer than a drag can wait.
constexpr std::size_t mostShapesForecast = 20'000;

} // namespace

CanvasScene::CanvasScene(Workbench& workbench) : m_workbench(workbench), m_shapes(workbench), m_balls(workbench) {
    setItemIndexMethod(NoIndex);
    setSceneRect(m_camera.frame());
    addLayer(-2, [grid = GridLayer()](const Surface& surface) mutable { grid.paint(surface); });
    addLayer(-1, [this](const Surface& surface) {
        regionMap().paint(surface);
        m_faultMap.paint(surface);
    });
    addLayer(0, [this](const Surface& surface) { m_shapes.paint(surface); });
    addLayer(1, [this](const Surface& surface) { paintPaths(surface); });
    addLayer(2, [this](const Surface& surface) {
        m_balls.paint(surface);
        paintVelocities(surface);
    });
    addLayer(3, [this](const Surface& surface) { paintDerivation(surface); });
    addLayer(4, [this](const Surface& surface) { paintKeys(surface); });

    const Document& document = workbench.document();
    const auto repaint = [this] { update(); };
    connect(&m_shapes, &ShapeLayer::redrawn, this, repaint);
    connect(&document, &Document::selectionChanged, this, &CanvasScene::forgetForecast);
    connect(&document, &Document::edited, this, [this] {
        m_balls.forget();
        forgetForecast();
        setCamera(m_camera);
    });
    connect(&workbench.playback(), &Playback::moved, this, &CanvasScene::followImpact);
    connect(&workbench.playback(), &Playback::stateChanged, this, repaint);
    connect(&workbench, &Workbench::optionsChanged, this, &CanvasScene::refresh);
    for (const Explanation* explanation : {&workbench.explanation(), &workbench.lookahead()}) {
        connect(explanation, &Explanation::changed, this, &CanvasScene::refresh);
        connect(explanation, &Explanation::litChanged, this, repaint);
    }
    connect(&document, &Document::pairChanged, this, &CanvasScene::followTopic);
    connect(&m_regionMap, &RegionMap::refined, this, repaint);
    connect(&m_faultMap, &FaultMap::refined, this, repaint);
    connect(&workbench.trial(), &Trial::runningChanged, this, repaint);
    connect(&workbench, &Workbench::pairWanted, this, &CanvasScene::fitFeatured);
    setCamera(m_camera);
}

void CanvasScene::addLayer(double z, std::function<void(const Surface&)> paint) {
    auto* layer = new LayerItem(*this, std::move(paint));
    layer->setZValue(z);
    addItem(layer);
}

void CanvasScene::refresh() {
    m_figure.reset();
    update();
}

void CanvasScene::forgetForecast() {
    m_forecast.reset();
    update();
}

void CanvasScene::setCamera(const Camera& camera) {
    const Camera old = std::exchange(m_camera, camera);
    m_camera.yAxis = m_workbench.document().settings().yAxis;
    if (old == m_camera) return;
    setSceneRect(m_camera.frame());
    refresh();
}

void CanvasScene::fit() {
    Box box = boundsOf(m_workbench.document().exercise());
    box.include(boundsOf(m_workbench.shown().marks()));
    for (const std::size_t ball : m_workbench.playback().balls())
        box.include(boundsOf(m_workbench.playback().shapeNow(ball)));
    setCamera(m_camera.fitted(box, fitMargin));
}

void CanvasScene::fitFeatured() {
    if (!m_workbench.featured()) return fit();
    Box box = boundsOf(m_workbench.shown().marks());
    if (m_workbench.subject() == Workbench::Subject::Pair)
        for (const Shape& shape : featuredShapes()) box.include(boundsOf(shape));
    if (m_workbench.options().regionMap && m_workbench.mover())
        box = box.grown(magnitude(boundsOf(m_workbench.playback().shapeNow(*m_workbench.mover())).size()) / 2);
    setCamera(m_camera.fitted(box, std::min(80.0, m_camera.size.height() / 8)));
}

/// GJK works around the origin, SAT on an axis beside the shapes, and the dot product on a moved copy of a line:
/// any of them may be out of sight when it is chosen.
void CanvasScene::followTopic() {
    const Explanation& explanation = m_workbench.explanation();
    if (std::exchange(m_topic, explanation.content().topic) == explanation.content().topic || m_dragging) return;
    const Method method = m_workbench.document().method();
    Box wanted = boundsOf(explanation.marks());
    const Box view = m_camera.visible();
    const bool strays = method == Method::Gjk || method == Method::Sat || m_workbench.document().showsDotProduct();
    if (!strays || wanted.empty() || (view.contains(wanted.low) && view.contains(wanted.high))) return;
    for (const Shape& shape : featuredShapes()) wanted.include(boundsOf(shape));
    setCamera(m_camera.fitted(wanted, 1.5 * fitMargin));
}

/// An impact that the user goes to is brought into view, and close enough to see where its ball is only a speck.
void CanvasScene::followImpact() {
    update();
    Playback& playback = m_workbench.playback();
    const std::size_t number = playback.atImpact() ? playback.impactCount() : 0;
    if (std::exchange(m_followedImpact, number) == number || number == 0) return;
    const Impact& impact = *playback.latestImpact();
    Camera camera = m_camera;
    const double radius = impact.encounter.ball.radius * camera.scale;
    const bool lostInCrowd = playback.balls().size() > Playback::fewBalls && radius < 8 && radius > 0.01;
    if (lostInCrowd) camera.scale *= 24 / radius;
    if (lostInCrowd || !camera.frame().adjusted(30, 30, -30, -30).contains(camera.toScreen(impact.point)))
        camera.center = impact.point;
    setCamera(camera);
}

void CanvasScene::setTool(const Tool* tool) {
    m_tool = tool;
    update();
}

void CanvasScene::setDragging(bool dragging) {
    if (std::exchange(m_dragging, dragging) == dragging) return;
    m_balls.setDragging(dragging);
    forgetForecast();
}

std::vector<Shape> CanvasScene::featuredShapes() const {
    const auto pair = m_workbench.featured();
    if (!pair) return {};
    return {m_workbench.playback().shapeNow(pair->front()), m_workbench.playback().shapeNow(pair->back())};
}

std::vector<Mark> CanvasScene::shownMarks() const {
    std::vector<Mark> marks = m_workbench.shown().marks();
    if (!m_workbench.playback().state())
        marks.insert(marks.end(), m_workbench.staging().marks.begin(), m_workbench.staging().marks.end());
    return marks;
}

const Figure& CanvasScene::figure() {
    const Explanation& explanation = m_workbench.shown();
    // While it plays, the marks of a past impact would only be in the way.
    const bool past = m_workbench.subject() == Workbench::Subject::Impact &&
                      m_workbench.playback().direction() != Direction::Paused;
    if (!m_workbench.options().lookahead && (past || !m_workbench.options().marks))
        m_figure.reset();
    else if (!m_figure)
        m_figure = layOutFigure(shownMarks(), featuredShapes(), m_camera, explanation.numberStyle());
    static const Figure none;
    return m_figure ? *m_figure : none;
}

const std::vector<Track>& CanvasScene::forecastPaths() {
    static const std::vector<Track> none;
    const Playback& playback = m_workbench.playback();
    const Document& document = m_workbench.document();
    if (playback.state() || !m_workbench.options().forecast || m_workbench.staging().hidesForecast ||
        document.shapes().size() > mostShapesForecast)
        return none;
    if (m_forecast) return *m_forecast;
    std::vector<std::size_t> balls;
    if (m_dragging && playback.balls().size() <= Playback::fewBalls) {
        balls.resize(playback.balls().size());
        std::iota(balls.begin(), balls.end(), 0);
    } else if (const auto watched = playback.watched();
               watched && document.isSelected(*watched) && document.selection().size() == 1) {
        balls = {*playback.ballIndex(*watched)};
    }
    return m_forecast.emplace(balls.empty() ? none
                                            : forecast(sceneOf(document.exercise()), balls, bouncesForecast));
}

RegionMap& CanvasScene::regionMap() {
    const Document& document = m_workbench.document();
    std::optional<RegionMap::Request> request;
    if (const auto mover = m_workbench.mover(); mover && m_workbench.options().regionMap) {
        const bool first = *mover == document.pair()->front();
        const Playback& playback = m_workbench.playback();
        request = RegionMap::Request{playback.shapeNow(document.pair()->at(first ? 1 : 0)),
                                     playback.shapeNow(*mover),
                                     first,
                                     document.method(),
                                     m_camera,
                                     &theme()};
    }
    m_regionMap.request(request);
    const std::optional<Code>& code = m_workbench.trial().running();
    m_faultMap.request(request && code ? std::optional(FaultMap::Request{*code, *request}) : std::nullopt);
    return m_regionMap;
}

void CanvasScene::finishMaps() {
    regionMap().refine(QDeadlineTimer::Forever);
    m_faultMap.finish();
}

void CanvasScene::paintPaths(const Surface& surface) {
    if (const auto lit = m_workbench.litShape())
        surface.shape(m_workbench.playback().shapeNow(*lit), solidPen(withAlpha(theme().glow, 190), 11));
    if (m_workbench.options().trails) paintTrails(surface, m_workbench.playback());
    paintForecast(surface, m_workbench, forecastPaths());
    if (const Comparison* comparison = m_workbench.comparison()) paintNaive(surface, m_workbench, *comparison);
}

void CanvasScene::paintVelocities(const Surface& surface) const {
    const Playback& playback = m_workbench.playback();
    if (playback.state()) return;
    for (const std::size_t index : playback.balls()) {
        const Document& document = m_workbench.document();
        if (playback.balls().size() > Playback::fewBalls &&
            (document.selection().size() != 1 || !document.isSelected(index)))
            continue;
        if (document.shapes()[index].style.hidden) continue;
        const auto& ball = std::get<Ball>(document.shapes()[index].shape);
        surface.arrow({m_camera.toScreen(ball.center), m_camera.toScreen(ball.center + ball.velocity)},
                      solidPen(theme().quietInk, 1.4));
    }
}

void CanvasScene::paintDerivation(const Surface& surface) {
    const Explanation& explanation = m_workbench.shown();
    const Figure& marks = figure();
    for (const Explanation::Line& line : explanation.lines())
        if (line.subject && (line.open || line.deciding) && line.number <= explanation.revealed() &&
            !marks.labels.empty())
            surface.shape(*line.subject, solidPen(withAlpha(theme().ink, 70), 8));
    if (explanation.litEdge()) surface.shape(*explanation.litEdge(), solidPen(withAlpha(theme().glow, 200), 10));
    marks.paintLines(surface, explanation.lit());
    // A segment lies under the arrow of its own direction, and balls are not items, so here they get a hit's
    // colour.
    for (const Shape& shape : m_workbench.showsHit() ? featuredShapes() : std::vector<Shape>())
        if (isSegment(shape) || moves(shape)) surface.shape(shape, solidPen(theme().red, 3.2));
    marks.paintPointsAndLabels(surface, explanation.lit());
    if (m_workbench.options().regionMap && m_workbench.mover()) {
        const QPointF anchor = m_camera.toScreen(anchorOf(m_workbench.playback().shapeNow(*m_workbench.mover())));
        for (const QPointF arm : {QPointF(9, 0), QPointF(0, 9)})
            surface.line({anchor - arm, anchor + arm}, solidPen(theme().ink, 1.2));
    }
    if (m_tool) m_tool->paint(surface);
}

void CanvasScene::paintKeys(const Surface& surface) const {
    paintGridNumbers(surface);
    Legend legend = m_regionMap.legend();
    std::ranges::move(m_faultMap.legend(), std::back_inserter(legend));
    std::ranges::move(m_balls.legend(), std::back_inserter(legend));
    if (m_workbench.options().naive && !m_workbench.playback().balls().empty())
        std::ranges::move(naiveLegend(), std::back_inserter(legend));
    paintLegend(surface, legend);
    if (const QString notice = m_workbench.playback().notice(); !notice.isEmpty()) paintNotice(surface, notice);
}

} // namespace carom
