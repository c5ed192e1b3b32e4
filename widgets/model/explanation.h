#pragma once

#include "core/exercise/lesson.h"
#include "core/trace/quantity.h"
#include "core/trace/stages.h"
#include "core/trace/walk.h"
#include "widgets/model/numbers.h"

#include <QObject>

#include <map>
#include <set>

namespace carom {

/// A derivation as it is being read: which stages and rows are open, how many steps are revealed, and which
/// quantity is lit. The panel and the canvas both show this one state.
class Explanation : public QObject {
    Q_OBJECT

public:
    struct Content {
        /// While this stays the same, as in a drag, the reader keeps their place.
        std::string topic;
        QString title;
        QString subtitle;
        std::optional<Derivation> derivation;
        QString message; ///< Why there is no derivation.
        std::function<QString(std::size_t)> nameOfBody;
        /// Next and Back go through every row of the first step's table, as the loop itself does.
        bool walksRows = false;
        /// For where the list of rows matters more than the deciding one.
        bool startsFolded = false;
        /// The one stage to open at, in place of the first few, or for a loop the stage with the most steps.
        std::optional<std::size_t> firstStage;
        OpenRows rows; ///< Open at first, in place of the deciding ones.
        /// While an answer is to be kept secret: no later step, no row's outcome and no verdict is shown.
        std::optional<std::size_t> mostSteps;
    };

    struct Line {
        enum class Kind { Heading, Givens, Step, Row, MoreRows, RoutineSteps };

        Kind kind = Kind::Step;
        int depth = 0;
        std::size_t stage = 0;
        std::size_t number = 0; ///< A step's place among all steps, from 1.
        std::size_t label = 0;  ///< Its place among those that are not left out.
        QString text;
        QString outcome;
        Notation maths;
        const Step* step = nullptr;
        std::string table;   ///< For rows: the path of the table.
        std::size_t row = 0; ///< For more rows: the first to list once they are asked for.
        bool open = false;
        bool deciding = false;
        bool idle = false;    ///< A heading whose stage has no steps, or has not been reached yet.
        bool atFault = false; ///< The step at which the method went wrong, or its heading.
        std::optional<Segment> subject;
    };

    void show(Content content);
    const Content& content() const { return m_content; }

    /// What is to be seen: the headings, and what is revealed of the open stages.
    const std::vector<Line>& lines() const { return m_lines; }
    /// Opens or folds a stage or a row, or lists what was left out.
    void activate(const Line& line);
    /// The rows that are open and are not deciding.
    OpenRows openRows() const;

    std::size_t stageCount() const { return m_stages.size(); }
    /// Ends any stepping, and opens this stage alone.
    void openStage(std::size_t stage);
    /// For the steps, from 1, that a text is about: draws them, and opens the stage that holds most of them.
    void feature(std::vector<std::size_t> steps);
    /// Ends any stepping, and opens every stage.
    void showAll();
    bool showsAll() const { return !stepping() && m_open.size() >= m_stages.size(); }

    std::size_t stepCount() const { return m_steps.size(); }
    std::size_t revealed() const {
        return std::min({m_revealed, stepCount(), m_content.mostSteps.value_or(everyStep)});
    }
    bool stepping() const { return m_revealed != everyStep; }
    /// The verdict waits for the last step.
    bool concluded() const { return m_content.derivation && !m_content.mostSteps && !stepAfter(revealed()); }
    /// The latest step revealed, or null.
    const Entry* currentStep() const { return revealed() > 0 ? m_steps[revealed() - 1] : nullptr; }
    /// The number that a step is shown with: those that are left out do not count.
    std::size_t labelOf(std::size_t step) const;
    /// Once concluded, the step at which the method went wrong.
    std::optional<std::size_t> faultyStep() const { return concluded() ? m_faulty : std::nullopt; }

    /// Starts stepping from the first step, or goes on until the last.
    void next();
    bool hasNext() const;
    void back();
    void reveal(std::size_t steps);

    /// The marks of the open stages, with what those need of the earlier ones.
    std::vector<Mark> marks() const;
    /// Those of every stage, open or not.
    std::vector<Mark> allMarks() const;
    /// The edges of the rows that the open stages go on from.
    std::vector<Segment> subjects() const;

    const std::string& lit() const { return m_lit; }
    void setLit(const std::string& quantity);
    /// The edge of the row under the pointer.
    const std::optional<Segment>& litEdge() const { return m_litEdge; }
    void setLitEdge(const std::optional<Segment>& edge);

    NumberStyle numberStyle() const { return m_style; }
    void setNumberStyle(int digits, bool exact);
    /// Whether routine steps are listed too.
    void setLongForm(bool on);

Q_SIGNALS:
    void changed();
    /// By Back or Next.
    void stepped();
    /// A revealed step, from 1, should be brought into view.
    void stepWanted(std::size_t step);
    void litChanged();

private:
    /// A longer table is listed so many rows at a time.
    static constexpr std::size_t rowsListed = 12;
    static constexpr std::size_t everyStep = std::numeric_limits<std::size_t>::max();

    /// What the reader has chosen for one table.
    struct Fold {
        std::optional<std::size_t> open;
        std::optional<std::size_t> firstListed;
    };

    void flatten();
    void relist();
    Listing listingOf(const Table& table, const std::string& path) const;
    void addStage(const Entry& heading, std::span<const Entry> entries);
    Line stepLine(const Entry& entry) const;
    Line rowLine(const Entry& entry) const;
    void activateRow(const Line& line);
    bool walkRows(bool forward);

    bool isRevealed(const Entry& entry) const;
    bool isLeftOut(const Entry& step) const;

    std::optional<std::size_t> stepAfter(std::size_t step) const;
    std::set<std::size_t> allStages() const;
    std::set<std::size_t> stagesAtFirst() const;

    Content m_content;
    std::map<std::string, Fold> m_folds;
    std::vector<Entry> m_entries; ///< Own what the lines point to.
    std::vector<const Entry*> m_steps;
    std::vector<StageSummary> m_stages;
    std::optional<std::size_t> m_faulty;
    std::vector<Line> m_lines;
    std::set<std::size_t> m_open;
    std::set<std::size_t> m_featured;
    bool m_readerChose = false; ///< The open stages, which then stay open from one impact to the next.
    bool m_longForm = false;
    std::set<std::size_t> m_longStages; ///< Those whose routine steps were asked for.
    std::size_t m_revealed = everyStep;
    std::string m_lit;
    std::optional<Segment> m_litEdge;
    NumberStyle m_style = localStyle();
};

} // namespace carom
