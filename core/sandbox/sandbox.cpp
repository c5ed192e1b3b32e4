#include "core/sandbox/sandbox.h"

#include "core/files/json_text.h"

#include <QJsonArray>

namespace carom {
namespace {

constexpr std::size_t probeCount = 40;
/// The runner's counts for a function that names none of its arguments.
constexpr std::pair<std::size_t, std::size_t> anyNumber{0, 99};

json::Object callRequest(const std::string& call, const Case& numbers) {
    std::vector<std::string> lists;
    for (const Numbers& part : numbers) {
        std::vector<std::string> texts(part.size());
        std::ranges::transform(part, texts.begin(), [](double number) { return json::text(number); });
        lists.push_back(json::inlineList(texts));
    }
    return json::Object().add("do", "call").add("call", call).addJson("numbers", json::inlineList(lists));
}

Answer answerIn(const QJsonObject& answer, Returns wanted) {
    if (const auto trouble = troubleIn(answer)) return *trouble;
    const QJsonValue value = answer[u"value"];
    const QString other = answer[u"other"].toString();
    const bool isNothing = value.isNull() || value == false || other == "undefined";
    const Numbers pair = numbersIn(value);
    if (wanted == Returns::Hit) {
        if (value.isBool()) return value.toBool();
    } else if (wanted == Returns::Distance || wanted == Returns::Time) {
        if (value.isDouble()) return value.toDouble();
        if (wanted == Returns::Time && (isNothing || other == "Infinity")) return Never{};
    } else {
        if (pair.size() == 2) return Vec2{pair[0], pair[1]};
        if (isNothing && wanted != Returns::Closest) return wanted == Returns::Push ? Answer(Vec2{}) : Never{};
    }
    const std::string shown = value.isBool()     ? json::text(value.toBool())
                              : value.isDouble() ? json::text(value.toDouble())
                              : value.isNull()   ? "null"
                              : pair.size() == 2 ? json::text(Vec2{pair[0], pair[1]})
                                                 : other.toStdString();
    return Trouble{Trouble::Kind::WrongType, shown, 0, wanted};
}

void addNames(const QJsonValue& list, std::vector<std::string>& names) {
    for (const auto& entry : list.toArray())
        if (std::string name = entry.toString().toStdString(); std::ranges::find(names, name) == names.end())
            names.push_back(std::move(name));
}

} // namespace

Sandbox::Sandbox(Code code, bool traced) : m_code(std::move(code)), m_runner(m_code.python) {
    connect(&m_runner, &Runner::replied, this, &Sandbox::take);
    const auto kind = [&](std::size_t i) {
        return json::text(argumentKeys.at(static_cast<std::size_t>(m_code.signature.at(i))));
    };
    json::Object load;
    load.add("do", "load").add("source", m_code.source).add("seed", 1.0).add("traced", traced);
    // A call that is written out may name any function, or several.
    if (m_code.call.empty() || !m_code.function.empty()) load.add("function", m_code.function);
    m_runner.ask({load.addJson("kinds", json::inlineList({kind(0), kind(1)})).oneLine()});
}

void Sandbox::send(std::span<const Case> cases, const std::string& call) {
    std::vector<std::string> requests;
    requests.reserve(cases.size());
    for (const Case& numbers : cases) requests.push_back(callRequest(call, numbers).oneLine());
    m_runner.ask(requests);
}

void Sandbox::stepThrough(const Case& numbers) {
    m_runner.ask({callRequest(m_calling.call, numbers).add("noted", true).oneLine(), R"({"do": "notes"})"});
}

const Sandbox::Reply& Sandbox::wait(const std::function<void()>& whileWaiting) {
    m_runner.wait(whileWaiting);
    return m_reply;
}

void Sandbox::fail(const Trouble& trouble) {
    m_stage = Stage::Failed;
    m_reply.answers = {trouble};
    if (!trouble.isFatal())
        std::get<Trouble>(m_reply.answers[0]) = {Trouble::Kind::Loading, trouble.detail, trouble.line};
}

void Sandbox::take(const Runner::Reply& reply) {
    if (m_stage == Stage::Loading) {
        m_reply.printed = reply.printed;
        const QJsonObject& found = reply.answers.at(0);
        const auto trouble = m_code.python ? troubleIn(found) : troubleLoading(found, m_code.source);
        trouble ? fail(*trouble) : takeFunction(found);
    } else if (m_stage == Stage::Choosing) {
        choose(reply.answers);
    } else if (m_stage == Stage::Answering) {
        m_reply = {.printed = reply.printed};
        for (const QJsonObject& answer : reply.answers) {
            if (answer.contains(u"notes"))
                m_reply.steps = stepsIn(answer);
            else
                m_reply.answers.push_back(answerIn(answer, m_code.returns));
        }
    }
    if (!busy()) Q_EMIT replied(m_reply);
}

void Sandbox::takeFunction(const QJsonObject& found) {
    m_arguments = {found[u"least"].toInt(), found[u"most"].toInt()};
    const auto fits = [&](const CallForm& form) {
        return form.arguments >= m_arguments.first && form.arguments <= m_arguments.second;
    };
    const std::vector<CallForm> all = callFormsOf(m_code.function, m_code.purpose(), found[u"isMethod"].toBool());
    if (m_code.call.empty()) std::ranges::copy_if(all, std::back_inserter(m_forms), fits);
    m_tried = {m_code.call.empty() ? all.front() : CallForm{m_code.call, m_arguments.first}};
    for (const CallForm& form : m_forms)
        if (form.conventions.empty() && form.text != m_tried[0].text && m_arguments != anyNumber)
            m_tried.insert(fits(m_tried[0]) ? m_tried.end() : m_tried.end() - 1, form);
    if (m_code.call.empty() && m_tried.size() == 1 && !found[u"isMethod"].toBool()) return settleOn(m_tried[0]);

    m_stage = Stage::Choosing;
    m_probes = makeCases(m_code.purpose(), {probeCount});
    std::vector<std::string> requests;
    for (const CallForm& form : m_tried)
        for (const Case& numbers : m_probes)
            requests.push_back(callRequest(form.text, numbers).add("watched", true).oneLine());
    m_runner.ask(requests);
}

void Sandbox::choose(const std::vector<QJsonObject>& answers) {
    if (const auto trouble = troubleIn(answers.back()); trouble && trouble->isFatal()) return fail(*trouble);
    std::vector<int> scores(m_tried.size());
    std::vector<Calling> callings(m_tried.size());
    for (std::size_t i = 0; i < std::min(answers.size(), probeCount * m_tried.size()); ++i) {
        const Answer answer = answerIn(answers[i], m_code.returns);
        Calling& calling = callings[i / probeCount];
        addNames(answers[i][u"read"], calling.read);
        addNames(answers[i][u"unknown"], calling.unknown);
        // A wrong answer is a better sign than none.
        scores[i / probeCount] += std::holds_alternative<Trouble>(answer)                            ? 0
                                  : isAcceptable(m_code.purpose(), m_probes[i % probeCount], answer) ? 2
                                                                                                     : 1;
    }
    const auto best = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
    m_calling = callings[best];
    settleOn(m_tried[best]);
}

void Sandbox::settleOn(const CallForm& form) {
    m_calling.call = form.text;
    // What the call itself reads is there for all to see.
    std::erase_if(m_calling.read,
                  [&](const std::string& part) { return form.text.find(part) != std::string::npos; });
    if (form.arguments < m_arguments.first || form.arguments > m_arguments.second)
        m_calling.mismatch = {m_arguments.first, form.arguments};
    m_stage = Stage::Answering;
}

} // namespace carom
