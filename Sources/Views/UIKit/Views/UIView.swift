import SheenViews

/// The base of views that draw themselves, such as `MTKView`. It has no subviews; SwiftUI does the composing.
open class UIView: UIResponder {
    /// The view's size, which SwiftUI's layout sets. Its origin is zero.
    open var frame: CGRect
    open var backgroundColor: UIColor? { didSet { host?.invalidateDisplay() } }
    /// Whether the alpha of what the view draws is ignored.
    open var isOpaque: Bool = true { didSet { host?.invalidateDisplay() } }
    open var isHidden: Bool = false { didSet { host?.invalidateDisplay() } }
    open var alpha: CGFloat = 1 { didSet { host?.invalidateDisplay() } }
    open var isUserInteractionEnabled: Bool = true
    /// Whether the view hears of a second finger while one is down.
    open var isMultipleTouchEnabled: Bool = false
    /// Pixels per point. It follows the display until the app sets another value.
    open var contentScaleFactor: CGFloat = 1 { didSet { if contentScaleFactor != oldValue { layoutSubviews() } } }
    package weak var host: PlatformViewHost?

    /// SwiftUI's layout replaces the frame.
    public init(frame: CGRect) {
        self.frame = frame
    }

    public override convenience init() {
        self.init(frame: .zero)
    }

    /// There are no storyboards here, so this gives an empty view.
    public required init?(coder: NSCoder) {
        frame = .zero
    }

    /// The view's rectangle in its own space.
    open var bounds: CGRect { CGRect(origin: .zero, size: frame.size) }

    /// Always zero: a window has no notch.
    open var safeAreaInsets: UIEdgeInsets { .zero }
    /// Always `nil`: SwiftUI does the composing.
    open var superview: UIView? { nil }
    /// The app's window, while the view is on screen.
    open var window: UIWindow? { host?.box?.isAttached == true ? UIWindow.key : nil }
    /// The window's appearance and scale.
    open var traitCollection: UITraitCollection { .current }

    /// Takes the keyboard from the view that has it.
    @discardableResult
    open func endEditing(_ force: Bool) -> Bool { resignFirstResponder() }

    /// Called when the size has changed.
    open func layoutSubviews() {}

    /// Called when the view has come on screen, or left it.
    open func didMoveToWindow() {}

    /// Draws the view into the current Core Graphics context, on the CPU, over its background colour.
    open func draw(_ rect: CGRect) {}

    /// Asks for ``draw(_:)`` in the next frame.
    open func setNeedsDisplay() {
        host?.requestDraw()
    }

    /// A finger, or the mouse's main button, went down.
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}

    /// A finger that began here moved, perhaps outside the view.
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}

    /// A finger lifted, and no gesture has taken its touch.
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}

    /// A gesture, such as scrolling, has taken the touch over.
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
}

/// A view with a picture of its own.
@MainActor
package protocol SurfaceView: UIView {
    /// The seconds from one drawing to the next; `nil` when it draws only on request.
    var drawingInterval: Double? { get }
    /// Draws one frame.
    func drawFrame()
    /// The last picture, stretched over `size`.
    func surface(filling size: CGSize) -> DisplayNode.Content?
}
