/// The colour space that drawing is asked to blend in. Sheen always blends in gamma-encoded sRGB.
public enum ColorRenderingMode: Hashable, Sendable {
    case nonLinear, linear, extendedLinear
}

/// What a content shape is for.
public struct ContentShapeKinds: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Where the pointer hits the view. The other kinds have no meaning on Linux.
    public static let interaction: ContentShapeKinds = ContentShapeKinds(rawValue: 1)
    public static let dragPreview: ContentShapeKinds = ContentShapeKinds(rawValue: 2)
    public static let contextMenuPreview: ContentShapeKinds = ContentShapeKinds(rawValue: 4)
    public static let hoverEffect: ContentShapeKinds = ContentShapeKinds(rawValue: 8)
    public static let focusEffect: ContentShapeKinds = ContentShapeKinds(rawValue: 16)
    public static let accessibility: ContentShapeKinds = ContentShapeKinds(rawValue: 32)
}

extension View {
    /// Draws the view as one picture, over black if `opaque`.
    public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View {
        background { if opaque { Color.black.allowsHitTesting(false) } }.compositingGroup()
    }

    /// Has the views inside move with this one, which in Sheen they always do.
    public func geometryGroup() -> some View { self }

    /// Sets the area in which the pointer hits the view, if `kind` asks for that.
    @ViewBuilder public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false)
        -> some View
    {
        if kind.contains(.interaction) { contentShape(shape, eoFill: eoFill) } else { self }
    }
}
