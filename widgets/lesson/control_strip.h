#pragma once

#include "widgets/model/workbench.h"

#include <QWidget>

namespace carom {

/// Under the figure of a bare page: a slider or a pair of fields for each row that the student may move.
class ControlStrip : public QWidget {
    Q_OBJECT

public:
    explicit ControlStrip(Workbench& workbench);

private:
    void follow();
    void rebuild();
    QLayout* sliderFor(std::size_t row);
    QLayout* fieldsFor(std::size_t row);
    QWidget* symbolOf(std::size_t row) const;
    Value valueOf(std::size_t row) const;

    Workbench& m_workbench;
    RowSheet& m_sheet = m_workbench.sheet();
    std::vector<std::size_t> m_rows;
    QWidget* m_content = nullptr;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace carom
