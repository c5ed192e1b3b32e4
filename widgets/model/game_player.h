#pragma once

#include "core/reports/game_report.h"
#include "core/sandbox/sketch_run.h"
#include "widgets/model/document.h"
#include "widgets/model/player.h"

#include <QElapsedTimer>
#include <QTimer>

namespace carom {

/// The document's sketch or log: its frames, the verdict on them and a cursor among them. Its time is the frame's
/// number. Nothing runs until `start`, and opening a file stops it.
class GamePlayer : public Player {
    Q_OBJECT

public:
    /// The exact physics from the last frame before the chosen fault, in the game's own units and frames.
    struct Exact {
        Exercise scene;
        std::optional<Impact> impact; ///< The first, if it comes within the frames shown.
        Points path;                  ///< With a corner at each impact.
        Points frames;                ///< Where the ball is in each frame, from the fault's `from`.
    };

    explicit GamePlayer(Document& document);

    /// Until `stop`, it takes up each edit of the code, and replays the same input.
    void start();
    void stop();
    bool started() const { return m_started; }
    /// Whether the canvas shows a sketch in place of the document's shapes.
    bool showsSketch() const { return m_run != nullptr; }
    /// Whether it has frames to record before it is where it was sent, or an edit to take up.
    bool busy() const { return m_reload.isActive() || (m_run && m_run->busy()); }

    const Game& game() const { return m_run ? m_run->game() : m_log; }
    /// It may be of fewer frames than there are while the sketch plays on.
    const GameVerdict& verdict() const { return m_verdict; }
    GameReport report() const { return {game(), m_verdict, trouble()}; }
    std::optional<Trouble> trouble() const { return m_run ? m_run->trouble() : std::nullopt; }
    /// Why a log could not be judged.
    const QString& problem() const { return m_problem; }
    /// What the sketch printed, and what Carom has to say of how it read the sketch or the log.
    QStringList remarks() const;
    Actor::Standing standingOf(std::size_t actor) const {
        return actor < m_verdict.standings.size() ? m_verdict.standings[actor] : Actor::Standing::Unknown;
    }
    /// What the player did in each frame so far.
    std::span<const SketchInput> inputs() const { return m_inputs; }

    /// The scene's ball of this name, where the log has it in this frame. Null for any other shape.
    const Shape* loggedBall(const std::string& id) const;

    Frame frame() const { return m_frame; }
    void seekFrame(Frame frame);

    /// Goes to a fault or a note.
    void choose(const GameFault& fault);
    const std::optional<GameFault>& chosen() const { return m_chosen; }
    /// Nothing unless a fault with a ball is chosen.
    const std::optional<Exact>& exact() const { return m_exact; }
    /// What to have in view: the chosen fault's frames, or else all.
    Box area() const;

    /// Forgets the frames after the cursor, and plays on with `input` until it is paused.
    void takeOver();
    bool isSteered() const { return m_steered; }
    SketchInput& input() { return m_input; }

    /// Says what a shape is; `Unknown` leaves that to the judge.
    void setStanding(std::size_t actor, Actor::Standing standing);
    void setMeant(FaultKind kind, bool meant);

    /// Plays on by so much of the user's time. The timer calls it at each frame.
    void elapse(double seconds);

    double time() const override { return static_cast<double>(m_frame); }
    double reach() const override { return static_cast<double>(game().frames); }
    bool isAtStart() const override { return m_frame <= 1; }
    QString clockText() const override { return tr("frame %L1").arg(m_frame); }
    QString scaleText(double time) const override { return QString("%L1").arg(std::llround(time)); }
    void play(Direction direction) override;
    void restart() override { seekFrame(1); }
    void seekTime(double time) override { seekFrame(static_cast<Frame>(std::max(1.0, std::round(time)))); }
    void stepFrame(Direction direction) override;
    void stepImpact(Direction direction) override;
    std::size_t tickCount() const override { return m_ticks.size(); }
    double tickTime(std::size_t tick) const override { return static_cast<double>(m_ticks[tick]); }
    QString tickText(std::size_t tick) const override;
    void seekTick(std::size_t tick) override;
    std::vector<double> flags() const override;

Q_SIGNALS:
    /// It has started or stopped, or has another verdict.
    void judged();
    void chosenChanged();
    /// `area` should be brought into view.
    void areaWanted();

private:
    Frame shownFrameOf(const GameFault& fault) const;
    void followCode();
    void load();
    void readTheLog();
    void record();
    void takeFrames();
    void judgeNow();
    void finishLoading();
    void unchoose();

    Document& m_document;
    bool m_started = false;
    bool m_loading = false; ///< Until the frames that it had, or the first few hundred, are there and judged.
    std::string m_source;   ///< What is running.
    std::unique_ptr<SketchRun> m_run;
    Game m_log;
    QString m_problem;
    QStringList m_logNotes;
    GameVerdict m_verdict;
    Frame m_judgedFrames = 0;
    bool m_judgingIsQuick = true;
    std::vector<Frame> m_ticks;
    std::optional<GameFault> m_chosen;
    std::optional<Exact> m_exact;

    std::vector<SketchInput> m_inputs;
    SketchInput m_input;
    bool m_steered = false;
    Frame m_frame = 0;
    Frame m_wanted = 0; ///< The cursor goes there once it is recorded.
    double m_owed = 0;  ///< The part of a frame that has elapsed.
    QTimer m_reload;
    QTimer m_timer;
    QElapsedTimer m_sinceFrame;
};

} // namespace carom
