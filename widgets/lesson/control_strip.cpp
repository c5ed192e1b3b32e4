#include "widgets/lesson/control_strip.h"

#include "core/definitions/rewriting.h"
#include "widgets/inspector/number_edit.h"
#include "widgets/model/row_edits.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/typeset/formula.h"

#include <QAction>
#include <QPainter>
#include <QSlider>

namespace carom {
namespace {

constexpr double mostSliderSteps = 100'000;
constexpr std::size_t mostControls = 8;

class SymbolLabel : public QWidget {
public:
    explicit SymbolLabel(const Notation& symbol) : m_formula(symbol, qRound(18 * magnification())) {
        setFixedSize(m_formula.size().grownBy({2, 2, 4, 2}).toSize());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        m_formula.paint(painter, {2, 2}, Theme::current());
    }

private:
    Formula m_formula;
};

} // namespace

ControlStrip::ControlStrip(Workbench& workbench) : m_workbench(workbench) {
    setObjectName("controls");
    setAttribute(Qt::WA_StyledBackground);
    setLayout(columnOf({}, 0, QMargins()));
    connect(&m_sheet, &RowSheet::changed, this, &ControlStrip::follow);
    connect(&workbench, &Workbench::stagingChanged, this, &ControlStrip::follow);
    connect(&workbench.document(), &Document::aboutToBeReplaced, this, [this] {
        m_rows.clear();
        rebuild();
    });
    hide();
}

void ControlStrip::follow() {
    std::vector<std::size_t> rows;
    const Definitions& all = m_sheet.document().rows();
    for (std::size_t row = 0; m_workbench.isBare() && row < all.size() && rows.size() < mostControls; ++row)
        if (m_sheet.isDrawn(row) && m_sheet.mayMove(row) && all[row].note.empty() &&
            (m_sheet.hasSlider(row) || m_sheet.result(row).value->isPair()))
            rows.push_back(row);
    if (std::exchange(m_rows, rows) != rows) rebuild();
    for (const auto& refresh : m_refreshers) refresh();
}

void ControlStrip::rebuild() {
    m_refreshers.clear();
    if (m_content) retire(*std::exchange(m_content, nullptr));
    setVisible(!m_rows.empty());
    if (m_rows.empty()) return;
    QBoxLayout* column = columnOf({}, 4, QMargins(12, 6, 12, 6));
    QBoxLayout* pairs = rowOf({}, 16);
    for (const std::size_t row : m_rows)
        m_sheet.hasSlider(row) ? column->addLayout(sliderFor(row)) : pairs->addLayout(fieldsFor(row));
    pairs->addStretch(1);
    column->addLayout(pairs);
    m_content = paneOf(column);
    // Many fields must not widen the canvas at the text's expense.
    m_content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout()->addWidget(m_content);
}

QWidget* ControlStrip::symbolOf(std::size_t row) const {
    const RowResult& result = m_sheet.result(row);
    return new SymbolLabel(symbolFor(result.value->term->name, result.value->isPair(), result.meaning));
}

Value ControlStrip::valueOf(std::size_t row) const {
    return m_sheet.result(row).value->value();
}

QLayout* ControlStrip::sliderFor(std::size_t row) {
    const Definition& definition = m_sheet.document().rows()[row];
    const Slider range = *definition.slider;
    const double steps = std::clamp(std::round((range.to - range.from) / range.step), 1.0, mostSliderSteps);
    auto* slider = new QSlider(Qt::Horizontal);
    setNames(slider, "slider " + qt(definition.name), qt(definition.name));
    slider->setRange(0, qRound(steps));
    slider->setPageStep(std::max(1, qRound(steps / 10)));
    const auto gesture = std::make_shared<Gesture>(m_sheet.document().newGesture());
    connect(slider, &QSlider::sliderReleased, this,
            [this, gesture] { *gesture = m_sheet.document().newGesture(); });
    connect(slider, &QSlider::valueChanged, this, [=, this](int step) {
        if (slider->isVisible()) RowEdits(m_sheet).move(row, valueAlong(range, step / steps), *gesture);
    });
    QLabel* value = plainLabel();
    value->setMinimumWidth(44);
    QAction* play = makeAction(slider, "sweep", tr("Sweep"), {}, [this, row] {
        m_sheet.animate(m_sheet.animated() == row ? std::nullopt : std::optional(row));
    });
    play->setIcon(icon("play"));
    m_refreshers.emplace_back([=, this] {
        const QSignalBlocker quiet(slider);
        const double number = asNumber(valueOf(row));
        slider->setValue(qRound(steps * std::clamp((number - range.from) / (range.to - range.from), 0.0, 1.0)));
        value->setText(numberText(number));
        play->setIcon(icon(m_sheet.animated() == row ? "pause" : "play"));
    });
    return rowOf({symbolOf(row), value, Slot(slider, 1), play}, 8);
}

QLayout* ControlStrip::fieldsFor(std::size_t row) {
    const QString name = qt(m_sheet.document().rows()[row].name);
    QBoxLayout* fields = rowOf({symbolOf(row)}, 3);
    for (const auto& [axis, part] : {std::pair(".x", &Vec2::x), std::pair(".y", &Vec2::y)}) {
        // A field that is being retired may still ask, or commit.
        const auto isCurrent = [this, row] { return std::ranges::count(m_rows, row) > 0; };
        const auto get = [=, this, part = part] {
            return isCurrent() ? std::optional(asVector(valueOf(row)).*part) : std::nullopt;
        };
        const auto set = [=, this, part = part](std::optional<double> number) {
            if (!isCurrent()) return;
            Vec2 value = asVector(valueOf(row));
            value.*part = *number;
            RowEdits(m_sheet).move(row, value, Gesture::None);
        };
        auto* edit = new NumberEdit({name + axis, name + axis, get, set});
        edit->setFixedWidth(qRound(50 * magnification()));
        connect(edit, &NumberEdit::refused, &m_sheet.document(), &Document::refused);
        m_refreshers.emplace_back([edit] { edit->refresh(); });
        fields->addWidget(edit);
    }
    return fields;
}

} // namespace carom
