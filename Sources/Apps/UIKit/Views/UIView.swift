import SheenViews

/// A rectangle of the screen, which is drawn by its layer and takes touches.
open class UIView: UIResponder, @preconcurrency CALayerDelegate, UICoordinateSpace, UIAppearance, _LayoutAnchored {
    /// The class of ``layer``.
    open class var layerClass: AnyClass { CALayer.self }

    let backing: CALayer
    var tree: Tree = Tree()
    var layout: LayoutState = LayoutState()
    var traits: TraitState = TraitState()
    var input: InputState = InputState()

    /// A view with no colour and no subviews.
    public init(frame: CGRect) {
        backing = (Self.layerClass as? CALayer.Type ?? CALayer.self).make(())
        backing.frame = frame
        super.init()
        backing.delegate = self
        backing.owner = self
        backing.contentsScale = traits.known.displayScale
        // Only a subclass can have anything to draw.
        if Self.self != UIView.self { backing.setNeedsDisplay() }
    }

    public override convenience init() { self.init(frame: .zero) }

    /// There are no storyboards here, so this fails.
    public required init?(coder: NSCoder) { nil }

    /// What draws the view.
    open var layer: CALayer { backing }

    // MARK: Geometry

    /// The box around the view, in its superview's space.
    open var frame: CGRect {
        get { backing.frame }
        set { backing.frame = newValue }
    }

    /// The view's rectangle in its own space.
    open var bounds: CGRect {
        get { backing.bounds }
        set { if newValue.isFinite { backing.bounds = newValue } }
    }

    /// The middle of the view, in its superview's space.
    open var center: CGPoint {
        get { backing.position }
        set { backing.position = newValue }
    }

    /// What is done to the view about its middle.
    open var transform: CGAffineTransform {
        get { backing.affineTransform() }
        set { backing.setAffineTransform(newValue) }
    }

    // How the frame follows the superview's size, unless constraints say where the view is.
    open var autoresizingMask: AutoresizingMask = []
    open var autoresizesSubviews: Bool = true
    open var translatesAutoresizingMaskIntoConstraints: Bool = true { didSet { layoutRulesDidChange() } }

    // MARK: Look

    /// The colour behind all that the view draws.
    open var backgroundColor: UIColor? { didSet { resolveBackground() } }
    /// Where what was drawn goes when the size changes.
    open var contentMode: ContentMode = .scaleToFill { didSet { contentModeDidChange() } }
    /// A view whose alpha says how much of this one shows.
    open var mask: UIView? { didSet { backing.mask = mask?.backing } }
    /// The appearance of the view and those in it, in place of its superview's.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified { didSet { updateTraits() } }
    /// Whether the view keeps to one direction, whatever the language.
    open var semanticContentAttribute: UISemanticContentAttribute = .unspecified { didSet { layoutRulesDidChange() } }

    /// Whether the view is left out of the picture, of touches and of a stack.
    open var isHidden: Bool {
        get { backing.isHidden }
        set {
            backing.isHidden = newValue
            (tree.parent as? UIStackView)?.layoutRulesDidChange()
        }
    }

    /// The opacity of the view and those in it.
    open var alpha: CGFloat {
        get { CGFloat(backing.opacity) }
        set { backing.opacity = Float(newValue) }
    }

    /// Whether the alpha of what Metal draws is ignored.
    open var isOpaque: Bool {
        get { backing is CAMetalLayer ? backing.isOpaque : traits.isOpaque }
        set {
            traits.isOpaque = newValue
            backing.isOpaque = newValue
        }
    }

    /// Whether subviews are cut off at the edges.
    open var clipsToBounds: Bool {
        get { backing.masksToBounds }
        set { backing.masksToBounds = newValue }
    }

    /// Pixels per point. It follows the display until the app sets another value.
    open var contentScaleFactor: CGFloat {
        get { backing.contentsScale }
        set {
            guard newValue != backing.contentsScale else { return }
            backing.contentsScale = newValue
            setNeedsLayout()
            setNeedsDisplay()
        }
    }

    /// The accent colour, which is the superview's until it is set.
    open var tintColor: UIColor! {
        get { inheritedTint }
        set { setTint(newValue) }
    }

    /// The appearance, scale and size classes around the view.
    open var traitCollection: UITraitCollection { traits.known }

    /// Called when ``traitCollection`` has changed.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    /// Tints are never dimmed, so this has no meaning on Linux.
    open var tintAdjustmentMode: TintAdjustmentMode = .automatic

    /// Called when ``tintColor`` has changed.
    open func tintColorDidChange() {}

    /// Draws the view into the current Core Graphics context, over its background colour.
    open func draw(_ rect: CGRect) {}

    /// Asks for ``draw(_:)`` before the next frame.
    open func setNeedsDisplay() { backing.setNeedsDisplay() }

    /// The whole view is drawn again.
    open func setNeedsDisplay(_ rect: CGRect) { setNeedsDisplay() }

    // MARK: The tree

    /// A number to find the view by.
    open var tag: Int = 0
    /// The view that this one is in.
    open var superview: UIView? { tree.parent }
    /// The views in this one, from back to front.
    open var subviews: [UIView] { tree.children }
    /// The window that the view is in.
    open var window: UIWindow? { tree.window }

    /// Puts a view in front of the others.
    open func addSubview(_ view: UIView) { insert(view) { $0.count } }

    /// Puts a view at a place among the others, counted from the back.
    open func insertSubview(_ view: UIView, at index: Int) { insert(view) { index.clamped(to: 0...$0.count) } }

    /// Takes the view out of its superview, with the constraints that tie it there.
    open func removeFromSuperview() { leaveParent() }

    /// Called before the superview changes.
    open func willMove(toSuperview newSuperview: UIView?) {}
    /// Called when the superview has changed.
    open func didMoveToSuperview() {}
    /// Called before the window changes.
    open func willMove(toWindow newWindow: UIWindow?) {}
    /// Called when the view has come into a window, or left it.
    open func didMoveToWindow() {}
    /// Called when a view has been put in this one.
    open func didAddSubview(_ subview: UIView) {}
    /// Called before a view is taken out of this one.
    open func willRemoveSubview(_ subview: UIView) {}

    // MARK: Layout

    /// The size that the content needs, with ``noIntrinsicMetric`` where it has no say.
    open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }
    /// How much of the view lies under bars and the screen's edges.
    open var safeAreaInsets: UIEdgeInsets { layout.safeAreaInsets }
    /// Whether the margins are counted from the safe area.
    open var insetsLayoutMarginsFromSafeArea: Bool = true { didSet { marginsDidChange() } }
    /// Whether the superview's margins reach into this view.
    open var preservesSuperviewLayoutMargins: Bool = false { didSet { marginsDidChange() } }

    /// The room that content leaves at the edges.
    open var layoutMargins: UIEdgeInsets {
        get { effectiveMargins }
        set {
            layout.margins = newValue
            marginsDidChange()
        }
    }

    /// Has no effect: a view's constraints always count.
    open class var requiresConstraintBasedLayout: Bool { false }

    /// Asks for ``layoutSubviews()`` before the next frame.
    open func setNeedsLayout() { backing.setNeedsLayout() }
    /// Does the layouts that have been asked for, now.
    open func layoutIfNeeded() {
        FrontScene.catchUpInTests()
        layOutNow()
    }
    /// Gives the subviews their frames. Those that constraints place have theirs already.
    open func layoutSubviews() {}
    /// Called before a layout, at first and after ``setNeedsUpdateConstraints()``.
    open func updateConstraints() {}
    /// Says that ``intrinsicContentSize`` has changed.
    open func invalidateIntrinsicContentSize() { contentSizeDidChange() }
    /// Called when ``safeAreaInsets`` have changed.
    open func safeAreaInsetsDidChange() {}
    /// Called when ``layoutMargins`` have changed.
    open func layoutMarginsDidChange() {}
    /// The size that suits the view best. By default that is its own.
    open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
    /// Takes the size that suits the view best.
    open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

    /// The size nearest to `targetSize` that the constraints allow.
    open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
        systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
    }

    /// The size that the constraints give, when `targetSize` is one more of them.
    open func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
        verticalFittingPriority vertical: UILayoutPriority
    ) -> CGSize {
        LayoutEngine.size(of: self, fitting: LayoutEngine.Target(size: targetSize, priorities: [horizontal, vertical]))
    }

    // MARK: Touches

    // Whether the view takes touches at all, and a second one while the first is down.
    open var isUserInteractionEnabled: Bool = true
    open var isMultipleTouchEnabled: Bool = false

    /// The deepest view that takes a touch at a point of this one's space.
    open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        guard takesTouches, self.point(inside: point, with: event) else { return nil }
        for child in tree.children.reversed() {
            if let hit = child.hitTest(child.convert(point, from: self), with: event) { return hit }
        }
        return self
    }

    /// Whether a point of the view's space is in it.
    open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

    /// Attaches a recognizer, and takes it from any other view.
    open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) { attach(gestureRecognizer) }

    /// Whether a recognizer may take a touch that is on this view.
    open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

    open override var next: UIResponder? { tree.controller ?? superview }

    // MARK: Accessibility

    // What tests and screen readers are told.
    open var isAccessibilityElement: Bool = false
    open var accessibilityElementsHidden: Bool = false
    open var accessibilityIdentifier: String?
    open var accessibilityLabel: String?
    open var accessibilityValue: String?
    open var accessibilityHint: String?
    open var accessibilityTraits: UIAccessibilityTraits = []

    // MARK: The layer's delegate

    open func layoutSublayers(of layer: CALayer) { if layer === backing { performLayout() } }

    open func display(_ layer: CALayer) { traitCollection.performAsCurrent(layer.drawContents) }

    open func draw(_ layer: CALayer, in ctx: CGContext) {
        UIGraphicsPushContext(ctx)
        draw(bounds)
        UIGraphicsPopContext()
    }

    open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { ViewAnimation.current ?? NSNull() }

    // MARK: For Sheen's own views

    /// SwiftUI's views that this one shows, in the middle of its bounds and behind its subviews.
    package var embeddedContent: AnyView? { didSet { faceDidChange() } }

    func makeFace() -> AnyView? { embeddedContent }
    var role: Semantics? { nil }
    /// The size of the content at a width, for a view whose height depends on that.
    func intrinsicSize(atWidth width: CGFloat?) -> CGSize { intrinsicContentSize }
    /// From the top to the first line of text, and from the last to the bottom.
    var baselines: (first: CGFloat, last: CGFloat) { (0, 0) }
    /// Constraints that the view makes for itself, whenever its rules have changed.
    func makeOwnConstraints() -> [NSLayoutConstraint] { [] }
    /// Takes what has been set on an appearance proxy, and not on the view.
    func adopt(proxy: UIView) { if backgroundColor == nil { backgroundColor = proxy.backgroundColor } }
    func boundsDidChange(from old: CGRect) {}
}
