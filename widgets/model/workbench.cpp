#include "widgets/model/workbench.h"

#include "core/lesson/quantities.h"
#include "core/reports/audit_report.h"
#include "core/reports/wording.h"
#include "core/simulation/debugging/lasting_contact.h"

namespace carom {
namespace {

constexpr double comparedSeconds = 60;
constexpr std::size_t mostShapesExact = 2000;

} // namespace

Workbench::Workbench() {
    connect(&m_document, &Document::edited, this, [this] { m_comparison.reset(); });
    connect(&m_document, &Document::pairChanged, this, [this] {
        m_pairWasAskedFor = m_playback.state() != nullptr;
        explain();
    });
    connect(&m_document, &Document::selectionChanged, this, [this] {
        if (m_document.selection().size() == 2) m_sheet.open({});
        if (m_options.lookahead || m_playback.state()) explain();
    });
    // A row may give a shape's value another exact form, and leave its digits as they are.
    connect(&m_document, &Document::rowsChanged, this, [this] {
        const auto setsValue = [](const Definition& row) { return namesSceneValue(row.name); };
        if (m_options.exact && std::ranges::any_of(m_document.rows(), setsValue)) explain();
    });
    connect(&m_sheet, &RowSheet::openRowChanged, this, [this] {
        if (!m_sheet.openRow()) return;
        m_document.select({});
        Q_EMIT derivationWanted();
    });
    connect(&m_playback, &Playback::moved, this, [this] {
        if (m_playback.atImpact() || !m_playback.state()) m_pairWasAskedFor = false;
        if (m_playback.state() && m_options.following) setOption(&Options::following, false);
        explain();
    });
    connect(&m_game, &GamePlayer::judged, this, [this] {
        if (std::exchange(m_gameIsStaged, m_game.started()) == m_game.started()) return;
        m_playback.restart();
        m_document.select({});
        m_sheet.open({});
        styleNumbers();
        explain();
        Q_EMIT stagingChanged();
    });
    connect(&m_game, &GamePlayer::chosenChanged, this, [this] {
        if (m_subject == Subject::Game) explain();
    });
    // The steps were of shapes and a frame that are no longer those shown.
    for (const auto signal : {&Document::edited, &Document::codeChanged})
        connect(&m_document, signal, &m_stepper, &CodeStepper::clear);
    connect(&m_game, &GamePlayer::moved, &m_stepper, &CodeStepper::clear);
    explain();
}

void Workbench::setStaging(Staging staging) {
    m_staging = std::move(staging);
    m_playback.hold(m_staging.mostSteps ? tr("Answer first: then you can run it.") : QString());
    setOptions(m_options);
    explain();
    m_sheet.stage(m_staging.taken, m_staging.sealed, m_staging.secretRows, m_staging.workingRows);
    Q_EMIT stagingChanged();
}

void Workbench::setLitShape(const std::string& id) {
    if (std::exchange(m_litShape, id) != id) Q_EMIT m_explanation.litChanged();
}

void Workbench::setOptions(Options options) {
    if (m_staging.mostSteps) {
        options.regionMap = false;
        options.lookahead.reset();
        options.naive.reset();
    }
    const Options old = std::exchange(m_options, options);
    if (old == options) return;
    if (old.naive != options.naive) m_comparison.reset();
    if (old.digits != options.digits || old.exact != options.exact) styleNumbers();
    for (Explanation* explanation : {&m_sheet.working(), &m_explanation, &m_lookahead})
        if (old.longForm != options.longForm) explanation->setLongForm(options.longForm);
    m_stale = old.exact != options.exact;
    if (old.lookahead != options.lookahead || m_stale) explain();
    Q_EMIT optionsChanged();
}

/// A game's numbers were measured, and have no exact forms to fall short of.
void Workbench::styleNumbers() {
    for (Explanation* explanation : {&m_sheet.working(), &m_lookahead})
        explanation->setNumberStyle(m_options.digits, m_options.exact);
    m_explanation.setNumberStyle(m_options.digits, m_options.exact && !m_game.started());
}

void Workbench::explain() {
    explainAlternatives(explainSubject());
    m_stale = false;
}

void Workbench::addExactForms(std::optional<Derivation>& derivation, const ShapeIndices& shapes) const {
    if (m_options.exact && derivation)
        derivation = withExactForms(std::move(*derivation), m_document.exercise(), shapes);
}

std::optional<Impact> Workbench::explainSubject() {
    if (m_game.started()) {
        m_subject = Subject::Game;
        m_explanation.show(gameContent());
        return std::nullopt;
    }
    if (explainLastingContact()) return std::nullopt;
    const auto& pair = m_document.pair();
    const bool pairMoves = pair && (m_playback.ballIndex(pair->front()) || m_playback.ballIndex(pair->back()));
    const bool followsImpacts =
        m_playback.atImpact() || (!pairMoves && m_playback.balls().size() <= Playback::fewBalls);
    const Impact* impact = followsImpacts && !m_pairWasAskedFor ? m_playback.latestImpact() : nullptr;
    const auto staged = m_staging.impact > 0 && !m_playback.state()
                            ? earlyImpact(m_document.exercise(), m_staging.impact)
                            : std::nullopt;
    if (staged) impact = &*staged;
    m_subject = impact ? Subject::Impact : Subject::Pair;
    if (impact) {
        m_impactNumber = impact->number;
        m_parties = {impact->ball, impact->other};
        // An impact of a run that is going on is as it was at the last frame.
        if (!staged && !m_stale && m_explanation.content().topic == "impact " + std::to_string(impact->number)) {
            m_sheet.refresh();
            return *impact;
        }
    }
    Explanation::Content content = impact ? impactContent(*impact) : pairContent();
    if (!impact && m_staging.impact > 0 && !m_document.pair())
        content = {.title = tr("No impact"), .message = tr("As things stand, the ball hits nothing.")};
    if (!impact || staged) {
        content.topic += m_staging.topic;
        content.rows = m_staging.rows;
        content.mostSteps = m_staging.mostSteps;
    }
    if (const auto about = impact ? std::optional(m_parties) : pair)
        addExactForms(content.derivation, {about->front(), about->back()});
    const auto explained = impact ? std::optional(*impact) : std::nullopt;
    m_explanation.show(std::move(content));
    return explained;
}

bool Workbench::explainLastingContact() {
    const ShapeIndices& selection = m_document.selection();
    const Simulation* state = m_playback.state();
    const auto ball = state && selection.size() == 1 && !m_playback.atImpact() ? m_playback.ballIndex(selection[0])
                                                                               : std::nullopt;
    if (!ball || state->ball(*ball).mode == BallMode::Flying) return false;
    auto contact = carom::explainLastingContact(sceneOf(m_document.exercise()), *state, *ball);
    if (!contact) return false;
    m_subject = Subject::LastingContact;
    m_parties = {selection[0], contact->support};
    Explanation::Content content{"contact " + std::to_string(*ball), tr("Lasting contact"),
                                 tr("%1 on %2").arg(nameOf(selection[0]), nameOf(contact->support)),
                                 std::move(contact->derivation)};
    addExactForms(content.derivation, {m_parties[0], m_parties[1]});
    m_explanation.show(std::move(content));
    return true;
}

Explanation::Content Workbench::pairContent() const {
    if (!m_document.pair() && (m_staging.taken || m_document.shapes().size() < 2) && !m_document.hasBalls() &&
        !m_document.rows().empty())
        return {.title = tr("No row is open"), .message = tr("Click a row to see it worked out.")};
    if (!m_document.pair() && m_staging.taken)
        return {.title = tr("No impact is open"), .message = tr("To see a bounce worked out, step to an impact.")};
    if (!m_document.pair())
        return {.title = tr("No pair is chosen"),
                .message = tr("Click one shape and Shift+click another to see how they are tested. To see a bounce "
                              "worked out, step to an impact. Or type a formula of your own, above.")};
    const auto [first, second] = *m_document.pair();
    const Shape a = m_playback.shapeNow(first);
    const Shape b = m_playback.shapeNow(second);
    const bool lines = isSegment(a) && isSegment(b);
    Explanation::Content content{"pair " + std::to_string(first) + ' ' + std::to_string(second),
                                 Wording::pairTitle(a, b), tr("%1 and %2").arg(nameOf(first), nameOf(second))};
    content.derivation = explainView(m_document.exercise().view, a, b);
    if (lines && m_document.showsDotProduct()) {
        content.title = tr("The dot product");
        content.firstStage = content.derivation->section.plan.size() - 1;
    } else {
        content.topic += keyOf(m_document.method());
    }
    if (!content.derivation) content.message = Wording::sentence(*whyNot(m_document.method(), a, b));
    return content;
}

Explanation::Content Workbench::gameContent() const {
    const std::optional<GamePlayer::Exact>& exact = m_game.exact();
    if (!exact)
        return {.title = tr("Your game"),
                .message = tr("Choose a fault to see the bounce that should have happened, worked out with your "
                              "game’s numbers.")};
    if (!exact->impact)
        return {.title = tr("No bounce was due"),
                .message = tr("From frame %L1, the exact path meets nothing in the frames that are shown.")
                               .arg(m_game.chosen()->from)};
    Explanation::Content content{"fault " + std::to_string(m_game.chosen()->frame), tr("The exact bounce"),
                                 tr("from frame %L1, with time in frames").arg(m_game.chosen()->from),
                                 carom::explain(*exact->impact)};
    // It would give the time in seconds.
    content.derivation->detail = {};
    content.firstStage = content.derivation->section.plan.size() - 1;
    return content;
}

Explanation::Content Workbench::impactContent(const Impact& impact) const {
    Explanation::Content content{"impact " + std::to_string(impact.number), tr("Impact %1").arg(impact.number),
                                 m_staging.mostSteps ? QString()
                                                     : Wording::impactParties(m_document.exercise(), impact),
                                 carom::explain(impact)};
    content.firstStage = content.derivation->section.plan.size() - 1;
    return content;
}

/// The last moment at which anything changed course before the impact.
Simulation Workbench::stateBefore(const Impact& impact) const {
    const std::size_t previous = impact.number - 1;
    Simulation state = m_playback.state() && previous > 0
                           ? m_playback.history()->stateBefore(Moment::after(previous))
                           : Simulation(sceneOf(m_document.exercise()));
    if (state.impactCount() < previous) state.advance(infinity, {.lastImpact = previous});
    if (state.time() < impact.encounter.start && impact.encounter.start < impact.time)
        state.advance(impact.encounter.start);
    return state;
}

void Workbench::explainAlternatives(const std::optional<Impact>& impact) {
    if (!m_options.lookahead) return m_lookahead.show({});
    std::optional<std::size_t> ball = m_playback.watched();
    if (impact && !(ball && m_document.isSelected(*ball))) ball = impact->ball;
    if (!ball)
        return m_lookahead.show(
            {.title = tr("What will it hit next?"),
             .message =
                 tr("Select a ball to see each thing that it might hit next, and why only one of them wins.")});

    const bool past = impact && (*ball == impact->ball || *ball == impact->other);
    const bool everyWall = m_options.lookahead == LookaheadScope::EveryWall;
    std::string topic =
        std::to_string(*ball) + (everyWall ? " loop " : " nearby ") +
        (past ? "to " + std::to_string(impact->number) : "after " + std::to_string(m_playback.impactCount()));
    m_alternativesArePast = past;
    if (past && !m_stale && m_playback.state() && topic == m_lookahead.content().topic) return;

    const Scene scene = sceneOf(m_document.exercise());
    const auto lookFrom = [&](const Simulation& state) {
        std::optional derivation =
            explainLookahead(scene, state, *m_playback.ballIndex(*ball), *m_options.lookahead);
        ShapeIndices shapes(scene.bodies.size() <= mostShapesExact ? scene.bodies.size() : 1, *ball);
        if (shapes.size() > 1) std::iota(shapes.begin(), shapes.end(), 0);
        addExactForms(derivation, shapes);
        m_lookahead.show({.topic = std::move(topic),
                          .title = past ? tr("Why impact %1?").arg(impact->number) : tr("What will it hit next?"),
                          .subtitle = tr("%1, from %2 s").arg(nameOf(*ball), numberText(state.time())),
                          .derivation = std::move(derivation),
                          .nameOfBody = [this](std::size_t body) { return nameOf(body); },
                          .walksRows = everyWall,
                          .startsFolded = !everyWall,
                          .firstStage = 0});
    };
    if (past) return lookFrom(stateBefore(*impact));
    m_playback.state() ? lookFrom(*m_playback.state()) : lookFrom(Simulation(scene));
}

bool Workbench::showsMarks() const {
    if (!m_options.lookahead && m_sheet.openRow()) return m_options.marks;
    if (m_subject == Subject::Game) return m_options.marks && !isBare();
    if (!m_options.lookahead && !m_document.exercise().view.marks) return false;
    const bool past = m_options.lookahead ? m_alternativesArePast : m_subject == Subject::Impact;
    return (m_options.lookahead || m_options.marks) && (!past || m_playback.direction() == Direction::Paused);
}

std::optional<ShapePair> Workbench::featured() const {
    if (m_options.lookahead || !m_options.marks || m_sheet.openRow() || m_subject == Subject::Game)
        return std::nullopt;
    return m_subject == Subject::Pair ? m_document.pair() : m_parties;
}

bool Workbench::showsHit() const {
    return featured() && m_subject == Subject::Pair && m_explanation.concluded() &&
           m_explanation.content().derivation->hit == true;
}

std::optional<Shape> Workbench::shapeShown(std::size_t index) const {
    const NamedShape& named = m_document.shapes()[index];
    if (m_game.game().frames > 0 && moves(named.shape)) {
        const Shape* logged = m_game.loggedBall(named.id);
        return logged ? std::optional(*logged) : std::nullopt;
    }
    return m_playback.isGone(index) ? std::nullopt : std::optional(m_playback.shapeNow(index));
}

std::optional<std::size_t> Workbench::mover() const {
    if (!m_document.pair() || m_game.started()) return std::nullopt;
    const auto [a, b] = *m_document.pair();
    if (m_document.isSelected(a) != m_document.isSelected(b)) return m_document.isSelected(a) ? a : b;
    return discOf(m_document.shapes()[a].shape) && !discOf(m_document.shapes()[b].shape) ? a : b;
}

const Comparison* Workbench::comparison() {
    if (!m_options.naive) return nullptr;
    if (!m_comparison)
        m_comparison = compareWithNaive(sceneOf(m_document.exercise()), *m_options.naive, comparedSeconds);
    return &*m_comparison;
}

void Workbench::openImpact(std::size_t number) {
    m_sheet.open({});
    m_playback.seek(Moment::after(number));
    Q_EMIT derivationWanted();
}

void Workbench::startFromHere() {
    if (!m_playback.state()) return;
    std::vector<ShapeAt> changes;
    ShapeIndices broken;
    for (std::size_t index = 0; index < m_document.shapes().size(); ++index) {
        const NamedShape& named = m_document.shapes()[index];
        if (m_playback.isGone(index))
            broken.push_back(index);
        else if (moves(named.shape) || named.drive.moves())
            changes.push_back({index, m_playback.bodyNow(index)});
    }
    if (!broken.empty()) m_document.undoStack().beginMacro(tr("Start from here"));
    if (m_document.change(std::move(changes), tr("Start from here"))) m_playback.restart();
    if (broken.empty()) return;
    m_document.remove(broken);
    m_document.undoStack().endMacro();
}

void Workbench::showCase(const Case& numbers) {
    const auto [a, b] = shapesOf(m_document.exercise().code.signature, numbers);
    std::vector<NamedShape> shapes{{"case_a", a}, {"case_b", b}};
    ShapeIndices old;
    for (NamedShape& shape : shapes)
        if (const auto index = findShape(m_document.exercise(), shape.id))
            shape.style = m_document.shapes()[old.emplace_back(*index)].style;
    m_document.undoStack().beginMacro(tr("Show a case"));
    m_document.remove(old);
    const bool added = m_document.add(shapes, {});
    Definitions rows = m_document.rows();
    const Definitions casting =
        AuditReport::rowsForMove(moveOf(numbers), shapes[1].id, AuditReport::nameOfMove(rows));
    for (const Definition& wanted : casting) {
        const auto own = std::ranges::find(rows, wanted.name, &Definition::name);
        // One that is there keeps its look, which a lesson may have locked.
        if (own != rows.end() && !numbers[2].empty())
            std::tie(own->formula, own->tail) = std::tie(wanted.formula, wanted.tail);
        else if (own != rows.end())
            rows.erase(own);
        else if (!numbers[2].empty())
            rows.push_back(wanted);
    }
    const bool casts =
        added && rows != m_document.rows() && m_document.apply({.rows = rows}, {}) && !numbers[2].empty();
    m_document.undoStack().endMacro();
    if (!added) return;
    const std::size_t last = m_document.shapes().size() - 1;
    m_sheet.open({});
    m_document.setMethod(Method::Robust);
    m_document.setPair(ShapePair{last - 1, last});
    m_document.select({});
    if (casts && !isBare()) m_sheet.open(m_sheet.workings().find(casting.back().name));
    Q_EMIT derivationWanted();
    Q_EMIT pairWanted();
}

} // namespace carom
