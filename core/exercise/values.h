#pragma once

#include "core/exercise/exercise.h"

// Every number of a scene has a path: "ball.center.x", "ramp.points.2.y", "disc.radius", "gravity.y",
// "restitution". A path that stops short, such as "ball.center" or "ball", covers all that go on from it.

namespace carom {

struct ValueAt {
    std::string path;
    double* number = nullptr;
};

std::vector<ValueAt> valuesOf(NamedShape& shape);
std::vector<ValueAt> valuesOf(Exercise& exercise);

/// Null where there is no such number.
double* findValue(Exercise& exercise, std::string_view path);

bool covers(std::string_view shortPath, std::string_view path);

/// Whether any of the locks is on the shape or on a part of it.
bool hasLocks(const NamedShape& shape, const std::vector<std::string>& locked);
/// Whether a change leaves alone all that is locked. A shape with any lock also keeps its name and restitution.
bool keepsLocks(NamedShape before, NamedShape after, const std::vector<std::string>& locked);

/// Follows a shape's new name in a page's pair, locks and ranges. Its text and formulas are the author's to change.
void renameInPage(Page& page, const std::string& from, const std::string& to);

} // namespace carom
