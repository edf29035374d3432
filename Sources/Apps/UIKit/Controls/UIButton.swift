import SheenControls

/// A control with a title and an image, which is tapped.
open class UIButton: UIControl {
    /// Whether a button takes the accent colour.
    public enum ButtonType: Int, Sendable {
        case custom, system

        /// The same as `system`.
        public static var roundedRect: ButtonType { .system }
    }

    /// Where a button's content lies across it.
    public enum ContentHorizontalAlignment: Int, Sendable {
        case center, left, right, fill, leading, trailing
    }

    /// Whether it takes the accent colour.
    open private(set) var buttonType: ButtonType = .custom
    /// Its look, in place of what is set for each state.
    open var configuration: Configuration? { didSet { stateDidChange() } }

    // Where its content lies.
    open var contentEdgeInsets: UIEdgeInsets = .zero { didSet { stateDidChange() } }
    open var contentHorizontalAlignment: ContentHorizontalAlignment = .center { didSet { setNeedsLayout() } }

    // A menu, which opens on a tap or else on a long press.
    open var menu: UIMenu? { didSet { faceDidChange() } }
    open var showsMenuAsPrimaryAction: Bool = false { didSet { faceDidChange() } }

    var showsFocus: Bool = false { didSet { faceDidChange() } }
    private let label: UILabel = UILabel()
    private let icon: UIImageView = UIImageView()
    private var titles: [State: String] = [:]
    private var styledTitles: [State: NSAttributedString] = [:]
    private var titleColors: [State: UIColor] = [:]
    private var images: [State: UIImage] = [:]
    private var backgrounds: [State: UIImage] = [:]

    public override init(frame: CGRect) {
        super.init(frame: frame)
        label.font = .systemFont(ofSize: 18)
        addSubview(icon)
        addSubview(label)
    }

    /// Always `nil`: Sheen reads no archives of views.
    public required init?(coder: NSCoder) { nil }

    /// A button with no content but that of `primaryAction`.
    public convenience init(type buttonType: ButtonType, primaryAction: UIAction? = nil) {
        self.init(frame: .zero)
        self.buttonType = buttonType
        if buttonType == .system { label.font = .systemFont(ofSize: 15) }
        guard let primaryAction else { return }
        addAction(primaryAction, for: .primaryActionTriggered)
        setTitle(primaryAction.title, for: .normal)
        setImage(primaryAction.image, for: .normal)
    }

    /// A system button that performs an action.
    public convenience init(primaryAction: UIAction?) { self.init(type: .system, primaryAction: primaryAction) }

    /// A button with a look.
    public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
        self.init(type: .system, primaryAction: primaryAction)
        self.configuration = configuration
        stateDidChange()
    }

    /// What shows the title.
    open var titleLabel: UILabel? { label }
    /// What shows the image.
    open var imageView: UIImageView? { icon }
    /// The title that shows.
    open var currentTitle: String? { configuration?.title ?? title(for: state) }
    /// The image that shows.
    open var currentImage: UIImage? { configuration?.image ?? image(for: state) }

    /// The title in a state, or else the normal one.
    open func title(for state: State) -> String? { titles.value(for: state) }
    /// The image in a state, or else the normal one.
    open func image(for state: State) -> UIImage? { images.value(for: state) }
    /// The title's colour in a state, or else the normal one.
    open func titleColor(for state: State) -> UIColor? { titleColors.value(for: state) }
    /// The picture behind the content in a state, or else the normal one.
    open func backgroundImage(for state: State) -> UIImage? { backgrounds.value(for: state) }
    /// The title with styles in a state, or else the normal one.
    open func attributedTitle(for state: State) -> NSAttributedString? { styledTitles.value(for: state) }
    /// Sets the title for a state.
    open func setTitle(_ title: String?, for state: State) { change { titles[state] = title } }
    /// Sets a title with styles for a state.
    open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
        change { styledTitles[state] = title }
    }
    /// Sets the title's colour for a state.
    open func setTitleColor(_ color: UIColor?, for state: State) { change { titleColors[state] = color } }
    /// Sets the image for a state.
    open func setImage(_ image: UIImage?, for state: State) { change { images[state] = image } }
    /// Sets the picture behind the content for a state.
    open func setBackgroundImage(_ image: UIImage?, for state: State) { change { backgrounds[state] = image } }

    private func change(_ edit: () -> Void) {
        edit()
        stateDidChange()
    }

    open override func tintColorDidChange() { stateDidChange() }

    override func stateDidChange() {
        super.stateDidChange()
        let isTinted: Bool = buttonType == .system || configuration != nil
        let ink: UIColor = isEnabled ? configuration?.foreground(tint: tintColor) ?? tintColor : .tertiaryLabel
        if let styled = styledTitles.value(for: state) {
            label.attributedText = styled
        } else {
            label.text = currentTitle
        }
        if configuration != nil { label.font = .systemFont(ofSize: 17) }
        label.textColor =
            titleColors[state] ?? (isEnabled || !isTinted ? titleColors[.normal] : nil) ?? (isTinted ? ink : .white)
        let image: UIImage? = currentImage
        icon.image =
            buttonType == .system && configuration == nil && image?.renderingMode == .automatic
            ? image?.withRenderingMode(.alwaysTemplate) : image
        icon.tintColor = isTinted ? ink : nil
        for view in [label, icon] { view.alpha = isHighlighted && isTinted ? 0.3 : 1 }
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    // MARK: Layout

    private var insets: UIEdgeInsets {
        let hasOnlyTitle: Bool = contentEdgeInsets == .zero && icon.image == nil
        return configuration.map { UIEdgeInsets($0.contentInsets) }
            ?? (hasOnlyTitle ? UIEdgeInsets(top: 6, bottom: 6) : contentEdgeInsets)
    }

    private var gap: CGFloat { icon.image == nil || label.text == nil ? 0 : configuration?.imagePadding ?? 0 }

    open override var intrinsicContentSize: CGSize {
        let sizes: [CGSize] = [icon.sizeThatFits(.zero), label.intrinsicContentSize]
        let margins: CGSize = insets.edgeInsets.total
        return CGSize(
            width: max(sizes[0].width + gap + sizes[1].width + margins.width, icon.image == nil ? 30 : 0),
            height: max(sizes[0].height, sizes[1].height) + margins.height)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func layoutSubviews() {
        let room: CGRect = bounds.inset(by: insets)
        let natural: CGSize = icon.sizeThatFits(.zero)
        let picture = CGSize(width: min(natural.width, bounds.width), height: min(natural.height, bounds.height))
        let text: CGSize = label.sizeThatFits(CGSize(width: room.width - picture.width - gap, height: room.height))
        let width: CGFloat = min(picture.width + gap + text.width, max(room.width, picture.width))
        let share: CGFloat = [0.5, 0, 1, 0.5, isMirrored ? 1 : 0, isMirrored ? 0 : 1][
            contentHorizontalAlignment.rawValue]
        let left: CGFloat = room.minX + (room.width - width) * share
        icon.layoutFrame = CGRect(origin: CGPoint(x: left, y: room.midY - picture.height / 2), size: picture)
        label.layoutFrame = CGRect(
            x: left + picture.width + gap, y: room.midY - text.height / 2, width: max(width - picture.width - gap, 0),
            height: text.height)
    }

    override var role: Semantics? {
        var semantics = Semantics(role: .button)
        semantics.isEnabled = isEnabled
        semantics.isSelected = isSelected
        return semantics
    }

    override func makeFace() -> AnyView? {
        let fill: UIColor? = configuration?.background(tint: tintColor, isEnabled: isEnabled)
        let picture: UIImage? = backgrounds.value(for: state)
        guard fill != nil || picture != nil || menu != nil || showsFocus else { return nil }
        let plate = RoundedRectangle(cornerRadius: configuration?.cornerStyle.radius ?? 0, style: .continuous)
            .fill(Color(fill ?? .clear).opacity(isHighlighted ? 0.75 : 1))
            .overlay { picture?.view(resizable: true).accessibilityHidden(true) }.contentShape(Rectangle()).focusRing(
                showsFocus)
        guard let menu, isEnabled else { return AnyView(plate) }
        guard showsMenuAsPrimaryAction else { return AnyView(plate.contextMenu { menu.items }) }
        return AnyView(Menu(content: { menu.items }, label: { plate }).buttonStyle(.plain).menuIndicator(.hidden))
    }
}

extension Dictionary where Key == UIControl.State {
    /// A state that has no value of its own takes that of a plainer one.
    func value(for state: UIControl.State) -> Value? {
        self[state] ?? self[state.subtracting(.highlighted)] ?? self[.normal]
    }
}
