import CoreGraphics

/// Runs one view tree's updates. A *pass* applies one transaction's changes, then runs bodies, then layout.
@MainActor
package final class Graph {
    /// Changes made under one transaction, waiting for their pass.
    final class Batch {
        var transaction: Transaction
        var changes: [() -> Void] = []

        init(_ transaction: Transaction) {
            self.transaction = transaction
        }
    }

    /// Counts of work done, which tests hold to limits.
    package struct Statistics {
        package var bodies: Int = 0
        package var measures: Int = 0
        package var layouts: Int = 0
        package var boxChanges: Int = 0
    }

    package let services: HostServices
    package let clock: FrameClock
    package let focus: FocusManager = FocusManager()
    package let assistance: Assistance = Assistance()
    package var statistics: Statistics = Statistics()
    /// The size of a pixel in points, to which frames are rounded for display.
    package internal(set) var pixelLength: CGFloat = 1
    /// How much of the window's foot an on-screen keyboard covers.
    package var keyboardHeight: CGFloat = 0 {
        didSet { if keyboardHeight != oldValue { noteChangedBox() } }
    }
    /// Routes an event that a view has made, as if the window had sent it.
    package internal(set) var deliver: (InputEvent) -> Void = { _ in }
    /// Called when the graph gains work outside an update.
    package var onNeedsUpdate: () -> Void = {} {
        didSet { clock.onNeedsTick = onNeedsUpdate }
    }

    let overrides: BodyOverrides?
    /// By the type of a view, the class of the first node that was made for one.
    var nodeClasses: [TypeKey: Node.Type] = [:]
    let keyRecorder: EnvironmentKeyRecorder = EnvironmentKeyRecorder()
    var hostLog: HostLog?
    /// The boxes of ``WindowOverlay`` views, from back to front.
    var overlays: [Box] = [] {
        didSet { root?.childBoxesDidChange() }
    }
    /// Those that stay in front of all others.
    var systemOverlays: [Box] = [] {
        didSet { root?.childBoxesDidChange() }
    }
    weak var root: Node?
    var portals: [ObjectIdentifier: Node] = [:]
    /// Set once the app's code has been edited while it runs.
    var handover: Handover?
    /// The boxes that want a call after each layout.
    var layoutObservers: [Int: Box] = [:]
    var leavingCount: Int = 0
    var motions: TrackedMotions = TrackedMotions()
    /// Whether the host lays boxes out, now or once it has a size, rather than leave that to its renderer.
    package var hasLayout: Bool = false
    /// `false` in a host with no frames, where an animation would stay at its start.
    package var animates: Bool = true
    /// Whether any view has had a layout direction, a z-index or a preference. Until then no box looks for one.
    var hasMirroredViews: Bool = false
    var hasZIndices: Bool = false
    var hasPreferences: Bool = false
    /// The event that is on its way to a responder just now.
    package internal(set) var routedEvent: InputEvent? {
        didSet { if routedEvent != nil { routedEventCount += 1 } }
    }
    package private(set) var routedEventCount: Int = 0
    package private(set) var isClosed: Bool = false
    /// Whether a box has changed since the layout observers were last called.
    var hasChangedBoxes: Bool = false
    /// How many modifiers adjust every transaction, and the last pass that one adjusted for a change of its value.
    var standingAdjustments: Int = 0
    var lastAdjustedPass: Int = -1

    private(set) var transaction: Transaction = Transaction()
    private(set) var pass: Int = 0
    /// Whether modifiers must leave the transaction alone, as in a pass that only advances animations.
    private(set) var ignoresModifiers: Bool = false
    /// Has the host give each waiting batch its pass, at once.
    var applyBatches: () -> Void = {}

    private static var awaitingObjectChanges: [Graph] = []

    private var isInPass: Bool = false
    private var batches: [Batch] = []
    private var dirtyNodes: [[Node]] = []
    private var shallowestDirty: Int = .max
    private var staleLists: [any BoxGatherer] = []
    private var effects: [(order: EffectOrder, action: () -> Void)] = []
    private var lastBoxID: Int = 0

    init(services: HostServices, clock: FrameClock, overrides: BodyOverrides?) {
        self.services = services
        self.clock = clock
        self.overrides = overrides
    }

    func makeBoxID() -> Int {
        lastBoxID += 1
        return lastBoxID
    }

    // MARK: Gaining work

    /// Defers `change` to a pass of its own transaction, after those that came before it.
    package func enqueue(_ transaction: Transaction = .current, _ change: @escaping () -> Void) {
        batch(for: transaction).changes.append(change)
    }

    /// Enqueues the news that an object has changed. An object keeps no older value, so no body may run before the
    /// news arrives: it joins the first batch, and if it is animated the batches before it join its own.
    func enqueueObjectChange(_ transaction: Transaction, _ change: @escaping () -> Void) {
        if !Self.awaitingObjectChanges.contains(where: { $0 === self }) { Self.awaitingObjectChanges.append(self) }
        let last = batch(for: transaction)
        if transaction.animation != nil, batches.count > 1 {
            last.changes.insert(contentsOf: batches.dropLast().flatMap(\.changes), at: 0)
            for earlier in batches.dropLast() { earlier.changes = [] }
        }
        (batches.first { !$0.changes.isEmpty } ?? last).changes.append(change)
    }

    /// Shows what has been written to objects so far, before a write under another transaction hides it.
    static func applyObjectChanges() {
        guard Node.reader == nil else { return }
        for graph in awaitingObjectChanges where !graph.isInPass { graph.applyBatches() }
    }

    func batch(for transaction: Transaction) -> Batch {
        if let last = batches.last, last.transaction.merges(with: transaction) {
            // Tracking harms no other change, and a pass of its own would cost a layout for each event of a drag.
            if transaction.tracksVelocity { last.transaction.tracksVelocity = true }
            return last
        }
        let batch = Batch(transaction)
        for completion in transaction.completions { completion.isClaimed = true }
        batches.append(batch)
        onNeedsUpdate()
        return batch
    }

    func schedule(_ node: Node) {
        while dirtyNodes.count <= node.depth { dirtyNodes.append([]) }
        dirtyNodes[node.depth].append(node)
        shallowestDirty = min(shallowestDirty, node.depth)
    }

    func scheduleGathering(_ gatherer: any BoxGatherer) {
        staleLists.append(gatherer)
    }

    /// When, among the actions of one update, an action runs.
    package enum EffectOrder: CaseIterable {
        case change, appear, disappear
    }

    /// Runs the app's `action` once the tree is consistent, where it may change state.
    package func performLater(_ order: EffectOrder = .change, _ action: @escaping () -> Void) {
        effects.append((order, action))
        onNeedsUpdate()
    }

    var hasWork: Bool {
        hasChangedBoxes || !batches.isEmpty || !effects.isEmpty || shallowestDirty != .max || !staleLists.isEmpty
    }

    /// Whether some view may be animating in a pass whose own transaction is not.
    var hasScopedAnimation: Bool { !ignoresModifiers && (standingAdjustments > 0 || lastAdjustedPass == pass) }

    /// Whether any view may be animating in this pass. It spares most updates the look-up of their transaction.
    var mayAnimate: Bool { animates && (transaction.animation != nil || hasScopedAnimation) }

    func noteChangedBox() {
        statistics.boxChanges += 1
        if !hasChangedBoxes { onNeedsUpdate() }
        hasChangedBoxes = true
    }

    // MARK: Doing it

    func runPass(_ transaction: Transaction, ignoresModifiers: Bool = false, _ work: () -> Void) {
        pass += 1
        isInPass = true
        defer { isInPass = false }
        self.transaction = transaction
        self.ignoresModifiers = ignoresModifiers
        work()
        for completion in transaction.completions { completion.schedule(on: clock, after: transaction.animation) }
        self.transaction = Transaction()
        self.ignoresModifiers = false
    }

    /// Does `work` with exactly `animation`, whatever the pass and the modifiers say.
    package func withTransaction(forcing animation: Animation?, _ work: () -> Void) {
        let outer = (transaction, ignoresModifiers)
        (transaction, ignoresModifiers) = (Transaction(animation: animation), true)
        work()
        (transaction, ignoresModifiers) = outer
    }

    func takeBatches() -> [Batch] {
        Self.awaitingObjectChanges.removeAll { $0 === self }
        return exchange(&batches, with: [])
    }

    /// Evaluates dirty nodes, shallowest first, and brings the tree of boxes up to date.
    /// An element may call it from ``Element/prepareLayout(_:)`` to build children that depend on its size.
    package func runBodies() {
        while true {
            if shallowestDirty != .max {
                evaluateShallowest()
            } else if let gatherer = staleLists.popLast() {
                gatherer.gatherBoxes()
            } else {
                return
            }
        }
    }

    /// Does `work`, and brings up to date only the lists of boxes that it has changed.
    func gatheringLists<Result>(_ work: () -> Result) -> Result {
        let count: Int = staleLists.count
        let result: Result = work()
        while staleLists.count > count { staleLists.removeLast().gatherBoxes() }
        return result
    }

    private func evaluateShallowest() {
        let nodes = dirtyNodes[shallowestDirty]
        dirtyNodes[shallowestDirty] = []
        shallowestDirty = dirtyNodes[shallowestDirty...].firstIndex { !$0.isEmpty } ?? .max
        for node in nodes where node.isDirty {
            // The data that a leaving view would read may be gone. It stays dirty, in case it is revived.
            if leavingCount > 0, !node.isAnimationDirty, node.isInsideLeavingView { continue }
            node.evaluate()
        }
    }

    func runEffects() {
        let pending = effects
        effects = []
        for order in EffectOrder.allCases {
            for effect in pending where effect.order == order { effect.action() }
        }
    }

    func discardWork() {
        isClosed = true
        _ = takeBatches()
        dirtyNodes = []
        shallowestDirty = .max
        staleLists = []
        portals = [:]
        handover = nil
        onNeedsUpdate = {}
        clock.stop()
    }
}

/// A node that turns its content's list of boxes into children.
@MainActor
protocol BoxGatherer: AnyObject {
    func gatherBoxes()
}
