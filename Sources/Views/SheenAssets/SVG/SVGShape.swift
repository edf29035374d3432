import CoreGraphics

/// An element of an SVG file that draws, with what it inherits. Its geometry is read only when it is asked for.
struct SVGShape {
    /// What an element inherits from its ancestors.
    private struct Context {
        var properties: [String: String] = [:]
        var transform: CGAffineTransform = .identity
        var opacity: Double = 1
        var isDrawn: Bool = true
        var ids: [String] = []
    }

    private static let names: Set<String> = ["path", "polyline", "polygon", "line", "circle", "ellipse", "rect"]

    private let tag: SVGTag
    private let context: Context

    /// The shapes in painting order. With `side`, they are scaled so that the view box is that high.
    static func all(in data: Data, side: CGFloat? = nil) -> [SVGShape] {
        var ancestors: [Context] = []
        var shapes: [SVGShape] = []
        for tag in SVGTag.all(in: data) {
            if tag.name.hasPrefix("/") {
                _ = ancestors.popLast()
                continue
            }
            var context: Context = ancestors.last ?? Context()
            context.properties.merge(tag.attributes) { $1 }
            context.transform = SVGIcon.transform(tag.attributes["transform"] ?? "").concatenating(context.transform)
            context.opacity *= Double(tag.number("opacity") ?? 1)
            if let id = tag.attributes["id"] { context.ids.append(id) }
            if ["defs", "clipPath", "mask", "symbol"].contains(tag.name) { context.isDrawn = false }
            if ancestors.isEmpty, let side, let box = tag.viewBox {
                let scale = CGAffineTransform(scaleX: side / box.height, y: side / box.height)
                context.transform = scale.translatedBy(x: -box.minX, y: -box.minY)
            }
            if context.isDrawn, names.contains(tag.name) { shapes.append(SVGShape(tag: tag, context: context)) }
            if !tag.isSelfClosing { ancestors.append(context) }
        }
        return shapes
    }

    /// Those of its ancestors, and then its own.
    var ids: [String] { context.ids }

    var classes: [String] { context.properties["class"]?.split(separator: " ").map(String.init) ?? [] }

    /// In the document, without the width of a stroke.
    var bounds: CGRect { outline.applying(context.transform).controlBounds }

    /// Its fill, and then its stroke.
    var layers: [Symbol.Layer] {
        let shape: Outline = outline
        let style = SVGTag(name: "style", attributes: context.properties)
        func layer(_ outline: Outline, evenOdd: Bool, opacity: String) -> Symbol.Layer {
            let opacity: Double = context.opacity * Double(style.number(opacity) ?? 1)
            return Symbol.Layer(outline: outline.applying(context.transform), evenOdd: evenOdd, opacity: opacity)
        }
        var layers: [Symbol.Layer] = []
        if style.attributes["fill"] != "none" {
            layers.append(layer(shape, evenOdd: style.attributes["fill-rule"] == "evenodd", opacity: "fill-opacity"))
        }
        if style.attributes["stroke", default: "none"] != "none" {
            let caps: [String?: CGLineCap] = ["round": .round, "square": .square]
            let joins: [String?: CGLineJoin] = ["round": .round, "bevel": .bevel]
            let pen = Pen(
                width: style.number("stroke-width") ?? 1, cap: caps[style.attributes["stroke-linecap"]] ?? .butt,
                join: joins[style.attributes["stroke-linejoin"]] ?? .miter,
                miterLimit: style.number("stroke-miterlimit") ?? 4)
            layers.append(layer(shape.stroked(pen), evenOdd: false, opacity: "stroke-opacity"))
        }
        return layers
    }

    private var outline: Outline {
        func number(_ name: String) -> CGFloat { tag.number(name) ?? 0 }
        let radii = CGSize(
            width: tag.number("r") ?? tag.number("rx") ?? number("ry"),
            height: tag.number("r") ?? tag.number("ry") ?? number("rx"))
        var outline = Outline()
        switch tag.name {
        case "path": return Outline(svgPath: tag.attributes["d"] ?? "")
        case "polyline": return Outline(svgPath: "M" + (tag.attributes["points"] ?? ""))
        case "polygon": return Outline(svgPath: "M" + (tag.attributes["points"] ?? "") + "Z")
        case "line":
            let (start, end) = (CGPoint(x: number("x1"), y: number("y1")), CGPoint(x: number("x2"), y: number("y2")))
            outline.elements = [.move(start), .line(end)]
        case "circle", "ellipse":
            let center = CGRect(x: number("cx"), y: number("cy"), width: 0, height: 0)
            outline.addEllipse(in: center.insetBy(dx: -radii.width, dy: -radii.height))
        case "rect":
            let rect = CGRect(x: number("x"), y: number("y"), width: number("width"), height: number("height"))
            outline.addRoundedRect(rect, cornerSize: radii, isContinuous: false)
        default: break
        }
        return outline
    }
}
