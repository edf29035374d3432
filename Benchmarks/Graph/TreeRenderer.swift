import SheenRendering

/// A renderer that only keeps a tree of targets, and counts what it is asked to do.
@MainActor
final class TreeRenderer: Renderer {
    final class Branch: Target {
        var children: [Branch] = []
    }

    let root: Branch = Branch(EmptyView())
    private(set) var mounts: Int = 0
    private(set) var updates: Int = 0
    private var reconciler: StackReconciler<TreeRenderer>?
    private var pending: (() -> Void)?

    init(_ view: some View) {
        reconciler = StackReconciler(view: view, target: root, renderer: self) { [unowned self] in pending = $0 }
    }

    /// Runs `change` and the update that it asks for, and returns how many targets were updated.
    func apply(_ change: () -> Void) -> Int {
        updates = 0
        change()
        pending.take()?()
        return updates
    }

    func mountTarget(to parent: Branch, with host: MountedHost) -> Branch? {
        let branch = Branch(host.view)
        parent.children.append(branch)
        mounts += 1
        return branch
    }

    func update(target: Branch, with host: MountedHost) {
        updates += 1
    }

    func unmount(target: Branch, from parent: Branch, with host: MountedHost, completion: @escaping () -> Void) {
        parent.children.removeAll { $0 === target }
        completion()
    }
}
