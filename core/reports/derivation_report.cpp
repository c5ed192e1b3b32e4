#include "core/reports/derivation_report.h"

#include "core/files/json_text.h"
#include "core/reports/latex_text.h"
#include "core/reports/wording.h"
#include "core/trace/exact/exact.h"
#include "core/trace/markup.h"
#include "core/trace/stages.h"
#include "core/trace/walk.h"

#include <utility>

namespace carom {
namespace {

/// In a longer table, only the rows around the deciding one are listed.
constexpr std::size_t mostRowsListed = 24;

/// One line of a report, with its sentences translated.
struct Line : Entry {
    QString text;
    QString outcome;
    Notation maths;

    std::size_t level() const { return 2 * static_cast<std::size_t>(depth) + (kind == Kind::Row ? 1 : 0); }
};

std::vector<Line> linesOf(const Section& section, const ReportStyle& style) {
    const NumberStyle numbers{style.digits, '.', style.exact};
    const auto say = [&](const Text& text) { return Wording::sentence(text, numbers); };
    const auto sayOf = [&](std::optional<std::size_t> body, const Text& text) {
        return body && style.nameOfBody ? Phrase::tr("%1, %2").arg(style.nameOfBody(*body), say(text)) : say(text);
    };
    const auto listing = [&](const Table& table, const std::string& /*path*/) {
        const std::size_t count = style.allRows ? table.size : std::min(table.size, mostRowsListed);
        const std::size_t first = std::max(table.deciding.value_or(0), count / 2) - count / 2;
        return Listing{std::min(first, table.size - count), count, table.deciding, style.allRows,
                       style.format != ReportStyle::Format::Json};
    };
    const std::vector<StageSummary> stages = summariseStages(section);
    std::vector<Line> lines;
    std::size_t steps = 0;
    for (Entry& entry : walk(section, listing)) {
        const Step* step = entry.step;
        if (entry.routine && style.shortForm) continue;
        if (entry.kind == Entry::Kind::Heading) {
            const StageSummary& stage = stages[entry.stage];
            lines.push_back(
                {entry, say(stage.title), sayOf(stage.body, stage.finding), writeResults(stage, numbers)});
        } else if (entry.kind == Entry::Kind::Givens && !entry.section->givens.empty()) {
            lines.push_back({entry, Phrase::tr("Given"), {}, writeGivens(*entry.section, numbers)});
        } else if (entry.kind == Entry::Kind::Step) {
            entry.number = ++steps;
            lines.push_back({entry, say(step->text), Wording::outcome(*step, numbers),
                             step->inWords ? Notation() : writeStep(*step, numbers)});
        } else if (entry.kind == Entry::Kind::Row) {
            const RowHeading heading = step->table->heading(entry.row);
            lines.push_back({entry, sayOf(heading.body, heading.label), say(heading.outcome)});
        } else if (entry.kind == Entry::Kind::LaterRows && step->table->size > mostRowsListed && !style.allRows) {
            entry.kind = Entry::Kind::Row;
            lines.push_back(
                {entry, Phrase::tr("Rows not listed"), QString::number(step->table->size - mostRowsListed)});
        }
    }
    return lines;
}

QString conclusion(const Derivation& derivation, const std::vector<Line>& lines, NumberStyle style) {
    QString text = Wording::sentence(derivation.verdict, style) + ' ' + Wording::sentence(derivation.detail, style);
    if (derivation.fault) {
        const auto atFault = std::ranges::find_if(lines, [&](const Line& line) {
            return !line.aside && line.step && line.step->name == derivation.fault->step;
        });
        text +=
            ' ' + Phrase::tr("Step %1 is at fault. %2")
                      .arg(QString::number(atFault->number), Wording::sentence(derivation.fault->reason, style));
    }
    return text.trimmed();
}

std::string asText(const std::vector<Line>& lines, const QString& title, const QString& ending) {
    std::string out = title.toStdString() + "\n\n";
    for (const Line& line : lines) {
        const std::string indent(3 * line.level(), ' ');
        const std::string maths = toPlainText(line.maths);
        if (line.kind == Line::Kind::Heading) {
            out += (out.ends_with("\n\n") ? "== " : "\n== ") + line.text.toStdString() + "   " + maths +
                   line.outcome.toStdString() + '\n';
            continue;
        }
        out += indent;
        if (line.kind == Line::Kind::Step) out += std::to_string(line.number) + ". ";
        if (line.kind == Line::Kind::Row) out += "- ";
        out += line.text.toStdString();
        if (line.kind == Line::Kind::Step) out.append("\n").append(indent).append("   ").append(maths);
        if (line.kind == Line::Kind::Givens) out += "  " + maths;
        if (!line.outcome.isEmpty())
            out += (line.kind == Line::Kind::Row ? ": " : "   ") + line.outcome.toStdString();
        out += '\n';
    }
    return out + '\n' + ending.toStdString() + '\n';
}

std::string asLatex(const std::vector<Line>& lines, const QString& title, const QString& ending) {
    std::string out = "\\begin{flushleft}\n\\textbf{" + latexText(title) + "}\n\n";
    for (const Line& line : lines) {
        if (line.kind == Line::Kind::Heading) {
            out += R"(\medskip\leftskip=0em \textbf{)" + latexText(line.text) + "}\\quad " +
                   (line.outcome.isEmpty() ? '$' + toLatex(line.maths) + '$' : latexText(line.outcome)) +
                   "\\nopagebreak\n\n";
            continue;
        }
        out += "\\smallskip\\leftskip=" + std::to_string(line.level()) + "em ";
        if (line.kind == Line::Kind::Step) out += std::to_string(line.number) + ".~";
        out += latexText(line.text);
        if (!line.maths.parts.empty()) out += "\\\\*\n$\\displaystyle " + toLatex(line.maths) + "$";
        if (!line.outcome.isEmpty()) out += "\\quad\\emph{" + latexText(line.outcome) + "}";
        out += "\n\n";
    }
    return out + R"(\smallskip\leftskip=0em \textbf{)" + latexText(ending) + "}\n\\end{flushleft}\n";
}

/// Programs know quantities by their names, whatever letters are shown.
ExpressionPtr withoutLetters(const Expression& expression) {
    Expression copy = expression;
    copy.meaning.letter = nullptr;
    for (ExpressionPtr& operand : copy.operands) operand = withoutLetters(*operand);
    return std::make_shared<const Expression>(std::move(copy));
}

std::string listOfSteps(const std::vector<Line>& lines, const ReportStyle& style) {
    std::vector<std::string> steps;
    std::vector<std::string> rowAtLevel(1);
    bool staged = false;
    for (const Line& line : lines) {
        staged = staged || line.kind == Line::Kind::Heading;
        if (line.kind == Line::Kind::Row) {
            rowAtLevel.resize(line.level() + 2);
            rowAtLevel.back() = line.text.toStdString();
        }
        if (line.kind != Line::Kind::Step) continue;
        const Step& step = *line.step;
        json::Object object;
        object.add("name", step.name).add("text", line.text.toStdString());
        object.add("formula", toPlainText(writeSymbols(*withoutLetters(*step.formula))))
            .add("substituted", toPlainText(writeNumbers(step, {style.digits})));
        std::visit([&](auto value) { object.add("value", value); }, step.value);
        if (style.exact) object.addJson("exact", exactJson(step.formula->exact));
        if (!line.outcome.isEmpty()) object.add("outcome", line.outcome.toStdString());
        if (line.level() > 0) object.add("row", rowAtLevel.at(line.level()));
        if (step.meaning.letter) object.add("symbol", std::string(step.meaning.letter));
        if (staged) object.add("stage", ordinal(line.stage));
        steps.push_back(object.oneLine());
    }
    return json::list(steps);
}

std::string asJson(const Derivation& derivation, const std::vector<Line>& lines, const QString& ending,
                   const ReportStyle& style) {
    std::vector<std::string> stages;
    for (const Line& line : lines)
        if (line.kind == Line::Kind::Heading)
            stages.push_back(json::Object()
                                 .add("title", line.text.toStdString())
                                 .add("result", toPlainText(line.maths) + line.outcome.toStdString())
                                 .oneLine());
    json::Object object;
    if (derivation.hit) object.add("hit", *derivation.hit);
    object.add("conclusion", ending.toStdString());
    if (derivation.fault) object.add("faultyStep", derivation.fault->step);
    return object.addJson("stages", json::list(stages)).addJson("steps", listOfSteps(lines, style)).manyLines() +
           '\n';
}

} // namespace

std::string stepsJson(const Section& section, const ReportStyle& style) {
    return listOfSteps(linesOf(section, style), style);
}

std::string exactJson(const ExactPtr& exact) {
    const std::vector<std::string> texts = exactTexts(exact);
    if (texts.size() == 2) return json::inlineList({json::text(texts[0]), json::text(texts[1])});
    return texts.empty() ? "null" : json::text(texts[0]);
}

std::string report(const Derivation& derivation, const QString& title, const ReportStyle& style) {
    const std::vector<Line> lines = linesOf(derivation.section, style);
    const QString ending = conclusion(derivation, lines, {style.digits});
    if (style.format == ReportStyle::Format::Json) return asJson(derivation, lines, ending, style);
    if (style.format == ReportStyle::Format::Text) return asText(lines, title, ending);
    const std::string body = asLatex(lines, title, ending);
    return style.format == ReportStyle::Format::Latex ? latexDocument(body)
                                                      : "% Needs the amsmath package.\n" + body;
}

} // namespace carom
