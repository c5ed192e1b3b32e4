#include "widgets/model/open_file.h"

#include "core/definitions/tokens.h"

#include <QScopedValueRollback>

namespace carom {

OpenFile::OpenFile(Workbench& workbench) : m_workbench(workbench) {
    for (const auto signal : {&Document::edited, &Document::rowsChanged})
        connect(&workbench.document(), signal, this, [this] {
            m_quantities.reset();
            if (!m_showing && m_mode != Mode::NoLesson) Q_EMIT sceneEdited();
        });
    connect(&workbench.document().undoStack(), &QUndoStack::cleanChanged, this, &OpenFile::modifiedChanged);
}

void OpenFile::open(Exercise exercise, bool anonymous) {
    Q_EMIT opening();
    m_mode = exercise.lesson ? Mode::Learning : Mode::NoLesson;
    m_sitting = {exercise.work.value_or(Work{}), anonymous};
    m_modified = false;
    m_isExample = anonymous;
    if (m_mode == Mode::NoLesson) {
        m_source = {};
        m_workbench.setStaging({});
        m_workbench.document().replace(std::move(exercise));
        Q_EMIT pageChanged();
    } else {
        m_source = std::move(exercise);
        goTo(m_sitting.work.page);
    }
    Q_EMIT modifiedChanged();
}

void OpenFile::startAuthoring() {
    if (m_mode == Mode::NoLesson) {
        m_source = m_workbench.document().withView({});
        m_source.lesson = Lesson{.pages = {{.view = m_source.view}}, .mode = Lesson::Mode::Homework};
        m_page = 0;
        setModified(true);
    }
    if (m_mode == Mode::Learning && !m_sitting.anonymous) m_source = toSave({});
    if (m_sitting.anonymous) m_source.work.reset();
    m_mode = Mode::Authoring;
    m_sitting = {};
    goTo(m_page);
    Q_EMIT modifiedChanged();
}

void OpenFile::startPreview() {
    m_mode = Mode::Previewing;
    m_sitting.work = {};
    goTo(m_page);
}

Exercise OpenFile::toSave(const Box& area) const {
    const Document& document = m_workbench.document();
    // A game's view is of its own frames or its fault, which the file does not open on.
    if (m_mode == Mode::NoLesson) return document.withView(m_workbench.game().started() ? Box{} : area);
    Exercise exercise = m_source;
    const bool rearranged = document.undoStack().canUndo() && !m_sitting.answered;
    const bool untouched =
        m_sitting.work.student.empty() && m_sitting.work.tasks.empty() && !m_sitting.work.scene && !rearranged;
    if (m_mode != Mode::Learning || (untouched && !m_sitting.anonymous)) return exercise;
    exercise.work = m_sitting.work;
    exercise.work->page = m_page;
    if (rearranged) exercise.work->scene = arrangementOf(document.exercise());
    return exercise;
}

bool OpenFile::modified() const {
    if (m_mode != Mode::NoLesson) return m_modified;
    const Document& document = m_workbench.document();
    // A built-in example is there to be played with.
    return !document.undoStack().isClean() && !(m_isExample && document.hasOnlyBeenDragged());
}

void OpenFile::markSaved() {
    m_isExample = false;
    m_workbench.document().undoStack().setClean();
    setModified(false);
}

void OpenFile::markUnsaved() {
    m_workbench.document().undoStack().resetClean();
    setModified(true);
}

void OpenFile::setModified(bool modified) {
    if (std::exchange(m_modified, modified) != modified) Q_EMIT modifiedChanged();
}

void OpenFile::goTo(std::size_t page) {
    m_page = std::min(page, lesson().pages.size() - 1);
    m_sitting.answered = false;
    Q_EMIT pageWanted();
}

void OpenFile::changeSource(const std::function<void(Exercise&)>& change) {
    change(m_source);
    m_page = std::min(m_page, lesson().pages.size() - 1);
    m_quantities.reset();
    setModified(true);
}

const Quantities& OpenFile::quantities() const {
    if (!m_quantities) m_quantities.emplace(m_workbench.document().exercise(), page());
    return *m_quantities;
}

bool OpenFile::isSecret(const std::string& formula) const {
    const auto shown = m_workbench.staging().mostSteps;
    const auto isSecretName = [&](const std::string& name) {
        const RowSheet& sheet = m_workbench.sheet();
        if (const auto row = sheet.workings().find(name)) return sheet.isSecret(sheet.result(*row));
        const auto step = quantities().stepOf(name);
        return shown && (name == "hit" || name == "face" || (step && *step >= *shown));
    };
    return std::ranges::count(m_workbench.staging().secretAnswers, formula) > 0 ||
           std::ranges::any_of(namesIn(*parseFormula(formula)), isSecretName);
}

void OpenFile::show(Exercise scene, const std::function<void()>& stage) {
    const QScopedValueRollback showing(m_showing, true);
    Document& document = m_workbench.document();
    ++m_showings;
    // Nothing shows until it is known how much may.
    m_workbench.setStaging({.impact = page().impact, .mostSteps = 0});
    document.replace(std::move(scene));
    // A document would pair its only two shapes by itself.
    if (!page().view.pair) document.setPair({});
    stage();
    m_workbench.setOption(&Options::following, false);
    m_workbench.setOption(&Options::regionMap, page().regions);
    const auto mostSteps = m_workbench.staging().mostSteps;
    if (const auto step = quantities().stepOf(page().step); step && !mostSteps && !m_sitting.answered)
        m_workbench.explanation().reveal(*step + 1);
    m_workbench.explanation().feature(mentionedSteps());
    if (mostSteps) Q_EMIT m_workbench.explanation().stepWanted(*mostSteps);
    // What may be moved is selected, so that its handles show.
    for (std::size_t i = 0; i < document.shapes().size() && !document.locks().values.empty(); ++i)
        if (!document.isLocked(i) && !document.shapes()[i].style.hidden && document.selection().empty())
            document.select({i});
    Q_EMIT pageChanged();
}

std::vector<std::size_t> OpenFile::mentionedSteps() const {
    std::string text = page().text;
    std::vector<std::string> formulas;
    for (const Task& task : page().tasks) {
        text += "\n\n" + task.prompt;
        if (!task.isOpenEnded()) formulas.push_back(task.answer);
    }
    for (const TextToken& token : tokensIn(text))
        if (token.kind != TextToken::Kind::ShapeName && token.kind != TextToken::Kind::Term)
            formulas.emplace_back(token.source);
    std::vector<std::size_t> steps;
    for (const std::string& formula : formulas) {
        try {
            for (const std::string& name : namesIn(*parseFormula(formula)))
                if (const auto step = quantities().stepOf(name)) steps.push_back(*step + 1);
        } catch (const FormulaError&) {
            continue; // What is no formula is shown as it was typed.
        }
    }
    return steps;
}

Staging OpenFile::plainStaging() const {
    constexpr std::size_t mostShapesNamed = 20;
    Staging staging{"page " + std::to_string(m_showings), page().impact, page().rows};
    // With no derivation to letter them, a task's points go by their names.
    if (const auto& shapes = m_workbench.document().shapes();
        !page().tasks.empty() && !page().view.pair && shapes.size() <= mostShapesNamed)
        for (const NamedShape& point : shapes)
            if (isPoint(point.shape) && !point.style.hidden)
                staging.marks.push_back(
                    {point.id, mark::Dot{discOf(point.shape)->center}, {usualRoleOf(point.id)}});
    return staging;
}

} // namespace carom
