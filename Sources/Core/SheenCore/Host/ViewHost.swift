import CoreGraphics
import SheenDisplay
import SheenSupport

/// One view tree, driven from outside: a window, a test or a renderer supplies its size, time and input.
///
/// A frame is ``update(at:)`` and then ``displayItem`` or ``reportOperations(to:)``.
@MainActor
package final class ViewHost {
    /// How many rounds of changes one frame may take. A tree that needs more goes on in the next frame.
    private static let roundLimit: Int = 32

    package let graph: Graph
    /// What the root view is offered. `nil` skips layout, for a renderer that does its own.
    package var proposal: ProposedViewSize? {
        didSet {
            guard proposal != oldValue else { return }
            if proposal != nil { graph.hasLayout = true }
            windowShape.follow(proposal, on: device)
            graph.noteChangedBox()
        }
    }
    /// What the host stands in for, which gives it a safe area and has a say in its size classes.
    package var device: Device? {
        didSet {
            guard device != oldValue else { return }
            windowShape.follow(proposal, on: device)
            graph.noteChangedBox()
        }
    }
    package var hidesStatusBar: Bool = false {
        didSet { if hidesStatusBar != oldValue { graph.noteChangedBox() } }
    }
    /// Called before any of the app's code runs for this host.
    package var willRun: () -> Void = {}
    /// The time between updates, for a host whose clock runs by itself.
    package var currentTime: () -> Double? = { nil }
    /// Whether the root takes the size of its view, as an image does, rather than all that it is offered.
    package var hugsContent: Bool = false
    /// Pixels per point.
    package var scale: CGFloat = 1 {
        didSet {
            graph.pixelLength = scale > 0 && scale.isFinite ? 1 / scale : 1
            if scale != oldValue { graph.noteChangedBox() }
        }
    }

    private let root: RootNode
    private let windowShape: WindowShape = WindowShape()
    private let input: InputRouter = InputRouter()
    private var isUpdating: Bool = false

    package init(
        services: HostServices, clock: FrameClock = FrameClock(), environment: EnvironmentValues = EnvironmentValues(),
        overrides: BodyOverrides? = nil, logsOperations: Bool = false
    ) {
        graph = Graph(services: services, clock: clock, overrides: overrides)
        graph.hostLog = logsOperations ? HostLog() : nil
        var environment = environment
        environment.windowShape = windowShape
        root = RootNode(graph: graph, environment: environment)
        graph.deliver = { [weak self] event in
            guard let self else { return }
            send(event, at: graph.clock.time)
        }
        graph.applyBatches = { [weak self] in
            guard let self else { return }
            if !isUpdating, let now = currentTime() { graph.clock.move(to: now) }
            runBatches()
        }
    }

    isolated deinit {
        close()
    }

    /// Sets the root view, as of the next update. A view of the same type keeps its state.
    package func show(_ view: some View) {
        graph.enqueue { [root] in root.show(AnyView(view)) }
    }

    /// Makes every view disappear, and frees the tree.
    package func close() {
        graph.onNeedsUpdate = {}
        root.destroy()
        graph.runEffects()
        graph.discardWork()
        graph.hostLog = nil
        graph.assistance.focus.value = nil
        input.reset()
    }

    // MARK: Frames

    /// When the next frame is wanted; `nil` when the tree is at rest.
    package var nextUpdateTime: Double? { graph.hasWork ? graph.clock.time : graph.clock.nextTime }

    /// Whether state has changed since the last update.
    package var hasPendingChanges: Bool { graph.hasWork }

    /// Advances the clock and brings bodies and layout up to date.
    package func update(at time: Double) {
        guard !isUpdating, !root.isDestroyed else { return }
        isUpdating = true
        defer { isUpdating = false }
        willRun()
        graph.clock.move(to: time)
        runPass(Transaction(), ignoresModifiers: true) {
            graph.clock.fireAlarms()
            graph.clock.tick()
        }
        for _ in 0..<Self.roundLimit {
            graph.runEffects()
            runBatches()
            if graph.hasChangedBoxes { runPass(Transaction()) {} }
            guard graph.hasWork else { return }
        }
        Log.warnOnce("state keeps changing as a result of its own updates; look for a write in body or onChange")
    }

    private func runBatches() {
        for batch in graph.takeBatches() {
            runPass(batch.transaction) { for change in batch.changes { change() } }
        }
    }

    private func runPass(_ transaction: Transaction, ignoresModifiers: Bool = false, _ changes: () -> Void) {
        graph.runPass(transaction, ignoresModifiers: ignoresModifiers) {
            changes()
            // What observers learn from a layout can change bodies, and so the layout, under the same transaction.
            for _ in 0..<Self.roundLimit {
                graph.runBodies()
                guard graph.hasChangedBoxes else { return }
                layOut()
                graph.hasChangedBoxes = false
                for (_, box) in graph.layoutObservers.sorted(by: { $0.key < $1.key })
                where box.hasFrame || proposal == nil {
                    box.didLayout()
                }
            }
        }
    }

    private func layOut() {
        guard let proposal = proposal?.sanitized, let box = root.box else { return }
        for _ in 0..<Self.roundLimit {
            let size = hugsContent ? size(fitting: proposal) : proposal.replacingUnspecifiedDimensions()
            let placement = LayoutState.Placement(origin: .zero, proposal: ProposedViewSize(size))
            var window = Box.Surroundings(size: size, grid: LayoutState.PixelGrid(pixelLength: graph.pixelLength))
            if let device { window.safeArea.add(device.safeAreaInsets(in: size, hidesStatusBar: hidesStatusBar)) }
            if graph.keyboardHeight > 0 {
                window.safeArea.add(
                    EdgeInsets(top: 0, leading: 0, bottom: graph.keyboardHeight, trailing: 0), as: .keyboard)
            }
            box.commit(placement, in: window)
            guard box.needsLayout else { return }
        }
    }

    // MARK: Results

    /// The size that the root view takes for a proposal.
    package func size(fitting proposal: ProposedViewSize) -> CGSize { root.contentBox?.size(for: proposal) ?? .zero }

    /// The top of the host tree.
    package var rootBox: Box? { root.box }

    package var displayItem: DisplayItem? { root.box?.displayItem }

    /// Tells what has happened to the host tree since the last call, for a host that logs operations.
    package func reportOperations(to report: (HostOperation) -> Void) {
        if let box = root.box { graph.hostLog?.flush(root: box, report: report) }
    }

    // MARK: Input

    /// Delivers an event against the last layout, and returns whether something took it.
    @discardableResult
    package func send(_ event: InputEvent, at time: Double) -> Bool {
        willRun()
        graph.clock.move(to: time)
        let outer: InputEvent? = exchange(&graph.routedEvent, with: event)
        defer { graph.routedEvent = outer }
        return root.box.map { input.route(event, root: $0) } ?? false
    }

    package var cursor: CursorShape { input.cursor }

    /// The insertion point in the window's space, while a view takes text.
    package var caretRect: CGRect? {
        guard let box = graph.focus.focused, let caret = box.responder?.caretRect else { return nil }
        return box.transform(asDrawn: true).bounds(of: caret)
    }
}
