import SheenControls

/// A spinner above a scroll view's content, which pulling the content down sets going.
open class UIRefreshControl: UIControl {
    static let height: CGFloat = 60

    /// Whether it is spinning.
    open private(set) var isRefreshing: Bool = false {
        didSet {
            faceDidChange()
            (tree.parent as? UIScrollView)?.metricsDidChange()
        }
    }
    /// What stands under the spinner.
    open var attributedTitle: NSAttributedString? { didSet { faceDidChange() } }

    /// Spins, and tells no target.
    open func beginRefreshing() { isRefreshing = true }

    /// Stops, and gives up its room.
    open func endRefreshing() { isRefreshing = false }

    /// `distance` is how far the user has pulled the content past its top.
    func follow(pull distance: CGFloat) {
        guard !isRefreshing, isEnabled, distance > 1.5 * Self.height else { return }
        beginRefreshing()
        announceValue()
    }

    open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { nil }

    override func makeFace() -> AnyView? {
        let spinner = VStack(spacing: 2) {
            ProgressView().tint(traits.tint.color)
            attributedTitle.map { Text(styled: $0).font(.caption).foregroundStyle(.secondary) }
        }
        return isRefreshing ? AnyView(spinner) : nil
    }
}
