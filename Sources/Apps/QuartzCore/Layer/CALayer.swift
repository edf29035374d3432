import SheenViews

/// A rectangle that is drawn, transformed and animated together with the layers inside it.
open class CALayer: NSObject, CAMediaTiming {
    // MARK: Geometry

    // The layer's own space, and where its anchor lies in that of its superlayer.
    open var bounds: CGRect = .zero { didSet { boundsDidChange(from: oldValue) } }
    open var position: CGPoint = .zero { didSet { moved("position", oldValue, position) } }
    open var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5) { didSet { moved("anchorPoint", oldValue, anchorPoint) } }
    open var anchorPointZ: CGFloat = 0 { didSet { changed("anchorPointZ", oldValue, anchorPointZ) } }
    open var zPosition: CGFloat = 0 { didSet { changed("zPosition", oldValue, zPosition) } }

    // Both act about the anchor.
    open var transform: CATransform3D = CATransform3DIdentity { didSet { changed("transform", oldValue, transform) } }
    open var sublayerTransform: CATransform3D = CATransform3DIdentity {
        didSet { changed("sublayerTransform", oldValue, sublayerTransform) }
    }

    // MARK: Look

    // How the layer as a whole shows.
    open var isHidden: Bool = false { didSet { if isHidden != oldValue { structureDidChange() } } }
    open var opacity: Float = 1 { didSet { changed("opacity", oldValue, opacity) } }
    open var isDoubleSided: Bool = true { didSet { invalidateDisplay() } }
    open var masksToBounds: Bool = false { didSet { invalidateDisplay() } }
    open var backgroundColor: CGColor? { didSet { changed("backgroundColor", oldValue, backgroundColor) } }

    // The corners, and the border that lies inside the edge and over the sublayers.
    open var cornerRadius: CGFloat = 0 { didSet { changed("cornerRadius", oldValue, cornerRadius) } }
    open var cornerCurve: CALayerCornerCurve = .circular { didSet { invalidateDisplay() } }
    open var maskedCorners: CACornerMask = CACornerMask(rawValue: 15) { didSet { invalidateDisplay() } }
    open var borderWidth: CGFloat = 0 { didSet { changed("borderWidth", oldValue, borderWidth) } }
    open var borderColor: CGColor? = .black { didSet { changed("borderColor", oldValue, borderColor) } }

    // The shadow, which is cast by the path if there is one, and else by all that is drawn.
    open var shadowColor: CGColor? = .black { didSet { changed("shadowColor", oldValue, shadowColor) } }
    open var shadowOpacity: Float = 0 { didSet { changed("shadowOpacity", oldValue, shadowOpacity) } }
    open var shadowRadius: CGFloat = 3 { didSet { changed("shadowRadius", oldValue, shadowRadius) } }
    open var shadowOffset: CGSize = CGSize(width: 0, height: -3) {
        didSet { changed("shadowOffset", oldValue, shadowOffset) }
    }
    open var shadowPath: CGPath? { didSet { invalidateDisplay() } }

    /// A layer whose alpha says how much of this one shows.
    open var mask: CALayer? { didSet { maskDidChange(from: oldValue) } }

    // MARK: Contents

    // A `CGImage`, the part of it that shows, and how that is fitted to the bounds.
    open var contents: Any? { didSet { invalidateDisplay() } }
    open var contentsRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1) {
        didSet { changed("contentsRect", oldValue, contentsRect) }
    }
    open var contentsGravity: CALayerContentsGravity = .resize { didSet { invalidateDisplay() } }
    open var contentsScale: CGFloat = 1 { didSet { invalidateDisplay() } }
    open var magnificationFilter: CALayerContentsFilter = .linear { didSet { invalidateDisplay() } }

    /// Whether a new size asks for ``display()``.
    open var needsDisplayOnBoundsChange: Bool = false

    /// Whether a Metal layer's alpha is ignored. For other layers it is only a promise.
    open var isOpaque: Bool = false { didSet { invalidateDisplay() } }

    // Hints about speed and smoothing. The painter keeps what does not change, and smooths every edge, unasked.
    open var shouldRasterize: Bool = false
    open var rasterizationScale: CGFloat = 1
    open var drawsAsynchronously: Bool = false
    open var allowsEdgeAntialiasing: Bool = false
    open var minificationFilter: CALayerContentsFilter = .linear

    // MARK: Time

    // The layer's time is its superlayer's, less `beginTime`, times `speed`, plus `timeOffset`.
    open var beginTime: CFTimeInterval = 0 { didSet { timingDidChange() } }
    open var speed: Float = 1 { didSet { timingDidChange() } }
    open var timeOffset: CFTimeInterval = 0 { didSet { timingDidChange() } }

    // MARK: The app's own

    // A name to find the layer by, what draws and lays it out, and the animations that changes start.
    open var name: String?
    open weak var delegate: (any CALayerDelegate)?
    open var actions: [String: any CAAction]?

    var tree: Tree = Tree()
    var drawing: Drawing = Drawing()
    var motion: Motion = Motion()
    /// What has been stored under keys that are no property's.
    var extras: [String: Any] = [:]

    /// A layer with no size and no colour.
    public override init() {}

    /// Starts a presentation layer. A subclass copies its own properties here.
    public init(layer: Any) {}

    /// There are no archives of layers here, so this gives an empty one.
    public required init?(coder: NSCoder) {}

    // MARK: For subclasses

    /// The box around the transformed bounds, in the superlayer's space.
    open var frame: CGRect {
        get { frameFromGeometry }
        set { setGeometry(toFrame: newValue) }
    }

    /// The layers inside, from back to front; `nil` for none.
    open var sublayers: [CALayer]? {
        get { tree.sublayers.isEmpty ? nil : tree.sublayers }
        set {
            for layer in tree.sublayers { layer.removeFromSuperlayer() }
            for layer in newValue ?? [] { addSublayer(layer) }
        }
    }

    /// Puts a layer in front of the others.
    open func addSublayer(_ layer: CALayer) { insert(layer) { $0.count } }

    /// Takes the layer out of its superlayer.
    open func removeFromSuperlayer() { leaveSuperlayer() }

    /// Gives the sublayers their frames. By default the delegate does.
    open func layoutSublayers() { delegate?.layoutSublayers(of: self) }

    /// Makes the contents. By default they are what ``draw(in:)`` draws.
    open func display() {
        if let delegate { delegate.display(self) } else { drawContents() }
    }

    /// Draws the contents. By default the delegate does.
    open func draw(in ctx: CGContext) { delegate?.draw(self, in: ctx) }

    /// Whether a point of the layer's own space is in it.
    open func contains(_ p: CGPoint) -> Bool { bounds.contains(p) }

    /// The deepest layer at a point of the superlayer's space.
    open func hitTest(_ p: CGPoint) -> CALayer? {
        let local: CGPoint = p.applying(toSuperlayer().inverted())
        guard !isHidden, opacity > 0, !masksToBounds || contains(local) else { return nil }
        for sublayer in tree.sublayers.reversed() {
            if let hit = sublayer.hitTest(local) { return hit }
        }
        return contains(local) ? self : nil
    }

    /// What a change of a property does: what the delegate says, or else ``actions``, or else a short animation.
    open func action(forKey event: String) -> (any CAAction)? {
        let chosen: (any CAAction)? = delegate?.action(for: self, forKey: event) ?? actions?[event]
        guard let chosen else { return tree.isCommitted ? CATransaction.implicitAnimation(of: event) : nil }
        return chosen is NSNull ? nil : chosen
    }

    /// Starts a copy of an animation, in place of any with the same key.
    open func add(_ anim: CAAnimation, forKey key: String?) { start(anim, forKey: key) }

    /// The properties that have names.
    class var accessors: [String: Accessor] { layerAccessors }

    /// What a subclass draws over the contents, in the layer's own space.
    func ownItems(in bounds: CGRect, _ shown: Presented) -> [DisplayItem] { [] }

    /// The sublayers as they are drawn, `delay` seconds behind the clock.
    func sublayerItems(_ shown: Presented, delay: Double?) -> [DisplayItem] { plainSublayerItems(shown, delay: delay) }

    /// Moves what changes with no animation, and returns whether it goes on.
    func advanceContents(to time: Double) -> Bool { false }
}
