import SheenViews

/// Shows text that cannot be edited.
open class UILabel: UIView {
    /// The text with its styles. What has none of its own takes the label's.
    open var attributedText: NSAttributedString? {
        get { styled ?? text.map { NSAttributedString(string: $0) } }
        set {
            text = newValue?.string
            styled = newValue.map { NSAttributedString(attributedString: $0) }
            textDidChange()
        }
    }

    // The text and its look.
    open var text: String? {
        didSet { if styled.take() != nil || text != oldValue { textDidChange() } }
    }
    open var font: UIFont! = .systemFont(ofSize: 17) { didSet { if font != oldValue { textDidChange() } } }
    open var textColor: UIColor! = .label { didSet { if textColor != oldValue { faceDidChange() } } }
    open var textAlignment: NSTextAlignment = .natural { didSet { faceDidChange() } }
    open var isEnabled: Bool = true { didSet { faceDidChange() } }

    // How it is fitted to the bounds. No limit to the lines is 0.
    open var numberOfLines: Int = 1 { didSet { textDidChange() } }
    open var lineBreakMode: NSLineBreakMode = .byTruncatingTail { didSet { faceDidChange() } }
    open var adjustsFontSizeToFitWidth: Bool = false { didSet { faceDidChange() } }
    open var minimumScaleFactor: CGFloat = 0 { didSet { faceDidChange() } }
    open var preferredMaxLayoutWidth: CGFloat = 0 { didSet { textDidChange() } }

    /// Text is always at the standard size, so this has no meaning.
    open var adjustsFontForContentSizeCategory: Bool = false

    private var styled: NSAttributedString?

    public override init(frame: CGRect) {
        super.init(frame: frame)
        isUserInteractionEnabled = false
    }

    /// Always `nil`: Sheen reads no archives of views.
    public required init?(coder: NSCoder) { nil }

    open override var intrinsicContentSize: CGSize {
        size(within: wrappingWidth ?? (preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : nil))
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(within: size.width > 0 ? size.width : nil) }

    /// Set while Auto Layout asks, so that a subclass which adds to the size is asked too.
    private var wrappingWidth: CGFloat?

    override func intrinsicSize(atWidth width: CGFloat?) -> CGSize {
        let natural: CGSize = intrinsicContentSize
        guard let width, width < natural.width, numberOfLines != 1, preferredMaxLayoutWidth == 0 else { return natural }
        wrappingWidth = width
        defer { wrappingWidth = nil }
        return CGSize(width: natural.width, height: intrinsicContentSize.height)
    }

    private func size(within width: CGFloat?) -> CGSize {
        text?.isEmpty == false ? dimensions(within: width)?.size ?? .zero : .zero
    }

    private func dimensions(within width: CGFloat?) -> ViewDimensions? {
        currentFace?.contentBox?.innermost.subviews.first?.wrapped?
            .dimensions(for: ProposedViewSize(width: numberOfLines == 1 ? nil : width, height: nil))
    }

    override var baselines: (first: CGFloat, last: CGFloat) {
        dimensions(within: nil).map { ($0[.firstTextBaseline], $0.height - $0[.lastTextBaseline]) } ?? (0, 0)
    }

    override func makeFace() -> AnyView? {
        guard let text, !text.isEmpty else { return nil }
        let paragraph: NSParagraphStyle? = styled?.paragraphStyle
        let alignment: TextAlignment = (paragraph?.alignment ?? textAlignment).alignment(isMirrored: isMirrored)
        let content: Text = styled.map { Text(styled: $0) } ?? Text(verbatim: text)
        return AnyView(
            content.font(Font(font ?? .systemFont(ofSize: 17)))
                .foregroundStyle(Color(isEnabled ? textColor ?? .label : .tertiaryLabel))
                .lineLimit(numberOfLines > 0 ? numberOfLines : nil).lineSpacing(paragraph?.lineSpacing ?? 0)
                .truncationMode(lineBreakMode.truncation).multilineTextAlignment(alignment)
                .minimumScaleFactor(adjustsFontSizeToFitWidth ? max(minimumScaleFactor, 0.1) : 1)
                .frame(
                    maxWidth: .infinity,
                    alignment: alignment == .center ? .center : alignment == .leading ? .leading : .trailing))
    }

    override func adopt(proxy: UIView) {
        super.adopt(proxy: proxy)
        if textColor == .label { textColor = (proxy as? UILabel)?.textColor }
    }

    private func textDidChange() {
        faceDidChange()
        invalidateIntrinsicContentSize()
    }
}
