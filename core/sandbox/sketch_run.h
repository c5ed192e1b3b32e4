#pragma once

#include "core/files/meter.h"
#include "core/judge/game_recorder.h"
#include "core/judge/judge.h"
#include "core/sandbox/runner.h"

namespace carom {

/// What the player is doing in one frame.
struct SketchInput {
    struct Key {
        int code = 0; ///< As p5's `keyCode` and `key`.
        std::string text;
        friend bool operator==(const Key&, const Key&) = default;
    };

    std::optional<Vec2> pointer; ///< Without one, it rests at the middle of the canvas.
    bool pressed = false;
    std::vector<Key> keys;
    friend bool operator==(const SketchInput&, const SketchInput&) = default;
};

/// Runs a p5.js sketch in the sandbox, and records what it draws. The same source, seed and inputs give the same
/// frames. One request is out at a time, and making the run is the first.
class SketchRun : public QObject {
    Q_OBJECT

public:
    explicit SketchRun(std::string source, std::uint32_t seed = 1);

    bool busy() const { return m_runner.busy(); }
    /// A frame for each input. Must be neither busy nor ended.
    void advance(std::span<const SketchInput> inputs);
    /// Waits for it to load, and runs on to so many frames with no input, or to its end.
    void runTo(Frame frames, const Meter& meter = {});
    void wait() { m_runner.wait(); }

    const Game& game() const { return m_recorder.game(); }
    /// Whether it can go no further: in trouble, or at the limit of what is recorded.
    bool hasEnded() const { return m_trouble || m_recorder.isFull() || game().frames >= limits::sketchFrames; }
    /// What ended it in the frame after the last.
    const std::optional<Trouble>& trouble() const { return m_trouble; }
    bool hasDraw() const { return m_hasDraw; }
    /// The latest lines that it printed, and what it has used that Carom does not support.
    const QStringList& printed() const { return m_printed; }
    const QStringList& lacking() const { return m_lacking; }

    /// The verdict on the frames so far, with any trouble as its last fault.
    GameVerdict verdict(const GameRules& rules) const;

Q_SIGNALS:
    void replied();

private:
    void take(const Runner::Reply& reply);

    std::string m_source;
    Runner m_runner;
    GameRecorder m_recorder;
    bool m_loaded = false;
    bool m_hasDraw = false;
    std::vector<SketchInput> m_inputs; ///< Of the request that is out.
    SketchInput m_lastInput;
    std::optional<Trouble> m_trouble;
    QStringList m_printed;
    QStringList m_lacking;
};

/// Runs the sketch again, a frame for each input, and gives its steps in the frames from `first` on. `ball` is
/// where the ball that is asked about is in the last of them.
std::vector<CodeStep> stepsOfSketch(const std::string& source, std::span<const SketchInput> inputs, Frame first,
                                    std::optional<Vec2> ball, const Meter& meter = {});

/// The files of one sketch as one source.
class SketchFiles {
public:
    /// In order, but for p5's own. Throws FileError.
    explicit SketchFiles(const QStringList& paths);

    const std::string& source() const { return m_source; }
    /// The file's name, which is empty where there is only one, and the line within it.
    std::pair<QString, int> placeOf(int line) const;

private:
    std::string m_source;
    std::vector<std::pair<QString, int>> m_starts; ///< Each file, and how many lines come before it.
};

} // namespace carom
