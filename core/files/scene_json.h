#pragma once

#include "core/files/field_reader.h"
#include "core/files/json_text.h"

// The parts of a file that its top level and its lesson share.

namespace carom {

/// `place` goes before "shape 3" in messages.
std::vector<NamedShape> readShapes(FieldReader& owner, const QString& place, Reading& reading,
                                   const Meter& meter = {});

inline QString within(const QString& place, const QString& part) {
    return place.isEmpty() ? part : place + ", " + part;
}

Definitions readDefinitions(FieldReader& owner, const QString& place, Reading& reading);
View readView(const Json& object, const std::vector<NamedShape>& shapes, const QString& place, Reading& reading);
inline constexpr std::array ruleLists{std::pair("balls", &GameRules::balls), std::pair("walls", &GameRules::walls),
                                      std::pair("scenery", &GameRules::scenery),
                                      std::pair("meant", &GameRules::meant)};

Code readCode(const Json& object, const QString& place, Reading& reading);
Lesson readLesson(const Json& object, const Exercise& exercise, Reading& reading);
Work readWork(const Json& object, Reading& reading);

std::string shapesJson(const std::vector<NamedShape>& shapes);
/// Leaves out an empty list.
void addDefinitions(json::Object& owner, const Definitions& rows);
json::Object viewJson(const View& view);
std::string codeJson(const Code& code);
/// A list of its lines, which reads and diffs better than one string.
std::string linesJson(const std::string& text);
std::string lessonJson(const Lesson& lesson);
std::string workJson(const Work& work);
/// With `all`, even those that have their defaults.
void addEnvironment(json::Object& object, const Environment& environment, bool all);
void addUnknown(json::Object& object, const UnknownFields& fields);

} // namespace carom
