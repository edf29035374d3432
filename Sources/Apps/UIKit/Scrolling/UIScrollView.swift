import SheenScrolling
import SheenViews

/// Shows a part of content that is larger than itself. It moves as SwiftUI's scroll views do, by the same engine.
open class UIScrollView: UIView {
    /// Whether the safe area is added to the insets.
    public enum ContentInsetAdjustmentBehavior: Int, Sendable {
        case automatic, scrollableAxes, never, always
    }

    /// Whether a drag takes the keyboard from the view that has it.
    public enum KeyboardDismissMode: Int, Sendable {
        case none, onDrag, interactive
    }

    /// How much of its velocity a fling keeps in each millisecond.
    public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public static let normal: Self = Self(rawValue: 0.998)
        public static let fast: Self = Self(rawValue: 0.99)
    }

    /// What hears as it moves.
    open weak var delegate: (any UIScrollViewDelegate)?

    // The content, and the room around it.
    open var contentSize: CGSize = .zero { didSet { if contentSize != oldValue { metricsDidChange() } } }
    open var contentInset: UIEdgeInsets = .zero { didSet { metricsDidChange() } }
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic {
        didSet { metricsDidChange() }
    }

    // How it moves.
    open var isScrollEnabled: Bool = true { didSet { configure() } }
    open var isPagingEnabled: Bool = false { didSet { configure() } }
    open var alwaysBounceHorizontal: Bool = false { didSet { configure() } }
    open var alwaysBounceVertical: Bool = false { didSet { configure() } }
    open var showsHorizontalScrollIndicator: Bool = true { didSet { configure() } }
    open var showsVerticalScrollIndicator: Bool = true { didSet { configure() } }
    open var decelerationRate: DecelerationRate = .normal
    open var keyboardDismissMode: KeyboardDismissMode = .none
    open var bounces: Bool = true {
        didSet {
            configure()
            publish { $0.bounces = bounces }
        }
    }

    /// A subview always hears of a touch at once, and there is no status bar to tap, so these have no meaning.
    open var delaysContentTouches: Bool = true
    open var scrollsToTop: Bool = true

    /// What pulling the content down sets going.
    open var refreshControl: UIRefreshControl? {
        didSet {
            oldValue?.removeFromSuperview()
            refreshControl.map(addSubview)
            if refreshControl != nil { alwaysBounceVertical = true }
        }
    }
    // The limits of the zoom, and whether a pinch can pass them for a while.
    open var minimumZoomScale: CGFloat = 1 { didSet { zoom.limitsDidChange(in: self) } }
    open var maximumZoomScale: CGFloat = 1 { didSet { zoom.limitsDidChange(in: self) } }
    open var bouncesZoom: Bool = true

    let link: ScrollLink = ScrollLink()
    let zoom: ScrollZoom = ScrollZoom()
    let pan: ScrollPan = ScrollPan()

    public override init(frame: CGRect) {
        super.init(frame: frame)
        clipsToBounds = true
        link.view = self
        pan.attach(to: self)
    }

    /// Always `nil`: Sheen reads no archives of views.
    public required init?(coder: NSCoder) { nil }

    /// What drags the content. It may be moved to another view.
    open var panGestureRecognizer: UIPanGestureRecognizer { pan }
    /// What zooms the content; `nil` unless the limits differ.
    open var pinchGestureRecognizer: UIPinchGestureRecognizer? { zoom.pinch }

    /// The point of the content that is at the top left.
    open var contentOffset: CGPoint {
        get { bounds.origin }
        set { bounds.origin = newValue }
    }

    /// The insets with the safe area.
    open var adjustedContentInset: UIEdgeInsets {
        var contentInset: UIEdgeInsets = contentInset
        if refreshControl?.isRefreshing == true { contentInset.top += UIRefreshControl.height }
        guard contentInsetAdjustmentBehavior != .never, !link.isFacade else { return contentInset }
        var safe: UIEdgeInsets = safeAreaInsets
        let scrollsAcross: Bool = alwaysBounceHorizontal || contentSize.width > bounds.width
        if !scrollsAcross, contentInsetAdjustmentBehavior != .always { (safe.left, safe.right) = (0, 0) }
        return contentInset.combined(with: safe, +)
    }

    /// Whether a finger is on it.
    open var isTracking: Bool { pan.numberOfTouches > 0 || isDragging }
    /// Whether the user is moving it.
    open var isDragging: Bool { scroller?.phase == .tracking || scroller?.phase == .interacting }
    /// Whether it moves on by itself.
    open var isDecelerating: Bool { scroller?.phase == .decelerating }
    /// Whether the user is zooming it.
    open var isZooming: Bool { zoom.isActive }

    /// The rectangle of the content, for constraints.
    open var contentLayoutGuide: UILayoutGuide { guide(.scrollContent) }
    /// The rectangle that shows, for constraints.
    open var frameLayoutGuide: UILayoutGuide { guide(.scrollFrame) }

    /// Moves to an offset, and stops any other movement.
    open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
        guard animated, let scroller, window != nil else {
            scroller?.stop()
            scroller?.phase = .idle
            self.contentOffset = contentOffset
            return
        }
        let goal: CGPoint = link.offset(for: contentOffset)
        scroller.scroll(to: .offset(x: goal.x, y: goal.y), animation: .easeInOut(duration: 0.3))
    }

    /// Moves as little as shows a rectangle of the content.
    open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
        let seen: CGRect = bounds.inset(by: adjustedContentInset)
        let x: CGFloat = min(max(rect.maxX - seen.maxX, 0), rect.minX - seen.minX)
        let y: CGFloat = min(max(rect.maxY - seen.maxY, 0), rect.minY - seen.minY)
        setContentOffset(clamped(CGPoint(x: contentOffset.x + x, y: contentOffset.y + y)), animated: animated)
    }

    /// Shows the indicators for a moment.
    open func flashScrollIndicators() { scroller?.flashIndicators() }

    /// The scale of the subview that is zoomed.
    open var zoomScale: CGFloat {
        get { delegate?.viewForZooming(in: self)?.transform.a ?? 1 }
        set { setZoomScale(newValue, animated: false) }
    }

    /// Zooms about the middle.
    open func setZoomScale(_ scale: CGFloat, animated: Bool) {
        let middle = CGPoint(x: bounds.midX, y: bounds.midY)
        zoom.show(
            delegate?.viewForZooming(in: self)?.convert(middle, from: self) ?? middle, at: scale, in: self,
            animated: animated)
    }

    /// Zooms to show a rectangle of the subview that is zoomed.
    open func zoom(to rect: CGRect, animated: Bool) {
        let scale: CGFloat = min(bounds.width / rect.width, bounds.height / rect.height)
        zoom.show(CGPoint(x: rect.midX, y: rect.midY), at: scale, in: self, animated: animated)
    }

    open override var superview: UIView? { link.isFacade ? link.enclosingView : super.superview }
    open override var window: UIWindow? { link.isFacade ? superview?.window : super.window }

    open override func safeAreaInsetsDidChange() { metricsDidChange() }

    override var role: Semantics? { Semantics(role: .scrollView) }

    override func adopt(proxy: UIView) {
        super.adopt(proxy: proxy)
        if (proxy as? UIScrollView)?.bounces == false { bounces = false }
    }

    override func boundsDidChange(from old: CGRect) {
        if bounds.size != old.size { metricsDidChange() }
        guard bounds.origin != old.origin else { return }
        link.offsetDidChange()
        nearestController?.isScrolled = contentOffset.y + adjustedContentInset.top > 0.5
        refreshControl?.frame = CGRect(
            x: 0, y: -UIRefreshControl.height, width: bounds.width, height: UIRefreshControl.height)
        if isDragging { refreshControl?.follow(pull: -contentOffset.y - adjustedContentInset.top) }
        delegate?.scrollViewDidScroll(self)
    }
}
