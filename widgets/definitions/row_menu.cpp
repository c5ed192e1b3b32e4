#include "widgets/definitions/row_menu.h"

#include "core/definitions/rewriting.h"
#include "core/files/phrase.h"
#include "widgets/inspector/shape_model.h"
#include "widgets/model/row_edits.h"
#include "widgets/style/controls.h"

#include <QMenu>

namespace carom {

QAction* addRowAction(QMenu& menu, const RowSheet& sheet, const char* name, const QString& text,
                      const std::function<void()>& run) {
    const Document& document = sheet.document();
    QAction* action = makeAction(&menu, name, text, {}, [&document, run, before = document.rows()] {
        if (std::ranges::equal(before, document.rows(), {}, &Definition::name, &Definition::name)) run();
    });
    menu.addAction(action);
    return action;
}

void fillRowMenu(QMenu& menu, RowSheet& sheet, std::size_t row) {
    if (sheet.document().locks().rows) return;
    const Definition& definition = sheet.document().rows()[row];
    const RowResult& result = sheet.result(row);
    const auto addEdit = [&](QMenu& parent, const char* name, const QString& text,
                             const std::function<void(Definition&)>& edit) {
        return addRowAction(parent, sheet, name, text,
                            [&sheet, row, edit] { RowEdits(sheet).change(row, Phrase::tr("Change a row"), edit); });
    };
    const auto addSwitch = [&](const char* name, const QString& text, bool on,
                               const std::function<void(Definition&)>& edit) {
        QAction* action = addEdit(menu, name, text, edit);
        action->setCheckable(true);
        action->setChecked(on);
    };
    const auto isA = [&](Worked::Kind kind) {
        return result.value && result.value->kind == kind && definition.note.empty();
    };

    addSwitch("hideRow", Phrase::tr("Hidden"), definition.style.hidden,
              [](Definition& own) { own.style.hidden = !own.style.hidden; });
    if (!result.marks.empty())
        addSwitch("aidRow", Phrase::tr("Construction Line, with No Label"), definition.aid,
                  [](Definition& own) { own.aid = !own.aid; });
    if (isA(Worked::Kind::Vector))
        addSwitch("polarRow", Phrase::tr("Length and Angle"), definition.polar,
                  [](Definition& own) { own.polar = !own.polar; });
    if (!result.sets && (isA(Worked::Kind::Vector) || isA(Worked::Kind::Point)))
        addSwitch("traceRow", Phrase::tr("Leave a Trace"), definition.trace,
                  [](Definition& own) { own.trace = !own.trace; });
    if (const double value = isA(Worked::Kind::Number) ? asNumber(result.value->value()) : infinity;
        result.free && std::abs(value) <= limits::magnitude)
        addSwitch("sliderRow", Phrase::tr("Slider"), definition.slider.has_value(), [value](Definition& own) {
            own.slider = own.slider ? std::nullopt : std::optional(sliderFor(value));
        });

    QMenu* colors = menu.addMenu(Phrase::tr("Colour"));
    for (const QString& name : ShapeModel::colorNames()) {
        const auto color = static_cast<ShapeStyle::Color>(colors->actions().size());
        addEdit(*colors, "rowColor", name, [color](Definition& own) {
            own.style.color = color;
        })->setIcon(ShapeModel::swatch(color));
    }
}

} // namespace carom
