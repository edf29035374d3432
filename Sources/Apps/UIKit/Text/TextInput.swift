import SheenTextInput
import SheenViews

@_exported import enum SheenTextInput.UIKeyboardType
@_exported import enum SheenTextInput.UITextAutocapitalizationType
@_exported import struct SheenTextInput.UITextContentType

/// What the Return key of an on-screen keyboard says.
public enum UIReturnKeyType: Int, Sendable {
    case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

/// Whether an on-screen keyboard corrects words, which has no meaning on Linux.
public enum UITextAutocorrectionType: Int, Sendable {
    case `default`, no, yes
}

/// Whether spelling is checked, which has no meaning on Linux.
public typealias UITextSpellCheckingType = UITextAutocorrectionType

/// What a view asks of an on-screen keyboard.
public struct _KeyboardHints {
    var type: UIKeyboardType = .default
    var returnKey: UIReturnKeyType = .default
    var capitalization: UITextAutocapitalizationType = .sentences
    var correction: UITextAutocorrectionType = .default
    var spelling: UITextSpellCheckingType = .default
    var content: UITextContentType?
    var needsTextToReturn: Bool = false

    fileprivate var resolved: KeyboardHints {
        var hints: KeyboardHints = .defaultValue
        hints.type = type
        hints.capitalization = capitalization
        if returnKey != .default { hints.returnWord = returnKey == .emergencyCall ? "call" : "\(returnKey)" }
        return hints
    }

}

/// A view that takes text, and what it asks of the on-screen keyboard.
@MainActor @preconcurrency
public protocol UITextInputTraits: AnyObject {
    var _keyboardHints: _KeyboardHints { get set }
}

extension UITextInputTraits {
    /// The keys.
    public var keyboardType: UIKeyboardType {
        get { _keyboardHints.type }
        set { _keyboardHints.type = newValue }
    }

    /// What the Return key says.
    public var returnKeyType: UIReturnKeyType {
        get { _keyboardHints.returnKey }
        set { _keyboardHints.returnKey = newValue }
    }

    /// Whether the Return key is disabled while there is no text.
    public var enablesReturnKeyAutomatically: Bool {
        get { _keyboardHints.needsTextToReturn }
        set { _keyboardHints.needsTextToReturn = newValue }
    }

    /// When letters become capitals.
    public var autocapitalizationType: UITextAutocapitalizationType {
        get { _keyboardHints.capitalization }
        set { _keyboardHints.capitalization = newValue }
    }

    /// Whether words are corrected.
    public var autocorrectionType: UITextAutocorrectionType {
        get { _keyboardHints.correction }
        set { _keyboardHints.correction = newValue }
    }

    /// Whether spelling is checked.
    public var spellCheckingType: UITextSpellCheckingType {
        get { _keyboardHints.spelling }
        set { _keyboardHints.spelling = newValue }
    }

    /// What the text is for.
    public var textContentType: UITextContentType! {
        get { _keyboardHints.content }
        set { _keyboardHints.content = newValue }
    }
}

/// One replacement that turns a text into another, as delegates are told of it.
struct TextEdit {
    let range: NSRange
    let replacement: String

    init(from old: String, to new: String) {
        let head: Int = zip(old, new).prefix { $0 == $1 }.count
        let tail: Int = zip(old.dropFirst(head).reversed(), new.dropFirst(head).reversed()).prefix { $0 == $1 }.count
        range = NSRange(location: old.prefix(head).utf16.count, length: old.dropFirst(head).dropLast(tail).utf16.count)
        replacement = String(new.dropFirst(head).dropLast(tail))
    }
}

extension UIView {
    /// SwiftUI's editor. `edit` gets each text that the user makes, and the editor then shows what `read` gives.
    func editor(
        kind: FieldKind, prompt: Text? = nil, isSecure: Bool = false, read: @escaping () -> String,
        edit: @escaping (String) -> Void, focus: @escaping (Bool) -> Void, submit: (() -> Void)? = nil
    ) -> EditableText {
        var content = FieldContent(
            Binding(get: read, set: edit), selection: (self as? any UITextInput)?.selectionBinding)
        content.isSecure = isSecure
        content.onEditingChanged = focus
        content.onCommit = submit
        content.keyboardHints = { [weak self] in
            (self as? any UITextInputTraits)?._keyboardHints.resolved ?? .defaultValue
        }
        return EditableText(content, kind: kind, label: EmptyView(), prompt: prompt)
    }
}
