#include "core/exercise/values.h"
#include "core/import/drawing.h"
#include "core/import/svg_style.h"
#include "core/import/svg_syntax.h"

#include <QLocale>
#include <QUrl>

#include <numbers>

namespace carom {
namespace {

using svg::Property;

/// Groups and `use` together.
constexpr std::size_t deepestUse = 200;
/// Bounds what `use` can multiply a file into, in characters read. A visit to an element counts as some too.
constexpr std::size_t mostCharactersRead = 2 * limits::fileBytes;
constexpr std::size_t workOfVisit = 100;

/// What an element takes from those around it.
struct Context {
    Transform transform;
    Vec2 viewport; ///< What percentages are of.
    svg::Style style;
    QString name; ///< Of the `use` that this is drawn for.
    svg::FontSizes fonts;
    std::shared_ptr<const Drawing::Clip> clip;
};

/// Calls `parse` on an attribute's text, and adds the place to any complaint.
auto parsed(const Element& element, QStringView attribute, const auto& parse) {
    try {
        return parse(element.value(attribute));
    } catch (const FileError& error) {
        throw BadPart(element.about(attribute, error.message()));
    }
}

QString nameOf(const Element& element) {
    const QString label = element.value(u"inkscape:label");
    return label.isEmpty() ? element.value(u"id") : label;
}

/// Carom has no extensions, and reads as a browser in the user's language would.
bool conditionsHold(const Element& element) {
    const auto isRead = [](const QString& language) {
        const QString first = language.trimmed().section('-', 0, 0).toLower();
        return first == QLocale().name().section('_', 0, 0).replace("C", "en");
    };
    return !element.find(u"requiredextensions") &&
           (!element.find(u"systemlanguage") ||
            std::ranges::any_of(element.value(u"systemlanguage").split(','), isRead));
}

double fontSizeOf(const QString& size, svg::FontSizes inherited) {
    static const QHash<QString, double> keywords{{"xx-small", 9}, {"x-small", 10}, {"small", 13},   {"medium", 16},
                                                 {"large", 18},   {"x-large", 24}, {"xx-large", 32}};
    if (size == u"larger" || size == u"smaller") return inherited.own * (size == u"larger" ? 1.2 : 1 / 1.2);
    try {
        return size.isEmpty()            ? inherited.own
               : keywords.contains(size) ? keywords[size]
                                         : svg::parseLength(size, inherited.own, inherited);
    } catch (const FileError&) {
        // As in CSS, a value that cannot be read is as if it were not there.
        return inherited.own;
    }
}

class SvgReader {
    Q_DECLARE_TR_FUNCTIONS(carom::SvgReader)

public:
    SvgReader(const Element& root, Meter meter) : m_root(root), m_meter(std::move(meter)) {}

    Imported run() {
        if (m_root.tag != u"svg")
            throw FileError(tr("this is not an SVG drawing: it starts with %1").arg(quoted(m_root.tag)));
        index(m_root);
        // The outermost viewBox only says how the user units are shown, so it moves nothing.
        const Vec2 browser{300, 150};
        const auto viewBox = viewBoxOf(m_root);
        visit(m_root,
              {.viewport = viewBox ? viewBox->size() : pair(m_root, u"width", u"height", browser, browser)});
        return m_drawing.finish(m_meter.part(0.6, 1), viewBox ? magnitude(viewBox->size()) : infinity);
    }

private:
    void index(const Element& element) {
        ++m_elements;
        if (const QString id = element.value(u"id"); !id.isEmpty() && !m_byId.contains(id))
            m_byId.insert(id, &element);
        if (element.tag == u"style") m_styles.add(element.text, m_drawing.notes());
        for (const Element& child : element.children) index(child);
    }

    double length(const Element& element, QStringView name, double whole, double fallback = 0) const {
        return parsed(element, name, [&](const QString& text) {
            return text.isEmpty() || text == u"auto" ? fallback : svg::parseLength(text, whole, m_fonts);
        });
    }

    Vec2 pair(const Element& element, QStringView x, QStringView y, Vec2 whole, Vec2 fallback = {}) const {
        return {length(element, x, whole.x, fallback.x), length(element, y, whole.y, fallback.y)};
    }

    static std::optional<Box> viewBoxOf(const Element& element) {
        const std::vector<double> box = parsed(element, u"viewbox", svg::parseNumbers);
        if (!box.empty() && box.size() != 4) throw BadPart(element.about(u"viewBox", tr("should be four numbers")));
        if (box.empty() || box[2] <= 0 || box[3] <= 0) return std::nullopt;
        return Box{{box[0], box[1]}, {box[0] + box[2], box[1] + box[3]}};
    }

    /// Fits a nested drawing or a symbol into its place, whose size a `use` may give.
    void enterViewport(const Element& element, const Element* use, Context& context) const {
        Vec2 size = pair(element, u"width", u"height", context.viewport, context.viewport);
        if (use) size = pair(*use, u"width", u"height", context.viewport, size);
        context.transform = context.transform * Transform::moving(pair(element, u"x", u"y", context.viewport));
        if (!context.style.is(Property::Overflow, u"visible") && !context.style.is(Property::Overflow, u"auto")) {
            Points window;
            for (const Vec2 corner : Box::around({}, size).corners()) window.push_back(context.transform(corner));
            if (!withinLimits(Polygon{window}))
                throw BadPart(element.about({}, tr("past the limit of 1e9 in magnitude")));
            context.clip = std::make_shared<const Drawing::Clip>(Drawing::Clip{std::move(window), context.clip});
        }
        const auto box = viewBoxOf(element);
        context.viewport = box ? box->size() : size;
        if (!box) return;

        const QString fit = element.value(u"preserveaspectratio").toLower();
        Vec2 scale{size.x / box->size().x, size.y / box->size().y};
        if (!fit.contains("none"))
            scale.x = scale.y = fit.contains("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
        const auto share = [&](const QString& axis) {
            return fit.contains(axis + "min") ? 0 : fit.contains(axis + "max") ? 1 : 0.5;
        };
        const Vec2 slack = size - Transform::scaling(scale)(box->size());
        context.transform = context.transform * Transform::moving({share("x") * slack.x, share("y") * slack.y}) *
                            Transform::scaling(scale) * Transform::moving(-box->low);
    }

    void note(const QString& kind, const Element& element) {
        m_drawing.notes().add(kind, !nameOf(element).isEmpty()
                                        ? nameOf(element)
                                        : tr("%1 on line %2").arg(element.tag).arg(element.line));
    }

    void countVisit(const Element& element) {
        m_work += workOfVisit;
        for (const auto& [name, value] : element.attributes) m_work += static_cast<std::size_t>(value.size()) + 4;
        if (m_work + m_styles.work() > mostCharactersRead)
            element.fail({}, tr("“use” repeats the drawing’s parts past the limit of a file’s size"));
        if (m_open.size() >= deepestUse) element.fail({}, tr("nested more than %1 deep").arg(deepestUse));
        m_meter.at(0.6 * std::min(static_cast<double>(++m_visits) / static_cast<double>(m_elements), 1.0));
    }

    void visit(const Element& element, const Context& context, const Element* use = nullptr) {
        const std::size_t depth = m_open.size();
        try {
            draw(element, context, use);
        } catch (const BadPart& error) {
            m_drawing.notes().addDetail(tr("Elements with an error were skipped"), error.message());
        }
        m_open.resize(depth);
    }

    void draw(const Element& element, Context context, const Element* use) {
        static const QStringList groups{"svg", "g", "a", "switch", "symbol", "use"};
        static const QStringList shapes{"rect", "circle", "ellipse", "line", "polyline", "polygon", "path"};
        countVisit(element);
        const QString& tag = element.tag;
        if (!conditionsHold(element)) return note(tr("Hidden layers and shapes were skipped"), element);
        if (tag == u"text" || tag == u"flowroot") return note(tr("Text was skipped"), element);
        if (tag == u"image" || tag == u"foreignobject")
            return note(tr("Pictures and embedded content were skipped"), element);
        if ((!groups.contains(tag) && !shapes.contains(tag)) || (tag == u"symbol" && !use)) return;

        const svg::Style& style = context.style = m_styles.styleOf(element, context.style);
        if (style.is(Property::Display, u"none") || style.isZero(Property::Opacity))
            return note(tr("Hidden layers and shapes were skipped"), element);
        if (style.has(Property::ClipPath) || style.has(Property::Mask))
            note(tr("Clips and masks were ignored, so what they cut is imported whole"), element);
        if (style.has(Property::TransformOrigin)) note(tr("A transform-origin was ignored"), element);
        context.fonts.own = fontSizeOf(style[Property::FontSize], context.fonts);
        if (m_open.empty()) context.fonts.root = context.fonts.own;
        m_fonts = context.fonts;
        m_work += static_cast<std::size_t>(style[Property::Transform].size());
        context.transform = context.transform * parsed(element, u"transform", [&](const QString&) {
                                return svg::parseTransform(style[Property::Transform]);
                            });
        if (shapes.contains(tag)) return addShape(element, context);

        m_open.push_back(&element);
        if ((tag == u"svg" && m_open.size() > 1) || tag == u"symbol") enterViewport(element, use, context);
        if (tag == u"use") follow(element, context);
        for (const Element& child : element.children) {
            // A switch shows only its first child that can be drawn and whose conditions hold.
            static const QStringList drawn = groups + shapes + QStringList{"text", "image", "foreignobject"};
            if (tag == u"switch" && (!drawn.contains(child.tag) || !conditionsHold(child))) {
                countVisit(child);
                continue;
            }
            visit(child, context);
            if (tag == u"switch") break;
        }
    }

    void follow(const Element& use, Context context) {
        const QString link = use.value(u"href");
        if (!link.startsWith('#'))
            return m_drawing.notes().add(tr("References to other files were not followed"), link);
        const Element* target = m_byId.value(QUrl::fromPercentEncoding(link.sliced(1).toUtf8()));
        if (!target)
            return m_drawing.notes().add(tr("References to ids that are not in the file were skipped"), link);
        if (std::ranges::count(m_open, target) > 0)
            throw BadPart(use.about(u"href", tr("%1 refers to itself").arg(quoted(link))));
        context.transform = context.transform * Transform::moving(pair(use, u"x", u"y", context.viewport));
        if (context.name.isEmpty()) context.name = nameOf(use);
        visit(*target, context, &use);
    }

    /// Where one of two radii is missing, it is the same as the other.
    Vec2 radiiOf(const Element& element, Vec2 viewport) const {
        const Vec2 given = pair(element, u"rx", u"ry", viewport);
        return pair(element, u"rx", u"ry", viewport, {given.y, given.x});
    }

    /// Whether a shape of this size shows at all.
    bool hasExtent(const Element& element, Vec2 size) {
        if (size.x < 0 || size.y < 0) throw BadPart(element.about({}, tr("negative radius or size")));
        if (size.x == 0 || size.y == 0) note(tr("Shapes of no size were skipped"), element);
        return size.x > 0 && size.y > 0;
    }

    void addShape(const Element& element, const Context& context) {
        const auto& [transform, viewport, style, useName, fonts, clip] = context;
        m_drawing.setClip(clip);
        if (style.is(Property::Visibility, u"hidden") || style.is(Property::Visibility, u"collapse"))
            return note(tr("Hidden layers and shapes were skipped"), element);
        const bool filled = style.paints(Property::Fill, Property::FillOpacity) && element.tag != u"line";
        const bool stroked = style.paints(Property::Stroke, Property::StrokeOpacity);
        if (!filled && !stroked) return note(tr("Shapes with neither fill nor stroke were skipped"), element);

        const QString name = useName.isEmpty() ? nameOf(element) : useName;
        std::vector<Contour> contours;
        if (element.tag == u"rect") {
            const Vec2 corner = pair(element, u"x", u"y", viewport);
            const Vec2 size = pair(element, u"width", u"height", viewport);
            const Vec2 radii = radiiOf(element, viewport);
            if (!hasExtent(element, size)) return;
            if (radii.x <= 0 || radii.y <= 0) return m_drawing.addRect(name, {corner, corner + size}, transform);
            contours = {roundedRectContour({corner, corner + size},
                                           {std::min(radii.x, size.x / 2), std::min(radii.y, size.y / 2)})};
        } else if (element.tag == u"circle" || element.tag == u"ellipse") {
            const double radius = length(element, u"r", carom::length(viewport) / std::numbers::sqrt2);
            const Vec2 radii = element.tag == u"circle" ? Vec2{radius, radius} : radiiOf(element, viewport);
            if (!hasExtent(element, radii)) return;
            contours = {ellipseContour(pair(element, u"cx", u"cy", viewport), radii)};
        } else if (element.tag == u"line") {
            contours = {contourThrough(
                {pair(element, u"x1", u"y1", viewport), pair(element, u"x2", u"y2", viewport)}, false)};
        } else if (element.tag == u"path") {
            contours = parsed(element, u"d", svg::parsePathData);
        } else if (const Points points = parsed(element, u"points", svg::parsePoints); !points.empty()) {
            contours = {contourThrough(points, element.tag == u"polygon")};
        }
        // A fill closes an open outline, and shows nothing of a single line.
        for (Contour& contour : contours) contour.closed = contour.closed || filled;
        if (!stroked)
            std::erase_if(contours,
                          [](const Contour& contour) { return contour.pieces.size() < 2 && !contour.isCurved(); });
        if (contours.empty()) note(tr("Shapes of no size were skipped"), element);
        const FillRule rule = style.is(Property::FillRule, u"evenodd") ? FillRule::EvenOdd : FillRule::NonZero;
        m_drawing.addPath(name, std::move(contours), transform, filled ? std::optional(rule) : std::nullopt);
    }

    const Element& m_root;
    Meter m_meter;
    Drawing m_drawing;
    svg::StyleSheet m_styles;
    QHash<QString, const Element*> m_byId;
    std::vector<const Element*> m_open;
    svg::FontSizes m_fonts; ///< Of the element that is being read.
    std::size_t m_elements = 0;
    std::size_t m_visits = 0;
    std::size_t m_work = 0;
};

} // namespace

Imported importSvg(const QByteArray& bytes, const Meter& meter) {
    const Element root = parseXml(bytes, meter.part(0, 0.4));
    return SvgReader(root, meter.part(0.4, 1)).run();
}

} // namespace carom
