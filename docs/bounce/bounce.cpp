#include <carom/core.h>

#include <iostream>

int main() try {
    using namespace carom;
    const Segment floor{{-10, 0}, {10, 0}};
    const Ball ball{.center = {0, 6}, .radius = 1, .velocity = {2, 0}};

    const auto [contact, derivation] = explain(floor, ball);
    for (const Step& step : derivation.section.steps) std::cout << toPlainText(writeStep(step, {})) << '\n';
    std::cout << "The gap is " << contact.distance << '\n';

    Simulation run({.bodies = {{floor}, {ball}}, .gravity = {0, -10}, .restitution = 0.5});
    run.advance(2.2,
                {.onImpact = [](const Impact& impact) { std::cout << "Bounce at " << impact.time << " s\n"; }});
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
