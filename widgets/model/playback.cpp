#include "widgets/model/playback.h"

#include "core/reports/wording.h"
#include "core/simulation/drive.h"
#include "widgets/model/numbers.h"

#include <numeric>

namespace carom {
namespace {

using namespace std::chrono_literals;

/// Half of a frame, which leaves the rest for painting.
constexpr auto turn = 8ms;
constexpr std::size_t eventsInASlice = 1000;
/// A frame that came later than this is not made up for.
constexpr double longestFrame = 0.1;

} // namespace

Playback::Playback(Document& document) : m_document(document) {
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        const double seconds = std::min(static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9, longestFrame);
        m_sinceFrame.start();
        if (m_clocked) elapse(seconds);
    });
    connect(&document, &Document::edited, this, &Playback::discard);
    connect(&document, &Document::renamed, this, &Playback::stateChanged);
    connect(&document, &Document::replaced, this, &Playback::stateChanged);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (m_history && m_balls.size() > fewBalls) finishTurn(oneTurn());
    });
}

void Playback::setClocked(bool clocked) {
    m_clocked = clocked;
}

QDeadlineTimer Playback::oneTurn() const {
    return {m_clocked ? turn : 0ms, Qt::PreciseTimer};
}

const Impact* Playback::latestImpact() {
    return impactCount() > 0 ? &*m_history->latestImpact() : nullptr;
}

std::optional<std::size_t> Playback::ballIndex(std::size_t shape) const {
    const auto found = std::ranges::lower_bound(m_balls, shape);
    if (found == m_balls.end() || *found != shape) return std::nullopt;
    return found - m_balls.begin();
}

Shape Playback::shapeNow(std::size_t index) const {
    const NamedShape& named = m_document.shapes()[index];
    if (!state()) return named.shape;
    if (!moves(named.shape)) return posedAt(named, time());
    auto ball = std::get<Ball>(named.shape);
    const BallState now = state()->ball(*ballIndex(index));
    std::tie(ball.center, ball.velocity, ball.spin) = std::tie(now.center, now.velocity, now.spin);
    return ball;
}

NamedShape Playback::bodyNow(std::size_t index) const {
    NamedShape named = m_document.shapes()[index];
    if (Drive& drive = named.drive; state() && drive.moves()) {
        const Pose pose = DrivenBody(named).poseAt(time());
        if (drive.pivot || drive.spin != 0) drive.pivot = pose.motion.pivot;
        if (drive.oneWay) drive.oneWay = pose.along(*drive.oneWay);
        std::tie(drive.velocity, drive.spin) = std::tie(pose.motion.velocity, pose.motion.spin);
    }
    named.shape = shapeNow(index);
    return named;
}

std::optional<std::size_t> Playback::watched() const {
    for (const std::size_t index : m_document.selection())
        if (ballIndex(index)) return index;
    if (m_atImpact && m_balls.size() <= fewBalls && !m_history->notes().empty() &&
        impactCount() >= m_history->notes().front().number)
        return m_history->notes()[impactCount() - m_history->notes().front().number].ball;
    return m_balls.empty() || m_balls.size() > fewBalls ? std::nullopt : std::optional(m_balls.front());
}

void Playback::discard() {
    m_balls.clear();
    m_driven.clear();
    m_hasSpin = m_document.settings().friction > 0;
    for (std::size_t i = 0; i < m_document.shapes().size(); ++i) {
        const NamedShape& named = m_document.shapes()[i];
        const auto motion = motionOf(named.shape);
        if (motion) m_balls.push_back(i);
        if (!motion && isDriven(named)) m_driven.push_back(i);
        m_hasSpin = m_hasSpin || named.friction > 0 || (motion && motion->spin != 0);
    }
    m_atStart = true;
    m_atImpact = false;
    m_history.reset();
    m_tracker.reset();
    restart();
}

void Playback::restart() {
    m_atStart = true;
    m_atImpact = m_trackerIsBehind = false;
    play(Direction::Paused);
    Q_EMIT moved();
}

bool Playback::prepare() {
    if (m_balls.empty() || !m_heldBecause.isEmpty()) {
        setNotice(m_balls.empty() ? tr("Nothing moves yet: add a ball.") : m_heldBecause);
        return false;
    }
    if (!m_history) m_history.emplace(sceneOf(m_document.exercise()));
    return true;
}

void Playback::setNotice(const QString& notice) {
    if (std::exchange(m_notice, notice) != notice) Q_EMIT stateChanged();
}

QString Playback::scaleText(double time) const {
    return tr("%1 s").arg(numberText(time));
}

QString Playback::tickText(std::size_t tick) const {
    return tr("Impact %1, at %2 s").arg(m_history->notes()[tick].number).arg(numberText(tickTime(tick)));
}

std::vector<double> Playback::flags() const {
    std::vector<double> times;
    for (const Breakpoint& breakpoint : m_breakpoints.all())
        if (const auto* time = std::get_if<breakpoint::Time>(&breakpoint)) times.push_back(time->seconds);
    return times;
}

void Playback::setBreakpoint(const Breakpoint& breakpoint, bool wanted) {
    m_document.setBreakpoint(breakpoint, wanted);
    Q_EMIT stateChanged();
}

void Playback::play(Direction direction) {
    m_target.reset();
    m_scout.reset();
    const auto before = std::pair(this->direction(), std::exchange(m_notice, {}));
    m_keepingUp = 1;
    const bool possible = direction == Direction::Forward ? prepare() : !m_atStart;
    setDirection(possible ? direction : Direction::Paused);
    m_sinceFrame.start();
    if (this->direction() != Direction::Paused) m_timer.start(16ms);
    if (before != std::pair(this->direction(), m_notice)) Q_EMIT stateChanged();
}

void Playback::seek(Moment moment) {
    if (moment.time <= 0 || moment.impact == 0) return restart();
    play(Direction::Paused);
    if (!prepare()) return;
    const bool unseen =
        moment.time == infinity && (m_history->notes().empty() || moment.impact > m_history->notes().back().number);
    if (unseen) m_scout.emplace(m_history->stateBefore(moment), moment.impact);
    m_target = moment;
    work();
}

void Playback::stepFrame(Direction direction) {
    const double frame = (m_target && m_target->time < infinity ? m_target->time : time()) * framesPerSecond;
    const double next =
        direction == Direction::Forward ? std::floor(frame + 1e-6) + 1 : std::ceil(frame - 1e-6) - 1;
    seek(Moment::at(next / framesPerSecond));
}

void Playback::stepImpact(Direction direction) {
    if (direction == Direction::Forward)
        seek(Moment::after(impactCount() + 1));
    else
        seek(Moment::after(impactCount() - (m_atImpact ? 1 : 0)));
}

void Playback::work() {
    const QDeadlineTimer deadline = oneTurn();
    if (m_scout) scoutAhead(deadline);
    if (m_target && !m_scout && travel(*m_target, deadline) != Halt::OutOfEvents) m_target.reset();
    finishTurn(deadline);
}

void Playback::scoutAhead(const QDeadlineTimer& deadline) {
    while (m_scout->searching()) {
        m_scout->proceed(eventsInASlice);
        if (deadline.hasExpired()) break;
    }
    if (m_scout->searching()) return setNotice(tr("Looking for the impact…"));
    const bool found = m_scout->found() || !m_scout->run().stalledBalls().empty();
    setNotice(found                    ? QString()
              : m_scout->run().quiet() ? tr("There are no more impacts.")
                                       : tr("No further impact was found."));
    if (!found) m_target.reset();
    m_scout.reset();
}

Halt Playback::travel(Moment moment, const QDeadlineTimer& deadline) {
    Halt halt = Halt::OutOfEvents;
    do halt = m_history->seek(moment, eventsInASlice);
    while (halt == Halt::OutOfEvents && !deadline.hasExpired());
    m_atStart = false;
    m_atImpact = halt == Halt::AtImpact;
    if (halt == Halt::Stalled) {
        play(Direction::Paused);
        Q_EMIT stalled(Wording::stall(m_document.exercise(), *state()));
    }
    return halt;
}

void Playback::elapse(double seconds) {
    if (direction() == Direction::Paused) return work();
    const QDeadlineTimer deadline = oneTurn();
    // In reverse the way to a frame starts further back, so that way must be finished before the next is begun.
    if (m_target) {
        if (travel(*m_target, deadline) != Halt::OutOfEvents) m_target.reset();
    } else {
        playTo(std::max(time() + static_cast<int>(direction()) * speed() * seconds, 0.0), deadline);
    }
    if (direction() == Direction::Paused || !m_target) finishTurn(deadline);
}

void Playback::playTo(double time, const QDeadlineTimer& deadline) {
    const bool forward = direction() == Direction::Forward;
    const double from = this->time();
    const std::size_t impactsBefore = impactCount() - (!forward && m_atImpact ? 1 : 0);
    const auto timeStop = m_breakpoints.timeBetween(from, time);
    const Moment goal = timeStop ? timeStop->moment : Moment::at(time);
    const Halt halt =
        travel(goal, forward || m_breakpoints.all().empty() ? deadline : QDeadlineTimer(QDeadlineTimer::Forever));
    if (halt == Halt::Stalled) return;
    if (halt == Halt::OutOfEvents && !forward) m_target = goal;

    const auto [first, last] =
        forward ? std::pair(impactsBefore + 1, impactCount()) : std::pair(impactCount() + 1, impactsBefore);
    if (const auto stop = m_breakpoints.impactAmong(m_document.exercise(), *m_history, first, last, !forward))
        return stopAt(*stop);
    if (timeStop && halt == Halt::Reached) return stopAt(*timeStop);
    if (goal.time == 0) return restart();

    if (time != from)
        m_keepingUp += 0.1 * ((m_target ? 0.5 : std::abs((this->time() - from) / (time - from))) - m_keepingUp);
    setNotice(m_keepingUp > 0.9 ? QString()
                                : tr("Slowed to about %1× to keep up.").arg(numberText(speed() * m_keepingUp, 1)));
}

void Playback::stopAt(const Breakpoints::Stop& stop) {
    seek(stop.moment);
    setNotice(tr("Breakpoint: %1.").arg(Breakpoints::describe(stop.cause)));
}

void Playback::followBalls(const QDeadlineTimer& deadline) {
    std::vector<std::size_t> wanted(m_balls.size() <= fewBalls ? m_balls.size() : 0);
    std::iota(wanted.begin(), wanted.end(), 0);
    if (const auto shape = watched(); shape && wanted.empty()) wanted = {*ballIndex(*shape)};
    if (m_tracker &&
        (m_tracker->hasForgotten(time()) || !std::ranges::equal(m_tracker->tracks(), wanted, {}, &Track::ball)))
        m_tracker.reset();
    if (!m_tracker && !wanted.empty()) m_tracker.emplace(m_history->start(), wanted);
    do m_trackerIsBehind = m_tracker && !m_tracker->follow(time(), eventsInASlice);
    while (m_trackerIsBehind && !deadline.hasExpired());
}

void Playback::finishTurn(const QDeadlineTimer& deadline) {
    if (m_history) followBalls(deadline);
    if (direction() == Direction::Paused) busy() ? m_timer.start(0) : m_timer.stop();
    Q_EMIT moved();
}

} // namespace carom
