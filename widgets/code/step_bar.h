#pragma once

#include "widgets/code/code_editor.h"
#include "widgets/model/code_stepper.h"

#include <QLabel>
#include <QSlider>

namespace carom {

/// Goes forwards and backwards through the code's steps, and writes their values beside the editor's lines. It
/// shows only while there are steps.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(CodeStepper& stepper, CodeEditor& editor);

private:
    void refresh();
    static QString textOf(const CodeStepper::Entry& entry);

    CodeStepper& m_stepper;
    CodeEditor& m_editor;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    QLabel* m_text;
};

} // namespace carom
