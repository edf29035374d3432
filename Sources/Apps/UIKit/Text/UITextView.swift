import SheenScrolling
import SheenTextInput
import SheenViews

/// Has a say in the editing of a text view.
public protocol UITextViewDelegate: UIScrollViewDelegate {
    /// Whether it may take the keyboard.
    func textViewShouldBeginEditing(_ textView: UITextView) -> Bool
    /// It has taken the keyboard.
    func textViewDidBeginEditing(_ textView: UITextView)
    /// It has lost the keyboard.
    func textViewDidEndEditing(_ textView: UITextView)
    /// Whether the user's edit is made.
    func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool
    /// The user has changed the text.
    func textViewDidChange(_ textView: UITextView)
}

extension UITextViewDelegate {
    public func textViewShouldBeginEditing(_: UITextView) -> Bool { true }
    public func textViewDidBeginEditing(_: UITextView) {}
    public func textViewDidEndEditing(_: UITextView) {}
    public func textView(_: UITextView, shouldChangeTextIn: NSRange, replacementText: String) -> Bool { true }
    public func textViewDidChange(_: UITextView) {}
}

/// The room that a text view's lines are set in.
@MainActor @preconcurrency
public final class NSTextContainer {
    // The room at each end of a line, and the most lines of text that cannot be edited, or 0.
    public var lineFragmentPadding: CGFloat = 5 { didSet { view?.lookDidChange() } }
    public var maximumNumberOfLines: Int = 0 { didSet { view?.lookDidChange() } }
    public var lineBreakMode: NSLineBreakMode = .byWordWrapping { didSet { view?.lookDidChange() } }

    fileprivate weak var view: UITextView?
}

/// Lines of text, which the user can edit or select.
open class UITextView: UIScrollView, UITextInputTraits {
    /// Posted when the user has changed the text.
    public nonisolated static let textDidChangeNotification: Notification.Name = .init(
        "UITextViewTextDidChangeNotification")

    // The text and its look.
    open var text: String! = "" { didSet { if styled.take() != nil || text != oldValue { lookDidChange() } } }
    open var font: UIFont? { didSet { lookDidChange() } }
    open var textColor: UIColor? { didSet { faceDidChange() } }
    open var textAlignment: NSTextAlignment = .natural { didSet { faceDidChange() } }
    open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, bottom: 8) { didSet { lookDidChange() } }
    public let textContainer: NSTextContainer = NSTextContainer()

    public var _selection: Range<Int>?

    // What the user can do with it.
    open var isEditable: Bool = true { didSet { faceDidChange() } }
    open var isSelectable: Bool = true { didSet { faceDidChange() } }

    /// What becomes a link while it cannot be edited. Only addresses and telephone numbers do.
    open var dataDetectorTypes: UIDataDetectorTypes = [] { didSet { faceDidChange() } }
    /// The look of links.
    open var linkTextAttributes: [NSAttributedString.Key: Any]! = [:] { didSet { faceDidChange() } }
    /// The font and colour of what is typed, and so of all the text.
    open var typingAttributes: [NSAttributedString.Key: Any] = [:] {
        didSet {
            font = typingAttributes[.font] as? UIFont ?? font
            textColor = typingAttributes[.foregroundColor] as? UIColor ?? textColor
        }
    }
    // These have no meaning on Linux.
    open var inputAccessoryView: UIView?
    open var adjustsFontForContentSizeCategory: Bool = false
    public var _keyboardHints: _KeyboardHints = _KeyboardHints()

    private var styled: NSAttributedString?
    private var textDelegate: (any UITextViewDelegate)? { delegate as? any UITextViewDelegate }

    /// There is only ever the view's own container.
    public init(frame: CGRect, textContainer: NSTextContainer?) {
        super.init(frame: frame)
        self.textContainer.view = self
        backgroundColor = .systemBackground
    }

    public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }

    public required init?(coder: NSCoder) { nil }

    /// The text with its styles. They show while it cannot be edited, and otherwise the first font and colour do.
    open var attributedText: NSAttributedString! {
        get { styled ?? NSAttributedString(string: text ?? "") }
        set {
            text = newValue?.string ?? ""
            styled = newValue.map { NSAttributedString(attributedString: $0) }
            lookDidChange()
        }
    }

    /// Whether there is any text.
    open var hasText: Bool { text?.isEmpty == false }

    open override var backgroundColor: UIColor? { didSet { publish { $0.editorBackground = backgroundColor.color } } }
    open override var isScrollEnabled: Bool { didSet { lookDidChange() } }
    open override var canBecomeFirstResponder: Bool { isEditable }
    open override var intrinsicContentSize: CGSize { intrinsicSize(atWidth: nil) }

    open override var contentSize: CGSize {
        get { CGSize(width: bounds.width, height: sizeThatFits(bounds.size).height) }
        set {}
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let margins: CGSize = insets.total
        let room = ProposedViewSize(width: size.width > margins.width ? size.width - margins.width : nil, height: nil)
        let ruler = UIView(frame: .zero)
        ruler.embeddedContent = AnyView(lettered(hasText ? staticText : Text(verbatim: " ")))
        let own: CGSize = ruler.faceSize(for: room)
        return CGSize(width: own.width + margins.width, height: own.height + margins.height)
    }

    override func intrinsicSize(atWidth width: CGFloat?) -> CGSize {
        guard !isScrollEnabled else { return CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }
        return CGSize(
            width: sizeThatFits(.zero).width, height: sizeThatFits(CGSize(width: width ?? 0, height: 0)).height)
    }

    override var role: Semantics? { nil }

    private var insets: EdgeInsets {
        let padding: CGFloat = textContainer.lineFragmentPadding
        return textContainerInset.combined(with: UIEdgeInsets(left: padding, right: padding), +).edgeInsets
    }

    private var staticText: Text {
        guard styled != nil || !dataDetectorTypes.isEmpty else { return Text(verbatim: text ?? "") }
        return Text(styled: attributedText.linking(dataDetectorTypes, with: linkTextAttributes ?? [:]))
    }

    private func lettered(_ view: some View) -> some View {
        let first: ControlAppearance.Lettering? = styled.flatMap {
            $0.length > 0 && isEditable ? $0.attributes(at: 0, effectiveRange: nil).lettering : nil
        }
        let alignment: NSTextAlignment = styled?.paragraphStyle?.alignment ?? textAlignment
        return view.font(first?.font ?? Font(font ?? .systemFont(ofSize: 12))).foregroundStyle(
            first?.color ?? Color(textColor ?? .label)
        )
        .multilineTextAlignment(alignment.alignment(isMirrored: isMirrored)).lineSpacing(
            styled?.paragraphStyle?.lineSpacing ?? 0
        )
        .lineLimit(textContainer.maximumNumberOfLines > 0 && !isEditable ? textContainer.maximumNumberOfLines : nil)
        .truncationMode(textContainer.lineBreakMode.truncation)
    }

    override func makeFace() -> AnyView? {
        guard isEditable else {
            let words: AnyView = isSelectable ? AnyView(staticText.textSelection(.enabled)) : AnyView(staticText)
            let page = lettered(words).frame(
                maxWidth: .infinity, alignment: textAlignment == .center ? .center : .leading
            ).padding(insets)
            return isScrollEnabled
                ? AnyView(ScrollView { page }) : AnyView(page.frame(maxHeight: .infinity, alignment: .top))
        }
        let editor: EditableText = editor(kind: .page) { [weak self] in
            self?.text ?? ""
        } edit: { [weak self] in
            self?.take($0)
        } focus: { [weak self] in
            self?.focusDidChange(to: $0)
        }
        // The editor has the standard insets of its own.
        return AnyView(lettered(editor).padding(insets + EdgeInsets(top: -8, leading: -5, bottom: -8, trailing: -5)))
    }

    private func take(_ new: String) {
        let edit = TextEdit(from: text ?? "", to: new)
        faceDidChange()
        guard textDelegate?.textView(self, shouldChangeTextIn: edit.range, replacementText: edit.replacement) ?? true
        else { return }
        text = new
        textDelegate?.textViewDidChange(self)
        NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    }

    private func focusDidChange(to isFocused: Bool) {
        guard isFocused else { return textDelegate?.textViewDidEndEditing(self) ?? () }
        if textDelegate?.textViewShouldBeginEditing(self) ?? true {
            textDelegate?.textViewDidBeginEditing(self)
        } else {
            sceneGraph.focus.focus(nil)
        }
    }

    fileprivate func lookDidChange() {
        faceDidChange()
        invalidateIntrinsicContentSize()
    }
}
