#include "widgets/marking/marks_model.h"

#include "widgets/model/numbers.h"
#include "widgets/style/theme.h"

namespace carom {

void MarksModel::replace(Markbook book) {
    beginResetModel();
    m_book = std::move(book);
    endResetModel();
}

void MarksModel::adjust(std::size_t row, std::size_t task, std::optional<double> mark, const std::string& comment) {
    m_book.adjust(row, task, mark, comment);
    Q_EMIT dataChanged(index(static_cast<int>(row), 0), index(static_cast<int>(row), columnCount() - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

QString MarksModel::nameOf(std::size_t row) const {
    const Script& script = m_book.scripts()[row];
    if (script.student.isEmpty()) return script.path.section('/', -1);
    const bool differs =
        !script.sender.name.isEmpty() && script.sender.name.compare(script.student, Qt::CaseInsensitive) != 0;
    return differs ? tr("%1 (as %2)").arg(script.sender.name, script.student) : script.student;
}

QVariant MarksModel::data(const QModelIndex& index, int role) const {
    const auto row = static_cast<std::size_t>(index.row());
    if (role == Qt::TextAlignmentRole && index.column() > 0) return Qt::AlignCenter;
    if (index.column() >= firstTask)
        return taskData(row, static_cast<std::size_t>(index.column() - firstTask), role);
    if (index.column() == 1)
        return role == sortRole          ? m_book.totalOf(row)
               : role == Qt::DisplayRole ? numberText(m_book.totalOf(row), 6)
                                         : QVariant();
    switch (role) {
    case sortRole: return nameOf(row);
    case Qt::DisplayRole: return (m_book.notesOn(row).isEmpty() ? "" : "! ") + nameOf(row);
    case Qt::ForegroundRole: return m_book.notesOn(row).isEmpty() ? Theme::current().ink : Theme::current().red;
    case Qt::ToolTipRole:
        return "<p>" + (QStringList{nameOf(row), m_book.scripts()[row].path} + m_book.notesOn(row))
                           .join('\n')
                           .toHtmlEscaped()
                           .replace('\n', "<br>");
    default: return {};
    }
}

/// Signs, so that nothing is told by colour alone.
QString MarksModel::stateOf(std::size_t row, std::size_t task) const {
    const Adjustment* own = m_book.adjustmentOf(row, task);
    const TaskGrade* grade = m_book.gradeOf(row, task);
    if (m_book.isStale(row, task) || m_book.isUnread(row, task) || (grade && grade->altered && !own)) return "!";
    if (own) return "*";
    return grade && grade->earned && grade->marking->followed ? "f" : "";
}

QVariant MarksModel::taskData(std::size_t row, std::size_t task, int role) const {
    const std::optional<double> mark = m_book.markOf(row, task);
    const Theme& theme = Theme::current();
    switch (role) {
    case sortRole: return mark.value_or(-1);
    case Qt::DisplayRole:
        return (mark ? numberText(*mark) : m_book.awaitsRun(row, task) ? "?" : "–") + stateOf(row, task);
    case Qt::BackgroundRole:
        if (!mark) return {};
        return withAlpha(*mark < m_book.taskOf(task).marks && *mark == 0                  ? theme.red
                         : *mark < m_book.taskOf(task).marks || stateOf(row, task) == "f" ? theme.amber
                                                                                          : theme.green,
                         48);
    default: return {};
    }
}

QVariant MarksModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) return {};
    if (section < firstTask)
        return section == 0 ? tr("Student") : tr("Total\nof %1").arg(numberText(m_book.fullMarks(), 6));
    const auto task = static_cast<std::size_t>(section - firstTask);
    const double most = m_book.taskOf(task).marks;
    if (role == Qt::ToolTipRole)
        return "<p>" + qt(m_book.taskOf(task).id + ": " + m_book.taskOf(task).prompt).toHtmlEscaped();
    double earned = 0;
    double offered = 0;
    for (std::size_t row = 0; row < m_book.scripts().size(); ++row) {
        earned += m_book.markOf(row, task).value_or(0);
        offered += m_book.gradeOf(row, task) || m_book.markOf(row, task) ? most : 0;
    }
    return m_book.labelOf(task) + '\n' + (offered > 0 ? tr("%1%").arg(qRound(100 * earned / offered)) : "–");
}

} // namespace carom
