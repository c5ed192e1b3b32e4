#pragma once

#include "core/files/field_reader.h"
#include "core/files/json_text.h"

// The parts of a file that its top level and its lesson share.

namespace carom {

/// `place` goes before "shape 3" in messages.
std::vector<NamedShape> readShapes(FieldReader& owner, const QString& place, QStringList& warnings,
                                   const Meter& meter = {});
std::optional<double> readRestitution(FieldReader& fields);
View readView(const Json& object, const std::vector<NamedShape>& shapes, const QString& place,
              QStringList& warnings);
Code readCode(const Json& object, const QString& place, QStringList& warnings);
Lesson readLesson(const Json& object, const Exercise& exercise, QStringList& warnings);
Work readWork(const Json& object, QStringList& warnings);

std::string shapesJson(const std::vector<NamedShape>& shapes);
json::Object viewJson(const View& view);
std::string codeJson(const Code& code);
/// A list of its lines, which reads and diffs better than one string.
std::string linesJson(const std::string& text);
std::string lessonJson(const Lesson& lesson);
std::string workJson(const Work& work);
void addUnknown(json::Object& object, const UnknownFields& fields);

} // namespace carom
