#include "widgets/canvas/fault_map.h"

#include "core/queries/robust/robust.h"

namespace carom {
namespace {

/// A function can be wrong anywhere, so all of the view is asked about, and that is too much to do by the pixel.
constexpr int coarseCell = 12;
constexpr int fineCell = 2;
constexpr std::size_t casesInRequest = 2000;

} // namespace

void FaultMap::request(const std::optional<Request>& request) {
    const bool sameCode = request && m_request && request->code == m_request->code;
    if (sameCode && request->region.givesSameMapAs(m_request->region)) return;
    m_request = request;
    m_cases.clear();
    m_anyWrong = false;
    if (!sameCode) m_sandbox = request ? std::make_unique<Sandbox>(request->code) : nullptr;
    m_image =
        request ? QImage(request->region.camera.size.toSize(), QImage::Format_ARGB32_Premultiplied) : QImage();
    if (!request) return;
    if (!sameCode) connect(m_sandbox.get(), &Sandbox::replied, this, &FaultMap::shade);
    m_image.fill(Qt::transparent);
    m_cell = coarseCell;
    m_row = 0;
    if (!busy()) ask();
}

void FaultMap::ask() {
    const RegionRequest& region = m_request->region;
    const Vec2 anchor = anchorOf(region.moving);
    m_cases.clear();
    m_squares.clear();
    while (m_cell > 0 && m_cases.size() < casesInRequest) {
        for (int x = 0; x < m_image.width(); x += m_cell) {
            const QRect square = QRect(x, m_row, m_cell, m_cell) & m_image.rect();
            const Shape moved = translated(region.moving, region.camera.toWorld(QRectF(square).center()) - anchor);
            auto numbers = region.movingIsFirst ? caseOf(m_request->code.signature, moved, region.fixed)
                                                : caseOf(m_request->code.signature, region.fixed, moved);
            if (!numbers) return;
            m_cases.push_back(std::move(*numbers));
            m_squares.push_back(square);
        }
        m_row += m_cell;
        if (m_row < m_image.height()) continue;
        m_row = 0;
        m_cell = m_cell == coarseCell ? fineCell : 0;
    }
    if (!m_cases.empty()) m_sandbox->send(m_cases);
}

void FaultMap::shade(const Sandbox::Reply& reply) {
    const auto* trouble = reply.answers.empty() ? nullptr : std::get_if<Trouble>(&reply.answers.back());
    if (trouble && trouble->isFatal()) m_cell = 0;
    for (std::size_t i = 0; i < std::min(m_cases.size(), reply.answers.size()); ++i) {
        const Code& code = m_request->code;
        const auto [a, b] = shapesOf(code.signature, m_cases[i]);
        // Most verdicts are right, and that is far quicker to see than how near a thing it was.
        const bool* verdict = std::get_if<bool>(&reply.answers[i]);
        const bool wrong =
            (!verdict || *verdict != touches(a, b)) && !isAcceptable(code.purpose(), m_cases[i], reply.answers[i]);
        m_anyWrong = m_anyWrong || wrong;
        const QRect& square = m_squares[i];
        for (int y = square.top(); y <= square.bottom(); ++y)
            for (int x = square.left(); x <= square.right(); ++x)
                reinterpret_cast<QRgb*>(m_image.scanLine(y))[x] =
                    wrong ? qPremultiply(wrongShadeAt({x, y}, *m_request->region.theme).rgba()) : 0;
    }
    Q_EMIT refined();
    ask();
}

void FaultMap::finish() {
    while (busy()) m_sandbox->wait();
}

void FaultMap::paint(const Surface& surface) const {
    if (m_anyWrong) surface.painter().drawImage(QPoint(), m_image);
}

Legend FaultMap::legend() const {
    if (!m_anyWrong) return {};
    return {{paintWrongSample, tr("Your function is wrong")}};
}

} // namespace carom
