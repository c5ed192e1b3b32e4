#include "core/simulation/engine/broad_phase.h"

#include "core/trace/plain.h"

#include <bit>

namespace carom {
namespace {

/// Choosing a grid costs about a third as much as this many tests for each ball and wall.
constexpr std::size_t testsToChooseAgain = 200;

/// How far from a large ball's centre the centre of a small ball that touches it can be.
double reachOfLarge(const World& world, BallIndex ball) {
    return 1.001 *
           (world.motions[ball].radius + world.broadPhase.layout->grid.smallRadius + world.setting->contactMargin);
}

/// The cells that are within that reach, wherever in its own cell a large ball is.
CellBlock cellsCoveredBy(const World& world, BallIndex ball) {
    const Grid& grid = world.broadPhase.layout->grid;
    return grid.cellsMeeting(grid.extent(world.agendas[ball].cell).grown(reachOfLarge(world, ball)));
}

/// Visits the first and last slot of each of their rows, less the corners of a wide block.
void forEachCoveredRow(const World& world, BallIndex ball, const auto& visit) {
    const Grid& grid = world.broadPhase.layout->grid;
    const Box home = grid.extent(world.agendas[ball].cell);
    const double reach = reachOfLarge(world, ball);
    const auto [low, high] = cellsCoveredBy(world, ball);
    // The row's ends move in and out with the disc's rim, so they need no search.
    std::int32_t left = world.agendas[ball].cell.x;
    std::int32_t right = left;
    for (std::int32_t y = low.y; y <= high.y; ++y) {
        const double rise = std::max({grid.rows[y].low - home.high.y, home.low.y - grid.rows[y].high, 0.0});
        const double run = std::sqrt(std::max(square(reach) - square(rise), 0.0));
        while (left > low.x && grid.columns[left - 1].high >= home.low.x - run) --left;
        while (grid.columns[left].high < home.low.x - run) ++left;
        while (right < high.x && grid.columns[right + 1].low <= home.high.x + run) ++right;
        while (grid.columns[right].low > home.high.x + run) --right;
        visit(grid.slotOf({left, y}), grid.slotOf({right, y}));
    }
}

/// As in the grid itself, a rim of empty slots gives every block eight neighbours.
std::size_t slotAt(const BroadPhase::Level& level, int number, Cell cell) {
    return static_cast<std::size_t>((cell.y >> number) + 1) * level.slotsInRow +
           static_cast<std::size_t>((cell.x >> number) + 1);
}

} // namespace

void layOutGrid(World& world) {
    const Setting& setting = *world.setting;
    std::vector<GridBall> balls(world.motions.size());
    std::ranges::transform(world.motions, balls.begin(), [&](const Trajectory& motion) {
        const Flight flight = world.flightAt(motion, world.now);
        return GridBall{flight.position, flight.velocity, motion.radius};
    });
    const auto walls = std::span(setting.walls).first(setting.fixedWalls);
    Grid grid = chooseGrid(balls, walls, setting.contactMargin);
    WallMap map(walls, grid, grid.smallRadius + setting.contactMargin);

    // Balls that have stopped meeting are left more and more to fly out of the grid, where their events end.
    const BroadPhase& last = world.broadPhase;
    const bool idle = last.layout && last.impactsBefore == world.impactCount;
    const std::size_t patience = std::max(testsToChooseAgain * (balls.size() + walls.size()) + 4 * map.entryCount(),
                                          idle ? 2 * last.patience : 0);
    const std::size_t slots = grid.slots();
    world.broadPhase = {.layout = std::make_shared<const GridLayout>(GridLayout{std::move(grid), std::move(map)}),
                        .slots = std::vector<CellSlot>(slots),
                        .patience = patience,
                        .impactsBefore = world.impactCount};

    const Grid& chosen = world.broadPhase.layout->grid;
    for (BallIndex ball = 0; ball < balls.size(); ++ball) {
        Trajectory& motion = world.motions[ball];
        const Cell cell = world.agendas[ball].cell = chosen.cellOf(balls[ball].center);
        motion.level = 0;
        if (motion.radius > chosen.smallRadius)
            enterLevel(world, ball);
        else
            enterSlot(world, world.broadPhase.slots[chosen.slotOf(cell)], ball);
    }
}

std::size_t bytesOf(const BroadPhase& broadPhase) {
    std::size_t slots = broadPhase.slots.size();
    for (const BroadPhase::Level& level : broadPhase.levels) slots += level.slots.size();
    return slots * sizeof(CellSlot) +
           (broadPhase.impactsBefore > 0 ? broadPhase.layout->walls.entryCount() * sizeof(WallIndex) : 0);
}

[[gnu::noinline]] void enterLevel(World& world, BallIndex ball) {
    const Cell home = world.agendas[ball].cell;
    const auto [low, high] = cellsCoveredBy(world, ball);
    const std::int32_t reach = std::max({home.x - low.x, high.x - home.x, home.y - low.y, high.y - home.y, 4});
    const auto number = static_cast<std::uint8_t>(std::bit_width(static_cast<std::uint32_t>(reach - 1)));

    std::vector<BroadPhase::Level>& levels = world.broadPhase.levels;
    if (levels.size() <= number) levels.resize(number + 1U);
    BroadPhase::Level& level = levels[number];
    if (level.slots.empty()) {
        const Grid& grid = world.broadPhase.layout->grid;
        level.slotsInRow = static_cast<std::size_t>(grid.columns.count() >> number) + 3;
        level.slots.resize(level.slotsInRow * (static_cast<std::size_t>(grid.rows.count() >> number) + 3));
    }
    ++level.balls;
    world.motions[ball].level = number;
    enterSlot(world, level.slots[slotAt(level, number, home)], ball);
}

void leaveLevel(World& world, BallIndex ball) {
    const int number = world.motions[ball].level;
    BroadPhase::Level& level = world.broadPhase.levels[world.motions[ball].level];
    --level.balls;
    leaveSlot(world, level.slots[slotAt(level, number, world.agendas[ball].cell)], ball);
}

// Two balls that can touch cover some cell in common, and a large ball is listed within one block of all its cells.
[[gnu::noinline]] Candidates withLargeBalls(Candidates candidates, const World& world, BallIndex ball) {
    const Cell home = world.agendas[ball].cell;
    const auto [low, high] = world.motions[ball].level == 0 ? CellBlock{home, home} : cellsCoveredBy(world, ball);
    int number = -1;
    for (const BroadPhase::Level& level : world.broadPhase.levels) {
        ++number;
        if (level.balls == 0) continue;
        const auto across = static_cast<std::size_t>((high.x >> number) - (low.x >> number)) + 3;
        const std::size_t last = slotAt(level, number, high) + level.slotsInRow;
        for (std::size_t row = slotAt(level, number, low) - level.slotsInRow - 1; row < last;
             row += level.slotsInRow)
            for (const CellSlot& slot : std::span(level.slots).subspan(row, across)) candidates.add(slot);
    }
    return candidates;
}

[[gnu::noinline]] Candidates withSmallBalls(Candidates candidates, const World& world, BallIndex ball) {
    forEachCoveredRow(world, ball, [&](std::size_t first, std::size_t last) {
        for (const CellSlot& slot : std::span(world.broadPhase.slots).subspan(first, last + 1 - first))
            candidates.add(slot);
    });
    return candidates;
}

std::vector<WallIndex> World::wallsNearLarge(BallIndex ball) const {
    std::vector<WallIndex> near;
    forEachCoveredRow(*this, ball, [&](std::size_t first, std::size_t last) {
        const auto listed = broadPhase.layout->walls.inSlots(first, last);
        near.insert(near.end(), listed.begin(), listed.end());
    });
    std::ranges::sort(near);
    near.erase(std::ranges::unique(near).begin(), near.end());
    return near;
}

} // namespace carom
