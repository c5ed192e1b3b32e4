#include "widgets/canvas/camera.h"

namespace carom {
namespace {

/// Between seeing all that a file can hold, and pixels that doubles can no longer tell apart.
double usableScale(double scale, Vec2 center) {
    return std::clamp(scale, 1e-8, 1e13 / std::clamp(magnitude(center), 1e-3, 1e20));
}

} // namespace

Camera Camera::fitted(const Box& box, double margin) const {
    const Box shown = box.empty() ? Box{{0, 0}, {10, 8}} : magnitude(box.size()) > 0 ? box : box.grown(5);
    const auto fit = [&](double pixels, double extent) {
        return extent > 0 ? std::max(pixels - 2 * margin, pixels / 2) / extent : infinity;
    };
    Camera camera = *this;
    camera.center = shown.center();
    camera.scale =
        usableScale(std::min(fit(size.width(), shown.size().x), fit(size.height(), shown.size().y)), camera.center);
    return camera;
}

Camera Camera::zoomed(double factor, QPointF pivot) const {
    Camera camera = *this;
    camera.scale = usableScale(scale * factor, center);
    camera.center += toWorld(pivot) - camera.toWorld(pivot);
    return camera;
}

Camera Camera::panned(QPointF offset) const {
    Camera camera = *this;
    camera.center = toWorld(frame().center() - offset);
    return camera;
}

RoundStep RoundStep::atLeast(double length) {
    const int exponent = static_cast<int>(std::floor(std::log10(length)));
    for (const int digit : {1, 2, 5})
        if (RoundStep{digit, exponent}.length() >= length) return {digit, exponent};
    return {1, exponent + 1};
}

double RoundStep::times(double count) const {
    const double power = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? count * digit / power : count * digit * power;
}

GridSteps GridSteps::of(const Camera& camera) {
    const RoundStep major = RoundStep::atLeast(70 * camera.pixel());
    const int below = major.exponent - 1;
    if (major.digit == 1) return {major, {2, below}, {1, below}};
    if (major.digit == 2) return {major, {5, below}, {1, below}};
    return {major, {1, major.exponent}, {5, below}};
}

} // namespace carom
