#pragma once

#include "core/simulation/debugging/comparison.h"
#include "core/simulation/debugging/lookahead.h"
#include "widgets/document/explanation.h"
#include "widgets/document/playback.h"

namespace carom {

/// What the user has asked to see, and how the pointer behaves. None of it is part of an exercise.
struct Options {
    bool snapping = true;
    bool following = false; ///< One shape of the pair follows the pointer.
    bool regionMap = false;
    bool trails = true;
    bool forecast = true;
    bool marks = true; ///< Off while another panel covers the derivation that they belong to.
    int digits = NumberStyle{}.digits;
    std::optional<LookaheadScope> lookahead; ///< Where set, the canvas shows the watched ball's candidates.
    std::optional<NaiveRules> naive;         ///< Where set, the naive simulator runs beside the exact one.

    friend bool operator==(const Options&, const Options&) = default;
};

/// The state that the canvas and the panels share. It keeps the explanations up with the document and the run.
class Workbench : public QObject {
    Q_OBJECT

public:
    enum class Subject { Pair, Impact };

    Workbench();

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }

    /// Of the pair, or of the latest impact.
    Explanation& explanation() { return m_explanation; }
    Subject subject() const { return m_subject; }
    /// Of what the watched ball will hit next.
    Explanation& lookahead() { return m_lookahead; }
    /// The one that the canvas draws, and that Back and Next step through.
    Explanation& shown() { return m_options.lookahead ? m_lookahead : m_explanation; }

    /// The shapes that the shown explanation is about.
    std::optional<ShapePair> featured() const;
    /// Whether the featured shapes are a pair whose test has come to its verdict, and hits.
    bool showsHit() const;
    /// The shape of the pair that follows the pointer, and whose positions the region map shades.
    std::optional<std::size_t> mover() const;

    const Options& options() const { return m_options; }
    void setOptions(const Options& options);
    template <class Value>
    void setOption(Value Options::* option, std::type_identity_t<Value> value) {
        Options changed = m_options;
        changed.*option = value;
        setOptions(changed);
    }

    /// Null unless the naive simulator is on.
    const Comparison* comparison();

    /// Takes the run to an impact, and asks for its derivation to be brought into view.
    void openImpact(std::size_t number);

    /// Moves the document's balls to where they are at the cursor, as one step of undo.
    void startFromHere();

Q_SIGNALS:
    void optionsChanged();
    void derivationWanted();

private:
    void explain();
    Explanation::Content pairContent() const;
    Explanation::Content impactContent(const Impact& impact) const;
    Explanation::Content lookaheadContent() const;
    QString nameOf(std::size_t shape) const { return QString::fromStdString(m_document.shapes()[shape].id); }

    Document m_document;
    Playback m_playback{m_document};
    Explanation m_explanation;
    Explanation m_lookahead;
    Options m_options;
    Subject m_subject = Subject::Pair;
    ShapePair m_impactParties{};
    bool m_pairWasAskedFor = false; ///< During this run, so that passing impacts leave it be.
    std::optional<Comparison> m_comparison;
};

} // namespace carom
