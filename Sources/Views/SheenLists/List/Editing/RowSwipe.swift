import SheenControls

/// A row that has been slid aside to uncover its buttons.
@MainActor
final class RowSwipe: Ticker {
    private weak var row: RowModel?
    private var edge: HorizontalEdge = .trailing
    private var motion: ScrollMotion?
    /// Negative toward the leading edge.
    private(set) var offset: CGFloat = 0

    private init(row: RowModel) {
        self.row = row
    }

    /// Whether it is, or is going to rest, away from its place.
    var isOpen: Bool { (motion?.rest ?? offset) != 0 }
    var buttons: SwipeButtons? { row?.swipeButtons(at: edge) }
    private var sign: CGFloat { edge == .trailing ? -1 : 1 }
    private var width: CGFloat { row?.box?.frame.width ?? 0 }
    private var buttonsBox: Box? { row?.box?.accessory(.swipeButtons) }
    private var openWidth: CGFloat { buttonsBox?.size(for: .unspecified).width ?? SwipeButtons.leastWidth }

    private static func begin(on row: RowModel) -> RowSwipe {
        if row.list?.openRow !== row { row.list?.openRow?.swipe?.close() }
        let swipe = row.swipe ?? RowSwipe(row: row)
        (row.swipe, swipe.motion) = (swipe, nil)
        row.list?.openRow = row
        return swipe
    }

    /// On an open row it takes the press at once, so that a tap closes the row and does nothing else.
    static func recognizer(for row: RowModel) -> DragRecognizer {
        let (wasOpen, direction) = (row.swipe?.isOpen == true, row.box?.trailingSign ?? 1)
        var origin: CGFloat = 0
        return DragRecognizer(minimumDistance: wasOpen ? 0 : GestureArena.slop, precedence: wasOpen ? .high : .normal) {
            let edge: HorizontalEdge = $0.width * direction < 0 ? .trailing : .leading
            return wasOpen || (abs($0.width) > abs($0.height) && row.swipeButtons(at: edge) != nil)
        } handler: { drag in
            let (swipe, moved) = (begin(on: row), drag.translation.width * direction)
            if drag.phase == .began {
                origin = swipe.offset - moved.clamped(to: -GestureArena.slop...GestureArena.slop)
            }
            swipe.pull(to: origin + moved)
            if drag.phase == .cancelled || (drag.phase == .ended && wasOpen && abs(moved) < GestureArena.slop) {
                swipe.close()
            } else if drag.phase == .ended {
                swipe.release(velocity: drag.velocity.width * direction)
            }
        }
    }

    /// Slides the row aside without a drag. After a key, its first button takes the focus.
    static func uncover(_ edge: HorizontalEdge, of row: RowModel) {
        let swipe = begin(on: row)
        swipe.edge = edge
        row.list?.window?.box?.invalidatePlacement()
        // The buttons have a width once they have been built.
        row.box?.graph.performLater {
            swipe.spring(to: swipe.sign * swipe.openWidth)
            guard let buttons = swipe.buttonsBox, buttons.graph.focus.isKeyboardInUse else { return }
            buttons.graph.focus.focus(buttons.focusTarget, isVisible: true)
        }
    }

    func close() {
        spring(to: 0)
    }

    private func pull(to position: CGFloat) {
        let side: HorizontalEdge = position < 0 ? .trailing : .leading
        guard let buttons = row?.swipeButtons(at: side) else { return slide(to: 0) }
        if side != edge || buttonsBox == nil { row?.list?.window?.box?.invalidatePlacement() }
        edge = side
        let band = RubberBand(limits: 0...(buttons.allowsFullSwipe ? width : openWidth), length: width / 4)
        slide(to: sign * band.stretched(abs(position)))
    }

    private func release(velocity: CGFloat) {
        let isFull = buttons?.allowsFullSwipe == true && abs(offset) > max(width * 0.6, openWidth + 40)
        if isFull,
            let action = buttonsBox?.descendants.lazy.compactMap({ $0[trait: SwipeButtons.ActionKey.self] }).first
        {
            return action()
        }
        let reach = (offset + velocity * 0.15) * sign
        spring(to: offset != 0 && reach > openWidth / 2 ? sign * openWidth : 0, velocity: velocity)
    }

    /// Runs a button's action. A row that it deletes slides on out, and any other closes.
    func perform(_ action: () -> Void, isDestructive: Bool) {
        withAnimation(.easeOut(duration: 0.3), action)
        row?.box?.graph.clock.after(0) { [self] in
            spring(to: isDestructive && row?.box?.isLeaving == true ? sign * width : 0)
        }
    }

    private func spring(to rest: CGFloat, velocity: CGFloat = 0) {
        guard let clock = row?.box?.graph.clock else { return }
        motion = ScrollMotion(from: offset, to: rest, velocity: velocity, frequency: 20, time: clock.time)
        clock.start(self)
    }

    func tick(at time: Double) -> Bool {
        guard let current = motion, let row else { return false }
        let state = current.state(at: time)
        slide(to: sign * max(0, sign * (state?.position ?? current.rest)))
        guard state == nil else { return true }
        motion = nil
        if offset == 0 {
            row.swipe = nil
            if row.list?.openRow === row { row.list?.openRow = nil }
            row.list?.window?.box?.invalidatePlacement()
        }
        return false
    }

    private func slide(to position: CGFloat) {
        offset = position
        row?.box?.invalidatePlacement()
        row?.box?.invalidate(.display)
    }
}

extension RowModel {
    /// The row's own buttons, or else the one that `onDelete` gives it.
    func swipeButtons(at edge: HorizontalEdge) -> SwipeButtons? {
        if let actions = options.swipeActions[edge] {
            return SwipeButtons(
                row: self, edge: edge, buttons: actions.buttons, allowsFullSwipe: actions.allowsFullSwipe)
        }
        guard edge == .trailing, options.delete != nil, options.isDeletable else { return nil }
        return SwipeButtons(row: self, edge: edge, buttons: [], allowsFullSwipe: true)
    }
}
