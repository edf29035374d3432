import SheenViews

/// A write to one property, and its reverse.
package struct Change {
    let target: AnyObject
    var apply: () -> Void
    let revert: () -> Void
}

/// The edits that were made in one inspector. A drag, or a quick run of writes to one property, is one step.
@MainActor
package final class EditHistory {
    private static let limit: Int = 500
    /// The seconds without a write that end a run.
    private static let pause: Double = 0.6

    /// Without a clock, time stands still.
    package weak var clock: FrameClock?
    private let done: Cell<[[Change]]> = Cell([])
    private let undone: Cell<[[Change]]> = Cell([])
    /// When the last step was last added to; `nil` once it is closed.
    private var lastWrite: Double?
    private var isDragging: Bool = false

    package init(clock: FrameClock? = nil) {
        self.clock = clock
    }

    var canUndo: Bool { !done.value.isEmpty }
    var canRedo: Bool { !undone.value.isEmpty }

    func edit<Value>(_ wrapper: MirrorUI<Value>, to value: Value) {
        let (old, change, now) = (wrapper.wrappedValue, wrapper.change(to: value), clock?.time ?? 0)
        change.apply()
        guard !valuesMatch(old, wrapper.wrappedValue) else { return }
        if let lastWrite, isDragging || now - lastWrite < Self.pause, done.untracked.last?.first?.target === wrapper {
            done.value[done.untracked.count - 1][0].apply = change.apply
        } else {
            record([change])
        }
        lastWrite = now
    }

    /// Makes the changes as one step.
    package func perform(_ changes: [Change]) {
        guard !changes.isEmpty else { return }
        for change in changes { change.apply() }
        record(changes)
    }

    /// Keeps what `work` writes apart from the edits before and after it.
    package func separately(_ work: () -> Void) {
        setDragging(true)
        work()
        setDragging(false)
    }

    package func setDragging(_ isDragging: Bool) {
        self.isDragging = isDragging
        lastWrite = nil
    }

    func undo() {
        for change in move(from: done, to: undone).reversed() { change.revert() }
    }

    func redo() {
        for change in move(from: undone, to: done) { change.apply() }
    }

    private func record(_ step: [Change]) {
        done.value = done.untracked.suffix(Self.limit - 1) + [step]
        undone.value = []
        lastWrite = nil
    }

    private func move(from source: Cell<[[Change]]>, to destination: Cell<[[Change]]>) -> [Change] {
        lastWrite = nil
        guard let step = source.value.popLast() else { return [] }
        destination.value.append(step)
        return step
    }
}
