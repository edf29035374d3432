import Foundation

/// What a window, or a test, tells a view tree. Positions are in points from the top left.
package enum InputEvent: Sendable {
    case pointer(PointerEvent)
    case wheel(WheelEvent)
    case key(KeyEvent)
    /// Committed text, from a key or an input method.
    case text(String)
    /// An input method's unfinished text, empty when it ends; `caret` counts characters.
    case composition(String, caret: Int)
    case droppedFiles([URL], at: CGPoint)
    /// The window gained or lost the keyboard.
    case activation(Bool)
}

package struct PointerEvent: Sendable {
    package enum Phase: Sendable {
        case down, move, up, cancel
        /// The mouse left the window.
        case exit
    }

    package enum Device: Hashable, Sendable {
        case mouse
        case touch(finger: Int)
    }

    package enum Button: Sendable {
        case primary, secondary, middle
    }

    package var phase: Phase
    package var position: CGPoint
    package var device: Device = .mouse
    package var button: Button = .primary
    /// 2 for the second click of a double click, and so on.
    package var clickCount: Int = 1
    package var modifiers: EventModifiers = []
    /// When it happened, in seconds of `ProcessInfo.systemUptime` or of a test's clock.
    package var time: Double

    package init(_ phase: Phase, at position: CGPoint, time: Double) {
        self.phase = phase
        self.position = position
        self.time = time
    }
}

package struct WheelEvent: Sendable {
    package var position: CGPoint
    /// In points; positive values reveal what lies to the right and below.
    package var delta: CGSize
    /// Whether it comes from a touchpad, rather than in a wheel's notches.
    package var isPrecise: Bool = false
    package var modifiers: EventModifiers = []

    package init(at position: CGPoint, delta: CGSize) {
        self.position = position
        self.delta = delta
    }
}

package struct KeyEvent: Sendable {
    package enum Phase: Sendable {
        case down, `repeat`, up
    }

    package var phase: Phase
    /// The key's unshifted meaning in the current layout.
    package var key: KeyEquivalent
    /// What the key types with Shift, where the window knows the layout.
    package var shiftedKey: KeyEquivalent?
    package var modifiers: EventModifiers

    package init(_ phase: Phase, key: KeyEquivalent, modifiers: EventModifiers = []) {
        self.phase = phase
        self.key = key
        self.modifiers = modifiers
    }

    /// Whether no modifier makes the key a shortcut.
    package var isPlain: Bool { modifiers.isDisjoint(with: [.control, .option, .command]) }
}
