/// How a stroke ends.
@frozen public enum CGLineCap: Int32, Sendable {
    /// Squarely, at the end point.
    case butt
    /// In a half circle about the end point.
    case round
    /// Squarely, half the width past the end point.
    case square
}

/// How a stroke turns a corner.
@frozen public enum CGLineJoin: Int32, Sendable {
    /// In a point, up to the miter limit.
    case miter
    /// In an arc about the corner.
    case round
    /// With the point cut off.
    case bevel
}

/// Which parts of the plane are inside a path.
public enum CGPathFillRule: Int, Sendable {
    /// Those that the path winds around.
    case winding
    /// Those that the path winds around an odd number of times.
    case evenOdd
}
