#include "widgets/model/game_player.h"

#include "core/import/log_reader.h"
#include "core/judge/replay.h"
#include "core/simulation/simulation.h"

namespace carom {
namespace {

constexpr Frame framesAtFirst = 600;
constexpr std::size_t framesAtATime = 30;
/// A slow sketch plays slowly, and does not run ever further behind its player.
constexpr Frame mostFramesAhead = 4;
constexpr int millisecondsBeforeReload = 600;
constexpr qint64 quickMilliseconds = 25;

GamePlayer::Exact exactOf(Exercise scene, Frame frames) {
    constexpr int pointsInFrame = 4;
    constexpr std::size_t mostEventsInFrame = 2000;
    GamePlayer::Exact exact{std::move(scene)};
    Simulation run(sceneOf(exact.scene));
    const auto note = [&](const Impact& impact) {
        if (impact.ball != 0 && impact.other != 0) return;
        exact.path.push_back(impact.ball == 0 ? impact.ballCenter : impact.otherCenter);
        if (!exact.impact) exact.impact = impact;
    };
    for (std::size_t i = 0; i <= pointsInFrame * frames; ++i) {
        if (run.advance(static_cast<double>(i) / pointsInFrame, {.events = mostEventsInFrame, .onImpact = note}) !=
            Halt::Reached)
            break;
        exact.path.push_back(run.ball(0).center);
        if (i % pointsInFrame == 0) exact.frames.push_back(run.ball(0).center);
    }
    return exact;
}

} // namespace

GamePlayer::GamePlayer(Document& document) : m_document(document) {
    m_reload.setSingleShot(true);
    m_reload.setInterval(millisecondsBeforeReload);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(8);
    connect(&m_reload, &QTimer::timeout, this, &GamePlayer::load);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        elapse(static_cast<double>(m_sinceFrame.nsecsElapsed()) * 1e-9);
        m_sinceFrame.start();
    });
    connect(&document, &Document::codeChanged, this, &GamePlayer::followCode);
    connect(&document, &Document::aboutToBeReplaced, this, &GamePlayer::stop);
    connect(&document, &Document::edited, this, [this] {
        // A sketch hides the scene, whose edit would go unseen.
        if (m_started) m_run ? stop() : m_reload.start();
    });
}

void GamePlayer::start() {
    stop();
    m_started = true;
    load();
}

void GamePlayer::stop() {
    if (!std::exchange(m_started, false)) return;
    m_loading = false;
    m_reload.stop();
    m_run.reset();
    m_log = {};
    m_inputs.clear();
    m_logNotes.clear();
    m_problem.clear();
    m_frame = m_wanted = 0;
    unchoose();
    play(Direction::Paused);
    judgeNow();
    Q_EMIT areaWanted();
}

void GamePlayer::followCode() {
    const Code& code = m_document.exercise().code;
    if (!m_started) return;
    if (code.kind != (m_run ? Code::Kind::Sketch : Code::Kind::Log)) return stop();
    if (code.source != m_source || m_reload.isActive()) return m_reload.start();
    unchoose();
    m_run ? judgeNow() : load();
}

void GamePlayer::load() {
    const Code& code = m_document.exercise().code;
    m_reload.stop();
    m_source = code.source;
    m_loading = true;
    m_verdict = {};
    m_ticks.clear();
    m_wanted = m_frame;
    unchoose();
    if (code.kind == Code::Kind::Log) {
        readTheLog();
        return finishLoading();
    }
    m_run = std::make_unique<SketchRun>(m_source);
    connect(m_run.get(), &SketchRun::replied, this, &GamePlayer::takeFrames);
    if (m_inputs.empty()) m_inputs.resize(framesAtFirst);
    Q_EMIT judged();
}

void GamePlayer::readTheLog() try {
    const Exercise& scene = m_document.exercise();
    const std::vector<std::size_t> balls = ballsForLog(scene);
    m_log = {};
    m_problem.clear();
    m_logNotes.clear();
    if (balls.empty()) throw FileError(tr("Draw or import the game’s walls, and add a ball of the right radius."));
    if (balls.size() > 1 && !m_document.selection().empty() &&
        std::ranges::count(balls, m_document.selection()[0]) > 0) {
        Code code = scene.code;
        code.rules.balls = {scene.shapes[m_document.selection()[0]].id};
        return m_document.setCode(std::move(code));
    }
    if (balls.size() > 1)
        throw FileError(tr("The scene has several balls. Select the one that the log is of, and run it again."));
    const BallLog log = readLog(QByteArray::fromStdString(m_source), qt(scene.shapes[balls[0]].id));
    auto game = gameOfLog(log.positions, scene, balls[0]);
    if (!game) throw FileError(GameReport::tooMuchMoves());
    m_log = std::move(*game);
    m_logNotes = log.notes;
} catch (const FileError& error) {
    m_problem = error.message();
}

QStringList GamePlayer::remarks() const {
    if (!m_run) return m_logNotes;
    QStringList remarks = m_run->printed();
    if (!m_run->lacking().isEmpty())
        remarks << tr("Not supported, and passed over: %1.").arg(m_run->lacking().join(", "));
    if (!m_loading && !m_run->hasDraw() && !trouble()) remarks << tr("The sketch has no draw().");
    if (m_run->hasEnded() && !trouble()) remarks << tr("It was stopped at the limit of what is recorded.");
    return remarks;
}

void GamePlayer::record() {
    if (!m_run || m_run->busy() || m_run->hasEnded()) return;
    if (m_inputs.size() < m_wanted) m_inputs.resize(m_wanted, m_input);
    const std::span rest = std::span(m_inputs).subspan(game().frames);
    if (!rest.empty()) m_run->advance(rest.first(std::min(rest.size(), framesAtATime)));
}

void GamePlayer::takeFrames() {
    record();
    if (m_loading) {
        if (!m_run->busy()) finishLoading();
        Q_EMIT stateChanged();
        return;
    }
    m_frame = std::min(m_wanted, game().frames);
    Q_EMIT moved();
    if (m_run->hasEnded()) return play(Direction::Paused);
    const bool isDue = m_judgingIsQuick && game().frames >= m_judgedFrames + 60;
    if (direction() == Direction::Paused ? !m_run->busy() : isDue) judgeNow();
}

void GamePlayer::finishLoading() {
    const bool isFirst = m_wanted == 0;
    m_loading = false;
    m_frame = m_wanted = std::min(std::max<Frame>(m_wanted, 1), game().frames);
    judgeNow();
    Q_EMIT moved();
    if (!m_steered && direction() == Direction::Paused && !m_verdict.faults.empty())
        return choose(m_verdict.faults.front());
    if (isFirst || m_steered) Q_EMIT areaWanted();
}

const Shape* GamePlayer::loggedBall(const std::string& id) const {
    if (m_log.actors.empty()) return nullptr;
    const Actor& first = m_log.actors.front();
    return first.standing == Actor::Standing::Ball && first.id == id ? first.at(m_frame) : nullptr;
}

void GamePlayer::judgeNow() {
    QElapsedTimer clock;
    clock.start();
    const GameRules& rules = m_document.exercise().code.rules;
    m_verdict = m_run ? m_run->verdict(rules) : judge(m_log, rules);
    m_judgingIsQuick = clock.elapsed() < quickMilliseconds;
    m_judgedFrames = game().frames;
    m_ticks = m_verdict.bounces;
    for (const GameFault& fault : m_verdict.faults) m_ticks.push_back(std::min(fault.frame, game().frames));
    std::ranges::sort(m_ticks);
    m_ticks.erase(std::ranges::unique(m_ticks).begin(), m_ticks.end());
    Q_EMIT judged();
    Q_EMIT stateChanged();
}

void GamePlayer::seekFrame(Frame frame) {
    if (m_loading) return;
    play(Direction::Paused);
    m_frame = m_wanted = std::min(std::max<Frame>(frame, 1), game().frames);
    if (m_chosen &&
        (m_frame < framesAround(game(), *m_chosen).first || m_frame > framesAround(game(), *m_chosen).second)) {
        unchoose();
        Q_EMIT areaWanted();
    }
    Q_EMIT moved();
}

void GamePlayer::unchoose() {
    m_exact.reset();
    if (std::exchange(m_chosen, std::nullopt)) Q_EMIT chosenChanged();
}

void GamePlayer::choose(const GameFault& fault) {
    const GameFault kept = fault;
    m_chosen.reset();
    m_exact.reset();
    seekFrame(kept.frame);
    m_chosen = kept;
    if (kept.ball)
        m_exact = exactOf(replayOf(game(), m_verdict, kept, 1), framesAround(game(), kept).second - kept.from);
    Q_EMIT chosenChanged();
    Q_EMIT areaWanted();
}

Box GamePlayer::area() const {
    if (!m_exact) return game().canvas;
    Box box = *m_exact->scene.view.area;
    for (const Vec2 point : m_exact->frames) box.include(point);
    return box;
}

void GamePlayer::takeOver() {
    if (!m_run) start();
    // One frame at least, which tells the size of the canvas.
    m_inputs.resize(std::max<Frame>(m_frame, 1));
    m_frame = m_inputs.size();
    m_steered = true;
    load();
    play(Direction::Forward);
}

void GamePlayer::play(Direction direction) {
    const bool wasPlaying = this->direction() != Direction::Paused;
    setDirection(direction);
    if (direction != Direction::Forward) {
        m_steered = false;
        m_input = {m_input.pointer};
    }
    if (direction == Direction::Paused) {
        m_timer.stop();
        if (m_started && !m_loading && m_judgedFrames < game().frames) judgeNow();
        if (m_run && m_run->trouble() && wasPlaying && m_frame == game().frames)
            choose(m_run->verdict({}).faults.back());
    } else {
        const bool wasClose = m_exact.has_value();
        unchoose();
        if (wasClose) Q_EMIT areaWanted();
        m_sinceFrame.start();
        m_timer.start();
    }
    Q_EMIT stateChanged();
}

void GamePlayer::elapse(double seconds) {
    if (m_loading || direction() == Direction::Paused) return;
    m_owed += std::min(seconds, 0.1) * framesPerSecond * speed();
    const auto frames = static_cast<Frame>(m_owed);
    m_owed -= static_cast<double>(frames);
    if (frames == 0) return;
    const bool goesOn = m_run && !m_run->hasEnded();
    const Frame last = game().frames + (goesOn ? std::max(mostFramesAhead, frames) : 0);
    m_wanted = direction() == Direction::Forward
                   ? std::min(m_wanted + frames, last)
                   : m_frame - std::min(frames, m_frame - std::min<Frame>(m_frame, 1));
    record();
    if (std::exchange(m_frame, std::min(m_wanted, game().frames)) != std::min(m_wanted, game().frames))
        Q_EMIT moved();
    if (direction() == Direction::Forward ? !goesOn && m_frame == last : m_frame <= 1) play(Direction::Paused);
}

void GamePlayer::stepFrame(Direction direction) {
    const bool isNew = direction == Direction::Forward && m_frame == game().frames && m_run && !m_loading;
    seekFrame(direction == Direction::Forward ? m_frame + 1 : std::max<Frame>(m_frame, 1) - 1);
    if (!isNew) return;
    m_wanted = m_frame + 1;
    record();
}

void GamePlayer::stepImpact(Direction direction) {
    const auto next = direction == Direction::Forward
                          ? std::ranges::upper_bound(m_ticks, m_frame) - m_ticks.begin()
                          : std::ranges::lower_bound(m_ticks, m_frame) - m_ticks.begin() - 1;
    if (next >= 0 && next < std::ssize(m_ticks))
        seekTick(static_cast<std::size_t>(next));
    else
        seekFrame(next < 0 ? 1 : game().frames);
}

/// An error is in the frame after the last that was drawn.
Frame GamePlayer::shownFrameOf(const GameFault& fault) const {
    return std::min(fault.frame, game().frames);
}

QString GamePlayer::tickText(std::size_t tick) const {
    const auto fault =
        std::ranges::find(m_verdict.faults, m_ticks[tick], std::bind_front(&GamePlayer::shownFrameOf, this));
    return tr("Frame %L1: %2")
        .arg(m_ticks[tick])
        .arg(fault != m_verdict.faults.end() ? GameReport::nameOf(fault->kind) : tr("Bounce"));
}

void GamePlayer::seekTick(std::size_t tick) {
    const auto fault =
        std::ranges::find(m_verdict.faults, m_ticks[tick], std::bind_front(&GamePlayer::shownFrameOf, this));
    fault != m_verdict.faults.end() ? choose(*fault) : seekFrame(m_ticks[tick]);
}

std::vector<double> GamePlayer::flags() const {
    std::vector<double> frames(m_verdict.faults.size());
    std::ranges::transform(m_verdict.faults, frames.begin(),
                           [this](const GameFault& fault) { return static_cast<double>(shownFrameOf(fault)); });
    return frames;
}

void GamePlayer::setStanding(std::size_t actor, Actor::Standing standing) {
    using enum Actor::Standing;
    Code code = m_document.exercise().code;
    for (const auto& [list, role] :
         {std::pair(&code.rules.balls, Ball), {&code.rules.walls, StrictWall}, {&code.rules.scenery, Scenery}}) {
        std::erase(*list, game().actors[actor].id);
        if (role == standing) list->push_back(game().actors[actor].id);
    }
    m_document.setCode(std::move(code));
}

void GamePlayer::setMeant(FaultKind kind, bool meant) {
    Code code = m_document.exercise().code;
    std::erase(code.rules.meant, keyOf(kind));
    if (meant) code.rules.meant.emplace_back(keyOf(kind));
    m_document.setCode(std::move(code));
}

} // namespace carom
