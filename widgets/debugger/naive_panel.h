#pragma once

#include "widgets/model/workbench.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace carom {

/// Runs the scene as beginners write it, beside the exact run, and names where the two part.
class NaivePanel : public QWidget {
    Q_OBJECT

public:
    explicit NaivePanel(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void apply();
    void report();
    QString describe(const Parting& parting) const;

    Workbench& m_workbench;
    QSlider* m_step = new QSlider(Qt::Horizontal);
    QLabel* m_stepText;
    QCheckBox* m_noApproachCheck;
    QCheckBox* m_faceNormals;
    QLabel* m_finding = new QLabel;
    QAction* m_goThere;
};

} // namespace carom
