import SheenSupport
import SheenTextInput
import SheenViews

/// Has a say in the editing of a text field.
@MainActor @preconcurrency
public protocol UITextFieldDelegate: NSObjectProtocol {
    /// Whether it may take the keyboard.
    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
    /// It has taken the keyboard.
    func textFieldDidBeginEditing(_ textField: UITextField)
    /// Whether it may resign.
    func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
    /// It has lost the keyboard.
    func textFieldDidEndEditing(_ textField: UITextField)
    /// Whether the user's edit is made.
    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
        -> Bool
    /// An edit has moved the insertion point.
    func textFieldDidChangeSelection(_ textField: UITextField)
    /// Whether the clear button works.
    func textFieldShouldClear(_ textField: UITextField) -> Bool
    /// The user has pressed Return.
    func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
    public func textFieldShouldBeginEditing(_: UITextField) -> Bool { true }
    public func textFieldDidBeginEditing(_: UITextField) {}
    public func textFieldShouldEndEditing(_: UITextField) -> Bool { true }
    public func textFieldDidEndEditing(_: UITextField) {}
    public func textField(_: UITextField, shouldChangeCharactersIn: NSRange, replacementString: String) -> Bool { true }
    public func textFieldDidChangeSelection(_: UITextField) {}
    public func textFieldShouldClear(_: UITextField) -> Bool { true }
    public func textFieldShouldReturn(_: UITextField) -> Bool { true }
}

/// A line of text that the user edits.
open class UITextField: UIControl, UITextInputTraits {
    /// What is drawn around the text. All but `none` are the same round box.
    public enum BorderStyle: Int, Sendable {
        case none, line, bezel, roundedRect
    }

    /// When a part of the field shows.
    public enum ViewMode: Int, Sendable {
        case never, whileEditing, unlessEditing, always
    }

    /// Posted after each of the user's edits.
    public nonisolated static let textDidChangeNotification: Notification.Name = .init(
        "UITextFieldTextDidChangeNotification")
    /// Posted when it has taken the keyboard.
    public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init(
        "UITextFieldTextDidBeginEditingNotification")
    /// Posted when it has let the keyboard go.
    public nonisolated static let textDidEndEditingNotification: Notification.Name = .init(
        "UITextFieldTextDidEndEditingNotification")

    /// What has a say in the editing.
    open weak var delegate: (any UITextFieldDelegate)?

    // The text and its look.
    open var text: String? = "" { didSet { if text != oldValue { lookDidChange() } } }
    open var placeholder: String? { didSet { lookDidChange() } }
    open var attributedPlaceholder: NSAttributedString? { didSet { placeholder = attributedPlaceholder?.string } }
    open var font: UIFont? = .systemFont(ofSize: 17) { didSet { lookDidChange() } }
    open var textColor: UIColor? { didSet { faceDidChange() } }
    open var textAlignment: NSTextAlignment = .natural { didSet { faceDidChange() } }
    open var borderStyle: BorderStyle = .none { didSet { lookDidChange() } }
    open var isSecureTextEntry: Bool = false { didSet { faceDidChange() } }

    /// Whether it is emptied when it takes the keyboard.
    open var clearsOnBeginEditing: Bool = false
    /// A keyboard of the app's own. Setting one warns: the usual keys stay.
    open var inputView: UIView? {
        didSet { if inputView != nil { Log.warnOnce("a text field's inputView is not shown") } }
    }
    // What lies beside the text, and when.
    open var clearButtonMode: ViewMode = .never { didSet { faceDidChange() } }
    open var leftView: UIView? { didSet { faceDidChange() } }
    open var leftViewMode: ViewMode = .never { didSet { faceDidChange() } }
    open var rightView: UIView? { didSet { faceDidChange() } }
    open var rightViewMode: ViewMode = .never { didSet { faceDidChange() } }

    /// What lies over an on-screen keyboard, which has no meaning on Linux.
    open var inputAccessoryView: UIView?
    /// Whether it has the keyboard.
    open private(set) var isEditing: Bool = false

    public var _keyboardHints: _KeyboardHints = _KeyboardHints()

    /// Whether there is any text.
    open var hasText: Bool { text?.isEmpty == false }

    open override var canBecomeFirstResponder: Bool { isEnabled }
    open override var canResignFirstResponder: Bool { delegate?.textFieldShouldEndEditing(self) ?? true }
    open override var intrinsicContentSize: CGSize { faceSize(for: .unspecified) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        if isTouchInside { becomeFirstResponder() }
    }

    private func shows(_ mode: ViewMode) -> Bool {
        mode == .always || mode == (isEditing ? .whileEditing : .unlessEditing)
    }

    public var _selection: Range<Int>?

    override func makeFace() -> AnyView? {
        let prompt: Text? =
            attributedPlaceholder.map { Text(styled: $0) } ?? placeholder.map { Text(verbatim: $0) }
        let field: EditableText = editor(kind: .line, prompt: prompt, isSecure: isSecureTextEntry) { [weak self] in
            self?.text ?? ""
        } edit: { [weak self] in
            self?.take($0)
        } focus: { [weak self] in
            self?.focusDidChange(to: $0)
        } submit: { [weak self] in
            self?.submit()
        }
        let isBoxed: Bool = borderStyle != .none
        let row = HStack(spacing: 0) {
            if shows(leftViewMode), let leftView { Lent(view: leftView).fixedSize() }
            field.textFieldStyle(.plain).font(Font(font ?? .systemFont(ofSize: 17))).foregroundStyle(
                Color(textColor ?? .label)
            )
            .multilineTextAlignment(textAlignment.alignment(isMirrored: isMirrored))
            if shows(clearButtonMode), hasText { ClearButton { [weak self] in self?.clear() } }
            if shows(rightViewMode), let rightView { Lent(view: rightView).fixedSize() }
        }
        let box = RoundedRectangle(cornerRadius: 5)
        return AnyView(
            row.padding(.horizontal, isBoxed ? 7 : 0).frame(minHeight: isBoxed ? 34 : nil)
                .background {
                    if isBoxed {
                        box.fill(Color(backgroundColor ?? .systemBackground)).overlay(
                            box.strokeBorder(Color(.systemGray4), lineWidth: 0.5)
                        ).allowsHitTesting(false)
                    }
                }
                .disabled(!isEnabled))
    }

    private func take(_ new: String) {
        let edit = TextEdit(from: text ?? "", to: new)
        faceDidChange()
        guard
            delegate?.textField(self, shouldChangeCharactersIn: edit.range, replacementString: edit.replacement) ?? true
        else { return }
        commit(new)
    }

    private func clear() {
        if delegate?.textFieldShouldClear(self) ?? true { commit("") }
    }

    private func commit(_ new: String) {
        text = new
        sendActions(for: .editingChanged)
        delegate?.textFieldDidChangeSelection(self)
        NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    }

    private func submit() {
        if delegate?.textFieldShouldReturn(self) ?? true {
            sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
        }
    }

    private func focusDidChange(to isFocused: Bool) {
        guard isFocused != isEditing else { return }
        guard !isFocused || delegate?.textFieldShouldBeginEditing(self) ?? true else {
            return sceneGraph.focus.focus(nil)
        }
        isEditing = isFocused
        faceDidChange()
        if isFocused { delegate?.textFieldDidBeginEditing(self) } else { delegate?.textFieldDidEndEditing(self) }
        sendActions(for: isFocused ? .editingDidBegin : .editingDidEnd)
        let news: Notification.Name =
            isFocused ? Self.textDidBeginEditingNotification : Self.textDidEndEditingNotification
        NotificationCenter.default.post(name: news, object: self)
        if isFocused, clearsOnBeginEditing { clear() }
    }

    private func lookDidChange() {
        faceDidChange()
        invalidateIntrinsicContentSize()
    }
}
