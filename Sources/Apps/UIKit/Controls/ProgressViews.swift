import SheenControls

/// A spinner.
open class UIActivityIndicatorView: UIView {
    /// The spinner's size.
    public enum Style: Sendable {
        case medium, large

        // The names from before colours were set apart from sizes.
        public static var gray: Style { .medium }
        public static var white: Style { .medium }
        public static var whiteLarge: Style { .large }
    }

    /// The spinner's size.
    open var style: Style = .medium { didSet { if style != oldValue { restyle() } } }
    /// The spinner's colour.
    open var color: UIColor? { didSet { if color != oldValue { faceDidChange() } } }
    /// Whether a spinner that has stopped is hidden. If it is not, it is dimmed.
    open var hidesWhenStopped: Bool = true { didSet { if hidesWhenStopped != oldValue { faceDidChange() } } }
    /// Whether it has been started.
    open private(set) var isAnimating: Bool = false { didSet { if isAnimating != oldValue { faceDidChange() } } }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        layout.hugging = [.defaultHigh, .defaultHigh]
    }

    /// A spinner of 20 or 37 points, which has not been started.
    public init(style: Style) {
        self.style = style
        super.init(frame: .zero)
        layout.hugging = [.defaultHigh, .defaultHigh]
        sizeToFit()
    }

    /// There are no storyboards here, so this gives a spinner of the usual size.
    public required convenience init(coder: NSCoder) { self.init(style: .medium) }

    /// Shows the spinner.
    open func startAnimating() { isAnimating = true }
    /// Hides or dims the spinner.
    open func stopAnimating() { isAnimating = false }

    open override var intrinsicContentSize: CGSize {
        style == .large ? CGSize(width: 37, height: 37) : CGSize(width: 20, height: 20)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    override func makeFace() -> AnyView? {
        let spinner = ProgressView().progressViewStyle(.circular).controlSize(style == .large ? .large : .regular)
            .tint(color.color).opacity(isAnimating ? 1 : 0.4)
        let side: CGFloat = intrinsicContentSize.width
        return AnyView(ZStack { if isAnimating || !hidesWhenStopped { spinner } }.frame(width: side, height: side))
    }

    private func restyle() {
        faceDidChange()
        invalidateIntrinsicContentSize()
    }
}

/// A bar that shows how much of a task is done.
open class UIProgressView: UIView {
    /// The two kinds, which look alike.
    public enum Style: Int, Sendable {
        case `default`, bar
    }

    /// From 0 to 1.
    open var progress: Float = 0 { didSet { faceDidChange() } }
    /// The colour of what is done.
    open var progressTintColor: UIColor? { didSet { faceDidChange() } }
    /// The colour of the rest.
    open var trackTintColor: UIColor? { didSet { faceDidChange() } }

    /// An empty bar.
    public convenience init(progressViewStyle style: Style) { self.init(frame: .zero) }

    /// Sets the progress.
    open func setProgress(_ progress: Float, animated: Bool) {
        withAnimation(animated ? .linear(duration: 0.25) : nil) { self.progress = progress }
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 4) }

    override func makeFace() -> AnyView? {
        let bar = ProgressView(value: progress > 0 ? min(progress, 1) : 0).tint(Color(progressTintColor ?? tintColor))
        return AnyView(bar.background(Color(trackTintColor ?? .clear), in: Capsule()))
    }
}
