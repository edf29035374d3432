/// A key event, as `onKeyPress` reports it.
public struct KeyPress: Sendable {
    /// The moments of a key's stroke.
    public struct Phases: OptionSet, Sendable {
        public let rawValue: Int

        public init(rawValue: Int) {
            self.rawValue = rawValue
        }

        public static let down: Phases = Phases(rawValue: 1)
        public static let `repeat`: Phases = Phases(rawValue: 2)
        public static let up: Phases = Phases(rawValue: 4)
        public static let all: Phases = [.down, .repeat, .up]
    }

    /// Whether an action has used the key.
    public enum Result: Hashable, Sendable {
        case handled, ignored
    }

    public let phase: Phases
    public let key: KeyEquivalent
    /// The key's character, in upper case with Shift or Caps Lock.
    public let characters: String
    /// The modifiers that are held. Ctrl counts as both `control` and `command`.
    public let modifiers: EventModifiers

    fileprivate init(_ event: KeyEvent) {
        phase = event.phase == .down ? .down : event.phase == .up ? .up : .repeat
        key = event.key
        let character = event.key.character
        characters = event.modifiers.isDisjoint(with: [.shift, .capsLock]) ? String(character) : character.uppercased()
        modifiers = event.modifiers.contains(.control) ? event.modifiers.union(.command) : event.modifiers
    }
}

private final class KeyPressResponder: Responder {
    private let action: (KeyPress) -> Bool

    init(action: @escaping (KeyPress) -> Bool) {
        self.action = action
    }

    func handle(_ event: InputEvent, in box: Box) -> Bool {
        guard case .key(let key) = event else { return false }
        return action(KeyPress(key))
    }

    /// With `focusable` written after `onKeyPress`, the focused box is outside this one.
    func handleShortcut(_ event: KeyEvent, in box: Box) -> Bool {
        guard let focused = box.graph.focus.focused, focused.innermost === box.innermost else { return false }
        return !focused.lineage.contains { $0 === box } && action(KeyPress(event))
    }
}

extension View {
    /// Runs `action` for keys while this view, or one inside it, has the keyboard.
    public func onKeyPress(
        phases: KeyPress.Phases = [.down, .repeat], action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View {
        responding(with: KeyPressResponder { phases.contains($0.phase) && action($0) == .handled })
    }

    /// Runs `action` when a key goes down or repeats.
    public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View {
        onKeyPress(keys: [key]) { _ in action() }
    }

    /// Runs `action` for some phases of a key.
    public func onKeyPress(
        _ key: KeyEquivalent, phases: KeyPress.Phases, action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(keys: [key], phases: phases, action: action)
    }

    /// Runs `action` for any of some keys.
    public func onKeyPress(
        keys: Set<KeyEquivalent>, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(phases: phases) { keys.contains($0.key) ? action($0) : .ignored }
    }

    /// Runs `action` for the keys that type some characters.
    public func onKeyPress(
        characters: CharacterSet, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(phases: phases) {
            $0.characters.unicodeScalars.allSatisfy(characters.contains) ? action($0) : .ignored
        }
    }
}
