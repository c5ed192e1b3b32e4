#pragma once

#include "core/definitions/claims.h"
#include "widgets/model/explanation.h"
#include "widgets/model/playback.h"

#include <deque>

namespace carom {

/// The document's rows as they are being looked at: their values, the one whose working is open, what their claims
/// come to, and the traces that they have left. The list and the canvas both show this one state.
class RowSheet : public QObject {
    Q_OBJECT

public:
    /// Rows may name the quantities of `explanation`.
    RowSheet(Document& document, const Playback& playback, const Explanation& explanation);

    Document& document() const { return m_document; }

    /// Valid until `changed`.
    const Workings& workings() const;
    const RowResult& result(std::size_t row) const { return workings()[row]; }
    /// It follows the rows and the explanation by itself, but must be told when only the run has moved.
    void refresh();
    NumberStyle numberStyle() const { return m_explanation.numberStyle(); }

    /// While a lesson is taken, its hidden rows are not listed. The rows of these names are secret, and so is all
    /// that follows from them. While it is `sealed`, no row that uses an unlisted one can be opened.
    void stage(bool taken, bool sealed, std::vector<std::string> secretNames,
               std::vector<std::string> unlistedNames);
    bool isListed(std::size_t row) const {
        return !m_taken || (!m_document.rows()[row].style.hidden && !m_document.exercise().view.bare &&
                            std::ranges::count(m_unlistedNames, m_document.rows()[row].name) == 0);
    }
    bool isSecret(const RowResult& result) const;
    bool isDrawn(std::size_t row) const;
    bool mayMove(std::size_t row) const;
    bool hasSlider(std::size_t row) const;

    /// The open row's come first.
    std::vector<Mark> marks() const;
    QString note(std::size_t row) const;
    const std::map<std::string, std::deque<Vec2>>& traces() const { return m_traces; }

    std::optional<std::size_t> openRow() const { return m_open; }
    void open(std::optional<std::size_t> row);
    Explanation& working() { return m_working; }

    /// Null for a row that is no claim, or has not been tried yet.
    const ClaimTrial* trialOf(std::size_t row) const;
    /// Tries them now, which is otherwise done after a pause.
    void tryClaims();

    /// Sweeps a slider to and fro, until that is stopped or anything else is changed.
    void animate(std::optional<std::size_t> row);
    std::optional<std::size_t> animated() const {
        return m_animation ? std::optional(m_animation->row) : std::nullopt;
    }
    void elapse(double seconds);

Q_SIGNALS:
    /// Values, or how they are shown.
    void changed();
    void openRowChanged();

private:
    struct Animation {
        std::size_t row = 0;
        double phase = 0; ///< From 0 to 1 on the way up, and on to 2 on the way down.
        Gesture gesture = Gesture::None;
        std::size_t revision = 0;
    };

    void followOpenRow();
    void showWorking();
    void extendTraces();

    Document& m_document;
    const Playback& m_playback;
    const Explanation& m_explanation;
    Explanation m_working;
    mutable NamedSteps m_steps;
    mutable std::optional<Workings> m_workings;
    mutable std::size_t m_revision = 0; ///< The document's, for the workings.
    mutable std::vector<std::optional<bool>> m_secret;
    bool m_taken = false;
    bool m_sealed = false;
    std::vector<std::string> m_secretNames;
    std::vector<std::string> m_unlistedNames;
    std::optional<std::size_t> m_open;
    std::string m_openName;
    std::size_t m_rowCount = 0;
    std::map<std::string, std::deque<Vec2>> m_traces;
    std::map<std::string, ClaimTrial> m_trials; ///< By formula.
    std::size_t m_triedRevision = 0;
    QTimer m_pause;
    std::optional<Animation> m_animation;
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

inline bool isClaim(const RowResult& result) {
    return result.value && result.value->kind == Worked::Kind::Truth;
}

} // namespace carom
