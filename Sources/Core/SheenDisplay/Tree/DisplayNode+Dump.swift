import CoreGraphics

extension DisplayNode {
    /// The subtree as text, for tests and debugging: a line for each node, with its children indented below it.
    ///
    ///     opacity 0.5
    ///       at 10,20 rect 0,0 30x40 fill #FF0000
    package var dump: String { DisplayItem(self).lines(indent: "").joined(separator: "\n") }
}

extension DisplayItem {
    fileprivate func lines(indent: String) -> [String] {
        let place: String = offset == .zero ? "" : "at \(offset.brief) "
        let (summary, children) = node.content.parts
        return [indent + place + summary] + children.flatMap { $0.lines(indent: indent + "  ") }
    }
}

extension DisplayNode.Content {
    fileprivate var parts: (summary: String, children: [DisplayItem]) {
        switch self {
        case .shape(let geometry, .fill, let paint):
            ("\(geometry.brief) fill \(paint.brief)", [])
        case .shape(let geometry, .stroke(let pen), let paint):
            ("\(geometry.brief) stroke \(pen.width.brief) \(paint.brief)", [])
        case .text(let layout, let paints):
            (
                "text \(layout.text.runs.map(\.string).joined().debugDescription) \(paints.map(\.brief).joined(separator: " "))",
                []
            )
        case .image(let image):
            (
                "image \(image.picture.size.brief) in \(image.rect.brief)\(image.tint.map { " tint \($0.brief)" } ?? "")",
                []
            )
        case .shaderPass(let pass, let size):
            ("pass \(pass.program.vertex.name) \(pass.program.fragment.name) \(size.brief)", [])
        case .surface(_, let size):
            ("surface \(size.brief)", [])
        case .group(let items):
            ("group", items)
        case .effect(let effect, let item):
            (effect.brief, effect.mask.map { [item, $0] } ?? [item])
        case .transition(let pass, let from, let to, let size):
            ("transition \(pass.fragment.name) \(pass.progress.brief) \(size.brief)", [from, to].compactMap { $0 })
        }
    }
}

extension DisplayEffect {
    fileprivate var mask: DisplayItem? { if case .mask(let mask, _) = self { mask } else { nil } }

    fileprivate var brief: String {
        switch self {
        case .opacity(let opacity): "opacity \(opacity.brief)"
        case .transform(let transform): "transform \(transform.brief)"
        case .clip(let geometry, _): "clip \(geometry.brief)"
        case .mask(_, let isInverted): isInverted ? "inverted mask" : "mask"
        case .blend(let mode): "blend \(mode)"
        case .isolate: "isolate"
        case .blur(let radius, let isOpaque): "blur \(radius.brief)\(isOpaque ? " opaque" : "")"
        case .shadow(let shadow):
            "shadow \(shadow.placement) \(shadow.color.brief) radius \(shadow.radius.brief) by \(shadow.offset.brief)"
        case .colorMatrix: "colorMatrix"
        case .alphaThreshold(let low, let high, let color): "alphaThreshold \(low.brief)...\(high.brief) \(color.brief)"
        case .shader(let effect): "\(effect.use) \(effect.call.function.name)"
        }
    }
}

extension ProjectionTransform {
    fileprivate var brief: String {
        let numbers: [CGFloat] =
            isAffine ? [m11, m12, m21, m22, m31, m32] : [m11, m12, m13, m21, m22, m23, m31, m32, m33]
        return numbers.map(\.brief).joined(separator: " ")
    }
}

extension ShapeGeometry {
    fileprivate var brief: String {
        switch self {
        case .roundedRect(let rect, let radii, let isContinuous):
            let all: [CGFloat] = [radii.topLeft, radii.topRight, radii.bottomRight, radii.bottomLeft]
            let shown: String = (Set(all).count == 1 ? [radii.topLeft] : all).map(\.brief).joined(separator: ",")
            return shown == "0"
                ? "rect \(rect.brief)" : "rect \(rect.brief) \(isContinuous ? "continuous" : "radius") \(shown)"
        case .ellipse(let rect): return "ellipse \(rect.brief)"
        case .outline(let outline): return "path \(outline.bounds.brief)"
        }
    }
}

extension Paint {
    fileprivate var brief: String {
        switch self {
        case .color(let color): color.brief
        case .gradient(let gradient): "gradient(\(gradient.stops.map(\.color.brief).joined(separator: " ")))"
        case .shader(let call, _): "shader(\(call.function.name))"
        case .pattern(_, let tile, _): "pattern(\(tile.brief))"
        case .backdrop(let radius, _, let tint, _): "backdrop(\(radius.brief) \(tint.brief))"
        }
    }
}

extension RGBA {
    fileprivate var brief: String {
        let channels: [Float] = alpha == 1 ? [red, green, blue] : [red, green, blue, alpha]
        return "#" + channels.map { String(format: "%02X", $0 > 0 ? Int((min($0, 1) * 255).rounded()) : 0) }.joined()
    }
}

extension BinaryFloatingPoint {
    /// Three decimals at most, and never a negative zero.
    fileprivate var brief: String { String(format: "%.10g", (Double(self) * 1000).rounded() / 1000 + 0) }
}

extension CGPoint {
    fileprivate var brief: String { "\(x.brief),\(y.brief)" }
}

extension CGSize {
    fileprivate var brief: String { "\(width.brief)x\(height.brief)" }
}

extension CGRect {
    fileprivate var brief: String { "\(origin.brief) \(size.brief)" }
}
