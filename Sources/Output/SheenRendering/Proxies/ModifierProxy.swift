import SheenViews

/// What a renderer can read of a built-in modifier. The host's first child is the view that it modifies.
@MainActor @preconcurrency
public struct _ModifierProxy {
    private let box: Box

    /// `nil` unless the host is a modifier. Of the properties below, only those of its own kind are not `nil`.
    public init?(_ host: MountedHost) {
        guard host.box.isWrapper else { return nil }
        box = host.box
    }

    public var padding: EdgeInsets? { (box.anyElement as? Padding)?.insets }

    /// The limits of a frame. A fixed length is its own minimum and maximum.
    public var frame:
        (minWidth: CGFloat?, maxWidth: CGFloat?, minHeight: CGFloat?, maxHeight: CGFloat?, alignment: Alignment)?
    {
        if let fixed = box.anyElement as? FixedFrame {
            return (fixed.width, fixed.width, fixed.height, fixed.height, fixed.alignment)
        }
        return (box.anyElement as? FlexibleFrame).map {
            ($0.width.minimum, $0.width.maximum, $0.height.minimum, $0.height.maximum, $0.alignment)
        }
    }

    /// Where the host's second child, a background, lines up with the first.
    public var backgroundAlignment: Alignment? { layer(.background) }
    /// Where the host's second child, an overlay, lines up with the first.
    public var overlayAlignment: Alignment? { layer(.overlay) }

    public var opacity: Double? {
        if case .opacity(let opacity) = (box.anyElement as? FilterElement)?.filter { opacity } else { nil }
    }

    public var blurRadius: CGFloat? {
        if case .blur(let radius, _) = (box.anyElement as? FilterElement)?.filter { radius } else { nil }
    }

    /// The transform of an offset, scale or rotation, for a view of `size`.
    public func transform(for size: CGSize) -> ProjectionTransform? {
        (box.anyElement as? any TransformSource)?.anyEffect.effectValue(size: size)
    }

    /// The outline of a clip, in a frame.
    public func clip(in rect: CGRect) -> Path? { (box.anyElement as? any ClipSource)?.anyShape.path(in: rect) }

    private func layer(_ role: LayerElement.Role) -> Alignment? {
        (box.anyElement as? LayerElement).flatMap { $0.role == role ? $0.alignment : nil }
    }
}

@MainActor
package protocol TransformSource {
    var anyEffect: any GeometryEffect { get }
}

extension TransformElement: TransformSource {
    package var anyEffect: any GeometryEffect { effect }
}

@MainActor
package protocol ClipSource {
    var anyShape: any Shape { get }
}

extension Clip: ClipSource {
    package var anyShape: any Shape { shape }
}
