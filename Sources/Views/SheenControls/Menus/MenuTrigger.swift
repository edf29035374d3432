/// Listens for the secondary ways to ask for a menu.
struct MenuTrigger: ViewModifier {
    @Environment(\.isEnabled) private var isEnabled: Bool
    /// A button's menu also opens on a long press of the mouse, and on the down arrow.
    let isForButton: Bool
    var isActive: Bool = true
    /// Gets the pointer's position in the window, or `nil` for a key.
    let open: (CGPoint?) -> Void

    func body(content: Content) -> some View {
        let responder = isEnabled && isActive ? TriggerResponder(isForButton: isForButton, open: open) : nil
        content.responding(with: responder, claimsFrame: responder != nil)
    }
}

private final class TriggerResponder: Responder {

    private let isForButton: Bool
    private let open: (CGPoint?) -> Void

    init(isForButton: Bool, open: @escaping (CGPoint?) -> Void) {
        self.isForButton = isForButton
        self.open = open
    }

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        let mayBeHeld = event.button == .primary && (isForButton || event.device != .mouse)
        guard mayBeHeld || event.button == .secondary else { return [] }
        let hit = Array(box.lineage).last?.hitTest(event.position)
        guard hit?.lineage.first(where: { $0.responder is TriggerResponder }) === box else { return [] }
        return [HoldRecognizer(clock: box.graph.clock, delay: mayBeHeld ? 0.5 : 0) { [open] in open(event.position) }]
    }

    func describe(_ semantics: inout Semantics, in box: Box) {
        semantics.actions.append(SemanticAction(.showMenu) { [open] in open(nil) })
    }

    func handle(_ event: InputEvent, in box: Box) -> Bool {
        guard case .key(let key) = event, key.phase == .down else { return false }
        guard isForButton ? key.key == .downArrow : key.key == .f10 && key.modifiers.contains(.shift) else {
            return false
        }
        open(nil)
        return true
    }
}

/// Wins when the pointer has stayed down and still for a time. It goes before the buttons inside its view.
private final class HoldRecognizer: Recognizer {
    let precedence: GesturePrecedence = .high
    private let clock: FrameClock
    private let delay: Double
    private let action: () -> Void
    private var origin: CGPoint = .zero
    private var alarm: FrameClock.Alarm?

    init(clock: FrameClock, delay: Double, action: @escaping () -> Void) {
        self.clock = clock
        self.delay = delay
        self.action = action
    }

    func receive(_ event: PointerEvent, in arena: GestureArena) {
        if event.phase == .down {
            origin = event.position
            if delay > 0 { alarm = clock.after(delay) { arena.claim(self) } } else { arena.claim(self) }
        } else if event.phase == .up || event.position.distance(to: origin) >= GestureArena.slop {
            lose()
            arena.withdraw(self)
        }
    }

    func win() {
        action()
    }

    func lose() {
        alarm?.cancel()
    }
}
