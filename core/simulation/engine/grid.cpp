#include "core/simulation/engine/grid.h"

#include "core/trace/plain.h"

namespace carom {
namespace {

/// With no more balls and walls than this, testing them all is quicker than crossing cells.
constexpr std::size_t smallScene = 24;

/// A cell's side over the mean distance between bodies. Larger cells mean more tests, and smaller ones more
/// crossings: this was the quickest on the benchmark's scenes.
constexpr double bestCellSpacing = 0.85;

/// Beyond the bodies there are at most so many more bands on each side, each this much wider than the last.
constexpr double outerBands = 16;
constexpr double outerGrowth = 1.25;

/// The range that sorted values would have at their usual density: strays and wide gaps do not change it.
double typicalRange(const std::vector<double>& sorted) {
    std::array<double, 8> eighths{};
    const auto at = [&](std::size_t i) { return sorted[(sorted.size() - 1) * i / eighths.size()]; };
    for (std::size_t i = 0; i < eighths.size(); ++i) eighths.at(i) = at(i + 1) - at(i);
    std::ranges::sort(eighths);
    const double* usual = std::upper_bound(eighths.data() + 4, eighths.data() + 7, 0.0);
    return 8 * *usual;
}

/// About `count` bands with as many of the sorted values in each, none narrower than `leastWidth`.
Bands bandsOver(const std::vector<double>& sorted, double count, double leastWidth) {
    if (count < 1.5) return Bands();
    const auto share = static_cast<std::ptrdiff_t>(std::ceil(static_cast<double>(sorted.size()) / count));
    // A band must also be wide against the rounding of its borders.
    const auto leastAt = [&](double border) { return std::max({leastWidth, 1e-9 * std::abs(border), 1e-150}); };
    std::vector<double> borders;
    for (auto first = sorted.begin(); sorted.end() - first > share;) {
        // Half way to the next value, so that bodies which are in line, as tiles are, do not lie on a border.
        const auto next = std::upper_bound(first + share, sorted.end(), first[share - 1]);
        if (next == sorted.end()) break;
        const double border = (next[-1] + *next) / 2;
        borders.push_back(borders.empty() ? border : std::max(border, borders.back() + leastAt(border)));
        first = std::lower_bound(next, sorted.end(), borders.back());
    }
    if (borders.empty()) return Bands();

    for (const double side : {1.0, -1.0}) {
        double width = std::max(typicalRange(sorted) / count,
                                borders.size() > 1 ? std::abs(borders.back() - borders.end()[-2]) : 0);
        for (int added = 0; added < std::min(count, outerBands); ++added, width *= outerGrowth) {
            width = std::max(width, leastAt(borders.back()));
            borders.push_back(borders.back() + side * width);
        }
        std::ranges::reverse(borders);
    }
    return Bands(borders);
}

double leastWidthFor(double radius, double margin) {
    return (2 * radius + margin) / (1 - 4 * Bands::overhang);
}

/// Wide cells make every ball test more neighbours, and a ball too large for its cell costs more at each event.
double bestSmallRadius(std::vector<double> radii, double spacing, double margin) {
    constexpr double testsToLookForLarge = 6;
    constexpr double testsOfLarge = 60;
    std::ranges::sort(radii, std::greater{});
    double best = radii.front();
    double leastTests = infinity;
    for (std::size_t large = 0; large < radii.size(); ++large) {
        const double share = static_cast<double>(large) / static_cast<double>(radii.size());
        const double width = std::max(bestCellSpacing, leastWidthFor(radii[large], margin) / spacing);
        const double tests = std::min(9 * square(width), static_cast<double>(radii.size())) +
                             (large > 0 ? testsToLookForLarge + share * testsOfLarge : 0);
        if (tests < leastTests) std::tie(best, leastTests) = std::pair(radii[large], tests);
    }
    return best;
}

/// How many bands are before something. Those round the guess are counted with no branch, and only a wrong guess
/// needs a search.
std::int32_t countBefore(std::span<const Bands::Band> bands, std::int32_t guess, const auto& isBefore) {
    constexpr std::int32_t around = 3;
    if (guess >= around && guess + around <= std::ssize(bands)) {
        std::int32_t count = 0;
        for (const Bands::Band& band : bands.subspan(static_cast<std::size_t>(guess - around), 2UL * around))
            count += static_cast<std::int32_t>(isBefore(band));
        if (count > 0 && count < 2 * around) return guess - around + count;
    }
    return static_cast<std::int32_t>(std::ranges::partition_point(bands, isBefore) - bands.begin());
}

} // namespace

Bands::Bands(std::span<const double> borders) : m_bands(borders.size() + 1) {
    for (std::size_t i = 0; i < borders.size(); ++i) {
        const double before = i > 0 ? borders[i] - borders[i - 1] : infinity;
        const double after = i + 1 < borders.size() ? borders[i + 1] - borders[i] : infinity;
        m_bands[i].high = borders[i] + overhang * std::min(before, after);
        m_bands[i + 1].low = borders[i] - overhang * std::min(before, after);
    }
}

std::int32_t Bands::firstAt(double coordinate, std::int32_t guess) const {
    return countBefore(m_bands, guess - 1, [&](const Band& band) { return band.high < coordinate; }) + 1;
}

std::int32_t Bands::lastAt(double coordinate, std::int32_t guess) const {
    return countBefore(m_bands, guess + 1, [&](const Band& band) { return !(coordinate < band.low); });
}

Grid chooseGrid(std::span<const GridBall> balls, std::span<const Wall> walls, double margin) {
    if (balls.empty() || balls.size() + walls.size() <= smallScene) return Grid();
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<double> radii;
    const auto sample = [&](Vec2 point) {
        if (!(std::abs(point.x) + std::abs(point.y) < 1e150)) return;
        xs.push_back(point.x);
        ys.push_back(point.y);
    };
    radii.reserve(balls.size());
    Vec2 speeds;
    for (const GridBall& ball : balls) {
        sample(ball.center);
        radii.push_back(ball.radius);
        speeds += {std::abs(ball.velocity.x), std::abs(ball.velocity.y)};
    }
    for (const Wall& wall : walls)
        if (wall.kind == Wall::Kind::Face || wall.edge.from == wall.edge.to)
            sample(midpoint(wall.edge.from, wall.edge.to));
    if (xs.empty()) return Grid();
    std::ranges::sort(xs);
    std::ranges::sort(ys);

    const auto count = static_cast<double>(xs.size());
    const Vec2 range{typicalRange(xs), typicalRange(ys)};
    const double spacing = std::max(std::sqrt(range.x * range.y / count), magnitude(range) / count);
    if (spacing == 0) return Grid();
    const double smallRadius = bestSmallRadius(std::move(radii), spacing, margin);
    const double leastWidth = leastWidthFor(smallRadius, margin);
    // Cells that are long in the way that balls mostly go are crossed less often.
    const double side = bestCellSpacing * spacing;
    const double longest = clamp(side / leastWidth, 1.0, 4.0);
    const double tallness = speeds == Vec2{} ? 1 : clamp(std::sqrt(speeds.y / speeds.x), 1 / longest, longest);
    return {bandsOver(xs, range.x / side * tallness, leastWidth),
            bandsOver(ys, range.y / side / tallness, leastWidth), smallRadius};
}

} // namespace carom
