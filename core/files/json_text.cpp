#include "core/files/json_text.h"

#include "core/trace/number_style.h"

namespace carom::json {
namespace {

std::string joined(const std::vector<std::string>& items, char open, char close) {
    std::string out(1, open);
    for (const std::string& item : items) out.append(out.size() > 1 ? ", " : "").append(item);
    return out + close;
}

std::string stacked(const std::vector<std::string>& items, char open, char close) {
    if (items.empty()) return {open, close};
    std::string out(1, open);
    for (const std::string& item : items) {
        out += out.size() > 1 ? ",\n  " : "\n  ";
        for (const char c : item) {
            out += c;
            if (c == '\n') out += "  ";
        }
    }
    return out + '\n' + close;
}

} // namespace

std::string text(std::string_view string) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string out = "\"";
    for (const char c : string) {
        const auto code = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\')
            out += {'\\', c};
        else if (c == '\n')
            out += "\\n";
        else if (code < 0x20)
            out += {'\\', 'u', '0', '0', hex[code / 16], hex[code % 16]};
        else
            out += c;
    }
    return out + '"';
}

std::string text(double number) {
    if (!std::isfinite(number)) return "null";
    // Readers take "-0" for the integer 0.
    return number == 0 && std::signbit(number) ? "-0.0" : formatExactly(number);
}

std::string text(std::size_t count) {
    return std::to_string(count);
}

std::string text(bool truth) {
    return truth ? "true" : "false";
}

std::string text(Vec2 vector) {
    return inlineList({text(vector.x), text(vector.y)});
}

std::string text(const Points& points) {
    std::vector<std::string> items;
    for (const Vec2 point : points) items.push_back(text(point));
    return inlineList(items);
}

std::string text(const std::vector<std::string>& strings) {
    std::vector<std::string> items = strings;
    for (std::string& item : items) item = text(item);
    return inlineList(items);
}

std::string inlineList(const std::vector<std::string>& items) {
    return joined(items, '[', ']');
}

std::string list(const std::vector<std::string>& items) {
    return stacked(items, '[', ']');
}

Object& Object::addJson(std::string_view name, const std::string& json) {
    m_members.push_back(text(name) + ": " + json);
    return *this;
}

std::string Object::oneLine() const {
    return joined(m_members, '{', '}');
}

std::string Object::manyLines() const {
    return stacked(m_members, '{', '}');
}

} // namespace carom::json
