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
        guard let renderer else { return tree.reportOperations { _ in } }
        tree.reportOperations { apply($0, to: renderer) }
        while let container = disordered.popLast() { remountChildren(of: container, in: renderer) }
    }

    private func apply(_ operation: HostOperation, to renderer: Platform) {
        switch operation {
        case .insert(let box, let parentBox, let before):
            let parent: MountedHost = host(of: parentBox)
            let host = MountedHost(box: box, parent: parent)
            attach(host, to: parent, before: before)
            if before == nil, case .own(let target) = parent.placement {
                host.placement = placement(for: renderer.mountTarget(to: own(target), with: host), in: target)
            } else {
                mount(host, under: parent, before: host.followingTarget, in: renderer)
            }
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

    private func attach(_ host: MountedHost, to parent: MountedHost, before sibling: Box?) {
        if let sibling, let index = parent.children.lastIndex(where: { $0.box === sibling }) {
            return parent.children.insert(host, at: index)
        }
        if parent.children.isEmpty { parent.children.reserveCapacity(parent.box.children.count) }
        parent.children.append(host)
    }

    private func detach(_ host: MountedHost) {
        host.parent?.children.removeAll { $0 === host }
    }

    private func mount(_ host: MountedHost, under outer: MountedHost, before sibling: Target?, in renderer: Platform) {
        host.placement = .omitted
        guard let container = outer.container else { return }
        let parent = own(container.target)
        let target =
            if let sibling {
                renderer.mountTarget(before: own(sibling), to: parent, with: host)
            } else {
                renderer.mountTarget(to: parent, with: host)
            }
        host.placement = placement(for: target, in: parent)
        checkOrder(of: host, in: container.host)
    }

    private func placement(for target: Target?, in parent: Target) -> MountedHost.Placement {
        guard let target else { return .omitted }
        return target === parent ? .transparent : .own(target)
    }

    /// Every target here came from the renderer.
    private func own(_ target: Target) -> Platform.TargetType { unsafeDowncast(target, to: Platform.TargetType.self) }

    private func move(_ host: MountedHost, before sibling: Box?) {
        guard let parent = host.parent else { return }
        detach(host)
        attach(host, to: parent, before: sibling)
        guard let container = parent.container else { return }
        let following = host.followingTarget.map(own)
        for (target, moved) in host.topTargets {
            renderer?.move(target: own(target), before: following, in: own(container.target), with: moved)
            checkOrder(of: moved, in: container.host)
        }
    }

    private func update(_ host: MountedHost) {
        guard case .own(let target) = host.placement else { return }
        target.view = host.view
        renderer?.update(target: own(target), with: host)
    }

    private func remove(_ host: MountedHost) {
        unmount(host)
        detach(host)
        forget(host)
    }

    private func unmount(_ host: MountedHost) {
        guard let parent = host.parent?.container?.target else { return }
        for (target, leaving) in host.topTargets {
            // The completion keeps the host, and so its view, alive for as long as the renderer shows it.
            renderer?.unmount(target: own(target), from: own(parent), with: leaving) {
                withExtendedLifetime(leaving) {}
            }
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

    private func remountChildren(of container: MountedHost, in renderer: Platform) {
        func mountChildren(of parent: MountedHost) {
            for child in parent.children {
                mount(child, under: parent, before: nil, in: renderer)
                mountChildren(of: child)
            }
        }
        for child in container.children { unmount(child) }
        mountChildren(of: container)
    }
}
