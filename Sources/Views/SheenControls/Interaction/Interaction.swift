/// What the user is doing to a control.
package struct InteractionState: Equatable {
    package var isPressed: Bool = false
    package var isHovered: Bool = false
    package var isFocused: Bool = false
    /// Whether the keyboard brought the focus here, so that a ring should show.
    package var showsFocus: Bool = false
    package var isEnabled: Bool = true
}

/// How a control takes input.
package struct InteractionBehavior {
    package var focusPolicy: FocusPolicy = .keyboard
    /// Whether it is hit even where it draws nothing.
    package var claimsFrame: Bool = true
    /// Whether the focus follows the mouse, as in a menu.
    package var focusesOnHover: Bool = false
    package var cursor: CursorShape?
    /// Takes a key that goes down or repeats while the control has the focus. The right arrow means "trailing".
    package var onKey: @MainActor (KeyEvent) -> Bool = { _ in false }
    package var onWheel: @MainActor (WheelEvent) -> Bool = { _ in false }
    /// What assistive technology does in place of a click.
    var onActivate: (@MainActor () -> Void)?
    var isMenuItem: Bool = false

    package init(onKey: @escaping @MainActor (KeyEvent) -> Bool = { _ in false }) {
        self.onKey = onKey
    }

    /// Tab passes it by, as it does a part of a control that takes the focus as a whole.
    package static var pointerOnly: InteractionBehavior {
        var behavior = InteractionBehavior()
        behavior.focusPolicy = .never
        return behavior
    }
}

/// The responder of every control. It outlasts bodies, so a press that is under way calls the latest closures.
@MainActor
final class Interaction: Responder {
    let graph: Graph
    var behavior: InteractionBehavior = InteractionBehavior()
    var isEnabled: Bool = true
    var recognize: (PointerEvent, Box, Interaction) -> [any Recognizer] = { _, _, _ in [] }
    private let cell: Cell<InteractionState> = Cell(InteractionState())

    init(graph: Graph) {
        self.graph = graph
    }

    var state: InteractionState { isEnabled ? cell.value : InteractionState(isEnabled: false) }

    func setPressed(_ isPressed: Bool) {
        change { $0.isPressed = isPressed }
    }

    private func change(_ edit: (inout InteractionState) -> Void) {
        var state = cell.untracked
        edit(&state)
        cell.value = state
    }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        isEnabled && event.button == .primary ? recognize(event, box, self) : []
    }

    func handle(_ event: InputEvent, in box: Box) -> Bool {
        // A menu that is fading away still has the focus, and must not act twice.
        guard !box.lineage.contains(where: \.isLeaving) else { return false }
        return switch event {
        case .key(let key):
            isEnabled && cell.untracked.isFocused && key.phase != .up && key.isPlain
                && behavior.onKey(box.directed(key))
        case .wheel(let wheel): isEnabled && behavior.onWheel(wheel)
        default: false
        }
    }

    func hover(at point: CGPoint?, in box: Box) {
        change { $0.isHovered = point != nil }
        guard behavior.focusesOnHover, isEnabled, cell.untracked.isFocused != (point != nil) else { return }
        graph.focus.focus(point == nil ? nil : box)
    }

    var cursor: CursorShape? { isEnabled ? behavior.cursor : nil }
    var focusPolicy: FocusPolicy { isEnabled ? behavior.focusPolicy : .never }

    func describe(_ semantics: inout Semantics, in box: Box) {
        if behavior.isMenuItem {
            if semantics.form == .radio { semantics.states.insert(.selectable) }
            semantics.form = .menuItem
        }
        if isEnabled, let action = behavior.onActivate {
            semantics.actions.append(SemanticAction(.activate, perform: action))
        }
    }

    func focusDidChange(to isFocused: Bool, isVisible: Bool) {
        change { ($0.isFocused, $0.showsFocus) = (isFocused, isFocused && isVisible) }
    }
}

/// Builds a control's look from what the user is doing to it.
struct Interactive<Content: View>: View {
    @Retained(Interaction.init) private var interaction: Interaction
    @Environment(\.isEnabled) private var isEnabled: Bool
    let behavior: InteractionBehavior
    var recognize: (PointerEvent, Box, Interaction) -> [any Recognizer] = { _, _, _ in [] }
    @ViewBuilder let content: (InteractionState) -> Content

    var body: some View {
        (interaction.behavior, interaction.recognize, interaction.isEnabled) = (behavior, recognize, isEnabled)
        return content(interaction.state).responding(with: interaction, claimsFrame: behavior.claimsFrame)
    }
}

extension KeyEvent {
    /// Whether it presses the control that has the focus.
    var activates: Bool { key == .space || key == .return }

    /// 1 for the keys that raise a value, and -1 for those that lower it.
    var adjustment: Int? {
        key == .rightArrow || key == .upArrow ? 1 : key == .leftArrow || key == .downArrow ? -1 : nil
    }

    /// 1 for the keys that go to the next item, and -1 for those that go to the one before.
    var progression: Int? {
        key == .rightArrow || key == .downArrow ? 1 : key == .leftArrow || key == .upArrow ? -1 : nil
    }
}
