#pragma once

#include "core/exercise/lesson.h"
#include "core/trace/quantity.h"
#include "core/trace/walk.h"
#include "widgets/model/numbers.h"

#include <QObject>

#include <map>

namespace carom {

/// A derivation as it is being read: which rows are open, how many steps are revealed, and which quantity is lit.
/// The panel and the canvas both show this one state.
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
        OpenRows rows; ///< Open at first, in place of the deciding ones.
        /// While an answer is to be kept secret: no later step, no row's outcome and no verdict is shown.
        std::optional<std::size_t> mostSteps;
    };

    struct Line {
        enum class Kind { Givens, Step, Row, MoreRows };

        Kind kind = Kind::Step;
        int depth = 0;
        std::size_t number = 0; ///< A step's, from 1; for the other lines, that of the step which reveals them.
        QString text;
        QString outcome;
        const Section* section = nullptr;
        const Step* step = nullptr;
        std::string table;   ///< For rows: the path of the table.
        std::size_t row = 0; ///< For more rows: the first to list once they are asked for.
        bool open = false;
        bool deciding = false;
        std::optional<Segment> subject;
    };

    void show(Content content);
    const Content& content() const { return m_content; }

    /// All of them, revealed or not.
    const std::vector<Line>& lines() const { return m_lines; }
    /// Opens or folds a row, or lists more of them.
    void activate(const Line& line);

    /// The rows that are open and are not deciding.
    OpenRows openRows() const;

    std::size_t stepCount() const { return m_stepCount; }
    std::size_t revealed() const {
        return std::min({m_revealed, m_stepCount, m_content.mostSteps.value_or(everyStep)});
    }
    bool stepping() const { return m_revealed != everyStep; }
    /// The verdict waits for the last step.
    bool concluded() const { return m_content.derivation && !m_content.mostSteps && revealed() == m_stepCount; }
    /// The latest step revealed, or null.
    const Line* currentStep() const;
    /// Once concluded, the step at which the method went wrong; otherwise null.
    const Line* faultyStep() const;
    /// After the last step, starts again from the first.
    void next();
    void back();
    void reveal(std::size_t steps);
    void showAll() { reveal(everyStep); }

    /// The marks of all that is revealed.
    std::vector<Mark> marks() const;

    const std::string& lit() const { return m_lit; }
    void setLit(const std::string& quantity);
    /// The edge of the row under the pointer.
    const std::optional<Segment>& litEdge() const { return m_litEdge; }
    void setLitEdge(const std::optional<Segment>& edge);

    NumberStyle numberStyle() const { return m_style; }
    void setDigits(int digits);

Q_SIGNALS:
    void changed();
    /// By Back or Next.
    void stepped();
    /// A revealed step, from 1, should be brought into view.
    void stepWanted(std::size_t step);
    void litChanged();

private:
    static constexpr std::size_t everyStep = std::numeric_limits<std::size_t>::max();

    /// What the reader has chosen for one table.
    struct Fold {
        std::optional<std::size_t> open;
        std::optional<std::size_t> firstListed;
    };

    void flatten();
    Listing listingOf(const Table& table, const std::string& path) const;
    Line rowLine(const Entry& entry) const;
    bool walkRows(bool forward);

    Content m_content;
    std::map<std::string, Fold> m_folds;
    std::vector<Entry> m_entries; ///< Own what the lines point to.
    std::vector<Line> m_lines;
    std::size_t m_stepCount = 0;
    std::size_t m_revealed = everyStep;
    std::string m_lit;
    std::optional<Segment> m_litEdge;
    NumberStyle m_style = localStyle();
};

} // namespace carom
