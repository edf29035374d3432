/// Anything that acts on a click, a tap, Space or Return. It does nothing while it is disabled.
///
///     Pressable(action: open) { state in
///         row.background(state.isPressed ? Color.gray : .clear).focusRing(state.showsFocus)
///     }
package struct Pressable<Content: View>: View {
    @Retained(Press.init) private var press: Press
    @Environment(\.buttonRepeatBehavior) private var repeatBehavior: ButtonRepeatBehavior
    private let behavior: InteractionBehavior
    private let action: @MainActor () -> Void
    private let content: (InteractionState) -> Content

    package init(
        behavior: InteractionBehavior = InteractionBehavior(), action: @escaping @MainActor () -> Void,
        @ViewBuilder content: @escaping (InteractionState) -> Content
    ) {
        self.behavior = behavior
        self.action = action
        self.content = content
    }

    package var body: some View {
        (press.action, press.repeats) = (action, repeatBehavior == .enabled)
        var own = behavior
        own.onActivate = action
        own.onKey = { [press, behavior] in behavior.onKey($0) || press.take($0) }
        return Interactive(behavior: own, recognize: { [press] in [press.recognizer(in: $1, for: $2)] }) {
            [press, content] state in
            content(press.showingKeyPress(state))
        }
    }
}

/// Runs the action of a ``Pressable``, again and again while it is held if it repeats.
@MainActor
private final class Press {
    var action: @MainActor () -> Void = {}
    var repeats: Bool = false
    private let clock: FrameClock
    private let isFlashing: Cell<Bool> = Cell(false)
    private var repetition: FrameClock.Alarm?
    private var hasRepeated: Bool = false

    init(graph: Graph) {
        clock = graph.clock
    }

    func showingKeyPress(_ state: InteractionState) -> InteractionState {
        var state = state
        state.isPressed = isFlashing.value || state.isPressed
        return state
    }

    func take(_ key: KeyEvent) -> Bool {
        guard key.activates else { return false }
        guard key.phase == .down || repeats else { return true }
        isFlashing.value = true
        clock.after(0.1) { [isFlashing] in isFlashing.value = false }
        action()
        return true
    }

    func recognizer(in box: Box, for interaction: Interaction) -> PressRecognizer {
        hasRepeated = false
        return PressRecognizer(box: box) { [self] isPressed in
            interaction.setPressed(isPressed)
            if !isPressed {
                repetition.take()?.cancel()
            } else if repeats, repetition == nil {
                repeatAction(after: 0.5, in: box, for: interaction)
            }
        } action: { [self] in
            if interaction.isEnabled, !hasRepeated { action() }
        }
    }

    private func repeatAction(after delay: Double, in box: Box, for interaction: Interaction) {
        repetition = clock.after(delay) { [self] in
            guard box.isAttached, interaction.isEnabled else { return }
            hasRepeated = true
            action()
            repeatAction(after: 0.1, in: box, for: interaction)
        }
    }
}
