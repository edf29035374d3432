internal import CPango
import CoreGraphics

/// A block of pixels at a place relative to some origin.
package struct Raster: Hashable, Sendable {
    package var x: Int
    package var y: Int
    package var width: Int
    package var height: Int
    package var isColor: Bool
    /// Rows from the top with no padding: coverage, or premultiplied RGBA.
    package var bytes: [UInt8]

    package init(x: Int, y: Int, width: Int, height: Int, isColor: Bool, bytes: [UInt8]) {
        (self.x, self.y, self.width, self.height) = (x, y, width, height)
        (self.isColor, self.bytes) = (isColor, bytes)
    }
}

extension Raster {
    private static let longestSide: CGFloat = 16_384

    /// What `draw` leaves in the whole pixels around `bounds`; `nil` when there are none, or too many.
    init?(covering bounds: CGRect, clip: CGRect, isColor: Bool, draw: (OpaquePointer?) -> Void) {
        guard !clip.isNull, !clip.isEmpty, !bounds.isEmpty else { return nil }
        // A clip that is infinite or not a number limits nothing: `max` and `min` keep their first argument.
        let left: CGFloat = max(bounds.minX, clip.minX).rounded(.down)
        let top: CGFloat = max(bounds.minY, clip.minY).rounded(.down)
        let columns: CGFloat = min(bounds.maxX, clip.maxX).rounded(.up) - left
        let rows: CGFloat = min(bounds.maxY, clip.maxY).rounded(.up) - top
        guard columns >= 1, rows >= 1, max(columns, rows) <= Self.longestSide else { return nil }
        let (width, height): (Int, Int) = (Int(columns), Int(rows))

        let format: cairo_format_t = isColor ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_A8
        let surface: OpaquePointer? = cairo_image_surface_create(format, Int32(width), Int32(height))
        defer { cairo_surface_destroy(surface) }
        cairo_surface_set_device_offset(surface, -left, -top)
        let cairo: OpaquePointer? = cairo_create(surface)
        defer { cairo_destroy(cairo) }
        draw(cairo)
        cairo_surface_flush(surface)
        guard cairo_status(cairo) == CAIRO_STATUS_SUCCESS, let pixels = cairo_image_surface_get_data(surface) else {
            return nil
        }

        let rowBytes: Int = isColor ? width * 4 : width
        let rowStride: Int = Int(cairo_image_surface_get_stride(surface))
        var bytes: [UInt8] = []
        bytes.reserveCapacity(rowBytes * height)
        for row in 0..<height { bytes += UnsafeBufferPointer(start: pixels + row * rowStride, count: rowBytes) }
        // Cairo's pixels are BGRA in memory.
        if isColor { for pixel in stride(from: 0, to: bytes.count, by: 4) { bytes.swapAt(pixel, pixel + 2) } }
        self.init(x: Int(left), y: Int(top), width: width, height: height, isColor: isColor, bytes: bytes)
    }
}
