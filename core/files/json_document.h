#pragma once

#include "core/files/meter.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace carom {

using Json = nlohmann::ordered_json;

/// The most items of any list in a field of this name, in any letter case.
struct ListLimit {
    const char* field;
    std::size_t most;
};

/// Reads JSON as people save and type it: UTF-8 or UTF-16, with or without a byte-order mark, comments and
/// trailing commas. Throws FileError with the line and column, and for a limit does so as soon as it is passed.
Json parseJson(const QByteArray& bytes, const std::vector<ListLimit>& limits = {}, const Meter& meter = {});

} // namespace carom
