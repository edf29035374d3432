/// A position in a texture, in pixels.
public struct MTLOrigin: Hashable, Sendable {
    /// The coordinates.
    public var x: Int, y: Int, z: Int

    /// Creates a position.
    public init(x: Int = 0, y: Int = 0, z: Int = 0) { (self.x, self.y, self.z) = (x, y, z) }
}

/// The extent of a texture region or of a grid of threads.
public struct MTLSize: Hashable, Sendable {
    /// The extent along each axis.
    public var width: Int, height: Int, depth: Int

    /// Creates an extent.
    public init(width: Int = 0, height: Int = 0, depth: Int = 0) {
        (self.width, self.height, self.depth) = (width, height, depth)
    }

    var isEmpty: Bool { width == 0 || height == 0 || depth == 0 }
    var text: String { "\(width)x\(height)x\(depth)" }
}

/// A box of pixels in a texture.
public struct MTLRegion: Hashable, Sendable {
    /// The top left front corner.
    public var origin: MTLOrigin
    /// The extent.
    public var size: MTLSize

    /// Creates a region.
    public init(origin: MTLOrigin = MTLOrigin(), size: MTLSize = MTLSize()) {
        (self.origin, self.size) = (origin, size)
    }
}

/// The part of a render target that clip space maps to.
public struct MTLViewport: Hashable, Sendable {
    /// The rectangle in pixels, from the top left corner.
    public var originX: Double, originY: Double, width: Double, height: Double
    /// The depths that clip-space 0 and 1 map to.
    public var znear: Double, zfar: Double

    /// Creates a viewport.
    public init(
        originX: Double = 0, originY: Double = 0, width: Double = 0, height: Double = 0, znear: Double = 0,
        zfar: Double = 0
    ) {
        (self.originX, self.originY, self.width, self.height) = (originX, originY, width, height)
        (self.znear, self.zfar) = (znear, zfar)
    }
}

/// The part of a render target outside which nothing is drawn.
public struct MTLScissorRect: Hashable, Sendable {
    /// The rectangle in pixels, from the top left corner.
    public var x: Int, y: Int, width: Int, height: Int

    /// Creates a rectangle.
    public init(x: Int = 0, y: Int = 0, width: Int = 0, height: Int = 0) {
        (self.x, self.y, self.width, self.height) = (x, y, width, height)
    }

    /// The part that lies inside a target of the given size.
    func clamped(width limitX: Int, height limitY: Int) -> MTLScissorRect {
        func span(_ start: Int, _ length: Int, _ limit: Int) -> (start: Int, length: Int) {
            let (end, overflows) = start.addingReportingOverflow(max(0, length))
            let first = min(max(start, 0), limit)
            return (first, min(max(overflows ? limit : end, first), limit) - first)
        }
        let (across, down) = (span(x, width, limitX), span(y, height, limitY))
        return MTLScissorRect(x: across.start, y: down.start, width: across.length, height: down.length)
    }
}

/// The colour that an attachment is cleared to.
public struct MTLClearColor: Hashable, Sendable {
    /// The components.
    public var red: Double, green: Double, blue: Double, alpha: Double

    /// Creates a colour.
    public init(red: Double = 0, green: Double = 0, blue: Double = 0, alpha: Double = 0) {
        (self.red, self.green, self.blue, self.alpha) = (red, green, blue, alpha)
    }
}

/// Creates a position.
public func MTLOriginMake(_ x: Int, _ y: Int, _ z: Int) -> MTLOrigin { MTLOrigin(x: x, y: y, z: z) }

/// Creates an extent.
public func MTLSizeMake(_ width: Int, _ height: Int, _ depth: Int) -> MTLSize {
    MTLSize(width: width, height: height, depth: depth)
}

/// Creates a region of a one-dimensional texture.
public func MTLRegionMake1D(_ x: Int, _ width: Int) -> MTLRegion { MTLRegionMake3D(x, 0, 0, width, 1, 1) }

/// Creates a region of a two-dimensional texture.
public func MTLRegionMake2D(_ x: Int, _ y: Int, _ width: Int, _ height: Int) -> MTLRegion {
    MTLRegionMake3D(x, y, 0, width, height, 1)
}

/// Creates a region of a three-dimensional texture.
public func MTLRegionMake3D(_ x: Int, _ y: Int, _ z: Int, _ width: Int, _ height: Int, _ depth: Int) -> MTLRegion {
    MTLRegion(origin: MTLOriginMake(x, y, z), size: MTLSizeMake(width, height, depth))
}

/// Creates a clear colour.
public func MTLClearColorMake(_ red: Double, _ green: Double, _ blue: Double, _ alpha: Double) -> MTLClearColor {
    MTLClearColor(red: red, green: green, blue: blue, alpha: alpha)
}
