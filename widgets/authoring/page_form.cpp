#include "widgets/authoring/page_form.h"

#include "core/definitions/rewriting.h"
#include "core/formula/names.h"
#include "core/reports/wording.h"
#include "widgets/authoring/grid_editor.h"
#include "widgets/canvas/camera.h"
#include "widgets/model/numbers.h"
#include "widgets/style/controls.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace carom {
namespace {

/// More would not make a usable menu.
constexpr std::size_t mostListed = 200;

/// Each free row and each shape, and for balls, circles and lines each of its parts.
std::vector<std::pair<std::string, QString>> lockable(const Exercise& scene) {
    std::vector<std::pair<std::string, QString>> items;
    for (const Definition& row : scene.definitions)
        if (isName(row.name) && !namesSceneValue(row.name) && isConstant(row.formula))
            items.emplace_back(row.name, qt(row.name));
    for (std::size_t i = 0; i < std::min(scene.shapes.size(), mostListed); ++i) {
        const NamedShape& named = scene.shapes[i];
        items.emplace_back(named.id, qt(named.id));
        if (hasInside(named.shape) || isPoint(named.shape) || vertexCount(named.shape) > 0) continue;
        forEachValue(named.shape, [&](const StoredValue& row, const auto&) {
            items.emplace_back(named.id + '.' + row.key, qt(named.id + '.' + row.key));
        });
    }
    return items;
}

} // namespace

PageForm::PageForm(LessonAuthor& author) : m_author(author), m_page(m_file.page()) {
    setObjectName("page");
    m_form->setContentsMargins(16, 4, 12, 10);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addLine("pageTitle", tr("Title"), [](Page& page) -> std::string& { return page.title; });
    addText("pageText", tr("Text"), qt(m_page.text), 5,
            [](Page& page, const QString& text) { page.text = text.toStdString(); });
    m_form->addRow(paragraph(
        tr("Markdown, with $formulas$, {live values}, {=working}, [[shapes]] and [[?terms]]. For example: $t = "
           "(w·d)/(d·d)$ is {t} for the [[circle]].")));
    addSetup();
    addLocks();
    addTask();
    addVariants();
    addLessonFields();
    connect(&m_file, &OpenFile::lessonEdited, this, &PageForm::showAnswer);
    showAnswer();
}

void PageForm::addHeading(const QString& text) {
    m_form->addRow(plainLabel(text, Tone::Heading));
}

QLineEdit* PageForm::addLine(const char* name, const QString& label, const Text& place) {
    auto* edit = new QLineEdit(qt(place(m_page)));
    edit->setObjectName(name);
    connect(edit, &QLineEdit::textChanged, this, [this, place](const QString& text) {
        m_author.editPage([&](Page& page) { place(page) = text.trimmed().toStdString(); });
    });
    m_form->addRow(label, edit);
    return edit;
}

void PageForm::addText(const char* name, const QString& label, const QString& text, int lines,
                       const std::function<void(Page&, const QString&)>& store) {
    auto* edit = new QPlainTextEdit(text);
    edit->setObjectName(name);
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(17 * lines + 12);
    connect(edit, &QPlainTextEdit::textChanged, this,
            [this, edit, store] { m_author.editPage([&](Page& page) { store(page, edit->toPlainText()); }); });
    m_form->addRow(label, edit);
}

void PageForm::addChecklist(const char* name, const QString& label,
                            const std::vector<std::pair<std::string, QString>>& items,
                            const std::vector<std::string>& checked,
                            const std::function<void(Page&, std::vector<std::string>)>& store) {
    auto* menu = new QMenu(this);
    menu->setObjectName(name);
    QLabel* summary = paragraph();
    const auto chosen = [menu, summary] {
        std::vector<std::string> keys;
        QStringList names;
        for (const QAction* action : menu->actions()) {
            if (!action->isChecked()) continue;
            keys.push_back(action->data().toString().toStdString());
            names << action->iconText();
        }
        summary->setText(names.isEmpty() ? tr("none") : names.join(", ").left(200));
        return keys;
    };
    const auto commit = [this, chosen, store] { m_author.editPage([&](Page& page) { store(page, chosen()); }); };
    for (const bool all : {true, false})
        menu->addAction(all ? tr("All") : tr("None"), this, [menu, all] {
            for (QAction* action : menu->actions())
                action->setChecked(all && action->data().isValid() && !action->data().toString().contains('.'));
        });
    menu->addSeparator();
    for (const auto& [key, text] : items) {
        QAction* action = menu->addAction(QString(text).replace('&', "&&"));
        action->setData(qt(key));
        action->setCheckable(true);
        action->setChecked(std::ranges::count(checked, key) > 0);
        connect(action, &QAction::toggled, this, commit);
    }
    chosen();
    QToolButton* button = buttonFor(makeAction(this, "choose", tr("Choose…"), {}, {}));
    connect(button, &QToolButton::clicked, menu,
            [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    m_form->addRow(label, rowOf({Slot(summary, 1), button}));
}

void PageForm::addSetup() {
    addHeading(tr("What the page shows"));
    auto* own = new QCheckBox(tr("A scene of its own, not shared with other pages"));
    own->setObjectName("ownScene");
    own->setChecked(m_page.scene.has_value());
    connect(own, &QCheckBox::toggled, this, [this](bool on) {
        const Arrangement shown = arrangementOf(m_file.workbench().document().exercise());
        // Unticked, its scene becomes the shared one only if no other page is using that.
        const bool sharedIsUsed =
            std::ranges::any_of(m_file.lesson().pages, [](const Page& page) { return !page.scene; });
        m_author.edit(
            [&](Exercise& source) {
                Page& page = source.lesson->pages[m_file.pageIndex()];
                page.scene = on ? std::optional(Arrangement()) : std::nullopt;
                if (on || !sharedIsUsed) storeSceneOfPage(source, page, shown);
            },
            true);
    });
    m_form->addRow(own);
    auto* bare = new QCheckBox(tr("The figure alone, with its sliders under it"));
    bare->setObjectName("barePage");
    bare->setChecked(m_page.view.bare);
    connect(bare, &QCheckBox::toggled, this,
            [this](bool on) { m_author.editPage([&](Page& page) { page.view.bare = on; }, true); });
    m_form->addRow(bare);

    QString shown = m_page.impact > 0 ? tr("Impact %1").arg(m_page.impact) : tr("No derivation");
    if (m_page.impact == 0 && m_page.view.pair)
        shown = tr("%1 and %2: %3")
                    .arg(qt(m_page.view.pair->front()), qt(m_page.view.pair->back()),
                         m_page.view.dotProduct ? tr("the dot product") : Wording::methodName(m_page.view.method));
    if (!m_page.step.empty()) shown += tr(", up to step %1").arg(qt(m_page.step));

    QAction* take = makeAction(this, "takeView", tr("Use what is showing"), {}, [this] { m_author.takeView(); });
    take->setToolTip(tr("Choose a pair or an impact, a method and a step in the window, then press this"));
    m_form->addRow(rowOf({Slot(paragraph(shown), 1), take}));
}

void PageForm::addLocks() {
    addChecklist("locked", tr("Locked"), lockable(m_file.workbench().document().exercise()), m_page.locked,
                 [](Page& page, std::vector<std::string> keys) { page.locked = std::move(keys); });
    const std::vector<std::pair<std::string, QString>> tools{
        {"point", tr("Point")},     {"segment", tr("Line segment")}, {"polyline", tr("Polyline")},
        {"circle", tr("Circle")},   {"rect", tr("Rectangle")},       {"triangle", tr("Triangle")},
        {"polygon", tr("Polygon")}, {"regular", tr("Regular")},      {"hole", tr("Hole")},
        {"ball", tr("Ball")},       {"crowd", tr("Many balls")},     {"formula", tr("Formulas and their tools")}};
    std::vector<std::string> all;
    std::ranges::transform(tools, std::back_inserter(all), [](const auto& tool) { return tool.first; });
    addChecklist("allowedTools", tr("Tools"), tools, m_page.tools.value_or(all),
                 [all](Page& page, const std::vector<std::string>& keys) {
                     page.tools = keys == all ? std::nullopt : std::optional(keys);
                 });
}

void PageForm::addVariants() {
    addHeading(tr("Variants"));
    auto* ranges = new GridEditor({tr("Value"), tr("From"), tr("To"), tr("Step")});
    ranges->setObjectName("ranges");
    QList<QStringList> rows;
    for (const Range& range : m_page.ranges)
        rows << QStringList{qt(range.value), exactText(range.from), exactText(range.to), exactText(range.step)};
    ranges->setRows(rows);
    const auto commit = [this, ranges] {
        m_author.editPage([&](Page& page) {
            page.ranges.clear();
            for (const QStringList& row : ranges->rows()) {
                const auto cell = [&](int column, double otherwise) {
                    return std::clamp(parseNumber(row[column]).value_or(otherwise), -limits::magnitude,
                                      limits::magnitude);
                };
                const double from = cell(1, 0);
                page.ranges.push_back({row[0].toStdString(), std::min(from, cell(2, from)),
                                       std::max(from, cell(2, from)), cell(3, 1) > 0 ? cell(3, 1) : 1});
            }
        });
    };
    connect(ranges, &GridEditor::edited, this, commit);
    m_form->addRow(ranges);

    auto* menu = new QMenu(this);
    menu->setObjectName("rangeMenu");
    Exercise scene = m_file.workbench().document().exercise();
    const double step =
        RoundStep::atLeast(std::max(magnitude(boundsOf(scene).empty() ? Vec2{} : boundsOf(scene).size()), 1e-6) /
                           100)
            .length();
    const auto offer = [&](const std::string& path, double value, double by) {
        if (std::cmp_greater(menu->actions().size(), mostListed)) return;
        const QStringList row{qt(path), numberText(value - 5 * by, 12), numberText(value + 5 * by, 12),
                              exactText(by)};
        menu->addAction(qt(path).replace('&', "&&"), this, [=] {
            ranges->setRows(ranges->rows() << row);
            commit();
        });
    };
    for (const Definition& row : scene.definitions)
        for (const std::string& path : {row.name, row.name + ".x", row.name + ".y"})
            if (const auto value = namesSceneValue(row.name) ? std::nullopt : numberIn(scene, path))
                offer(path, *value, row.slider ? row.slider->step : 1);
    for (const ValueAt& value : valuesOf(scene)) offer(value.path, *value.number, step);
    QToolButton* add = buttonFor(makeAction(this, "addRange", tr("Give a value a range…"), {}, {}));
    connect(add, &QToolButton::clicked, menu,
            [menu, add] { menu->popup(add->mapToGlobal(add->rect().bottomLeft())); });
    m_form->addRow(add);
    addLine("require", tr("Only where"), [](Page& page) -> std::string& {
        return page.require;
    })->setPlaceholderText(tr("optional, such as t > 0.2"));
}

void PageForm::addLessonFields() {
    addHeading(tr("The whole lesson"));
    auto* mode = new FormComboBox;
    mode->setObjectName("lessonMode");
    mode->addItems({tr("First attempts count"), tr("Practice: retries and solutions")});
    mode->setCurrentIndex(static_cast<int>(m_file.lesson().mode));
    connect(mode, &QComboBox::activated, this, [this](int item) {
        m_author.edit([&](Exercise& source) { source.lesson->mode = static_cast<Lesson::Mode>(item); });
    });
    m_form->addRow(tr("Marking"), mode);
}

} // namespace carom
