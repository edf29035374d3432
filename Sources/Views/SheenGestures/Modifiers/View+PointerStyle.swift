/// The picture of the mouse pointer.
public struct PointerStyle: Sendable {
    fileprivate let shape: CursorShape

    /// The arrow.
    public static let `default`: PointerStyle = Self(shape: .arrow)
    /// A pointing hand.
    public static let link: PointerStyle = Self(shape: .link)
    /// A hand, for something that can be picked up.
    public static let grabIdle: PointerStyle = link
    /// A hand, for something that has been picked up.
    public static let grabActive: PointerStyle = link
    /// An I-beam.
    public static let horizontalText: PointerStyle = Self(shape: .text)
    /// A crosshair.
    public static let rectSelection: PointerStyle = Self(shape: .crosshair)
    /// Arrows to the left and right.
    public static let columnResize: PointerStyle = Self(shape: .resizeHorizontal)
    /// Arrows up and down.
    public static let rowResize: PointerStyle = Self(shape: .resizeVertical)
}

private final class PointerResponder: Responder {
    let cursor: CursorShape?

    init(cursor: CursorShape) {
        self.cursor = cursor
    }
}

extension View {
    /// Sets the picture of the pointer while it is over the view.
    public func pointerStyle(_ style: PointerStyle?) -> some View {
        responding(with: style.map { PointerResponder(cursor: $0.shape) }, claimsFrame: style != nil)
    }
}
