#include "core/reports/game_report.h"

#include "core/files/json_text.h"
#include "core/files/phrase.h"
#include "core/judge/replay.h"
#include "core/reports/audit_report.h"
#include "core/reports/wording.h"

namespace carom {
namespace {

constexpr std::size_t mostFramesMarked = 16;

} // namespace

QString GameReport::nameOf(FaultKind kind) {
    const std::array names{tr("Stuck"),     tr("Wrong normal"), tr("Gained energy"), tr("Ghost bounce"),
                           tr("Tunnelled"), tr("Sunk"),         tr("Error")};
    return names.at(static_cast<std::size_t>(kind));
}

QString GameReport::story(FaultKind kind, const QString& ball, const QString& other, double amount) {
    const auto number = [](double value) { return Wording::number(value, {3}); };
    switch (kind) {
    case FaultKind::Stuck: return tr("%1 was leaving %2, and was turned back into it.").arg(ball, other);
    case FaultKind::WrongNormal:
        return tr("%1 bounced off %2 with a change of velocity %3° from the normal.")
            .arg(ball, other, number(amount));
    case FaultKind::GainedEnergy:
        return tr("%1 left %2 faster than it came, by %3%.").arg(ball, other, number(100 * amount));
    case FaultKind::Ghost: return tr("%1 turned by %2° with nothing there to turn it.").arg(ball, number(amount));
    case FaultKind::Tunnelled: return tr("%1 went through %2, in steps of %3.").arg(ball, other, number(amount));
    case FaultKind::Sunk:
        return tr("%1 went into %2 by %3, which is more than two steps explain.").arg(ball, other, number(amount));
    case FaultKind::Error: break;
    }
    return tr("The position of %1 is not a number.").arg(ball);
}

QString GameReport::advice(FaultKind kind) {
    const std::array advice{
        tr("Usually the velocity is flipped whenever there is an overlap, and the ball is still overlapping a "
           "frame later. Bounce only while it moves inwards, v · n < 0, and put it back on the surface."),
        tr("Usually one component of the velocity is flipped, which is right only for a level or upright wall. "
           "Take the unit normal n from the closest point to the ball’s centre, and use v − (1 + e)(v · n) n."),
        tr("Usually the restitution is over 1, the normal is not of unit length, or the bounce is applied twice. "
           "Normalise n, keep e at most 1, and bounce once for each contact."),
        tr("Usually the test is against the whole endless line, or against a shape that is larger than the one "
           "drawn. Clamp the closest point to the segment’s ends, and check radius against diameter."),
        tr("Usually the test looks only at where a step ends, and the step is longer than the wall is thick. Test "
           "the whole step for its time of impact, or take several shorter steps in a frame."),
        tr("Usually the test leaves out the radius, or gravity pulls the ball in and nothing puts it back. Compare "
           "the distance with the radius, and move the ball out by the overlap."),
        tr("Usually a variable has no value yet, or a zero vector is divided by its length. Step through this "
           "frame to the first value that is NaN or undefined.")};
    return advice.at(static_cast<std::size_t>(kind));
}

QString GameReport::advice(const GameFault& fault) const {
    const auto disc = m_game.actors[fault.ball.value()].discAt(fault.frame);
    if (fault.kind != FaultKind::Tunnelled || !disc || fault.amount >= 2 * disc->radius) return advice(fault.kind);
    return tr(
        "Its steps are shorter than it is wide, so it overlapped on the way, and nothing answered. Usually this "
        "wall is missing from the test, or the test leaves out the radius.");
}

GameReport::GameReport(const Game& game, const GameVerdict& verdict, const std::optional<Trouble>& trouble)
    : m_game(game), m_verdict(verdict), m_trouble(trouble) {}

QString GameReport::summary() const {
    const auto counted = [](std::size_t count, const QString& one, const QString& several) {
        return count == 1 ? one : several.arg(count);
    };
    const QString frames = counted(m_game.frames, tr("1 frame"), tr("%L1 frames"));
    const QString bounces = counted(m_verdict.bounces.size(), tr("1 bounce"), tr("%L1 bounces"));
    if (!m_verdict.faults.empty())
        return tr("%1 in %2 and %3.")
            .arg(counted(m_verdict.faults.size(), tr("1 fault"),
                         m_verdict.faults.size() < limits::faults ? tr("%L1 faults") : tr("At least %L1 faults")),
                 frames, bounces);
    if (m_verdict.balls == 0) return tr("No circle moved in %1, so there was no ball to judge.").arg(frames);
    return tr("Nothing wrong in %1 and %2.").arg(frames, bounces);
}

QString GameReport::label(std::size_t actor) const {
    const Actor& thing = m_game.actors[actor];
    if (thing.form == Actor::Form::CanvasEdge)
        return std::array{tr("the top edge"), tr("the right edge"), tr("the bottom edge"), tr("the left edge")}.at(
            actor);
    return thing.line > 0 ? tr("%1 (%2)").arg(qt(thing.id), nameOfLine(thing.line)) : qt(thing.id);
}

QString GameReport::troubleText() const {
    Trouble trouble = *m_trouble;
    const int line = std::exchange(trouble.line, 0);
    return line > 0 ? tr("At %1: %2").arg(nameOfLine(line), AuditReport::trouble(trouble))
                    : AuditReport::trouble(trouble);
}

QString GameReport::text(const GameFault& fault) const {
    if (fault.frame > m_game.frames && m_trouble) return troubleText();
    const QString ball = fault.ball         ? label(*fault.ball)
                         : fault.amount > 0 ? tr("the circle at %1").arg(nameOfLine(static_cast<int>(fault.amount)))
                                            : tr("the ball");
    QString text = story(fault.kind, ball, fault.other ? label(*fault.other) : QString(), fault.amount);
    if (!fault.excuse) return text;
    const std::array excuses{
        tr("A paddle may send a ball off as it likes."), tr("It began in that overlap."),
        tr("Things that move may pass over a ball."),    tr("That was at a corner."),
        tr("It was turned gradually, as by a spring."),  tr("The player had just done something."),
        tr("This kind of fault is switched off.")};
    return text + ' ' + excuses.at(static_cast<std::size_t>(*fault.excuse));
}

Exercise GameReport::exercise(const GameFault& fault, YAxis yAxis) const {
    Exercise exercise = replayOf(m_game, m_verdict, fault, 60);
    exercise.settings.title = tr("%1 at frame %2").arg(nameOf(fault.kind)).arg(fault.frame).toStdString();
    exercise.settings.yAxis = yAxis;
    const auto [first, last] = framesAround(m_game, fault);
    std::vector<NamedShape> marks;
    for (Frame frame = std::max(first, last - std::min(last, mostFramesMarked)); frame <= last; ++frame)
        if (const auto disc = m_game.actors[*fault.ball].discAt(frame))
            marks.emplace_back("frame" + std::to_string(frame), Point{disc->center});
    nameShapes(marks, exercise.shapes);
    exercise.shapes.insert(exercise.shapes.end(), marks.begin(), marks.end());
    return exercise;
}

QByteArray GameReport::json() const {
    const auto listOf = [&](const std::vector<GameFault>& faults) {
        const auto id = [&](std::optional<std::size_t> actor) {
            return actor ? json::text(m_game.actors[*actor].id) : "null";
        };
        std::vector<std::string> entries;
        for (const GameFault& fault : faults) {
            json::Object entry;
            entry.add("frame", fault.frame)
                .add("kind", keyOf(fault.kind))
                .addJson("ball", id(fault.ball))
                .addJson("other", id(fault.other));
            entries.push_back(entry.add("text", text(fault).toStdString()).oneLine());
        }
        return json::list(entries);
    };
    json::Object object;
    object.add("frames", m_game.frames).add("balls", m_verdict.balls).add("bounces", m_verdict.bounces.size());
    object.addJson("faults", listOf(m_verdict.faults)).addJson("notes", listOf(m_verdict.notes));
    return QByteArray::fromStdString(object.manyLines() + '\n');
}

} // namespace carom
