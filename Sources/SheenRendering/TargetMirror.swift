import SheenViews

/// Turns operations on the host tree into calls of a renderer, whose tree may leave boxes out.
@MainActor
final class TargetMirror<Platform: Renderer> {
    private weak var renderer: Platform?
    private let rootTarget: Platform.TargetType
    private var root: MountedHost?
    /// The hosts whose targets' children the renderer could not put in order.
    private var disordered: [MountedHost] = []

    init(renderer: Platform, root: Platform.TargetType) {
        self.renderer = renderer
        rootTarget = root
    }

    isolated deinit {
        if let root { forget(root) }
    }

    func follow(_ tree: ViewHost) {
        tree.reportOperations(to: apply)
        while let container = disordered.popLast() { remountChildren(of: container) }
    }

    private func apply(_ operation: HostOperation) {
        switch operation {
        case .insert(let box, let parent, let before):
            let host = MountedHost(box: box, parent: host(of: parent))
            attach(host, before: before)
            mount(host, before: host.followingTarget)
        case .move(let box, _, let before):
            if let host = box.mountedHost { move(host, before: before) }
        case .update(let box):
            if let host = box.mountedHost { update(host) }
        case .remove(let box, _):
            if let host = box.mountedHost { remove(host) }
        }
    }

    func unmountAll() {
        for child in root?.children ?? [] { remove(child) }
    }

    private func host(of box: Box) -> MountedHost {
        if let known = box.mountedHost { return known }
        let host = MountedHost(box: box, parent: nil)
        host.placement = .own(rootTarget)
        root = host
        return host
    }

    private func attach(_ host: MountedHost, before sibling: Box?) {
        guard let parent = host.parent else { return }
        let index = sibling.flatMap { sibling in parent.children.lastIndex { $0.box === sibling } }
        if parent.children.isEmpty { parent.children.reserveCapacity(parent.box.children.count) }
        parent.children.insert(host, at: index ?? parent.children.count)
    }

    private func detach(_ host: MountedHost) {
        host.parent?.children.removeAll { $0 === host }
    }

    private func mount(_ host: MountedHost, before sibling: Target?) {
        host.placement = .omitted
        guard let renderer, let container = host.parent?.container,
            let parent = container.target as? Platform.TargetType
        else { return }
        let target =
            if let sibling = sibling as? Platform.TargetType {
                renderer.mountTarget(before: sibling, to: parent, with: host)
            } else {
                renderer.mountTarget(to: parent, with: host)
            }
        if let target { host.placement = target === parent ? .transparent : .own(target) }
        checkOrder(of: host, in: container.host)
    }

    private func move(_ host: MountedHost, before sibling: Box?) {
        detach(host)
        attach(host, before: sibling)
        guard let container = host.parent?.container, let parent = container.target as? Platform.TargetType else {
            return
        }
        let following = host.followingTarget as? Platform.TargetType
        for case (let target as Platform.TargetType, let moved) in host.topTargets {
            renderer?.move(target: target, before: following, in: parent, with: moved)
            checkOrder(of: moved, in: container.host)
        }
    }

    private func update(_ host: MountedHost) {
        guard case .own(let target as Platform.TargetType) = host.placement else { return }
        target.view = host.view
        renderer?.update(target: target, with: host)
    }

    private func remove(_ host: MountedHost) {
        unmount(host)
        detach(host)
        forget(host)
    }

    private func unmount(_ host: MountedHost) {
        guard let parent = host.parent?.container?.target as? Platform.TargetType else { return }
        for case (let target as Platform.TargetType, let leaving) in host.topTargets {
            // The completion keeps the host, and so its view, alive for as long as the renderer shows it.
            renderer?.unmount(target: target, from: parent, with: leaving) { withExtendedLifetime(leaving) {} }
        }
    }

    private func forget(_ host: MountedHost) {
        if host.box.counterpart === host { host.box.counterpart = nil }
        host.parent = nil
        for child in host.children { forget(child) }
    }

    private func checkOrder(of host: MountedHost, in container: MountedHost) {
        defer { host.isOutOfOrder = false }
        guard host.isOutOfOrder, case .own = host.placement, !disordered.contains(where: { $0 === container }) else {
            return
        }
        disordered.append(container)
    }

    private func remountChildren(of container: MountedHost) {
        func mountInOrder(_ host: MountedHost) {
            mount(host, before: nil)
            for child in host.children { mountInOrder(child) }
        }
        for child in container.children { unmount(child) }
        for child in container.children { mountInOrder(child) }
    }
}
