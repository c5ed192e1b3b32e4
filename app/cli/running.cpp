#include "app/cli/running.h"

#include "app/cli/terminal.h"
#include "core/reports/wording.h"
#include "core/simulation/history/impact_search.h"

#include <QElapsedTimer>
#include <QtMath>

namespace carom {
namespace {

constexpr std::size_t eventsInASlice = 50'000;

/// One line on the terminal, rewritten in place and wiped at the end.
class ProgressLine {
public:
    ProgressLine() { m_sinceShown.start(); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { write({}); }

    void show(const Simulation& simulation, double share) {
        if (!m_onTerminal || m_sinceShown.elapsed() < 400) return;
        m_sinceShown.start();
        write(Cli::tr("%1%  t = %2 s, %3 impacts")
                  .arg(qFloor(100 * share))
                  .arg(Wording::number(simulation.time()))
                  .arg(simulation.impactCount()));
    }

private:
    void write(const QString& line) {
        if (m_width > 0 || !line.isEmpty())
            writeTo(stderr, '\r' + line.leftJustified(m_width).toStdString() + '\r');
        m_width = std::max(m_width, line.size());
    }

    bool m_onTerminal = isTerminal(stderr);
    QElapsedTimer m_sinceShown;
    qsizetype m_width = 0;
};

} // namespace

Halt runUntil(Simulation& simulation, double until, const std::function<void(const Impact&)>& onImpact) {
    ProgressLine progress;
    for (;;) {
        const Halt halt = simulation.advance(until, {.events = eventsInASlice, .onImpact = onImpact});
        if (halt != Halt::OutOfEvents) return halt;
        progress.show(simulation, until > 0 ? simulation.time() / until : 0);
    }
}

Impact findImpact(const Exercise& exercise, std::size_t number) {
    ImpactSearch search(Simulation(sceneOf(exercise)), number);
    ProgressLine progress;
    while (search.searching()) {
        search.proceed(eventsInASlice);
        progress.show(search.run(), static_cast<double>(search.run().impactCount()) / static_cast<double>(number));
    }
    const Simulation& run = search.run();
    if (search.found()) return *search.found();
    if (!run.stalledBalls().empty()) throw Failure(Status::StoppedEarly, Wording::stall(exercise, run));
    const QString message =
        run.quiet() ? Cli::tr("Impact %1 never comes: the run has only %2.").arg(number).arg(run.impactCount())
                    : Cli::tr("Impact %1 was not found: the run has only %2 in its first %3 s.")
                          .arg(number)
                          .arg(run.impactCount())
                          .arg(Wording::number(run.time()));
    throw Failure(Status::BadInput, message);
}

} // namespace carom
