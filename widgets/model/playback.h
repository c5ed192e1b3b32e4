#pragma once

#include "core/simulation/history/impact_search.h"
#include "core/simulation/history/tracker.h"
#include "widgets/model/breakpoints.h"
#include "widgets/model/document.h"

#include "widgets/model/player.h"
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTimer>

namespace carom {

/// Runs a copy of the document's scene, with a cursor that plays, steps and seeks both ways. It works a few
/// milliseconds at a time, so a long way may take several turns of the event loop. An edit returns it to the start.
class Playback : public Player {
    Q_OBJECT

public:
    /// A scene with more balls has a trail only for the watched one.
    static constexpr std::size_t fewBalls = 24;

    explicit Playback(Document& document);

    /// The run at the cursor; null at the start, where the balls are as in the document.
    const Simulation* state() const { return m_atStart ? nullptr : &m_history->now(); }
    /// Null until the scene has been run.
    const History* history() const { return m_history ? &*m_history : nullptr; }
    double time() const override { return m_atStart ? 0 : state()->time(); }
    std::size_t impactCount() const { return m_atStart ? 0 : state()->impactCount(); }
    /// Whether the cursor was brought to an impact, and not to a time.
    bool atImpact() const { return m_atImpact; }
    /// Null where there is none.
    const Impact* latestImpact();

    /// Shape `index` of the document, where it is at the cursor.
    Shape shapeNow(std::size_t index) const;
    /// The same with its drive, so that a run from there goes on as this one does.
    NamedShape bodyNow(std::size_t index) const;
    bool isGone(std::size_t index) const { return state() && state()->isBroken(index); }
    /// The shape's index among the balls, if it is one.
    std::optional<std::size_t> ballIndex(std::size_t shape) const;
    /// The indices of the shapes that are balls.
    const ShapeIndices& balls() const { return m_balls; }
    /// Those of the walls that move, are one-way or break.
    const ShapeIndices& driven() const { return m_driven; }
    /// Whether any ball has spin, or can get some.
    bool hasSpin() const { return m_hasSpin; }

    double reach() const override { return m_history ? m_history->reach() : 0; }
    bool isAtStart() const override { return m_atStart; }
    QString clockText() const override { return tr("t = %L1 s").arg(time(), 0, 'f', time() < 1000 ? 3 : 1); }
    QString scaleText(double time) const override;
    std::size_t tickCount() const override { return m_history ? m_history->notes().size() : 0; }
    double tickTime(std::size_t tick) const override { return m_history->notes()[tick].time; }
    QString tickText(std::size_t tick) const override;
    void seekTick(std::size_t tick) override { seek(Moment::after(m_history->notes()[tick].number)); }
    std::vector<double> flags() const override;

    void play(Direction direction) override;
    /// Plays on by so much of the user's time or, while paused, works on towards where it was sent. The timer calls
    /// it at each frame.
    void elapse(double seconds);
    /// Without the clock, only `elapse` gives it a turn, and a turn is one slice of events: the same calls then
    /// lead to the same state on any machine.
    void setClocked(bool clocked);
    bool isClocked() const { return m_clocked; }

    void restart() override;
    void seek(Moment moment);
    void seekTime(double time) override { seek(Moment::at(time)); }
    void stepFrame(Direction direction) override;
    void stepImpact(Direction direction) override;
    /// Whether a seek, a step or a trail is still being worked on.
    bool busy() const { return m_target || m_scout || m_trackerIsBehind; }

    const Breakpoints& breakpoints() const { return m_breakpoints; }
    void setBreakpoint(const Breakpoint& breakpoint, bool wanted);

    /// Null where no ball is followed.
    const Tracker* tracker() const { return m_tracker ? &*m_tracker : nullptr; }
    /// The selected ball; or else, of a few, the one whose impact this is or the first: a shape's index.
    std::optional<std::size_t> watched() const;

    /// While a reason is given, the run does not start, and says that instead.
    void hold(const QString& reason) { m_heldBecause = reason; }

    /// Why the run is slow or has stopped, or empty.
    QString notice() const { return m_notice; }

Q_SIGNALS:
    void stalled(const QString& message);

private:
    QDeadlineTimer oneTurn() const;
    void discard();
    bool prepare();
    void setNotice(const QString& notice);
    void work();
    void scoutAhead(const QDeadlineTimer& deadline);
    Halt travel(Moment moment, const QDeadlineTimer& deadline);
    void playTo(double time, const QDeadlineTimer& deadline);
    void stopAt(const Breakpoints::Stop& stop);
    void followBalls(const QDeadlineTimer& deadline);
    void finishTurn(const QDeadlineTimer& deadline);

    Document& m_document;
    ShapeIndices m_balls;
    ShapeIndices m_driven;
    bool m_hasSpin = false;
    std::optional<History> m_history;
    std::optional<Tracker> m_tracker;
    bool m_trackerIsBehind = false;
    bool m_atStart = true;
    bool m_atImpact = false;
    std::optional<Moment> m_target;
    std::optional<ImpactSearch> m_scout; ///< Looks for the next impact, so that the cursor stays if there is none.
    double m_keepingUp = 1;              ///< The share of the time asked for that recent frames have covered.
    Breakpoints m_breakpoints{m_document.exercise().view.breakpoints};
    QString m_notice;
    QString m_heldBecause;
    bool m_clocked = true;
    QTimer m_timer;
    QElapsedTimer m_sinceFrame;
};

} // namespace carom
