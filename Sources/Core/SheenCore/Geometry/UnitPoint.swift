import CoreGraphics

/// A point as fractions of a view's width and height.
public struct UnitPoint: Hashable, Sendable {
    public var x: CGFloat
    public var y: CGFloat

    /// The point at the given fractions.
    public init(x: CGFloat, y: CGFloat) {
        self.x = x
        self.y = y
    }

    /// The top left corner.
    public init() {
        self.init(x: 0, y: 0)
    }

    public static let zero: UnitPoint = UnitPoint()
    public static let topLeading: UnitPoint = UnitPoint()
    public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
    public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
    public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
    public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
    public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
    public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
    public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
    public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)

    package func point(in size: CGSize) -> CGPoint { CGPoint(x: x * size.width, y: y * size.height) }

    package func point(in rect: CGRect) -> CGPoint {
        CGPoint(x: rect.minX + x * rect.width, y: rect.minY + y * rect.height)
    }
}

extension UnitPoint: Animatable {
    public var animatableData: AnimatablePair<CGFloat, CGFloat> {
        get { AnimatablePair(x, y) }
        set { (x, y) = (newValue.first, newValue.second) }
    }
}
