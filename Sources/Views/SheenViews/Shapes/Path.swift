/// An outline of lines and curves.
public struct Path: Equatable, Sendable {
    /// One step of a path.
    public enum Element: Equatable, Sendable {
        case move(to: CGPoint)
        case line(to: CGPoint)
        case quadCurve(to: CGPoint, control: CGPoint)
        case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
        case closeSubpath
    }

    /// Simple shapes and strokes stay symbolic until the path is edited, so that they are drawn from a formula.
    package private(set) var geometry: ShapeGeometry
    package private(set) var pen: Pen?

    package init(geometry: ShapeGeometry, pen: Pen? = nil) {
        self.geometry = geometry
        self.pen = pen
    }

    package init(outline: Outline) {
        self.init(geometry: .outline(outline))
    }

    /// An empty path.
    public init() {
        self.init(outline: Outline())
    }

    /// The path that `callback` builds.
    public init(_ callback: (inout Path) -> Void) {
        self.init()
        callback(&self)
    }

    public init(_ path: CGPath) {
        self.init(outline: path.outline)
    }

    public init(_ rect: CGRect) {
        self.init(roundedRect: rect, radii: CornerRadii(0), style: .circular)
    }

    public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(roundedRect: rect, radii: CornerRadii(cornerRadius), style: style)
    }

    public init(roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
        self.init(roundedRect: rect, radii: cornerRadii.radii, style: style)
    }

    public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.init(roundedRect: rect, cornerRadius: cornerSize.width, style: style)
        guard cornerSize.width != cornerSize.height else { return }
        self = Path { $0.outline.addRoundedRect(rect, cornerSize: cornerSize, isContinuous: style == .continuous) }
    }

    public init(ellipseIn rect: CGRect) {
        self.init(geometry: rect.isFinite ? .ellipse(rect.standardized) : .outline(Outline()))
    }

    private init(roundedRect rect: CGRect, radii: CornerRadii, style: RoundedCornerStyle) {
        self.init()
        guard rect.isFinite else { return }
        let half = min(rect.width, rect.height) / 2
        func fit(_ radius: CGFloat) -> CGFloat { radius > 0 ? min(radius, half) : 0 }
        let fitted = CornerRadii(
            topLeft: fit(radii.topLeft), topRight: fit(radii.topRight), bottomRight: fit(radii.bottomRight),
            bottomLeft: fit(radii.bottomLeft))
        geometry = .roundedRect(rect.standardized, fitted, isContinuous: style == .continuous)
    }

    package var outline: Outline {
        get { pen.map(geometry.outline.stroked) ?? geometry.outline }
        _modify {
            // Taking the outline out first keeps its storage unshared, so that building a path takes linear time.
            var outline = outline
            (geometry, pen) = (.outline(Outline()), nil)
            defer { geometry = .outline(outline) }
            yield &outline
        }
    }

    /// The area that the path encloses.
    package var region: ShapeGeometry { pen == nil ? geometry : .outline(outline) }

    /// The same outline for Core Graphics.
    public var cgPath: CGPath { CGPath(outline) }
    /// Whether the path has no element, not even a move.
    public var isEmpty: Bool { outline.elements.isEmpty }
    /// The rectangle around the path.
    public var boundingRect: CGRect { region.bounds }
    /// Where the next segment would start; `nil` for an empty path.
    public var currentPoint: CGPoint? { outline.currentPoint }

    /// Whether a point is inside the path.
    public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool { region.contains(point, evenOdd: eoFill) }

    /// Calls `body` with each element in order.
    public func forEach(_ body: (Element) -> Void) {
        for element in outline.elements {
            switch element {
            case .move(let point): body(.move(to: point))
            case .line(let point): body(.line(to: point))
            case .quad(let control, let end): body(.quadCurve(to: end, control: control))
            case .cubic(let first, let second, let end): body(.curve(to: end, control1: first, control2: second))
            case .close: body(.closeSubpath)
            }
        }
    }

    /// The outline of a line drawn along the path.
    public func strokedPath(_ style: StrokeStyle) -> Path { Path(geometry: region, pen: style.pen) }

    /// The part between two fractions of the path's length.
    public func trimmedPath(from: CGFloat, to: CGFloat) -> Path {
        from <= 0 && to >= 1 ? self : Path(outline: outline.trimmed(from: from, to: to))
    }

    /// The path with each point mapped.
    public func applying(_ transform: CGAffineTransform) -> Path {
        transform.isIdentity ? self : Path(outline: outline.applying(transform))
    }

    /// The path moved, in points.
    public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { applying(CGAffineTransform(translationX: dx, y: dy)) }
}

extension Path: Shape {
    public func path(in rect: CGRect) -> Path { self }
}
