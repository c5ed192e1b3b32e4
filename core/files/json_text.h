#pragma once

#include "core/geometry/shapes.h"

#include <string>

// JSON is written by hand, so that its layout suits people and diffs, and large results need no tree.

namespace carom::json {

std::string text(std::string_view string);
inline std::string text(const char* string) {
    return text(std::string_view(string));
}
std::string text(double number);
std::string text(std::size_t count);
std::string text(bool truth);
std::string text(Vec2 vector);
std::string text(const Points& points);
std::string text(const std::vector<std::string>& strings);

/// Items that are already JSON, on one line.
std::string inlineList(const std::vector<std::string>& items);
/// The same, one to a line.
std::string list(const std::vector<std::string>& items);

class Object {
public:
    Object& add(std::string_view name, const auto& value) { return addJson(name, text(value)); }
    Object& addJson(std::string_view name, const std::string& json);

    bool empty() const { return m_members.empty(); }
    std::string oneLine() const;
    std::string manyLines() const;

private:
    std::vector<std::string> m_members;
};

} // namespace carom::json
