import SheenControls

/// A row that the user is dragging to another place. The others make way, and the data changes once, on the drop.
@MainActor
final class RowMove: Ticker {
    /// Picks a row up: at once by its handle, or anywhere after the pointer has been held still.
    final class Lift: Recognizer {
        let precedence: GesturePrecedence = .high
        private let row: Box
        private let list: ListModel
        private let delay: Double
        private var alarm: FrameClock.Alarm?
        private var start: CGPoint?
        private var move: RowMove?

        init(row: Box, in list: ListModel, delay: Double) {
            self.row = row
            self.list = list
            self.delay = delay
        }

        func receive(_ event: PointerEvent, in arena: GestureArena) {
            if let move { return event.phase == .up ? move.drop(isCancelled: false) : move.follow(event.position) }
            guard let start else {
                start = event.position
                guard delay > 0 else { return arena.claim(self) }
                alarm = list.graph.clock.after(delay) { [self] in arena.claim(self) }
                return
            }
            guard event.phase == .up || event.position.distance(to: start) >= GestureArena.slop else { return }
            alarm?.cancel()
            arena.withdraw(self)
        }

        func win() {
            move = start.flatMap { RowMove(row: row, in: list, pointer: $0) }
        }

        func lose() {
            alarm?.cancel()
            move?.drop(isCancelled: true)
        }
    }

    static let handleWidth: CGFloat = 52
    static let animation: Animation = .easeOut(duration: 0.2)
    /// Within this distance of the list's top or bottom, the list scrolls.
    private static let scrollZone: CGFloat = 44

    let row: Box
    private let list: ListModel
    private let rows: ObjectIdentifier
    private let source: Int
    private var destination: Int
    /// Where the pointer is in the window, and where it holds the row.
    private var pointer: CGPoint
    private let grip: CGFloat
    /// The row's top in the list, as of the last pass.
    private var top: CGFloat
    private var lastTick: Double

    private init?(row: Box, in list: ListModel, pointer: CGPoint) {
        guard list.move == nil, let (_, rows, offset) = row.rowModel?.mover else { return nil }
        (self.row, self.list, self.pointer) = (row, list, pointer)
        (self.rows, source, destination) = (ObjectIdentifier(rows), offset, offset)
        grip = row.point(fromWindow: pointer).y
        top = row.frame(in: row.parent).minY
        lastTick = list.graph.clock.time
        list.move = self
        row.invalidate(.display)
    }

    private func offset(of box: Box) -> Int? {
        guard let owner = row.rowModel?.options.move?.owner, box.gap == nil else { return nil }
        let own = box.rowModel?.options.move?.owner
        guard let (list, offset) = box.lazyRow(below: own ?? owner), ObjectIdentifier(list) == rows else { return nil }
        return offset
    }

    private var siblings: [(offset: Int, item: LazyArrangement.Item)] {
        list.window?.arrangement?.items.compactMap { item in offset(of: item.box).map { ($0, item) } } ?? []
    }

    /// How far a row is drawn from its place in the data.
    func displacement(of box: Box) -> CGFloat {
        guard let own = list.window?.arrangement?.items.first(where: { $0.box === row }) else { return 0 }
        guard box !== row else { return top - own.start }
        guard source != destination, let offset = offset(of: box) else { return 0 }
        guard (min(source, destination)...max(source, destination)).contains(offset) else { return 0 }
        let room = row.frame.height + ((row as? ElementBox<RowElement>)?.element.appearance.rowSpacing ?? 0)
        return source < destination ? -room : room
    }

    private func follow(_ position: CGPoint) {
        pointer = position
        guard let container = row.parent else { return }
        let siblings = siblings
        let newTop = container.point(fromWindow: position).y - grip
        let middle = newTop + row.frame.height / 2
        let place = (siblings.last { $0.item.start <= middle } ?? siblings.first)?.offset ?? destination
        // Two passes, because the row follows the pointer at once while the others glide.
        list.graph.enqueue(Transaction()) { [self] in
            top = newTop
            container.invalidatePlacement()
        }
        if place != destination {
            list.graph.enqueue(Transaction(animation: Self.animation)) { [self] in
                destination = place
                container.invalidatePlacement()
            }
        }
        if scrollSpeed == 0 { lastTick = list.graph.clock.time } else { list.graph.clock.start(self) }
    }

    private var scrollSpeed: CGFloat {
        guard let scroller = list.scroller, let y = scroller.viewportBox?.point(fromWindow: pointer).y else { return 0 }
        let depth = min(0, y - Self.scrollZone) + max(0, y - scroller.viewport.height + Self.scrollZone)
        let canMove = depth < 0 ? scroller.offset.y > 0 : scroller.offset.y < scroller.range(along: .vertical)
        return canMove ? depth.clamped(to: -100...100) * 12 : 0
    }

    func tick(at time: Double) -> Bool {
        guard !row.isDestroyed, list.move === self, let scroller = list.scroller else { return false }
        let step = scrollSpeed * min(time - lastTick, 0.1)
        lastTick = time
        scroller.move(to: scroller.clamped(CGPoint(x: 0, y: scroller.offset.y + step)))
        follow(pointer)
        return false
    }

    private func drop(isCancelled: Bool) {
        withAnimation(Self.animation) {
            list.graph.enqueue { [list, row] in
                list.move = nil
                list.window?.releaseAnchor()
                row.invalidate(.display)
                row.parent?.invalidatePlacement()
            }
            guard !isCancelled, destination != source, let (action, rows, offset) = row.rowModel?.mover else { return }
            action([offset], min(rows.count, destination > offset ? destination + 1 : destination))
        }
    }
}
