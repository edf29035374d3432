import SheenControls

/// What a navigation bar shows for a controller.
@MainActor @preconcurrency
open class UINavigationItem: NSObject {
    /// Whether the title is large, in a bar that prefers that.
    public enum LargeTitleDisplayMode: Int, Sendable {
        case automatic, always, never
    }

    /// What the next screen's back button says.
    public enum BackButtonDisplayMode: Int, Sendable {
        case `default`, generic, minimal
    }

    // The middle.
    open var title: String? { didSet { changed() } }
    open var titleView: UIView? { didSet { changed() } }
    open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic { didSet { changed() } }

    // The buttons, from each edge inward.
    open var leftBarButtonItems: [UIBarButtonItem]? { didSet { changed() } }
    open var rightBarButtonItems: [UIBarButtonItem]? { didSet { changed() } }

    // The way back. Its title is the one that the screen before gives.
    open var hidesBackButton: Bool = false { didSet { changed() } }
    open var leftItemsSupplementBackButton: Bool = false { didSet { changed() } }
    open var backButtonTitle: String?
    open var backBarButtonItem: UIBarButtonItem?
    open var backButtonDisplayMode: BackButtonDisplayMode = .default

    weak var bar: UIView?

    /// The outermost button at the left.
    open var leftBarButtonItem: UIBarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = newValue.map { [$0] } }
    }

    /// The outermost button at the right.
    open var rightBarButtonItem: UIBarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = newValue.map { [$0] } }
    }

    /// Shows or hides the way back.
    open func setHidesBackButton(_ hidesBackButton: Bool, animated: Bool) { self.hidesBackButton = hidesBackButton }

    /// Sets the leading button, at once.
    open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }

    /// Sets the trailing button, at once.
    open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }

    /// `nil` stands for the word "Back".
    var titleForBackButton: String? {
        guard backButtonDisplayMode == .default else { return nil }
        return backBarButtonItem?.title ?? backButtonTitle ?? title.flatMap { (1...14).contains($0.count) ? $0 : nil }
    }

    private func changed() {
        bar?.faceDidChange()
        bar?.tree.parent?.setNeedsLayout()
    }
}
