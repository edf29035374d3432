import SheenViews

/// The base of views, controllers and delegates.
@MainActor @preconcurrency
open class UIResponder: NSObject {
    /// Posted when the on-screen keyboard comes up.
    public nonisolated static let keyboardWillShowNotification: Notification.Name = .init(
        "UIKeyboardWillShowNotification")
    /// Posted right after that.
    public nonisolated static let keyboardDidShowNotification: Notification.Name = .init(
        "UIKeyboardDidShowNotification")
    /// Posted when the on-screen keyboard goes.
    public nonisolated static let keyboardWillHideNotification: Notification.Name = .init(
        "UIKeyboardWillHideNotification")
    /// Posted right after that.
    public nonisolated static let keyboardDidHideNotification: Notification.Name = .init(
        "UIKeyboardDidHideNotification")
    /// Posted before each of those pairs.
    public nonisolated static let keyboardWillChangeFrameNotification: Notification.Name = .init(
        "UIKeyboardWillChangeFrameNotification")
    /// Where those notifications hold the keyboard's frame.
    public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
    /// Where they hold the length of its animation, which is 0.
    public nonisolated static let keyboardAnimationDurationUserInfoKey: String =
        "UIKeyboardAnimationDurationUserInfoKey"

    public override init() {}

    /// Who gets what this one does not handle.
    open var next: UIResponder? { nil }
    /// Whether it can take the keyboard.
    open var canBecomeFirstResponder: Bool { false }
    /// Whether it will let the keyboard go.
    open var canResignFirstResponder: Bool { true }

    /// Whether it has the keyboard, or will as soon as it is on screen.
    open var isFirstResponder: Bool {
        guard let view = self as? UIView else { return Self.otherFirst === self && Self.first == nil }
        return view.input.wantsFocus || (Self.first === view && !(view is HostingView))
    }

    /// Takes the keyboard, and returns whether it could.
    @discardableResult
    open func becomeFirstResponder() -> Bool {
        guard canBecomeFirstResponder, isFirstResponder || Self.first?.canResignFirstResponder != false else {
            return false
        }
        if let view = self as? UIView { view.takeFocus() } else { Self.otherFirst = self }
        return true
    }

    /// Lets the keyboard go, and returns whether it is without it.
    @discardableResult
    open func resignFirstResponder() -> Bool {
        guard isFirstResponder else { return true }
        guard canResignFirstResponder else { return false }
        (self as? UIView)?.input.wantsFocus = false
        if Self.first === self { Screen.focus?.focus(nil) }
        if Self.otherFirst === self { Self.otherFirst = nil }
        return true
    }

    /// A finger, or the mouse's main button, went down. By default, these four go on to ``next``.
    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesBegan(touches, with: event) }
    /// A finger that began here moved, perhaps outside the view.
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesMoved(touches, with: event) }
    /// A finger lifted, and no gesture has taken its touch.
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesEnded(touches, with: event) }
    /// A gesture, such as scrolling, has taken the touch over.
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
        next?.touchesCancelled(touches, with: event)
    }

    /// Has no meaning, since a responder's own keyboards are not shown.
    open func reloadInputViews() {}

    /// Never called: a window is not shaken.
    open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}
    /// Never called: there are no storyboards here.
    open func awakeFromNib() {}
}
