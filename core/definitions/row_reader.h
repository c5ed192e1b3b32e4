#pragma once

#include "core/definitions/workings.h"

namespace carom {

/// Finds what one formula's names mean, and notes what it has been asked for.
class Workings::Reader {
public:
    explicit Reader(const Workings& workings) : m_workings(workings) {}

    /// Valid while this is.
    Scope scope(bool strict);

    std::optional<Worked> lookUp(const std::string& name);
    std::optional<Shape> shape(const std::string& id);
    Obstacles obstacles(const std::string& id, const Box& reach);

    std::vector<std::size_t> shapes;
    std::vector<std::string> quantities;
    bool live = false;
    bool readsScene = false;

private:
    std::optional<Worked> ofDerivation(const std::string& name);
    std::optional<Worked> ofScene(const std::string& path);

    const Workings& m_workings;
};

} // namespace carom
