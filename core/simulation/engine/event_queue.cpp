#include "core/simulation/engine/event_queue.h"

#include <numeric>
#include <span>

namespace carom {
namespace {

/// So many days are sorted at a time.
constexpr std::size_t daysInWeek = 16;
/// With fewer events than this, all are kept in order.
constexpr std::size_t fewEvents = 16;

/// Short days are the quickest to sort, but a large crowd gets longer ones so that their heads stay in the cache.
double eventsInDay(std::size_t balls) {
    return std::max(std::min(static_cast<double>(balls) / 100, 4.0), static_cast<double>(balls) / 20'000);
}

/// A year should last for a few events of each ball, as starting one takes a pass over them all.
std::size_t daysInYear(std::size_t balls) {
    if (balls < fewEvents) return daysInWeek;
    const auto events =
        static_cast<double>(std::max<std::size_t>(2 * balls, std::min<std::size_t>(8 * balls, 8000)));
    return (static_cast<std::size_t>(events / eventsInDay(balls)) / daysInWeek + 1) * daysInWeek;
}

} // namespace

EventQueue::EventQueue(std::size_t balls)
    : m_balls(static_cast<BallIndex>(balls)), m_days(static_cast<double>(daysInYear(balls))),
      m_nodes(balls + daysInYear(balls) + 1), m_today(m_days), m_soon{{infinity, m_balls}}, m_week(balls + 1) {
    for (BallIndex i = 0; i < m_nodes.size(); ++i) m_nodes[i].next = m_nodes[i].previous = i;
}

[[gnu::noinline]] void EventQueue::addSoon(BallIndex ball) {
    Node& node = m_nodes[ball];
    node.next = node.previous = ball;
    const Event event{node.time, ball};
    if (m_first > 0 && event < m_soon[(m_first + m_soon.size()) / 2]) {
        std::size_t place = --m_first;
        for (; m_soon[place + 1] < event; ++place) m_soon[place] = m_soon[place + 1];
        m_soon[place] = event;
        m_moves += place - m_first;
    } else {
        m_soon.push_back(event);
        m_moves += sinkIntoOrder(m_soon.size() - 1, m_first);
    }
    // Events have come to be far closer together than they were when the length of a day was chosen.
    if (m_soon.size() > 4 * fewEvents && m_moves > 16 * m_nodes.size()) startYear();
}

std::size_t EventQueue::sinkIntoOrder(std::size_t from, std::size_t lowest) {
    const Event event = m_soon[from];
    std::size_t place = from;
    for (; place > lowest && event < m_soon[place - 1]; --place) m_soon[place] = m_soon[place - 1];
    m_soon[place] = event;
    return from - place;
}

void EventQueue::refill() {
    m_soon.erase(m_soon.begin(), m_soon.begin() + static_cast<std::ptrdiff_t>(m_first));
    m_first = 0;
    while (m_soon.size() <= leastSoon() && m_waiting > 0) {
        if (m_today < m_days)
            takeWeek();
        else if (m_soon.size() == 1)
            startYear();
        else
            return;
    }
}

// Nothing here branches on an event, as no such branch could be predicted. The days' rings are followed side by
// side, and a counting sort leaves the events all but in order.
void EventQueue::takeWeek() {
    std::size_t count = 0;
    BallIndex* const list = m_week.data();
    const auto follow = [&](BallIndex node) {
        list[count] = m_nodes[node].next;
        count += static_cast<std::size_t>(m_nodes[node].next < m_balls);
    };
    const auto firstHead = static_cast<BallIndex>(m_balls + static_cast<std::size_t>(m_today));
    for (BallIndex head = firstHead; head < firstHead + daysInWeek; ++head) follow(head);
    for (std::size_t i = 0; i < count; ++i) follow(list[i]);

    const auto binsInDay = static_cast<double>(2 * count) / daysInWeek;
    const auto binOf = [&](BallIndex ball) {
        return static_cast<std::int64_t>((dayOf(m_nodes[ball].time) - m_today) * binsInDay);
    };
    m_places.assign(2 * count + 2, 0);
    std::uint32_t* const place = m_places.data();
    for (const BallIndex ball : std::span(list, count)) ++place[binOf(ball) + 1];
    std::partial_sum(m_places.begin(), m_places.end(), m_places.begin());
    const std::size_t from = m_soon.size() - 1;
    m_soon.resize(from + count + 1);
    for (const BallIndex ball : std::span(list, count)) {
        m_soon[from + place[binOf(ball)]++] = {m_nodes[ball].time, ball};
        m_nodes[ball].next = m_nodes[ball].previous = ball;
    }
    m_soon.back() = {infinity, m_balls};
    m_today += daysInWeek;
    m_places.clear();

    std::size_t moves = 0;
    for (std::size_t i = from + 1; i < from + count && moves <= 4 * count; ++i)
        if (m_soon[i] < m_soon[i - 1]) moves += sinkIntoOrder(i, from);
    if (moves > 4 * count) std::sort(m_soon.begin() + static_cast<std::ptrdiff_t>(from), m_soon.end());
}

// The length of a day follows from how long the earliest quarter of the events take, in a sample.
void EventQueue::startYear() {
    std::vector<double> sample;
    const std::size_t stride = m_waiting / 128 + 1;
    std::size_t toSkip = 0;
    m_newYear = infinity;
    for (const Node& node : std::span(m_nodes).first(m_balls)) {
        m_newYear = std::min(m_newYear, node.time);
        if (node.time == infinity) continue;
        if (toSkip == 0) sample.push_back(node.time);
        toSkip = (toSkip == 0 ? stride : toSkip) - 1;
    }
    const auto quartile = sample.begin() + static_cast<std::ptrdiff_t>(sample.size() / 4);
    std::ranges::nth_element(sample, quartile);
    const double days = static_cast<double>(m_waiting) / 4 / eventsInDay(m_waiting);
    m_daysInSecond = m_waiting < fewEvents ? 1e-100 : days / std::max(*quartile - m_newYear, 1e-100);

    m_today = 0;
    m_moves = 0;
    m_first = 0;
    m_soon = {{infinity, m_balls}};
    for (BallIndex head = m_balls; head < m_nodes.size(); ++head)
        m_nodes[head].next = m_nodes[head].previous = head;
    for (BallIndex ball = 0; ball < m_balls; ++ball) addToDay(ball, dayOf(m_nodes[ball].time));
}

} // namespace carom
