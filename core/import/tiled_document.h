#pragma once

#include "core/import/element.h"

namespace carom::tiled {

/// A map, tileset or template in either of Tiled's forms, as the elements of its XML form. Throws FileError.
Element parseDocument(const QByteArray& bytes, const Meter& meter = {});

/// The tiles' ids in a layer's data or in a chunk of it, row by row. `data` has the encoding. Throws FileError,
/// naming `layer`, unless there are just `count`.
std::vector<quint32> decodeTiles(const Element& layer, const Element& data, const Element& chunk,
                                 std::size_t count);

} // namespace carom::tiled
