#include "core/simulation/drive.h"

#include "core/geometry/elementary.h"
#include "core/geometry/kinds.h"
#include "core/geometry/tolerance.h"
#include "core/queries/closest_point.h"
#include "core/queries/containment.h"

#include <numbers>

namespace carom {

Vec2 pivotOf(const Body& body) {
    const auto disc = discOf(body.shape);
    return body.drive.pivot ? *body.drive.pivot : disc ? disc->center : boundsOf(body.shape).center();
}

bool isDriven(const Body& body) {
    return (body.drive.moves() || body.drive.oneWay || body.drive.breaksAfter) && !moves(body.shape);
}

Shape posedAt(const Body& body, double time) {
    if (!body.drive.moves() || moves(body.shape)) return body.shape;
    const Pose pose = DrivenBody({Point{pivotOf(body)}, {}, {}, body.drive}).poseAt(time);
    Shape shape = withEachPosition(body.shape, [&](Vec2 point) { return pose.place(point); });
    if (auto* rect = std::get_if<Rect>(&shape))
        rect->angle = std::remainder(rect->angle + pose.angle * 180 / std::numbers::pi, 360);
    return shape;
}

DrivenBody::DrivenBody(const Body& body)
    : m_drive(body.drive), m_bounds{pivotOf(body)}, m_circle(discOf(body.shape)) {
    if (!m_circle) m_outline.emplace(body.shape);
    for (const Vec2 vertex : verticesOf(body.shape))
        m_bounds.radius = std::max(m_bounds.radius, length(vertex - m_bounds.center));
    m_travels = m_drive.velocity != Vec2{} || (m_drive.spin != 0 && (m_outline || m_bounds.radius > 0));
    if (m_circle) m_bounds.radius += m_circle->radius;
}

DrivenBody::Leg DrivenBody::legAt(double time) const {
    if (!m_drive.reverseEvery || !m_drive.moves()) return {time};
    const double period = *m_drive.reverseEvery;
    // The event for a reversal may come a rounding early, and must find it done.
    const double count = std::floor(time * (1 + 2e-15) / period);
    const double start = count * period;
    const double end = (count + 1) * period;
    return std::fmod(count, 2) == 0 ? Leg{time - start, 1, end} : Leg{end - time, -1, end};
}

WallMotion DrivenBody::motionAt(double time) const {
    const Leg leg = legAt(time);
    return {leg.sign * m_drive.velocity, leg.sign * m_drive.spin,
            m_bounds.center + leg.progress * m_drive.velocity};
}

Pose DrivenBody::poseAt(double time, double ahead) const {
    const Leg leg = legAt(time);
    const double progress = leg.progress + leg.sign * ahead;
    Pose pose{m_bounds.center, progress * m_drive.velocity, progress * m_drive.spin};
    if (pose.angle != 0) pose.turn = headingInRadians(pose.angle);
    pose.motion = {leg.sign * m_drive.velocity, leg.sign * m_drive.spin, pose.home + pose.shift};
    return pose;
}

double DrivenBody::nextReversal(double time) const {
    return legAt(time).end;
}

bool DrivenBody::stops(double time, const Circle& ball, Vec2 normal, double slack) const {
    if (!m_drive.oneWay) return true;
    const Pose pose = poseAt(time);
    if (dot(normal, unitOr(pose.along(*m_drive.oneWay))) <= touchingFraction) return false;
    const Vec2 center = pose.unplace(ball.center);
    const double least = ball.radius - std::max(slack, 100 * touchingFraction * magnitude(ball.center));
    if (m_circle) return length(center - m_circle->center) - m_circle->radius >= least;
    return nearestEdge(*m_outline, center).value >= least && !encloses(*m_outline, center);
}

} // namespace carom
