internal import CPango
import CoreGraphics

enum Cairo {
    /// Lends a context that is not for drawing. It has one pixel, as Cairo drops all glyphs on an empty surface.
    static func measuring<Result>(_ body: (OpaquePointer?) -> Result) -> Result {
        let surface: OpaquePointer? = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1)
        defer { cairo_surface_destroy(surface) }
        let cairo: OpaquePointer? = cairo_create(surface)
        defer { cairo_destroy(cairo) }
        return body(cairo)
    }
}

/// An outline in pixels, in the form that Cairo takes, without the numbers that it cannot.
struct CairoPath {
    typealias Edge = UnsafeMutablePointer<Double>?

    /// Cairo's coordinates have 24 bits before the point, and its rasterizer subtracts them.
    private static let coordinates: ClosedRange<CGFloat> = -2_000_000...2_000_000

    private var data: [cairo_path_data_t] = []

    init(_ outline: Outline, transform: CGAffineTransform) {
        var (start, current): (CGPoint?, CGPoint?) = (nil, nil)
        for element in outline.elements {
            var points: [CGPoint] = element.points.map { $0.applying(transform) }
            guard points.allSatisfy(\.isFinite) else { continue }
            switch element {
            case .move:
                append(CAIRO_PATH_MOVE_TO, points)
                start = points.last
            case .line: append(CAIRO_PATH_LINE_TO, points)
            case .quad:
                let (from, control, end) = (current ?? points[0], points[0], points[1])
                points = [Self.cubicControl(near: from, control), Self.cubicControl(near: end, control), end]
                append(CAIRO_PATH_CURVE_TO, points)
            case .cubic: append(CAIRO_PATH_CURVE_TO, points)
            case .close: append(CAIRO_PATH_CLOSE_PATH, [])
            }
            current = points.last ?? start
            start = start ?? points.first
        }
    }

    var isEmpty: Bool { data.isEmpty }

    func append(to cairo: OpaquePointer?) {
        data.withUnsafeBufferPointer { buffer in
            var path = cairo_path_t(
                status: CAIRO_STATUS_SUCCESS, data: UnsafeMutablePointer(mutating: buffer.baseAddress),
                num_data: Int32(clamping: buffer.count))
            cairo_append_path(cairo, &path)
        }
    }

    /// What one of Cairo's extents functions says of the path.
    func bounds(
        by extents: (OpaquePointer?, Edge, Edge, Edge, Edge) -> Void, after prepare: (OpaquePointer?) -> Void = { _ in }
    ) -> CGRect {
        Cairo.measuring { cairo in
            append(to: cairo)
            prepare(cairo)
            var (left, top, right, bottom): (Double, Double, Double, Double) = (0, 0, 0, 0)
            extents(cairo, &left, &top, &right, &bottom)
            return CGRect(x: left, y: top, width: right - left, height: bottom - top)
        }
    }

    private mutating func append(_ type: cairo_path_data_type_t, _ points: [CGPoint]) {
        data.append(cairo_path_data_t(header: .init(type: type, length: Int32(points.count + 1))))
        for point in points {
            let (x, y) = (point.x.confined(to: Self.coordinates), point.y.confined(to: Self.coordinates))
            data.append(cairo_path_data_t(point: .init(x: x, y: y)))
        }
    }

    private static func cubicControl(near end: CGPoint, _ control: CGPoint) -> CGPoint {
        CGPoint(x: (end.x + control.x * 2) / 3, y: (end.y + control.y * 2) / 3)
    }
}

extension Outline {
    /// The current path of a context.
    init(pathOf cairo: OpaquePointer?) {
        self.init()
        guard let path = cairo_copy_path(cairo) else { return }
        defer { cairo_path_destroy(path) }
        let data = UnsafeBufferPointer(start: path.pointee.data, count: Int(path.pointee.num_data))
        var index: Int = 0
        func point(_ number: Int) -> CGPoint {
            CGPoint(x: data[index + number].point.x, y: data[index + number].point.y)
        }
        while index < data.count {
            switch data[index].header.type {
            case CAIRO_PATH_MOVE_TO: elements.append(.move(point(1)))
            case CAIRO_PATH_LINE_TO: elements.append(.line(point(1)))
            case CAIRO_PATH_CURVE_TO: elements.append(.cubic(control1: point(1), control2: point(2), end: point(3)))
            default: elements.append(.close)
            }
            index += Int(data[index].header.length)
        }
    }
}
