import SheenViews

/// Runs a view tree for a renderer, which does its own layout and animation, and tells it of the fewest changes.
@MainActor @preconcurrency
public final class StackReconciler<Platform: Renderer> {
    private let host: ViewHost
    private let mirror: TargetMirror<Platform>
    private let scheduler: (@escaping () -> Void) -> Void
    /// From when an update is asked for until it is over.
    private var isBusy: Bool = true
    private var isScheduling: Bool = false

    /// Mounts `view` in `target` at once. After that, a change of state makes one call of `scheduler`, which is
    /// to run its argument on the main thread when that suits the platform.
    public init(
        view: some View, target: Platform.TargetType, renderer: Platform,
        environment: EnvironmentValues = EnvironmentValues(), scheduler: @escaping (@escaping () -> Void) -> Void
    ) {
        self.scheduler = scheduler
        mirror = TargetMirror(renderer: renderer, root: target)
        let overrides = BodyOverrides(
            replaces: { [weak renderer] in renderer?.isPrimitiveView($0) ?? false },
            body: { [weak renderer] in renderer?.primitiveBody(for: $0) })
        host = ViewHost(services: HostServices(), environment: environment, overrides: overrides, logsOperations: true)
        host.graph.animates = false
        host.show(view)
        host.graph.onNeedsUpdate = { [weak self] in self?.requestUpdate() }
        advance(to: 0)
    }

    /// When a timeline next wants ``advance(to:)``, in seconds since mounting; `nil` when none does.
    public var nextUpdateTime: Double? { host.nextUpdateTime }

    /// Moves the tree's clock, which otherwise stands still, and applies all changes.
    public func advance(to time: Double) {
        isBusy = true
        host.update(at: time)
        isBusy = false
        mirror.follow(host)
        if host.hasPendingChanges { requestUpdate() }
    }

    /// Unmounts everything. The views disappear.
    public func unmount() {
        mirror.unmountAll()
        host.close()
    }

    private func requestUpdate() {
        guard !isBusy else { return }
        (isBusy, isScheduling) = (true, true)
        scheduler { [weak self] in self?.performUpdate() }
        isScheduling = false
    }

    private func performUpdate() {
        // A scheduler that calls straight back does so before the change that asked for it is in place.
        guard !isScheduling else { return DispatchQueue.main.async { self.performUpdate() } }
        advance(to: host.graph.clock.time)
    }
}
