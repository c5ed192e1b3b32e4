#include "core/reports/wording.h"

#include "core/lesson/problems.h"
#include "core/trace/noise.h"

#include <QRegularExpression>
#include <QStringList>

namespace carom {

QString Wording::sentence(const Text& text, NumberStyle style) {
    QString sentence = Phrase::of(text);
    static const QRegularExpression vector(R"(\((%\d), (%\d)\))");
    if (style.decimalPoint == ',') sentence.replace(vector, R"((\1; \2))");
    for (const double value : text.numbers()) sentence = sentence.arg(number(value, style));
    return sentence;
}

QString Wording::sentence(const Text& text, const std::string& subject) {
    return sentence(text).replace("%1", qt(subject).left(200));
}

QString Wording::outcome(const Step& step, NumberStyle style) {
    const QString said = sentence(step.outcome, style);
    return !step.inWords && isDecidedByNoise(*step.formula) ? tr("%1 (by rounding alone)").arg(said) : said;
}

QStringList Wording::lessonProblems(const Exercise& exercise) {
    QStringList problems;
    for (std::size_t i = 0; exercise.lesson && i < exercise.lesson->pages.size(); ++i)
        for (const PageProblem& problem : problemsOf(exercise, exercise.lesson->pages[i]))
            problems << tr("page %1: %2").arg(QString::number(i + 1), sentence(problem.text, problem.subject));
    return problems;
}

QString Wording::precision(const Task& task) {
    const std::size_t digits = task.precision.digits;
    switch (task.precision.kind) {
    case Precision::Kind::Exact: return tr("Exact");
    case Precision::Kind::Figures:
        return digits == 1 ? tr("To 1 significant figure") : tr("To %1 significant figures").arg(digits);
    case Precision::Kind::Decimals:
        return digits == 0   ? tr("To the nearest whole number")
               : digits == 1 ? tr("To 1 decimal place")
                             : tr("To %1 decimal places").arg(digits);
    default:
        return task.tolerance ? tr("To within %1").arg(number(*task.tolerance, {6})) : tr("To 3 digits or more");
    }
}

QString Wording::marks(double count) {
    return count == 1 ? tr("1 mark") : tr("%1 marks").arg(number(count, {6}));
}

QString Wording::number(double value, NumberStyle style) {
    return qt(formatNumber(value, style));
}

QString Wording::shapeKind(const Shape& shape) {
    return Phrase::of(namesOf(shape).heading);
}

QString Wording::methodName(Method method) {
    const std::array<QString, allMethods.size()> names{tr("Robust method"), tr("Textbook method"),
                                                       tr("Separating axes"), tr("GJK and EPA")};
    return names.at(static_cast<std::size_t>(method));
}

QString Wording::pairTitle(const Shape& a, const Shape& b) {
    return Phrase::of(namesOf(b).asSecond).arg(Phrase::of(namesOf(a).asFirst));
}

QString Wording::impactParties(const Exercise& exercise, const Impact& impact) {
    const QString ball = qt(exercise.shapes.at(impact.ball).id);
    const NamedShape& other = exercise.shapes.at(impact.other);
    const QString otherId = qt(other.id);
    if (discOf(other.shape) || isSegment(other.shape)) return tr("%1 meets %2").arg(ball, otherId);
    return tr("%1 meets edge %2 of %3")
        .arg(ball, QString::number(std::get<Wall>(impact.encounter.other).edgeIndex + 1), otherId);
}

QString Wording::stall(const Exercise& exercise, const Simulation& run) {
    const std::vector<std::size_t>& balls = run.stalledBalls();
    const double time = run.time();
    if (const auto crusher = run.crushingBody())
        return tr("The simulation stopped at %1 s: %2 is crushed by %3, which is driven and leaves it no room.")
            .arg(number(time, {6}), qt(exercise.shapes.at(balls.front()).id), qt(exercise.shapes.at(*crusher).id));
    constexpr std::size_t mostNamed = 12;
    QStringList ids;
    for (std::size_t i = 0; i < std::min(balls.size(), mostNamed); ++i) ids << qt(exercise.shapes.at(balls[i]).id);
    if (balls.size() > mostNamed) ids << tr("and %1 more").arg(balls.size() - mostNamed);
    return tr("The simulation stopped at %1 s: the impacts of %2 never end. A ball with no room to move bounces "
              "infinitely often; give it room, or a restitution below 1.")
        .arg(number(time, {6}), ids.join(", "));
}

} // namespace carom
