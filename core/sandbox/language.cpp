#include "core/sandbox/language.h"

#include <QRegularExpression>

namespace carom {

std::string otherLanguageOf(const std::string& source) {
    constexpr auto signs = std::to_array<std::pair<std::string_view, const char*>>({
        {"GDScript", R"(^[ \t]*+((static )?func \w++\(.*:\s|extends \w++\s*+$))"},
        {pythonName, R"(^[ \t]*+(def \w++ ?\(|from [\w.]++ import |import [\w.]++( as \w++)?\s*+$))"},
        {"C#",
         R"(^[ \t]*+(using (System|UnityEngine|Godot)\b|(public|private|static) [\w ]*\b(bool|Vector[23]) \w++ ?\())"},
        {"Processing", R"(^[ \t]*+(void (setup|draw) ?\(|(boolean|PVector) \w++ ?[(=;]))"},
        {"Java", R"(^[ \t]*+(public|private|static) [\w ]*\b(boolean|double|float|void) \w++ ?\()"},
        {"C++",
         R"(^[ \t]*+(#include\b|((inline|static|constexpr) )?(bool|double|float|int|void|auto) [\w:]++ ?\())"},
        {"Rust", R"(^[ \t]*+(pub )?fn \w++ ?\()"},
        {"Lua", R"(^[ \t]*+(local (function )?\w|end\s*+$))"},
        {"TypeScript", R"(^[ \t]*+(export )?(interface \w++ \{|function \w++ ?\(\w++: \w))"},
    });
    const QString text = QString::fromStdString(source);
    for (const auto& [name, sign] : signs)
        if (text.contains(QRegularExpression(sign, QRegularExpression::MultilineOption))) return std::string(name);
    return {};
}

} // namespace carom
