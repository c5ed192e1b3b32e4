#include "core/sandbox/sketch_run.h"

#include "core/files/bytes.h"
#include "core/files/json_text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

#include <ranges>

namespace carom {
namespace {

constexpr std::size_t framesInRequest = 30;
constexpr qsizetype mostLinesKept = 200;

std::string loadRequest(const std::string& source, std::uint32_t seed, bool traced) {
    return json::Object()
        .add("do", "load")
        .add("source", source)
        .add("seed", std::size_t{seed})
        .add("traced", traced)
        .oneLine();
}

json::Object frameRequest(const SketchInput& input) {
    json::Object request;
    request.add("do", "frame").add("pressed", input.pressed);
    if (input.pointer) request.add("pointer", *input.pointer);
    std::vector<std::string> keys;
    keys.reserve(input.keys.size());
    for (const auto& [code, text] : input.keys)
        keys.push_back(json::Object().add("code", static_cast<double>(code)).add("text", text).oneLine());
    return request.addJson("keys", json::inlineList(keys));
}

/// app/runner/js/p5_drawing.mjs has the form of an entry.
Drawn drawnIn(const QJsonArray& entry) {
    constexpr qsizetype firstCoordinate = 4;
    const QString form = entry[0].toString();
    Drawn drawn{form == "circle" ? Actor::Form::Circle
                : form == "text" ? Actor::Form::Text
                                 : Actor::Form::Outline,
                entry[1].toInt(), static_cast<std::size_t>(entry[2].toInteger()), std::abs(entry[3].toDouble())};
    const auto pointAt = [&](qsizetype i) { return Vec2{entry[i].toDouble(NAN), entry[i + 1].toDouble(NAN)}; };
    std::vector<Points> rings(1);
    const qsizetype end = drawn.form == Actor::Form::Outline ? entry.size() : firstCoordinate + 2;
    for (qsizetype i = firstCoordinate; i < end; i += 2) {
        if (entry[i].isString() && !rings.back().empty()) {
            rings.emplace_back();
            ++i;
        }
        if (std::isnan(pointAt(i).x + pointAt(i).y)) return drawn;
        rings.back().push_back(pointAt(i));
    }
    if (rings[0].empty()) return drawn;
    if (drawn.form == Actor::Form::Circle) {
        drawn.shape = Circle{rings[0][0], std::abs(entry[end].toDouble())};
    } else if (drawn.form == Actor::Form::Text) {
        drawn.shape = Point{rings[0][0]};
        drawn.words = entry[end].toString().toStdString();
    } else if (form == "polygon" && rings[0].size() > 2) {
        drawn.shape = Polygon{rings[0], {rings.begin() + 1, rings.end()}};
    } else {
        drawn.shape = rings[0].size() == 2 ? Shape(Segment{rings[0][0], rings[0][1]}) : Polyline{rings[0]};
    }
    return drawn;
}

} // namespace

SketchRun::SketchRun(std::string source, std::uint32_t seed) : m_source(std::move(source)) {
    connect(&m_runner, &Runner::replied, this, &SketchRun::take);
    m_runner.ask({loadRequest(m_source, seed, false)});
}

void SketchRun::advance(std::span<const SketchInput> inputs) {
    m_inputs.assign(inputs.begin(), inputs.end());
    std::vector<std::string> requests;
    requests.reserve(inputs.size());
    for (const SketchInput& input : inputs) requests.push_back(frameRequest(input).oneLine());
    m_runner.ask(requests);
}

void SketchRun::runTo(Frame frames, const Meter& meter) {
    for (;;) {
        m_runner.wait([&] { meter.at(game().frames, frames); });
        if (hasEnded() || game().frames >= frames) return;
        advance(std::vector<SketchInput>(std::min(frames - game().frames, framesInRequest)));
    }
}

void SketchRun::take(const Runner::Reply& reply) {
    m_printed = (m_printed + reply.printed)
                    .mid(std::max<qsizetype>(0, m_printed.size() + reply.printed.size() - mostLinesKept));
    m_lacking += reply.lacking;
    if (!std::exchange(m_loaded, true)) {
        m_trouble = troubleLoading(reply.answers.at(0), m_source);
        m_hasDraw = reply.answers[0][u"draws"].toBool();
    }
    for (std::size_t i = 0; i < std::min(m_inputs.size(), reply.answers.size()) && !hasEnded(); ++i) {
        m_trouble = troubleIn(reply.answers[i]);
        if (m_trouble) break;
        const SketchInput& input = m_inputs[i];
        std::vector<Drawn> picture;
        for (const auto& entry : reply.answers[i][u"drawn"].toArray()) picture.push_back(drawnIn(entry.toArray()));
        const auto followsPointer = [&](const Drawn& drawn) {
            const Circle* circle = drawn.shape ? std::get_if<Circle>(&*drawn.shape) : nullptr;
            return circle && input.pointer &&
                   (circle->center.x == input.pointer->x || circle->center.y == input.pointer->y);
        };
        const bool steered = input.keys != m_lastInput.keys || input.pressed != m_lastInput.pressed ||
                             (input.pointer != m_lastInput.pointer &&
                              (input.pressed || std::ranges::any_of(picture, followsPointer)));
        m_lastInput = input;
        const auto side = [&](QStringView name) { return std::clamp(reply.answers[i][name].toDouble(), 1.0, 1e9); };
        m_recorder.add(std::move(picture), {side(u"width"), side(u"height")}, steered);
    }
    Q_EMIT replied();
}

GameVerdict SketchRun::verdict(const GameRules& rules) const {
    GameVerdict found = judge(game(), rules);
    if (m_trouble) found.faults.push_back({.frame = game().frames + 1, .from = game().frames});
    return found;
}

std::vector<CodeStep> stepsOfSketch(const std::string& source, std::span<const SketchInput> inputs, Frame first,
                                    std::optional<Vec2> ball, const Meter& meter) {
    Runner runner;
    std::vector<std::string> requests{loadRequest(source, 1, true)};
    for (Frame frame = 1; frame <= inputs.size(); ++frame) {
        json::Object request = frameRequest(inputs[frame - 1]);
        if (frame >= first) request.add("noted", frame);
        requests.push_back(request.add("unseen", true).oneLine());
        if (requests.size() < framesInRequest && frame < inputs.size()) continue;
        runner.ask(std::exchange(requests, {}));
        runner.wait([&] { meter.at(frame, inputs.size()); });
    }
    json::Object notes;
    if (ball) notes.add("ball", *ball);
    runner.ask({notes.add("do", "notes").oneLine()});
    return stepsIn(runner.wait().answers.at(0));
}

SketchFiles::SketchFiles(const QStringList& paths) {
    static const QRegularExpression library(R"(^p5(\.(sound|dom))?(\.min)?\.js$)");
    for (const QString& path : paths) {
        const QString name = QFileInfo(path).fileName();
        if (paths.size() > 1 && library.match(name).hasMatch()) continue;
        if (paths.size() > 1)
            m_source += (m_source.empty() ? "// " : "\n;// ") + name.simplified().toStdString() + '\n';
        m_starts.emplace_back(paths.size() > 1 ? name : QString(),
                              static_cast<int>(std::ranges::count(m_source, '\n')));
        m_source += readSource(path);
    }
}

std::pair<QString, int> SketchFiles::placeOf(int line) const {
    for (const auto& [name, before] : m_starts | std::views::reverse)
        if (line > before) return {name, line - before};
    return {{}, line};
}

} // namespace carom
