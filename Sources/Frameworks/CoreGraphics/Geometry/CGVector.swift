/// A displacement in two dimensions.
public struct CGVector: Hashable, Sendable, Codable, CustomDebugStringConvertible {
    /// The horizontal part.
    public var dx: CGFloat
    /// The vertical part.
    public var dy: CGFloat

    /// The vector of no length.
    public static var zero: CGVector { CGVector() }

    /// Creates the zero vector.
    public init() { (dx, dy) = (0, 0) }

    /// Creates a vector from its parts.
    public init(dx: CGFloat, dy: CGFloat) { (self.dx, self.dy) = (dx, dy) }

    /// Creates a vector from doubles.
    @_disfavoredOverload public init(dx: Double, dy: Double) { (self.dx, self.dy) = (CGFloat(dx), CGFloat(dy)) }

    /// Creates a vector from integers.
    public init(dx: Int, dy: Int) { (self.dx, self.dy) = (CGFloat(dx), CGFloat(dy)) }

    /// Reads an array of two numbers.
    public init(from decoder: any Decoder) throws {
        var values = try decoder.unkeyedContainer()
        dx = try values.decode(CGFloat.self)
        dy = try values.decode(CGFloat.self)
    }

    /// Writes an array of two numbers.
    public func encode(to encoder: any Encoder) throws { try [dx, dy].encode(to: encoder) }

    /// Both parts, in parentheses.
    public var debugDescription: String { "(\(dx), \(dy))" }
}
