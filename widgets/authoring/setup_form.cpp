#include "core/lesson/givens.h"
#include "core/reports/wording.h"
#include "widgets/authoring/page_form.h"
#include "widgets/style/controls.h"

#include <QAction>
#include <QGridLayout>

namespace carom {
namespace {

EditStep changeOfRights() {
    return {.text = Phrase::tr("Change what students may do"), .restages = true};
}

using Ticks = std::vector<std::pair<std::string, QString>>;

/// In two columns.
QLayout* checklist(LessonAuthor& author, const QString& name, const Ticks& items,
                   const std::function<bool(const std::string&)>& isOn,
                   const std::function<void(Page&, const std::string&, bool)>& set) {
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (const auto& [key, text] : items) {
        auto* box = new QCheckBox(QString(text).replace('&', "&&"));
        box->setObjectName(name + ' ' + qt(key));
        box->setChecked(isOn(key));
        box->setMinimumWidth(60);
        QObject::connect(box, &QCheckBox::toggled, box, [&author, set, own = key](bool on) {
            author.editPage(changeOfRights(), [&](Page& page) { set(page, own, on); });
        });
        grid->addWidget(box, grid->count() / 2, grid->count() % 2);
    }
    return grid;
}

/// For a ball, a circle or a line, the path of each of its parts.
std::vector<std::string> partsOf(const Exercise& scene, const std::string& id) {
    std::vector<std::string> parts;
    const auto index = findShape(scene, id);
    if (!index) return parts;
    const Shape& shape = scene.shapes[*index].shape;
    if (!hasInside(shape) && !isPoint(shape) && vertexCount(shape) == 0)
        forEachValue(shape, [&](const StoredValue& row, const auto&) { parts.push_back(id + '.' + row.key); });
    return parts;
}

QLayout* makeLocks(LessonAuthor& author) {
    constexpr std::size_t mostLocksListed = 60;
    const Exercise& scene = author.file().workbench().document().exercise();
    Ticks items;
    for (const std::string& name : allLocks(scene)) {
        if (items.size() >= mostLocksListed) break;
        items.emplace_back(name, qt(name));
        for (const std::string& part : partsOf(scene, name)) items.emplace_back(part, qt(part));
    }
    const auto isFree = [&](const std::string& key) {
        return std::ranges::none_of(author.file().page().locked, [&](const std::string& lock) {
            return covers(lock, key) || covers(key, lock);
        });
    };
    return checklist(author, "free", items, isFree, [&scene](Page& page, const std::string& key, bool free) {
        // To free one part of a shape is to lock each of the others.
        const auto whole = std::ranges::find_if(
            page.locked, [&](const std::string& lock) { return lock != key && covers(lock, key); });
        if (whole != page.locked.end()) {
            const std::vector<std::string> parts = partsOf(scene, *whole);
            page.locked.insert(page.locked.erase(whole), parts.begin(), parts.end());
        }
        std::erase_if(page.locked, [&](const std::string& lock) { return covers(key, lock); });
        if (!free) page.locked.push_back(key);
    });
}

QLayout* makeTools(LessonAuthor& author) {
    const Ticks tools{{"point", Phrase::tr("Point")},       {"segment", Phrase::tr("Line segment")},
                      {"polyline", Phrase::tr("Polyline")}, {"circle", Phrase::tr("Circle")},
                      {"rect", Phrase::tr("Rectangle")},    {"triangle", Phrase::tr("Triangle")},
                      {"polygon", Phrase::tr("Polygon")},   {"regular", Phrase::tr("Regular")},
                      {"hole", Phrase::tr("Hole")},         {"ball", Phrase::tr("Ball")},
                      {"crowd", Phrase::tr("Many balls")},  {"formula", Phrase::tr("Formulas")}};
    std::vector<std::string> all;
    std::ranges::transform(tools, std::back_inserter(all), [](const auto& tool) { return tool.first; });
    const std::vector<std::string> allowed = author.file().page().tools.value_or(all);
    return checklist(
        author, "tool", tools, [&](const std::string& key) { return std::ranges::count(allowed, key) > 0; },
        [all](Page& page, const std::string& key, bool on) {
            if (!page.tools) page.tools = all;
            std::erase(*page.tools, key);
            if (on) page.tools->push_back(key);
            if (std::ranges::is_permutation(*page.tools, all)) page.tools.reset();
        });
}

QLayout* makeSubject(LessonAuthor& author, QWidget& form) {
    const Page& page = author.file().page();
    QString shown = page.impact > 0 ? Phrase::tr("Impact %1").arg(page.impact) : Phrase::tr("No derivation");
    if (page.impact == 0 && page.view.pair)
        shown =
            Phrase::tr("%1 and %2: %3")
                .arg(qt(page.view.pair->front()), qt(page.view.pair->back()),
                     page.view.dotProduct ? Phrase::tr("the dot product") : Wording::methodName(page.view.method));
    if (!page.step.empty()) shown += Phrase::tr(", up to step %1").arg(qt(page.step));
    QAction* take =
        makeAction(&form, "takeView", Phrase::tr("Use what is showing"), {}, [&author] { author.takeView(); });
    take->setToolTip(Phrase::tr("Choose a pair or an impact, a method and a step in the window, then press this"));
    return rowOf({Slot(paragraph(shown), 1), take});
}

QCheckBox* makeOwnScene(LessonAuthor& author) {
    auto* own = new QCheckBox(Phrase::tr("A scene of its own, not shared with other pages"));
    own->setObjectName("ownScene");
    own->setChecked(author.file().page().scene.has_value());
    QObject::connect(own, &QCheckBox::toggled, own, [&author](bool on) {
        const OpenFile& file = author.file();
        const Arrangement shown = arrangementOf(file.workbench().document().exercise());
        // Unticked, its scene becomes the shared one only if no other page is using that.
        const bool sharedIsUsed =
            std::ranges::any_of(file.lesson().pages, [](const Page& page) { return !page.scene; });
        author.edit({.text = Phrase::tr("Change the page’s scene"), .restages = true}, [&](Exercise& source) {
            Page& page = source.lesson->pages[file.pageIndex()];
            page.scene = on ? std::optional(Arrangement()) : std::nullopt;
            if (on || !sharedIsUsed) storeSceneOfPage(source, page, shown);
        });
    });
    return own;
}

QLayout* makeLessonLine(LessonAuthor& author, const char* name, const QString& label, const std::string& text,
                        const std::function<void(Exercise&, std::string)>& set) {
    auto* edit = new QLineEdit(qt(text));
    setNames(edit, name, label);
    QObject::connect(edit, &QLineEdit::textChanged, edit, [=, &author](const QString& typed) {
        author.edit({Phrase::tr("Change: %1").arg(label), name},
                    [&](Exercise& source) { set(source, typed.toStdString()); });
    });
    return labelled(edit);
}

/// The document has it too, and so passes it on.
QLayout* makeTitle(LessonAuthor& author) {
    Document& document = author.file().workbench().document();
    auto* edit = new QLineEdit(qt(document.settings().title));
    setNames(edit, "lessonTitle", Phrase::tr("Title"));
    QObject::connect(edit, &QLineEdit::textChanged, edit,
                     [&document, gesture = document.newGesture()](const QString& typed) {
                         Settings settings = document.settings();
                         settings.title = typed.toStdString();
                         document.apply({.settings = settings}, Phrase::tr("Change the title"), gesture);
                     });
    return labelled(edit);
}

} // namespace

QWidget* makeSetupForm(LessonAuthor& author) {
    const auto shows = [&](const char* name, const QString& label, bool View::* part) {
        return PageFields(author).tick(
            name, label, [part](Page& page) -> bool& { return page.view.*part; }, part == &View::bare);
    };
    const auto heading = [](const QString& text) { return plainLabel(text, Tone::Heading); };
    const Lesson& lesson = author.file().lesson();
    auto* form = new QWidget;
    form->setLayout(
        columnOf({heading(Phrase::tr("Students see")),
                  shows("showFigure", Phrase::tr("The figure"), &View::figure),
                  shows("showGrid", Phrase::tr("Its grid"), &View::grid),
                  shows("showValues", Phrase::tr("The rows and the shapes’ values"), &View::bare),
                  shows("showMarks", Phrase::tr("The derivation, drawn on the figure"), &View::marks),
                  paragraph(Phrase::tr("To hide one given, right-click its row and choose Hidden.")),
                  makeSubject(author, *form),
                  makeOwnScene(author),
                  Slot::gap(4),
                  heading(Phrase::tr("Students may move")),
                  makeLocks(author),
                  Slot::gap(4),
                  heading(Phrase::tr("Students may draw")),
                  makeTools(author),
                  Slot::gap(4),
                  heading(Phrase::tr("The whole lesson")),
                  makeTitle(author),
                  makeLessonLine(author, "summary", Phrase::tr("What the cover says"), lesson.summary,
                                 [](Exercise& own, std::string text) { own.lesson->summary = std::move(text); }),
                  makeLessonLine(author, "chapter", Phrase::tr("Chapter"), lesson.chapter,
                                 [](Exercise& own, std::string text) { own.lesson->chapter = std::move(text); }),
                  Slot::spare(1)},
                 5, QMargins(14, 8, 10, 10)));
    return form;
}

} // namespace carom
