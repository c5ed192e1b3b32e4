#pragma once

#include "core/sweeps/ball_terms.h"

namespace carom {

/// A falling ball can pass an end and come back to the side that it did not start on.
enum class FaceSide { Near, Far };

template <class Trace>
struct LineTime {
    ScalarOf<Trace> time;
    bool cutting = false; ///< The ball already cuts the line then, so that S is not on it.
};

template <class Trace>
inline bool isClosing(Trace& trace, const ScalarOf<Trace>& closing, double noise, const Text& otherwise) {
    return trace.check({"closing", Role::Closing}, Text::tr("Is the ball closing in?"), closing > 0.0, justYes,
                       otherwise) &&
           !trace.guard("rounding", Text::tr("Is that small enough to be only rounding?"),
                        closing <= trace.slack(noise), Text::tr("yes: it counts as not closing"));
}

template <class Trace>
inline bool isClearOfLine(Trace& trace, const ScalarOf<Trace>& s, const ScalarOf<Trace>& r) {
    return trace.check({"clear", Role::Clearance}, Text::tr("Is the ball clear of the edge's endless line?"),
                       s >= r, justYes, Text::tr("no: it already cuts the line"));
}

template <class Trace>
inline LineTime<Trace> cuttingNow(Trace& trace) {
    return {trace.let(named::time, Text::tr("So it can hit this face only now"), 0.0), true};
}

template <class Trace>
inline std::optional<LineTime<Trace>> straightToLine(Trace& trace, const BallTerms<Trace>& ball,
                                                     const ScalarOf<Trace>& s, const ScalarOf<Trace>& u) {
    if (!isClosing(trace, u, speedNoiseFraction * magnitude(valueOf(ball.v)), Text::tr("no: this face is not hit")))
        return std::nullopt;
    if (!isClearOfLine(trace, s, ball.r)) return cuttingNow(trace);
    return LineTime<Trace>{trace.let(named::time, Text::tr("The time for S to reach the line"), (s - ball.r) / u)};
}

/// Solves s − u t − a t²/2 = r for the root at which the ball is closing, in the form that does not cancel.
template <class Trace>
std::optional<LineTime<Trace>> fallToLine(Trace& trace, const BallTerms<Trace>& ball, const ScalarOf<Trace>& s,
                                          const ScalarOf<Trace>& u, const VectorOf<Trace>& n) {
    const auto a = trace.let({"a", Role::First, "g_n"}, Text::tr("How fast gravity adds to the closing speed"),
                             -dot(ball.g, n));
    const auto discriminant = [&] {
        return trace.let(named::discriminant, Text::tr("The square of the closing speed when S is on the line"),
                         square(u) + 2.0 * a * (s - ball.r));
    };
    if (isClosing(trace, u, speedNoiseFraction * magnitude(valueOf(ball.v)),
                  Text::tr("no: only gravity can bring it"))) {
        if (valueOf(s) < 0) return std::nullopt;
        if (!isClearOfLine(trace, s, ball.r)) return cuttingNow(trace);
        const auto delta = discriminant();
        if (!trace.check({"arrives", Role::Arrives}, Text::tr("Does it get that far?"),
                         delta > trace.slack(std::max(0.0, -2 * valueOf(a) * ball.tolerance())), justYes,
                         Text::tr("no: gravity turns it back")))
            return std::nullopt;
        return LineTime<Trace>{trace.let(named::time, Text::tr("The time for S to reach the line"),
                                         2.0 * (s - ball.r) / (u + sqrt(delta)))};
    }
    if (!trace.check("pulled", Text::tr("Does gravity pull it towards this face?"),
                     a > trace.slack(speedNoiseFraction * magnitude(valueOf(ball.g))), justYes,
                     Text::tr("no: this face is not hit")))
        return std::nullopt;
    const auto delta = discriminant();
    if (trace.check({"clears", Role::Clearance}, Text::tr("Does it get clear of the line first?"), delta > 0.0,
                    justYes, Text::tr("no: it turns while cutting the line")))
        return LineTime<Trace>{trace.let(named::time, Text::tr("The time for S to fall to the line"),
                                         max((sqrt(delta) - u) / a, 0.0))};
    if (valueOf(s + square(u) / (2.0 * a)) < 0) return std::nullopt;
    return LineTime<Trace>{trace.let(named::time, Text::tr("The time at which it turns"), max(-u / a, 0.0)), true};
}

/// When a ball meets one face of an edge that has a length, if it ever does.
template <class Trace>
inline std::optional<Touch<Trace>> sweepFace(Trace& trace, const MovingBall& moving, const Segment& edge,
                                             FaceSide side, const Quantity& velocity = named::velocity) {
    const auto ball = knownBall(trace, moving, velocity);
    const auto a = trace.givenPoint("A", edge.from);
    const auto b = trace.givenPoint("B", edge.to);
    const auto d = trace.let(named::direction, Text::tr("The direction of the edge"), b - a);
    const bool left = (valueOf(cross(d, ball.c - a)) >= 0) == (side == FaceSide::Near);
    const auto n = trace.let(named::normal,
                             side == FaceSide::Near ? Text::tr("Its unit normal, turned towards the ball")
                                                    : Text::tr("Its unit normal on the far side"),
                             (left ? perp(d) : -perp(d)) / length(d));
    const auto s = trace.let({"s", Role::Projection, "dist"},
                             Text::tr("The centre's distance from the line: a projection onto the normal"),
                             dot(ball.c - a, n));
    trace.draw(s, mark::Guide{edge.from, valueOf(d)});
    trace.measure(s, ball.c - s * n, ball.c);
    trace.unitVector(n, ball.c - s * n);
    const auto lead =
        trace.letPoint(named::lead, Text::tr("The predicted impact point on the ball"), ball.c - ball.r * n);
    const auto u = trace.let({"u", Role::Closing}, Text::tr("The closing speed"), -dot(ball.v, n));

    const auto reach = ball.falling() ? fallToLine(trace, ball, s, u, n) : straightToLine(trace, ball, s, u);
    if (!reach) return std::nullopt;
    const auto& t = reach->time;
    const auto center = centerAtImpact(trace, ball, t);
    const auto p = reach->cutting
                       ? trace.letPoint(named::point, Text::tr("The centre's foot on the line"),
                                        center - dot(center - a, n) * n)
                       : trace.letPoint(named::point, Text::tr("Where S meets the line"), ball.carry(lead, t));
    const auto along =
        trace.let(named::along, Text::tr("How far along the edge that is"), dot(p - a, d) / dot(d, d));
    if (!trace.check({"within", Role::Within}, Text::tr("Face or corner: is P within the edge?"),
                     between(0.0, along, 1.0), Text::tr("yes: it hits the face"),
                     Text::tr("no: it is past an end")) &&
        !trace.guard("atEnd", Text::tr("Is it past the end by no more than rounding?"),
                     max(-along, along - 1.0) <= trace.slack(ball.tolerance() / magnitude(valueOf(d))),
                     Text::tr("yes: it hits the face")))
        return std::nullopt;
    const auto normal =
        trace.let(named::contactNormal, Text::tr("On a face, the contact normal is the face's own"), n);
    trace.routine();
    trace.unitVector(normal, p);
    return Touch<Trace>{t, center, p, normal};
}

} // namespace carom
