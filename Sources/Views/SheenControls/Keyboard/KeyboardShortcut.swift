/// A key and its modifiers. `command` stands for Ctrl.
public struct KeyboardShortcut: Hashable, Sendable {
    /// How a shortcut follows the keyboard's language. Has no meaning on Linux, where a key goes by its character.
    public struct Localization: Hashable, Sendable {
        private let name: String

        public static let automatic: Localization = Self(name: "automatic")
        public static let withoutMirroring: Localization = Self(name: "withoutMirroring")
        public static let custom: Localization = Self(name: "custom")
    }

    /// Return.
    public static let defaultAction: KeyboardShortcut = KeyboardShortcut(.return, modifiers: [])
    /// Escape.
    public static let cancelAction: KeyboardShortcut = KeyboardShortcut(.escape, modifiers: [])

    public var key: KeyEquivalent
    public var modifiers: EventModifiers
    public var localization: Localization

    /// A capital letter adds Shift. A sign such as `?` is pressed as it is typed.
    public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command, localization: Localization = .automatic) {
        self.key = key
        self.localization = localization
        self.modifiers = modifiers
    }

    /// The modifiers as a PC keyboard has them. With `control` as well, `command` is Super.
    private var heldModifiers: EventModifiers {
        var held = modifiers.intersection([.shift, .control, .option, .command])
        if !held.contains(.control), held.remove(.command) != nil { held.insert(.control) }
        if key.character.isUppercase { held.insert(.shift) }
        return held
    }

    package func matches(_ event: KeyEvent) -> Bool {
        let held = event.modifiers.subtracting([.capsLock, .numericPad])
        // Events name the unshifted key. A sign that takes Shift to type is pressed with it, and plus also without.
        let isTyped: Bool = held.contains(.shift) && !key.character.isLetter && key == event.keyWithShift
        if isTyped || (key == "+" && event.key == "=") {
            return held.subtracting(.shift) == heldModifiers.subtracting(.shift)
        }
        return held == heldModifiers && event.key.character.lowercased() == key.character.lowercased()
    }

    /// How a menu spells it.
    var title: String {
        let modifierNames: [(EventModifiers, String)] = [
            (.control, "Ctrl"), (.option, "Alt"), (.shift, "Shift"), (.command, "Super"),
        ]
        let keyNames: [KeyEquivalent: String] = [
            .upArrow: "↑", .downArrow: "↓", .leftArrow: "←", .rightArrow: "→", .escape: "Esc", .delete: "Backspace",
            .deleteForward: "Del", .home: "Home", .end: "End", .pageUp: "PgUp", .pageDown: "PgDn", .clear: "Clear",
            .tab: "Tab", .space: "Space", .return: "Enter",
        ]
        let held = modifierNames.filter { heldModifiers.contains($0.0) }.map(\.1)
        return (held + [keyNames[key] ?? key.character.uppercased()]).joined(separator: "+")
    }
}

extension KeyEvent {
    private static let americanShifts: [Character: Character] = Dictionary(
        uniqueKeysWithValues: zip(#"`1234567890-=[]\;',./"#, #"~!@#$%^&*()_+{}|:"<>?"#))

    /// An event that comes from no keyboard is taken as an American one's.
    fileprivate var keyWithShift: KeyEquivalent? {
        shiftedKey ?? Self.americanShifts[key.character].map { KeyEquivalent($0) }
    }
}

private final class ShortcutResponder: Responder {
    private let shortcut: KeyboardShortcut
    private let action: @MainActor () -> Void

    init(_ shortcut: KeyboardShortcut, action: @escaping @MainActor () -> Void) {
        self.shortcut = shortcut
        self.action = action
    }

    func handleShortcut(_ event: KeyEvent, in box: Box) -> Bool {
        guard shortcut.matches(event) else { return false }
        // A key that types belongs to the text field that has the focus.
        let types = event.isPlain && event.key != .return && event.key != .escape
        if types, box.graph.focus.focused?.responder?.caretRect != nil { return false }
        action()
        return true
    }
}

private struct ShortcutModifier: ElementModifier {
    struct Listener: Element {
        static var impact: Impact { .none }

        let target: ShortcutResponder?

        func responder(_ box: ElementBox<Self>) -> (any Responder)? { target }
    }

    let action: @MainActor () -> Void

    func element(in environment: EnvironmentValues) -> Listener {
        guard let shortcut = environment.keyboardShortcut, environment.isEnabled else { return Listener(target: nil) }
        return Listener(target: ShortcutResponder(shortcut, action: action))
    }
}

extension View {
    /// Makes a key press the button or toggle.
    public func keyboardShortcut(
        _ key: KeyEquivalent, modifiers: EventModifiers = .command,
        localization: KeyboardShortcut.Localization = .automatic
    ) -> some View {
        keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers, localization: localization))
    }

    /// Makes a key press the button or toggle; `nil` takes the shortcut away.
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
        environment(\.keyboardShortcut, shortcut)
    }

    /// Runs `action` for the shortcut that the environment gives this control.
    package func onShortcut(perform action: @escaping @MainActor () -> Void) -> some View {
        modifier(ShortcutModifier(action: action))
    }
}

extension EnvironmentValues {
    private enum ShortcutKey: EnvironmentKey {
        static var defaultValue: KeyboardShortcut? { nil }
    }

    /// The shortcut of the control that this view is in.
    public package(set) var keyboardShortcut: KeyboardShortcut? {
        get { self[ShortcutKey.self] }
        set { self[ShortcutKey.self] = newValue }
    }
}
