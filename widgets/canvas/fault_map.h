#pragma once

#include "core/sandbox/sandbox.h"
#include "widgets/canvas/region_map.h"

#include <QImage>

namespace carom {

/// Shades every position of one shape of a pair for which a learner's function is wrong. It asks a sandbox of its
/// own, coarsely first, so that the live verdict never waits for it.
class FaultMap : public QObject {
    Q_OBJECT

public:
    struct Request {
        Code code;
        RegionRequest region;
    };

    void request(const std::optional<Request>& request);

    bool busy() const { return m_sandbox && m_sandbox->busy(); }
    /// Waits until the map is whole.
    void finish();

    void paint(const Surface& surface) const;
    Legend legend() const;

Q_SIGNALS:
    void refined();

private:
    void ask();
    void shade(const Sandbox::Reply& reply);

    std::optional<Request> m_request;
    std::unique_ptr<Sandbox> m_sandbox;
    QImage m_image;
    int m_cell = 0; ///< The side of the squares now being asked about, in pixels; 0 when finished.
    int m_row = 0;
    std::vector<Case> m_cases; ///< Those that are out, and their squares.
    std::vector<QRect> m_squares;
    bool m_anyWrong = false;
};

} // namespace carom
