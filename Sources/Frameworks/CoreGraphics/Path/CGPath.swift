/// Lines and curves that do not change.
public class CGPath: Hashable {
    package internal(set) var outline: Outline

    package init(_ outline: Outline) { self.outline = outline }

    /// Creates a rectangle.
    public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Outline(transform?.pointee) { $0.addRect(rect) })
    }

    /// Creates the ellipse that fits a rectangle.
    public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(Outline(transform?.pointee) { $0.addEllipse(in: rect) })
    }

    /// Creates a rectangle with rounded corners.
    public convenience init(
        roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
        transform: UnsafePointer<CGAffineTransform>?
    ) {
        let corner = CGSize(width: cornerWidth, height: cornerHeight)
        self.init(Outline(transform?.pointee) { $0.addRoundedRect(rect, cornerSize: corner, isContinuous: false) })
    }

    /// Whether the path has no elements.
    public var isEmpty: Bool { outline.elements.isEmpty }
    /// Where the next element would start; zero when the path is empty.
    public var currentPoint: CGPoint { outline.currentPoint ?? .zero }
    /// The smallest rectangle around all points, control points too.
    public var boundingBox: CGRect { outline.controlBounds }
    /// The smallest rectangle around the curves themselves.
    public var boundingBoxOfPath: CGRect { outline.bounds }

    /// Whether filling would cover `point` after `transform` has moved it.
    public func contains(
        _ point: CGPoint, using rule: CGPathFillRule = .winding, transform: CGAffineTransform = .identity
    ) -> Bool {
        outline.contains(point.applying(transform), evenOdd: rule == .evenOdd)
    }

    /// A copy that cannot change.
    public func copy() -> CGPath? { CGPath(outline) }
    /// A transformed copy.
    public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? { mutableCopy(using: transform) }
    /// A copy that can change.
    public func mutableCopy() -> CGMutablePath? { CGMutablePath(outline) }

    /// A transformed copy that can change.
    public func mutableCopy(using transform: UnsafePointer<CGAffineTransform>?) -> CGMutablePath? {
        CGMutablePath(outline.applying(transform?.pointee ?? .identity))
    }

    /// The area that stroking would cover.
    public func copy(
        strokingWithWidth lineWidth: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
        transform: CGAffineTransform = .identity
    ) -> CGPath {
        CGPath(
            outline.stroked(Pen(width: lineWidth, cap: lineCap, join: lineJoin, miterLimit: miterLimit)).applying(
                transform))
    }

    /// The path cut into dashes.
    public func copy(dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity)
        -> CGPath
    {
        CGPath(outline.dashed(lengths, phase: phase).applying(transform))
    }

    /// The path with lines in the place of its curves.
    public func flattened(threshold: CGFloat) -> CGPath { CGPath(outline.flattened(tolerance: threshold)) }

    /// The same area with no overlaps.
    public func normalized(using rule: CGPathFillRule = .winding) -> CGPath {
        CGPath(outline.normalized(evenOdd: rule == .evenOdd))
    }

    /// The area in either path.
    public func union(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        CGPath(outline.union(other.outline, evenOdd: rule == .evenOdd))
    }

    /// The area in both paths.
    public func intersection(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        CGPath(outline.intersection(other.outline, evenOdd: rule == .evenOdd))
    }

    /// The area in this path and not the other.
    public func subtracting(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        CGPath(outline.subtracting(other.outline, evenOdd: rule == .evenOdd))
    }

    /// The area in just one of the paths.
    public func symmetricDifference(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        CGPath(outline.symmetricDifference(other.outline, evenOdd: rule == .evenOdd))
    }

    /// The parts of this path's line inside the other.
    public func lineIntersection(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        CGPath(outline.lineIntersection(other.outline, evenOdd: rule == .evenOdd))
    }

    /// The parts of this path's line outside the other.
    public func lineSubtracting(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        CGPath(outline.lineSubtraction(other.outline, evenOdd: rule == .evenOdd))
    }

    /// Whether the paths' areas overlap.
    public func intersects(_ other: CGPath, using rule: CGPathFillRule = .winding) -> Bool {
        !intersection(other, using: rule).isEmpty
    }

    /// Calls a function with `info` and each element.
    public func apply(
        info: UnsafeMutableRawPointer?, function: (UnsafeMutableRawPointer?, UnsafePointer<CGPathElement>) -> Void
    ) {
        applyWithBlock { function(info, $0) }
    }

    /// Calls `block` with each element, whose points last only for that call.
    public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
        for element in outline.elements {
            let type: CGPathElementType =
                switch element {
                case .move: .moveToPoint
                case .line: .addLineToPoint
                case .quad: .addQuadCurveToPoint
                case .cubic: .addCurveToPoint
                case .close: .closeSubpath
                }
            var points: [CGPoint] = element.points + [.zero, .zero, .zero]
            points.withUnsafeMutableBufferPointer { buffer in
                guard let first = buffer.baseAddress else { return }
                withUnsafePointer(to: CGPathElement(type: type, points: first), block)
            }
        }
    }

    /// Whether two paths have the same elements.
    public static func == (left: CGPath, right: CGPath) -> Bool { left.outline == right.outline }

    /// Hashes the elements.
    public func hash(into hasher: inout Hasher) { hasher.combine(outline) }
}

/// The kinds of a path's elements.
public enum CGPathElementType: Int32, Sendable {
    /// The start of a subpath.
    case moveToPoint
    /// A line.
    case addLineToPoint
    /// A curve with one control point.
    case addQuadCurveToPoint
    /// A curve with two control points.
    case addCurveToPoint
    /// The end of a closed subpath.
    case closeSubpath
}

/// One step of a path.
public struct CGPathElement {
    /// The kind of step.
    public var type: CGPathElementType
    /// Its control points, then its end.
    public var points: UnsafeMutablePointer<CGPoint>
}

extension Outline {
    fileprivate init(_ transform: CGAffineTransform?, _ build: (inout Outline) -> Void) {
        self.init()
        add(transform: transform ?? .identity, build)
    }

    /// Lets `build` add elements in the space that `transform` maps from, carrying on from the current point.
    package mutating func add(transform: CGAffineTransform, _ build: (inout Outline) -> Void) {
        if transform.isIdentity { return build(&self) }
        let lead: [Element] = currentPoint.map { [.move($0.applying(transform.inverted()))] } ?? []
        var addition = Outline(elements: lead)
        build(&addition)
        elements += addition.applying(transform).elements.dropFirst(lead.count)
    }
}
