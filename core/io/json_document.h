#pragma once

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace carom {

using Json = nlohmann::ordered_json;

/// Reads JSON as people save and type it: UTF-8 or UTF-16, with or without a byte-order mark, comments and
/// trailing commas. Throws FileError with the line and column.
Json parseJson(const QByteArray& bytes);

} // namespace carom
