import CoreGraphics

/// Takes events to the responders that they are for.
@MainActor
final class InputRouter {
    private var arenas: [PointerEvent.Device: GestureArena] = [:]
    /// The button that started the mouse's press. Others are ignored until it lifts.
    private var pressedButton: PointerEvent.Button = .primary
    /// Deepest first.
    private var hovered: [Box] = []

    var cursor: CursorShape { hovered.lazy.compactMap { $0.responder?.cursor }.first ?? .arrow }

    /// Returns whether something took the event.
    func route(_ event: InputEvent, root: Box) -> Bool {
        switch event {
        case .pointer(let pointer):
            return route(pointer, root: root)
        case .wheel(let wheel):
            return offer(event, to: path(at: wheel.position, root: root))
        case .droppedFiles(_, let position):
            return offer(event, to: path(at: position, root: root))
        case .key(let key):
            return route(key, root: root)
        case .text, .composition:
            return offer(event, to: focusedPath(root: root))
        case .activation(let isActive):
            if !isActive { cancelPresses(at: root.graph.clock.time) }
            return offer(event, to: focusedPath(root: root))
        }
    }

    func reset() {
        arenas = [:]
        hovered = []
    }

    private func route(_ event: PointerEvent, root: Box) -> Bool {
        let arena = arena(for: event.device)
        let under = event.phase == .exit ? [] : path(at: event.position, root: root)
        if event.device == .mouse, !arena.isPointerDown || event.phase == .up { hover(under, at: event.position) }
        switch event.phase {
        case .down where !arena.isPointerDown:
            if event.device == .mouse { pressedButton = event.button }
            let clicked = under.first { $0.responder?.focusPolicy == .always }
            let focus = root.graph.focus
            focus.isKeyboardInUse = false
            if clicked != nil || focus.focused?.responder?.focusPolicy == .keyboard { focus.focus(clicked) }
            arena.begin(event, on: under)
        case .move where arena.isPointerDown, .cancel:
            arena.deliver(event)
        case .up where arena.isPointerDown && (event.device != .mouse || event.button == pressedButton):
            arena.deliver(event)
        default:
            break
        }
        return !under.isEmpty
    }

    /// Each touch may have a new number. It takes over an arena whose finger has lifted, where a double tap may wait.
    private func arena(for device: PointerEvent.Device) -> GestureArena {
        if let known = arenas[device] { return known }
        let idle = arenas.filter { device != .mouse && $0.key != .mouse && !$0.value.isPointerDown }
        let former = (idle.first { $0.value.isWaiting } ?? idle.first)?.key
        let arena = former.flatMap { arenas.removeValue(forKey: $0) } ?? GestureArena()
        arenas[device] = arena
        return arena
    }

    private func cancelPresses(at time: Double) {
        for arena in arenas.values where arena.isPointerDown {
            arena.deliver(PointerEvent(.cancel, at: .zero, time: time))
        }
    }

    private func route(_ key: KeyEvent, root: Box) -> Bool {
        root.graph.focus.isKeyboardInUse = true
        let all = root.descendants
        let scope = all.last { $0.responder?.focusPolicy == .modalScope } ?? root
        let focused = focusedPath(root: root)
        if focused.contains(where: { $0 === scope }), offer(.key(key), to: focused) { return true }
        guard key.phase != .up else { return false }
        if key.key == .tab, key.modifiers.isDisjoint(with: [.control, .option, .command]) {
            return root.graph.focus.advance(in: scope, backward: key.modifiers.contains(.shift))
        }
        let listeners = scope === root ? all : scope.descendants
        let global: [Box] = scope === root ? [] : all.filter { $0.responder?.hasGlobalShortcuts == true }
        return (global + listeners).reversed().contains { $0.responder?.handleShortcut(key, in: $0) == true }
    }

    private func hover(_ path: [Box], at position: CGPoint) {
        for box in hovered where !path.contains(where: { $0 === box }) { box.responder?.hover(at: nil, in: box) }
        hovered = path
        for box in path { box.responder?.hover(at: box.point(fromWindow: position), in: box) }
    }

    private func offer(_ event: InputEvent, to path: [Box]) -> Bool {
        path.contains { $0.responder?.handle(event, in: $0) == true }
    }

    /// The boxes with responders at `position`, deepest first.
    private func path(at position: CGPoint, root: Box) -> [Box] {
        root.hitTest(position)?.lineage.filter { $0.responder != nil } ?? []
    }

    private func focusedPath(root: Box) -> [Box] {
        root.graph.focus.focused.map { Array($0.lineage) } ?? []
    }
}
