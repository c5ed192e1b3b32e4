#pragma once

#include "core/judge/comparison.h"
#include "core/simulation/debugging/lookahead.h"
#include "widgets/model/code_stepper.h"
#include "widgets/model/explanation.h"
#include "widgets/model/game_player.h"
#include "widgets/model/row_sheet.h"
#include "widgets/model/trial.h"

namespace carom {

/// What the user has asked to see, and how the pointer behaves. None of it is part of an exercise.
struct Options {
    bool snapping = true;
    bool following = false; ///< One shape of the pair follows the pointer.
    bool regionMap = false;
    bool trails = true;
    bool forecast = true;
    bool closeUp = true;
    bool longForm = false; ///< Routine steps are listed too.
    bool exact = false;    ///< Values are fractions and square roots, where they can be.
    bool marks = true;     ///< Off while another panel covers the derivation that they belong to.
    int digits = NumberStyle{}.digits;
    std::optional<LookaheadScope> lookahead; ///< Where set, the canvas shows the watched ball's candidates.
    std::optional<NaiveRules> naive;         ///< Where set, the naive simulator runs beside the exact one.

    friend bool operator==(const Options&, const Options&) = default;
};

/// What a lesson's page asks of the workbench.
struct Staging {
    std::string topic;
    std::size_t impact = 0; ///< Explained in place of the pair while the run is at its start.
    OpenRows rows;
    /// Set while an answer is secret. Then nothing runs, and no more of the derivation shows than this.
    std::optional<std::size_t> mostSteps;
    std::vector<std::string> secretRows;    ///< With all that follows from them.
    std::vector<std::string> workingRows;   ///< Of those, the ones whose formulas are secret too.
    std::vector<std::string> secretAnswers; ///< The formulas of the open tasks.
    bool hidesForecast = false;
    bool picking = false; ///< A click on the canvas is an answer.
    std::vector<Mark> marks;
    std::optional<std::vector<std::string>> tools;
    bool taken = false;  ///< The lesson is being taken, and not written.
    bool sealed = false; ///< No row's working may be opened where it could show a hidden given.
    QString cover;       ///< Where it is set, the canvas says this and shows nothing.
};

/// The state that the canvas and the panels share. It keeps the explanations up with the document and the run.
class Workbench : public QObject {
    Q_OBJECT

public:
    enum class Subject { Pair, Impact, LastingContact, Game };

    Workbench();

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }

    Trial& trial() { return m_trial; }
    GamePlayer& game() { return m_game; }
    const GamePlayer& game() const { return m_game; }
    CodeStepper& stepper() { return m_stepper; }
    /// The game while one runs, and otherwise the scene's own run.
    Player& player() { return m_game.started() ? static_cast<Player&>(m_game) : m_playback; }
    std::array<const Player*, 2> players() const { return {&m_playback, &m_game}; }

    RowSheet& sheet() { return m_sheet; }
    const RowSheet& sheet() const { return m_sheet; }

    /// Of the pair, the latest impact, the selected ball's lasting contact, or the bounce that a game should have
    /// made.
    Explanation& explanation() { return m_explanation; }
    Subject subject() const { return m_subject; }
    /// Of why the impact that is explained was the one to happen; without one, of what the watched ball will hit
    /// next.
    Explanation& lookahead() { return m_lookahead; }
    /// The one that the canvas draws, and that Back and Next step through.
    Explanation& shown() {
        return m_options.lookahead ? m_lookahead : m_sheet.openRow() ? m_sheet.working() : m_explanation;
    }

    /// The number of the impact, where that is the subject.
    std::size_t impactNumber() const { return m_impactNumber; }

    /// Not while another panel covers the explanation, or while the run plays on from the impact that it is about.
    bool showsMarks() const;
    /// The shapes that the shown explanation is about.
    std::optional<ShapePair> featured() const;
    /// Whether the featured shapes are a pair whose test has come to its verdict, and hits.
    bool showsHit() const;
    /// The shape of the pair that follows the pointer, and whose positions the region map shades.
    std::optional<std::size_t> mover() const;

    const Options& options() const { return m_options; }
    void setOptions(Options options);
    template <class Value>
    void setOption(Value Options::* option, std::type_identity_t<Value> value) {
        Options changed = m_options;
        changed.*option = value;
        setOptions(changed);
    }

    /// Whether anything in the scene moves, with no answer waited for and no game in its place.
    bool mayRun() const { return !m_playback.balls().empty() && !m_staging.mostSteps && !m_game.started(); }

    /// A shape where the canvas has it now. Nothing once it has broken, or for a ball that a log is not of.
    std::optional<Shape> shapeShown(std::size_t index) const;

    const Staging& staging() const { return m_staging; }
    /// Whether a student is on a page that shows its figure alone.
    bool isBare() const { return m_staging.taken && m_document.exercise().view.bare; }
    bool showsGrid() const { return !m_staging.taken || m_document.exercise().view.grid; }
    void setStaging(Staging staging);
    /// The shape whose name is under the pointer in a lesson's text.
    std::optional<std::size_t> litShape() const {
        return m_litShape.empty() ? std::nullopt : findShape(m_document.exercise(), m_litShape);
    }
    void setLitShape(const std::string& id);

    /// Null unless the naive simulator is on.
    const Comparison* comparison();

    /// Takes the run to an impact, and asks for its derivation to be brought into view.
    void openImpact(std::size_t number);

    /// Moves the document's balls to where they are at the cursor, as one step of undo.
    void startFromHere();

    /// Puts two shapes on the canvas as the pair, in place of the last two that were put there so, as one step of
    /// undo.
    void showCase(const Case& numbers);

Q_SIGNALS:
    void optionsChanged();
    void derivationWanted();
    /// The pair should be brought into view.
    void pairWanted();
    /// Also when a game takes the scene's place, or gives it back.
    void stagingChanged();
    void pointPicked(carom::Vec2 point);

private:
    void styleNumbers();
    void explain();
    /// Returns the impact that it explains, if any.
    std::optional<Impact> explainSubject();
    bool explainLastingContact();
    void explainAlternatives(const std::optional<Impact>& impact);
    Explanation::Content pairContent() const;
    Explanation::Content gameContent() const;
    Explanation::Content impactContent(const Impact& impact) const;
    void addExactForms(std::optional<Derivation>& derivation, const ShapeIndices& shapes) const;
    Simulation stateBefore(const Impact& impact) const;
    QString nameOf(std::size_t shape) const { return qt(m_document.shapes()[shape].id); }

    Document m_document;
    Playback m_playback{m_document};
    GamePlayer m_game{m_document};
    CodeStepper m_stepper;
    Explanation m_explanation;
    Explanation m_lookahead;
    RowSheet m_sheet{m_document, m_playback, m_explanation};
    Trial m_trial{m_document, m_playback, m_sheet};
    Options m_options;
    Staging m_staging;
    std::string m_litShape;
    Subject m_subject = Subject::Pair;
    std::size_t m_impactNumber = 0;
    ShapePair m_parties{};
    bool m_alternativesArePast = false;
    bool m_stale = false;           ///< What was explained must be worked out again, though the run has not moved.
    bool m_pairWasAskedFor = false; ///< During this run, so that passing impacts leave it be.
    bool m_gameIsStaged = false;
    std::optional<Comparison> m_comparison;
};

} // namespace carom
