import SheenHosting
import SheenViews

/// The pixels of one frame.
public struct Snapshot: Sendable {
    /// A colour in sRGB, with channels from 0 to 255.
    public struct Pixel: Hashable, Sendable, CustomStringConvertible {
        public var red: Int
        public var green: Int
        public var blue: Int

        /// A colour to compare a snapshot's with.
        public init(red: Int, green: Int, blue: Int) {
            self.red = red
            self.green = green
            self.blue = blue
        }

        /// The largest difference in any channel.
        public func distance(to other: Pixel) -> Int {
            max(abs(red - other.red), abs(green - other.green), abs(blue - other.blue))
        }

        public var description: String { "(\(red), \(green), \(blue))" }
    }

    /// The whole frame, at ``scale``.
    public let image: CGImage
    /// Pixels per point.
    public let scale: CGFloat

    /// The pixel under a position in points. A position outside gives the nearest pixel.
    public subscript(x: CGFloat, y: CGFloat) -> Pixel {
        func index(_ position: CGFloat, count: Int) -> Int {
            position > 0 ? Int(min(position * scale, CGFloat(count - 1))) : 0
        }
        return pixel(at: index(y, count: image.height) * image.width + index(x, count: image.width))
    }

    /// The pixel under a point.
    public subscript(point: CGPoint) -> Pixel { self[point.x, point.y] }

    /// How many pixels differ from `other` by more than `tolerance` in some channel; all, when the sizes differ.
    public func countOfPixels(differingFrom other: Snapshot, tolerance: Int = 0) -> Int {
        let count = image.width * image.height
        guard image.width == other.image.width, image.height == other.image.height else { return count }
        guard image.pixels != other.image.pixels else { return 0 }
        return (0..<count).count { pixel(at: $0).distance(to: other.pixel(at: $0)) > tolerance }
    }

    /// Saves the frame as a PNG file.
    public func write(to url: URL) throws {
        try image.pngData().write(to: url, options: .atomic)
    }

    private func pixel(at index: Int) -> Pixel {
        Pixel(
            red: Int(image.pixels[index * 4]), green: Int(image.pixels[index * 4 + 1]),
            blue: Int(image.pixels[index * 4 + 2]))
    }
}
