import SheenSupport

/// A shape of a type that is known only at run time.
public struct AnyShape: Shape {
    private let base: any Shape

    /// Erases the type of `shape`.
    public init(_ shape: some Shape) { base = shape }

    public func path(in rect: CGRect) -> Path { base.path(in: rect) }
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

/// The shape of the container, which for a window is a rectangle.
public struct ContainerRelativeShape: InsettableShape, StandardShape {
    /// Fills its frame.
    public init() {}

    package func path(in rect: CGRect, inset: CGFloat) -> Path { Path(rect) }
}

extension Shape where Self == ContainerRelativeShape {
    /// Always a rectangle here.
    public static var containerRelative: ContainerRelativeShape { ContainerRelativeShape() }
}

extension View {
    /// Names the shape that ``ContainerRelativeShape`` should follow. That stays a rectangle, and a warning says so.
    public func containerShape(_ shape: some InsettableShape) -> some View {
        Log.warnOnce("containerShape is not supported: a ContainerRelativeShape is always a rectangle")
        return self
    }
}
