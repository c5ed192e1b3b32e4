#include "widgets/code/step_bar.h"

#include "widgets/model/numbers.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QAction>

#include <ranges>

namespace carom {
namespace {

constexpr qsizetype mostValuesBesideLine = 8;

} // namespace

StepBar::StepBar(CodeStepper& stepper, CodeEditor& editor)
    : m_stepper(stepper), m_editor(editor), m_text(plainLabel()) {
    const auto step = [&](const char* name, const char* picture, const QString& text, const QKeySequence& key,
                          int by) {
        QAction* action = makeAction(this, name, text, key,
                                     [this, by] { m_stepper.goTo(std::ssize(m_stepper.past()) - 1 + by); });
        action->setIcon(icon(picture));
        addAction(action);
        QToolButton* button = buttonFor(action);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setAutoRepeat(true);
        return button;
    };
    setNames(m_slider, "codeStep", tr("Step of the code"));
    m_slider->setFixedWidth(110);
    m_text->setObjectName("codeStepText");
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(
        rowOf({step("codeBack", "back", tr("Previous Step of the Code"), Qt::CTRL | Qt::Key_F10, -1),
               step("codeNext", "next", tr("Next Step of the Code"), Qt::Key_F10, 1), m_slider, Slot(m_text, 1),
               makeAction(this, "endStepping", tr("Done"), {}, [this] { m_stepper.clear(); })},
              5, QMargins()));
    connect(m_slider, &QSlider::valueChanged, &stepper, &CodeStepper::goTo);
    connect(&stepper, &CodeStepper::changed, this, &StepBar::refresh);
    refresh();
}

QString StepBar::textOf(const CodeStepper::Entry& entry) {
    const QString value = entry.numbers.size() == 1   ? numberText(entry.numbers[0])
                          : entry.numbers.size() == 2 ? vectorText({entry.numbers[0], entry.numbers[1]})
                                                      : qt(entry.text).simplified();
    QString text = entry.name.empty()       ? QString()
                   : entry.name == "?"      ? value
                   : entry.name == "return" ? tr("returns %1").arg(value)
                                            : qt(entry.name) + " = " + value;
    if (!entry.equals.isEmpty()) text += ' ' + tr("✓ Carom’s %1").arg(entry.equals);
    if (entry.departs) text += ' ' + tr("✗ departs from Carom");
    return text;
}

void StepBar::refresh() {
    setVisible(m_stepper.active());
    if (!m_stepper.active()) return m_editor.annotate({}, 0);
    const Theme& theme = Theme::current();
    const CodeStepper::Entry& current = m_stepper.past().back();
    // Beside each line, the values from the latest time that it ran.
    std::map<int, CodeEditor::Annotation> annotations;
    std::map<int, QStringList> names;
    for (const CodeStepper::Entry& entry : m_stepper.past() | std::views::reverse) {
        QStringList& seen = names[entry.line];
        if (entry.frame != current.frame) break;
        if (entry.name.empty() || seen.size() >= mostValuesBesideLine || seen.contains(qt(entry.name))) continue;
        seen << qt(entry.name);
        auto& [text, color] = annotations.try_emplace(entry.line, QString(), theme.quietInk).first->second;
        text = textOf(entry) + (text.isEmpty() ? "" : ", " + text);
        if (color != theme.red) color = entry.departs ? theme.red : !entry.equals.isEmpty() ? theme.green : color;
    }
    m_editor.annotate(std::move(annotations), current.line);

    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(static_cast<int>(m_stepper.entries().size()) - 1);
    m_slider->setValue(static_cast<int>(m_stepper.past().size()) - 1);
    const QString place = current.frame > 0 ? tr("Frame %L1, line %2").arg(current.frame).arg(current.line)
                                            : tr("Line %1").arg(current.line);
    m_text->setText(current.name.empty() ? place : tr("%1: %2").arg(place, textOf(current)));
    m_text->setToolTip("<p>" + m_text->text().toHtmlEscaped());
}

} // namespace carom
