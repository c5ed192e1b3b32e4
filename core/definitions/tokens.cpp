#include "core/definitions/tokens.h"

#include <algorithm>
#include <optional>
#include <set>

namespace carom {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t longestToken = 1000;

std::size_t runOf(std::string_view text, char mark) {
    return std::min(text.find_first_not_of(mark), text.size());
}

/// Unlike the rest, these may run over several lines.
std::optional<TextToken> latexAt(std::string_view text) {
    for (const auto& [opener, closer] : {std::pair("$$", "$$"), {"\\(", "\\)"}, {"\\[", "\\]"}}) {
        const std::size_t end = text.starts_with(opener) ? text.substr(0, longestToken).find(closer, 2) : nowhere;
        if (end != nowhere && end > 2 && text.substr(0, end).find('`') == nowhere && !text.starts_with("\\[[") &&
            !text.starts_with("\\[\\["))
            return TextToken{TextToken::Kind::Formula, text.substr(0, end + 2), text.substr(2, end - 2)};
    }
    return std::nullopt;
}

std::optional<TextToken> tokenAt(std::string_view text) {
    if (const auto latex = latexAt(text)) return latex;
    if (!text.starts_with('$') && !text.starts_with('{') && !text.starts_with("[[")) return std::nullopt;
    using enum TextToken::Kind;
    const TextToken::Kind kind = text[0] == '$' ? Formula : text[0] == '{' ? LiveValue : ShapeName;
    const std::size_t marks = kind == ShapeName ? 2 : 1;
    const std::size_t end = text.substr(0, longestToken)
                                .find_first_of(kind == Formula     ? "$\n`"
                                               : kind == LiveValue ? "{}\n`"
                                                                   : "]\n`",
                                               marks);
    if (end == nowhere || end == marks ||
        !text.substr(end).starts_with(kind == Formula     ? "$"
                                      : kind == LiveValue ? "}"
                                                          : "]]"))
        return std::nullopt;
    TextToken token{kind, text.substr(0, end + marks), text.substr(marks, end - marks)};
    if ((kind == LiveValue && token.source.starts_with('=')) ||
        (kind == ShapeName && token.source.starts_with('?'))) {
        token.kind = kind == LiveValue ? Working : Term;
        token.source.remove_prefix(1);
    }
    if (token.kind == Working && token.source.starts_with('=')) {
        token.kind = WholeWorking;
        token.source.remove_prefix(1);
    }
    if (kind != ShapeName) return token;
    token.label = token.source.substr(token.source.rfind('|') + 1);
    token.source = token.source.substr(0, token.source.find('|'));
    // In a table, Markdown asks for a backslash before a bar.
    if (token.source.ends_with('\\')) token.source.remove_suffix(1);
    return token;
}

/// A code span ends at the next run of just as many backticks.
void scanParagraph(std::string_view text, std::vector<TextToken>& tokens) {
    std::set<std::size_t> unmatched;
    for (std::size_t at = 0; at < text.size();) {
        if (const std::size_t ticks = runOf(text.substr(at), '`'); ticks > 0) {
            std::size_t close = unmatched.contains(ticks) ? nowhere : text.find('`', at + ticks);
            while (close != nowhere && runOf(text.substr(close), '`') != ticks)
                close = text.find('`', close + runOf(text.substr(close), '`'));
            if (close == nowhere) unmatched.insert(ticks);
            at = (close == nowhere ? at : close) + ticks;
        } else if (const auto token = tokenAt(text.substr(at))) {
            at += tokens.emplace_back(*token).whole.size();
        } else {
            at += text[at] == '\\' ? 2 : 1;
        }
    }
}

bool startsListItem(std::string_view line) {
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    return line.size() > digits + 1 && line[digits + 1] == ' ' &&
           std::string_view(digits > 0 ? ".)" : "-+*").find(line[digits]) != nowhere;
}

} // namespace

std::vector<TextToken> tokensIn(std::string_view markdown) {
    std::vector<TextToken> tokens;
    std::size_t paragraph = 0;
    std::string_view fence;
    bool inList = false;
    for (std::size_t start = 0, end = 0; start < markdown.size(); start = end + 1) {
        end = std::min(markdown.find('\n', start), markdown.size());
        const std::string_view line = markdown.substr(start, end - start);
        const std::string_view rest = line.substr(std::min(line.find_first_not_of(" \t\r>"), line.size()));
        const bool indented = line.starts_with("    ") || line.starts_with('\t');
        const bool begins = paragraph == start;
        bool isCode = !fence.empty() || (begins && indented && !inList);
        if (!fence.empty()) {
            if (rest.starts_with(fence)) fence = {};
        } else if (!isCode && (rest.starts_with("~~~") ||
                               (rest.starts_with("```") && rest.find('`', runOf(rest, '`')) == nowhere))) {
            fence = rest.substr(0, runOf(rest, rest[0]));
            isCode = true;
        } else if (!isCode && !rest.empty()) {
            inList = startsListItem(rest) || (inList && (!begins || line.starts_with(' ')));
        }
        if (!isCode && !rest.empty()) continue;
        scanParagraph(markdown.substr(paragraph, start - paragraph), tokens);
        paragraph = end + 1;
    }
    if (paragraph < markdown.size()) scanParagraph(markdown.substr(paragraph), tokens);
    return tokens;
}

} // namespace carom
