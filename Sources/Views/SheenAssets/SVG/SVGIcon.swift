import CoreGraphics

/// Reads the shapes of a one-colour SVG file.
enum SVGIcon {
    /// What an element inherits from its ancestors.
    private struct Context {
        var properties: [String: String] = [:]
        var transform: CGAffineTransform = .identity
        var opacity: Double = 1
        var isDrawn: Bool = true
    }

    /// The fills and strokes in painting order, scaled so that the view box is `side` high.
    static func layers(in data: Data, side: CGFloat) -> [Symbol.Layer] {
        var ancestors: [Context] = []
        var layers: [Symbol.Layer] = []
        for tag in SVGTag.all(in: data) {
            if tag.name.hasPrefix("/") {
                _ = ancestors.popLast()
                continue
            }
            var context: Context = ancestors.last ?? Context()
            context.properties.merge(tag.attributes) { $1 }
            context.transform = transform(tag.attributes["transform"] ?? "").concatenating(context.transform)
            context.opacity *= Double(tag.number("opacity") ?? 1)
            if ["defs", "clipPath", "mask", "symbol"].contains(tag.name) { context.isDrawn = false }
            if ancestors.isEmpty, let box = tag.viewBox {
                let scale = CGAffineTransform(scaleX: side / box.height, y: side / box.height)
                context.transform = scale.translatedBy(x: -box.minX, y: -box.minY)
            }
            if context.isDrawn, let shape = shape(of: tag) { layers += paint(shape, in: context) }
            if !tag.isSelfClosing { ancestors.append(context) }
        }
        return layers
    }

    private static func shape(of tag: SVGTag) -> Outline? {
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
        default: return nil
        }
        return outline
    }

    private static func paint(_ shape: Outline, in context: Context) -> [Symbol.Layer] {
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

    /// A list such as `translate(2 3) rotate(45)`, in which the last applies first.
    static func transform(_ list: some StringProtocol) -> CGAffineTransform {
        list.split(separator: ")").reduce(.identity) { outer, call in
            let name: String = String(call.prefix { $0 != "(" }.filter(\.isLetter))
            let n: [CGFloat] = SVGScanner.numbers(in: call.drop { $0 != "(" }.dropFirst())
            let radians: CGFloat = (n.first ?? 0) * .pi / 180
            let inner: CGAffineTransform =
                switch (name, n.count) {
                case ("matrix", 6): CGAffineTransform(a: n[0], b: n[1], c: n[2], d: n[3], tx: n[4], ty: n[5])
                case ("translate", 1...2): CGAffineTransform(translationX: n[0], y: n.count == 2 ? n[1] : 0)
                case ("scale", 1...2): CGAffineTransform(scaleX: n[0], y: n[n.count - 1])
                case ("rotate", 1): CGAffineTransform(rotationAngle: radians)
                case ("rotate", 3):
                    CGAffineTransform(translationX: n[1], y: n[2]).rotated(by: radians).translatedBy(x: -n[1], y: -n[2])
                case ("skewX", 1): CGAffineTransform(a: 1, b: 0, c: tan(radians), d: 1, tx: 0, ty: 0)
                case ("skewY", 1): CGAffineTransform(a: 1, b: tan(radians), c: 0, d: 1, tx: 0, ty: 0)
                default: .identity
                }
            return inner.concatenating(outer)
        }
    }
}
