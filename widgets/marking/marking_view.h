#pragma once

#include "widgets/files/files.h"
#include "widgets/marking/marks_model.h"

#include <QSortFilterProxyModel>

class QLineEdit;
class QListWidget;
class QTableView;

namespace carom {

class AnswerView;

/// A window on a class's marks. What the teacher changes in it is saved at once, beside their exercise.
class MarkingView : public QWidget {
    Q_OBJECT

public:
    /// Marks the answers against the open exercise, which must have been saved. Null where that fails, which the
    /// banner of `files` then tells.
    static MarkingView* open(const OpenFile& file, Files& files, const QString& answers, bool runsCode,
                             QWidget& parent);

    ~MarkingView() override;

    const Markbook& book() const { return m_model.book(); }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// Throws FileError.
    using Marker = std::function<Markbook(const Meter&)>;
    struct Cell {
        std::size_t row = 0;
        std::size_t task = 0;
    };

    MarkingView(Markbook book, Marker marker, QString answers, Files& files, QWidget& parent);

    void setUpTable();
    QLayout* makeButtons();
    QLayout* makeAdjusting();
    Cell current() const;
    void goTo(Cell cell);
    void showClass();
    void showCell();
    void showAnswer();
    void showMistakes();
    void adjust();
    void keepAdjustments();
    void say(const QString& text, bool isProblem = false);
    /// With progress, and any failure told in this window.
    bool attempt(const QString& label, const std::function<void(const Meter&)>& work);

    MarksModel m_model;
    Marker m_marker;
    QString m_answers; ///< The folder or the zip.
    Files& m_files;
    QString m_adjustmentsPath;
    bool m_unsaved = false; ///< The last save of the adjustments failed.
    QSortFilterProxyModel m_sorted;
    QTableView* m_table;
    QLabel* m_summary = paragraph({}, Tone::Plain);
    QLabel* m_mistakesHeading = plainLabel({}, Tone::Heading);
    QListWidget* m_mistakes;
    QLabel* m_who = paragraph({}, Tone::Heading);
    QLabel* m_notes = paragraph({}, Tone::Plain);
    AnswerView* m_answer;
    QLineEdit* m_mark;
    QLabel* m_outOf = plainLabel();
    QLineEdit* m_comment;
    QLabel* m_message = paragraph();
    std::optional<std::size_t> m_tallied; ///< The task whose mistakes are listed.
};

} // namespace carom
