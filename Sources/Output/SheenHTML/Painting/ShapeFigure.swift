/// A shape in a form that follows its box's size in the browser.
@MainActor
struct ShapeFigure {
    private enum Form {
        /// CSS corner radii, and how far the outline lies inside the box.
        case rounded(radii: String, uniformRadius: CGFloat?, inset: CGFloat)
        /// A path in a view box, which is stretched or else kept in proportion.
        case path(Outline, size: CGSize, keepsProportions: Bool)
    }

    private let form: Form
    private let pen: Pen?
    private let evenOdd: Bool

    /// Tries the shape in two frames, to see whether it is a rounded rectangle that follows them.
    init(_ shape: any Shape, mode: ShapeMode = .fill(FillStyle()), offer: Offer) {
        let (small, large) = (
            CGRect(x: 0, y: 0, width: 3000, height: 2000), CGRect(x: 0, y: 0, width: 9000, height: 4000)
        )
        let (first, second) = (shape.path(in: small), shape.path(in: large))
        switch mode {
        case .fill(let fill): (pen, evenOdd) = (first.pen, fill.isEOFilled)
        case .stroke(let stroke): (pen, evenOdd) = (stroke.pen, false)
        }
        if case .roundedRect(let a, let radii, _) = first.geometry,
            case .roundedRect(let b, let grown, _) = second.geometry,
            a == small.insetBy(dx: a.minX, dy: a.minX), b == large.insetBy(dx: a.minX, dy: a.minX),
            pen?.dash.isEmpty != false
        {
            let outset = (pen?.width ?? 0) / 2
            let corners = [grown.topLeft, grown.topRight, grown.bottomRight, grown.bottomLeft]
            let isUniform = radii == grown && radii == CornerRadii(radii.topLeft)
            let css = corners.map { ($0 > 0 ? $0 + outset : 0).px }.joined(separator: " ")
            form = .rounded(radii: css, uniformRadius: isUniform ? radii.topLeft : nil, inset: a.minX - outset)
        } else {
            let isSquare =
                shape.sizeThatFits(ProposedViewSize(small.size)) == CGSize(width: small.height, height: small.height)
            let side = offer.width.value ?? offer.height.value ?? 100
            let size = offer.size(otherwise: CGSize(width: side, height: side))
            let outline = shape.path(in: CGRect(origin: .zero, size: size)).geometry.outline
            // A path that ignores its frame is in absolute points, and must not be stretched.
            form = .path(outline, size: first == second ? .zero : size, keepsProportions: isSquare)
        }
    }

    /// The shape in one colour, covering its parent.
    func markup(color: RGBA) -> Markup {
        switch form {
        case .rounded(_, let radius?, 0) where pen == nil:
            let rect = Markup(
                "rect", ["width": "100%", "height": "100%", "rx": radius > 0 ? radius.css : nil],
                style: "fill:\(color.css);")
            return Markup("svg", ["aria-hidden": "true"], style: Self.covering, children: [rect])
        case .rounded(let radii, _, let inset):
            let paint = pen.map { "box-shadow:inset 0 0 0 \($0.width.px) \(color.css);" } ?? "background:\(color.css);"
            return .box("position:absolute;inset:\(inset.px);border-radius:\(radii);\(paint)")
        case .path(let outline, let size, let keepsProportions):
            let path = Markup("path", ["d": outline.pathData], style: paint(color.css))
            let attributes: KeyValuePairs<String, String?> = [
                "viewBox": Self.viewBox(size), "preserveAspectRatio": keepsProportions ? nil : "none",
                "aria-hidden": "true",
            ]
            return Markup("svg", attributes, style: Self.covering + "overflow:visible;", children: [path])
        }
    }

    /// A box that covers its parent and shows `style` only inside the shape.
    func masking(_ style: String, children: [Markup] = []) -> Markup {
        guard case .rounded(let radii, _, let inset) = form else {
            return .layer(style + "mask:\(maskImage);", children)
        }
        let ring = pen.map {
            "padding:\($0.width.px);mask:linear-gradient(#000,#000) content-box exclude,linear-gradient(#000,#000);"
        }
        return .layer("inset:\(inset.px);border-radius:\(radii);overflow:clip;" + style + (ring ?? ""), children)
    }

    /// The declarations that clip a box to the shape.
    var clip: String {
        if case .rounded(let radii, _, let inset) = form, pen == nil {
            return "clip-path:inset(\(inset.px) round \(radii));"
        }
        return "mask:\(maskImage);"
    }

    var maskImage: String {
        let (attributes, content): (String, String) =
            switch form {
            case .rounded(_, let radius, _):
                ("", "<rect width='100%' height='100%' style='rx:\(radius?.px ?? "50vmin");\(paint("#000"))'/>")
            case .path(let outline, let size, let keepsProportions):
                (
                    (Self.viewBox(size).map { " viewBox='\($0)'" } ?? "")
                        + (keepsProportions ? "" : " preserveAspectRatio='none'"),
                    "<path d='\(outline.pathData)' style='\(paint("#000"))'/>"
                )
            }
        return "<svg xmlns='http://www.w3.org/2000/svg'\(attributes)>\(content)</svg>".svgURL()
            + " 0 0/100% 100% no-repeat"
    }

    private static let covering: String = "position:absolute;inset:0;width:100%;height:100%;"

    private static func viewBox(_ size: CGSize) -> String? {
        size == .zero ? nil : "0 0 \(size.width.css) \(size.height.css)"
    }

    private func paint(_ color: String) -> String {
        guard let pen else { return "fill:\(color);" + (evenOdd ? "fill-rule:evenodd;" : "") }
        let cap = pen.cap == .round ? "round" : pen.cap == .square ? "square" : "butt"
        let join = pen.join == .round ? "round" : pen.join == .bevel ? "bevel" : "miter"
        let dash =
            pen.dash.isEmpty
            ? ""
            : "stroke-dasharray:\(pen.dash.map(\.css).joined(separator: " "));stroke-dashoffset:\(pen.dashPhase.css);"
        return "fill:none;stroke:\(color);stroke-width:\(pen.width.px);stroke-linecap:\(cap);stroke-linejoin:\(join);"
            + "stroke-miterlimit:\(max(1, pen.miterLimit).css);vector-effect:non-scaling-stroke;\(dash)"
    }
}

extension Outline {
    var pathData: String {
        elements.map { element in
            let letter =
                switch element {
                case .move: "M"
                case .line: "L"
                case .quad: "Q"
                case .cubic: "C"
                case .close: "Z"
                }
            return letter + element.points.map { "\($0.x.css) \($0.y.css)" }.joined(separator: " ")
        }.joined()
    }
}
