#include "widgets/canvas/canvas_scene.h"

#include "core/definitions/rewriting.h"
#include "widgets/canvas/figure_layout.h"
#include "widgets/canvas/game_layer.h"
#include "widgets/canvas/grid.h"
#include "widgets/canvas/motion_marks.h"
#include "widgets/canvas/paths.h"

#include <QPainter>
#include <numeric>

namespace carom {
namespace {

constexpr double fitMargin = 44;
constexpr std::size_t bouncesForecast = 4;
/// Past this, merely setting up a run takes longer than a drag can wait.
constexpr std::size_t mostShapesForecast = 20'000;

} // namespace

CanvasScene::CanvasScene(Workbench& workbench) : m_workbench(workbench), m_shapes(workbench), m_balls(workbench) {
    const Document& document = workbench.document();
    const auto repaint = [this] { update(); };
    connect(&m_shapes, &ShapeLayer::redrawn, this, repaint);
    for (const auto signal : {&Document::selectionChanged, &Document::rowsChanged})
        connect(&document, signal, this, &CanvasScene::forgetForecast);
    connect(&document, &Document::edited, this, [this] {
        m_balls.forget();
        forgetForecast();
        setCamera(m_camera);
    });
    connect(&workbench.playback(), &Playback::moved, this, &CanvasScene::followImpact);
    connect(&workbench.playback(), &Playback::stateChanged, this, &CanvasScene::refresh);
    connect(&workbench, &Workbench::stagingChanged, this, &CanvasScene::refresh);
    connect(&workbench, &Workbench::optionsChanged, this, &CanvasScene::refresh);
    connect(&workbench.sheet(), &RowSheet::changed, this, &CanvasScene::refresh);
    for (const Explanation* explanation :
         {&workbench.explanation(), &workbench.lookahead(), &workbench.sheet().working()}) {
        connect(explanation, &Explanation::changed, this, &CanvasScene::refresh);
        connect(explanation, &Explanation::litChanged, this, repaint);
    }
    connect(&document, &Document::pairChanged, this, &CanvasScene::followTopic);
    const auto moveNames = [this] {
        if (m_workbench.document().exercise().view.names) refresh();
    };
    connect(&workbench.playback(), &Playback::moved, this, moveNames);
    connect(&workbench.game(), &Player::moved, this, moveNames);
    connect(&workbench.game(), &GamePlayer::judged, this, moveNames);
    connect(&m_regionMap, &RegionMap::refined, this, repaint);
    connect(&m_faultMap, &FaultMap::refined, this, repaint);
    connect(&workbench.trial(), &Trial::runningChanged, this, repaint);
    connect(&workbench, &Workbench::pairWanted, this, &CanvasScene::fitFeatured);
    for (const auto signal : {&Player::moved, &Player::stateChanged})
        connect(&workbench.game(), signal, this, repaint);
    connect(&workbench.game(), &GamePlayer::judged, this, [this] { setCamera(m_camera); });
    connect(&workbench.stepper(), &CodeStepper::changed, this, repaint);
    setCamera(m_camera);
}

void CanvasScene::paint(QPainter& painter) {
    painter.save();
    if (painter.device()->devType() != QInternal::Widget) painter.setClipRect(m_camera.frame(), Qt::IntersectClip);
    const Surface surface(painter, m_camera, theme());
    const QString& cover = m_workbench.staging().cover;
    m_workbench.showsGrid() && cover.isEmpty() ? m_grid.paint(surface)
                                               : painter.fillRect(m_camera.frame(), theme().paper);
    if (!cover.isEmpty()) {
        painter.setFont(textFont(15));
        painter.setPen(theme().quietInk);
        painter.drawText(m_camera.frame(), Qt::AlignCenter | Qt::TextWordWrap, cover);
        return painter.restore();
    }
    painter.setRenderHint(QPainter::Antialiasing);
    regionMap().paint(surface);
    m_faultMap.paint(surface);
    const GamePlayer& game = m_workbench.game();
    if (!game.showsSketch()) m_shapes.paint(surface);
    if (game.game().frames > 0 || game.showsSketch()) {
        const CodeStepper& stepper = m_workbench.stepper();
        paintGame(surface, game,
                  std::min(stepper.active() ? stepper.past().back().frame : game.frame(), game.game().frames));
        paintFault(surface, game);
    } else {
        paintPaths(surface);
        paintTraces(surface, m_workbench.sheet());
        m_balls.paint(surface);
        paintMotion(surface, m_workbench, arrowSeconds());
    }
    paintDerivation(surface);
    paintCodeValues(surface, m_workbench.stepper());
    paintNotes(surface, m_workbench.sheet(), notes());
    paintCloseUp(surface);
    paintKeys(surface);
    painter.restore();
}

void CanvasScene::refresh() {
    m_illustrationIsStale = true;
    update();
}

void CanvasScene::forgetForecast() {
    m_forecast.reset();
    update();
}

void CanvasScene::setCamera(const Camera& camera) {
    const Camera old = std::exchange(m_camera, camera);
    m_camera.yAxis = m_workbench.game().showsSketch() ? YAxis::Down : m_workbench.document().settings().yAxis;
    if (old == m_camera) return;
    refresh();
}

void CanvasScene::fit() {
    if (const Box area = m_workbench.game().area(); !area.empty())
        return setCamera(m_camera.fitted(area, fitMargin / 2));
    Box box = boundsOf(m_workbench.document().exercise());
    box.include(boundsOf(m_workbench.shown().allMarks()));
    const RowSheet& sheet = m_workbench.sheet();
    box.include(boundsOf(sheet.marks()));
    for (std::size_t row = 0; row < sheet.document().rows().size(); ++row)
        if (sheet.isDrawn(row) && !sheet.document().rows()[row].note.empty() && sheet.result(row).value->isPair())
            box.include(asVector(sheet.result(row).value->value()));
    for (const std::size_t ball : m_workbench.playback().balls())
        box.include(boundsOf(m_workbench.playback().shapeNow(ball)));
    setCamera(m_camera.fitted(box, std::min(fitMargin, m_camera.size.height() / 8)));
}

void CanvasScene::fitFeatured() {
    if (!m_workbench.featured()) return fit();
    Box box = boundsOf(m_workbench.shown().allMarks());
    if (m_workbench.subject() == Workbench::Subject::Pair)
        for (const Shape& shape : featuredShapes()) box.include(boundsOf(shape));
    if (m_workbench.isBare()) box.include(boundsOf(m_workbench.sheet().marks()));
    if (m_workbench.options().regionMap && m_workbench.mover())
        box = box.grown(magnitude(boundsOf(m_workbench.playback().shapeNow(*m_workbench.mover())).size()) / 2);
    setCamera(m_camera.fitted(box, std::min(80.0, m_camera.size.height() / 8)));
}

/// GJK works around the origin, SAT on an axis beside the shapes, and the dot product on a moved copy of a line:
/// any of them may be out of sight when it is chosen. So may the whole of a pair that undo brings back.
void CanvasScene::followTopic() {
    const Explanation& explanation = m_workbench.explanation();
    if (std::exchange(m_topic, explanation.content().topic) == explanation.content().topic || m_dragging) return;
    const Method method = m_workbench.document().method();
    Box wanted = boundsOf(explanation.allMarks());
    const Box view = m_camera.visible();
    const bool strays = method == Method::Gjk || method == Method::Sat || m_workbench.document().showsDotProduct();
    const auto isSeen = [&](const Shape& shape) { return boundsOf(shape).meets(view); };
    const bool isLost = m_workbench.subject() == Workbench::Subject::Pair && m_workbench.featured() &&
                        std::ranges::none_of(featuredShapes(), isSeen);
    if (!isLost && (!strays || wanted.empty() || (view.contains(wanted.low) && view.contains(wanted.high)))) return;
    for (const Shape& shape : featuredShapes()) wanted.include(boundsOf(shape));
    setCamera(m_camera.fitted(wanted, 1.5 * fitMargin));
}

/// An impact that the user goes to is brought into view.
void CanvasScene::followImpact() {
    update();
    Playback& playback = m_workbench.playback();
    const std::size_t number = playback.atImpact() ? playback.impactCount() : 0;
    if (std::exchange(m_followedImpact, number) == number || number == 0) return;
    const Impact& impact = *playback.latestImpact();
    Camera camera = m_camera;
    if (!camera.frame().adjusted(30, 30, -30, -30).contains(camera.toScreen(impact.point)))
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
    refresh();
}

std::vector<Shape> CanvasScene::featuredShapes() const {
    const auto pair = m_workbench.featured();
    if (!pair) return {};
    return {m_workbench.playback().shapeNow(pair->front()), m_workbench.playback().shapeNow(pair->back())};
}

std::vector<Mark> CanvasScene::shownMarks() const {
    std::vector<Mark> marks = m_workbench.showsMarks() ? m_workbench.shown().marks() : std::vector<Mark>();
    if (!m_workbench.playback().state())
        marks.insert(marks.end(), m_workbench.staging().marks.begin(), m_workbench.staging().marks.end());
    return marks;
}

const Illustration& CanvasScene::illustration() const {
    if (!std::exchange(m_illustrationIsStale, false)) return m_illustration;
    const Explanation& explanation = m_workbench.shown();
    std::vector<Mark> rowMarks;
    m_notes.clear();
    if (!m_workbench.game().showsSketch()) {
        rowMarks = m_workbench.sheet().marks();
        std::ranges::move(shapeNames(m_workbench, m_camera), std::back_inserter(rowMarks));
        m_notes = placeNotes(m_workbench.sheet(), m_camera);
    }
    std::vector<QRectF> notes(m_notes.size());
    std::ranges::transform(m_notes, notes.begin(), &PlacedNote::area);
    m_illustration = illustrate(
        {.marks = shownMarks(),
         .allMarks = m_workbench.showsMarks() ? explanation.allMarks() : std::vector<Mark>(),
         .rowMarks = std::move(rowMarks),
         .notes = std::move(notes),
         .shapes = featuredShapes(),
         .camera = m_camera,
         .style = explanation.numberStyle(),
         .closeUp = m_workbench.options().closeUp && !m_workbench.game().started() && !m_workbench.isBare(),
         .steady = m_dragging ? &m_illustration : nullptr});
    return m_illustration;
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
    const auto setsValue = [](const Definition& row) {
        return namesSceneValue(row.name) && !isConstant(row.formula);
    };
    if ((m_dragging || std::ranges::any_of(document.rows(), setsValue)) &&
        playback.balls().size() <= Playback::fewBalls) {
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
    m_faultMap.request(request && code && !code->purpose().takesMove()
                           ? std::optional(FaultMap::Request{*code, *request})
                           : std::nullopt);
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

void CanvasScene::paintDerivation(const Surface& surface) {
    const Explanation& explanation = m_workbench.shown();
    const Figure& marks = figure();
    for (const Segment& edge : m_workbench.showsMarks() ? explanation.subjects() : std::vector<Segment>())
        surface.shape(edge, solidPen(withAlpha(theme().ink, 45), 8));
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

void CanvasScene::paintCloseUp(const Surface& surface) const {
    const std::optional<CloseUp>& closeUp = illustration().closeUp;
    if (!closeUp) return;
    closeUp->paint(surface, m_workbench.shown().lit(), [&](const Surface& inset) {
        const Box view = inset.camera().visible();
        const auto& shapes = m_workbench.document().shapes();
        const auto pair = m_workbench.featured();
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            const bool ball = moves(shapes[i].shape);
            if (shapes[i].style.hidden ||
                (!ball && !shapes[i].drive.moves() && !boundsOf(shapes[i].shape).meets(view)))
                continue;
            const Shape shape = m_workbench.playback().shapeNow(i);
            const bool featured = pair && std::ranges::count(*pair, i) > 0;
            if (!featured && m_workbench.playback().isGone(i)) continue;
            const QColor usual = ball ? theme().orange : featured ? theme().blue : theme().outline;
            const QColor color =
                featured && m_workbench.showsHit() ? theme().red : theme().colorOf(shapes[i].style.color, usual);
            if (boundsOf(shape).meets(view))
                inset.shape(shape, solidPen(color, 1.6), withAlpha(color, ball ? 50 : 22));
        }
    });
}

void CanvasScene::paintKeys(const Surface& surface) const {
    if (m_workbench.showsGrid()) paintGridNumbers(surface);
    illustration().key.paint(surface);
    Legend legend = m_regionMap.legend();
    std::ranges::move(m_faultMap.legend(), std::back_inserter(legend));
    std::ranges::move(faultLegend(m_workbench.game()), std::back_inserter(legend));
    const bool showsBalls = m_workbench.game().game().frames == 0 && !m_workbench.game().showsSketch();
    if (showsBalls) std::ranges::move(m_balls.legend(), std::back_inserter(legend));
    if (showsBalls && m_workbench.options().naive && !m_workbench.playback().balls().empty())
        std::ranges::move(naiveLegend(), std::back_inserter(legend));
    paintLegend(surface, legend);
    if (const QString notice = m_workbench.playback().notice(); !notice.isEmpty()) paintNotice(surface, notice);
}

} // namespace carom
