#include "app/runner/script.h"

#include "core/files/bytes.h"

#include <QRegularExpression>

namespace carom::runner {
namespace {

constexpr auto fileName = "sketch";
constexpr qsizetype longestDetail = 200;

/// Blanks out words that the engine does not know and a test of shapes does not need. Every line stays where it is.
QString withoutNewerWords(QString source) {
    static const QRegularExpression words(
        R"(\b(async(?=\s*(function\b|\())|await(?=\s+[\w(])|export(\s+default)?(?=\s+(function|const|let|var|class)\b)))");
    return source.replace(words, " ");
}

} // namespace

Script::Script() : m_host(m_engine.evaluate(QString::fromUtf8(readBytes(":/p5.js")), "p5")) {}

QJSValue Script::run(const QString& source, const QString& function) {
    // In the same script, as names declared with let or const do not outlive it.
    const QString lookUp =
        QString("\n;[typeof %1 === 'function' ? %1 : null, typeof preload === 'function' ? preload : null, "
                "typeof setup === 'function' ? setup : null]")
            .arg(function);
    QStringList stack;
    QJSValue found = m_engine.evaluate(source + lookUp, fileName, 1, &stack);
    m_threw = !stack.isEmpty() || found.isError();
    return found;
}

std::optional<Trouble> Script::load(const Program& program) {
    static const QRegularExpression identifier(R"(^[\p{L}_$][\p{L}\d_$]*(\.[\p{L}_$][\p{L}\d_$]*)*$)");
    const Trouble missing{Trouble::Kind::NoFunction, program.function.left(longestDetail).toStdString()};
    m_signature = program.signature;
    m_lineCount = static_cast<int>(program.source.count('\n')) + 1;
    const QString function = identifier.match(program.function).hasMatch() ? program.function : "undefined";

    QJSValue found = run(program.source, function);
    if (found.errorType() == QJSValue::SyntaxError) found = run(withoutNewerWords(program.source), function);
    if (m_threw) {
        Trouble trouble = troubleOf(found);
        trouble.kind = Trouble::Kind::Loading;
        return trouble;
    }
    m_invoke = m_host.property("prepare").call({found.property(0), found.property(1), found.property(2)});
    return m_invoke.isCallable() ? std::nullopt : std::optional(missing);
}

Trouble Script::troubleOf(const QJSValue& thrown) const {
    static const QRegularExpression place(QString("%1:(\\d+)").arg(fileName));
    Trouble trouble{.detail = thrown.toString().left(longestDetail).toStdString()};
    if (!thrown.isError()) return trouble;
    // The innermost place in the learner's own code, which an error in a helper is not.
    const auto match = place.match(thrown.property("stack").toString());
    trouble.line =
        std::min(match.hasMatch() ? match.captured(1).toInt() : thrown.property("lineNumber").toInt(), m_lineCount);
    if (thrown.errorType() == QJSValue::RangeError && thrown.toString().contains("stack"))
        trouble.kind = Trouble::Kind::Recursion;
    return trouble;
}

Answer Script::call(const Case& numbers) {
    QJSValueList arguments;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const QJSValueList own(numbers[i].begin(), numbers[i].end());
        arguments << (m_signature[i] == Argument::Polygon ? QJSValueList{m_host.property("vertices").call(own)}
                                                          : own);
    }
    const QJSValue result = m_invoke.call(arguments);
    if (result.isBool()) return result.toBool();
    if (result.isString())
        return Trouble{Trouble::Kind::NotBoolean, result.toString().left(longestDetail).toStdString()};
    return troubleOf(result.isError() ? result : result.property("thrown"));
}

QStringList Script::takePrinted() {
    return m_host.property("takePrinted").call().toVariant().toStringList();
}

} // namespace carom::runner
