#include "widgets/code/javascript.h"

#include "widgets/style/theme.h"

#include <QRegularExpression>

namespace carom {

QStringList functionsIn(const QString& source) {
    static const QRegularExpression comments(R"(//[^\n]*+|/\*.*?(\*/|$))",
                                             QRegularExpression::DotMatchesEverythingOption);
    enum Group { Owner = 1, Alone, Member, Indented };
    static const QRegularExpression declared(
        R"(\b(?|class\s++([\w$]++)|(?:const|let|var)\s++([\w$]++)\s*+=\s*+\{|module\.exports\s*+=\s*+\{()))"
        R"(|(?|\bfunction\s++([\w$]++)|^def\s++(\w++)|\b(?:(?:const|let|var)\s++|p5\.prototype\.|exports\.|(?=[A-Z]))([\w$.]++)\s*+=\s*+(?:function\b|\([^()]*+\)\s*+=>)))"
        R"(|(?:^|[{,}])[ \t]*+(?:static\s++)?(?!(?:if|for|while|switch|catch|constructor)\b)([\w$]++)\s*+(?:\([^()]++\)\s*+\{|:\s*+(?:function\b|\([^()]*+\)\s*+=>)))"
        R"(|^[ \t]++def\s++([a-z]\w*+))",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
    static const QRegularExpression callback("^(setup|draw|preload|windowResized|doubleClicked|(mouse|key|touch)("
                                             "Pressed|Released|Moved|Dragged|Clicked|Wheel|Typed|Started|Ended))$");
    constexpr qsizetype mostListed = 200;
    QStringList names;
    QString owner;
    for (auto matches = declared.globalMatch(QString(source).remove(comments));
         matches.hasNext() && names.size() < mostListed;) {
        const QRegularExpressionMatch match = matches.next();
        const QString name = match.captured(match.lastCapturedIndex());
        if (match.lastCapturedIndex() == Owner) {
            owner = name.isEmpty() ? name : name + '.';
        } else if (const QString path = match.lastCapturedIndex() == Alone ? name : owner + name;
                   !callback.match(name).hasMatch() && !names.contains(path)) {
            names << path;
        }
    }
    return names;
}

Code::Kind kindOf(const QString& source) {
    static const QRegularExpression draw(R"(\b(function|void)\s++draw\s*+\(|\bdraw\s*+=[^=])");
    static const QRegularExpression setup(R"(\b(setup|createCanvas)\b)");
    static const QRegularExpression code(R"(\b(function|def|return|class|const|let|var)\b|=>)");
    static const QRegularExpression pair(R"(\d[^\d\n.]++\d)");
    if (source.contains(draw) && source.contains(setup)) return Code::Kind::Sketch;
    const QString start = source.left(4000);
    return !start.contains(code) && start.count(pair) >= 3 ? Code::Kind::Log : Code::Kind::Function;
}

void JavaScriptHighlighter::highlightBlock(const QString& line) {
    enum State { Outside = -1, InComment };
    enum Group { Comment = 1, Text, Keyword, Number, Call };
    static const QRegularExpression tokens(
        R"((//.*|# .*|/\*.*?(?:\*/|$))|("(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|`(?:[^`\\]|\\.)*+`?))"
        R"(|\b(break|case|catch|class|const|continue|default|do|else|for|function|if|in|let|new|of|return|switch|this|throw|try|typeof|var|while|def|elif|and|or|not|import)\b)"
        R"(|\b((?:[Tt]rue|[Ff]alse|null|undefined|None)\b|\d[\d.]*+(?:e[-+]?\d++)?)|\b([\w$]++)(?=\s*+\())");
    const Theme& theme = Theme::current();
    const std::array colors{theme.ink, theme.quietInk, theme.green, theme.purple, theme.orange, theme.blue};
    const auto mark = [&](qsizetype from, qsizetype to, int group) {
        QTextCharFormat format;
        format.setForeground(colors.at(static_cast<std::size_t>(group)));
        if (group == Keyword) format.setFontWeight(QFont::Bold);
        setFormat(static_cast<int>(from), static_cast<int>(to - from), format);
    };

    qsizetype start = 0;
    setCurrentBlockState(Outside);
    if (previousBlockState() == InComment) {
        start = line.contains("*/") ? line.indexOf("*/") + 2 : line.size();
        mark(0, start, Comment);
        if (!line.contains("*/")) setCurrentBlockState(InComment);
    }
    for (const QRegularExpressionMatch& token : tokens.globalMatch(line, start)) {
        mark(token.capturedStart(), token.capturedEnd(), token.lastCapturedIndex());
        if (token.capturedView().startsWith(u"/*") && !token.capturedView().sliced(2).endsWith(u"*/"))
            setCurrentBlockState(InComment);
    }
}

} // namespace carom
