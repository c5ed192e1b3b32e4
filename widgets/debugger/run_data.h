#pragma once

#include "widgets/model/playback.h"

// A run's numbers, as the plots show them and as CSV.

namespace carom {

struct Curve {
    QString name;
    Points points;  ///< Time, and value.
    double now = 0; ///< The value at the cursor.
};

struct RunCurves {
    Curve kinetic;
    Curve potential;
    Curve lost; ///< The energy at the start, less the energy now.
    Curve momentumX;
    Curve momentumY;
    /// Of the watched ball. Height is measured against gravity or, with none, along y.
    Curve height;
    Curve speed;
    /// The energy of spin, which `kinetic` leaves out. Nothing in a scene where no ball can have any.
    std::optional<Curve> spin;
};

struct Histogram {
    double binWidth = 1;
    std::vector<std::size_t> counts; ///< From a speed of 0 upwards.
};

RunCurves curvesOf(const Document& document, const Playback& playback);
Histogram speedsOf(const Playback& playback);

/// Numbers are written exactly, with a decimal point, and names so that no spreadsheet takes one for a formula.
QByteArray curvesCsv(const RunCurves& curves);
QByteArray histogramCsv(const Histogram& histogram);
/// Every impact that has been reached and that `wanted` passes.
QByteArray impactsCsv(const Exercise& exercise, const History* history,
                      const std::function<bool(const ImpactNote&)>& wanted);

} // namespace carom
