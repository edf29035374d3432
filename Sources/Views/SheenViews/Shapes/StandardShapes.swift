/// The form of a rounded corner.
public enum RoundedCornerStyle: Hashable, Sendable {
    case circular
    /// Its curvature eases in.
    case continuous
}

/// A shape that knows its own outline at any inset.
package nonisolated protocol StandardShape: InsettableShape where InsetShape == _InsetShape<Self> {
    /// `rect` has been inset already.
    nonisolated func path(in rect: CGRect, inset: CGFloat) -> Path
}

extension StandardShape {
    public nonisolated func path(in rect: CGRect) -> Path { path(in: rect, inset: 0) }

    public nonisolated func inset(by amount: CGFloat) -> _InsetShape<Self> { _InsetShape(base: self, amount: amount) }
}

/// One of the standard shapes, made smaller all round.
public struct _InsetShape<Base: Shape>: InsettableShape {
    package var base: Base
    package var amount: CGFloat

    public func path(in rect: CGRect) -> Path {
        let limit = min(rect.width, rect.height) / 2
        let inner = rect.insetBy(dx: min(amount, limit), dy: min(amount, limit))
        return (base as? any StandardShape)?.path(in: inner, inset: amount) ?? base.path(in: inner)
    }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }

    public func inset(by amount: CGFloat) -> Self { Self(base: base, amount: self.amount + amount) }

    public var animatableData: AnimatablePair<Base.AnimatableData, CGFloat> {
        get { AnimatablePair(base.animatableData, amount) }
        set { (base.animatableData, amount) = (newValue.first, newValue.second) }
    }
}

/// The whole frame.
public struct Rectangle: InsettableShape, StandardShape {
    /// It takes all the space that it is offered.
    public init() {}

    package func path(in rect: CGRect, inset: CGFloat) -> Path { Path(rect) }
}

/// The frame with rounded corners.
public struct RoundedRectangle: InsettableShape, StandardShape {
    public var cornerSize: CGSize
    public var style: RoundedCornerStyle

    /// Corners too large for the frame shrink to fit.
    public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.cornerSize = cornerSize
        self.style = style
    }

    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    package func path(in rect: CGRect, inset: CGFloat) -> Path {
        let corner = CGSize(width: max(0, cornerSize.width - inset), height: max(0, cornerSize.height - inset))
        return Path(roundedRect: rect, cornerSize: corner, style: style)
    }

    public var animatableData: CGSize.AnimatableData {
        get { cornerSize.animatableData }
        set { cornerSize.animatableData = newValue }
    }
}

/// The frame with fully round ends.
public struct Capsule: InsettableShape, StandardShape {
    public var style: RoundedCornerStyle

    /// Its ends are as round as the shorter side allows.
    public init(style: RoundedCornerStyle = .continuous) {
        self.style = style
    }

    package func path(in rect: CGRect, inset: CGFloat) -> Path {
        Path(roundedRect: rect, cornerRadius: .infinity, style: style)
    }
}

/// The ellipse that touches the frame's sides.
public struct Ellipse: InsettableShape, StandardShape {
    /// It touches each side of its frame.
    public init() {}

    package func path(in rect: CGRect, inset: CGFloat) -> Path { Path(ellipseIn: rect) }
}

/// The largest circle in the middle of the frame.
public struct Circle: InsettableShape, StandardShape {
    /// It is as large as the frame's shorter side, and centred.
    public init() {}

    package func path(in rect: CGRect, inset: CGFloat) -> Path {
        let side = min(rect.width, rect.height)
        return Path(ellipseIn: CGRect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side))
    }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        let side = min(proposal.width ?? proposal.height ?? 10, proposal.height ?? proposal.width ?? 10)
        return CGSize(width: side, height: side)
    }
}

extension Shape where Self == Rectangle {
    /// The whole frame.
    public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
    /// The frame with rounded corners.
    public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> RoundedRectangle {
        RoundedRectangle(cornerRadius: cornerRadius, style: style)
    }

    public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> RoundedRectangle {
        RoundedRectangle(cornerSize: cornerSize, style: style)
    }
}

extension Shape where Self == Capsule {
    /// The frame with fully rounded ends.
    public static var capsule: Capsule { Capsule() }

    public static func capsule(style: RoundedCornerStyle) -> Capsule { Capsule(style: style) }
}

extension Shape where Self == Ellipse {
    /// The ellipse that touches each side of the frame.
    public static var ellipse: Ellipse { Ellipse() }
}

extension Shape where Self == Circle {
    /// The largest circle in the frame.
    public static var circle: Circle { Circle() }
}
