/// A responder that takes drops besides its other work.
@MainActor
package protocol DropResponder {
    var dropTarget: DropTarget? { get }
}

extension Box {
    fileprivate var dropTarget: DropTarget? {
        responder as? DropTarget ?? (responder as? any DropResponder)?.dropTarget
    }
}

/// A view that takes drops: of drags within the window, and of files from the desktop.
package final class DropTarget: Responder {
    /// `nil` takes items of any type.
    private let types: [UTType]?
    let delegate: any DropDelegate

    package init(types: [UTType], delegate: any DropDelegate) {
        (self.types, self.delegate) = (types.isEmpty ? nil : types, delegate)
    }

    func accepts(_ info: DropInfo) -> Bool {
        types.map(info.hasItemsConforming) != false && delegate.validateDrop(info: info)
    }

    package func handle(_ event: InputEvent, in box: Box) -> Bool {
        guard case .droppedFiles(let files, let position) = event else { return false }
        let providers: [NSItemProvider] = files.compactMap { NSItemProvider(contentsOf: $0) }
        let info = DropInfo(location: box.point(fromWindow: position), providers: providers)
        guard accepts(info) else { return false }
        delegate.dropEntered(info: info)
        guard delegate.dropUpdated(info: info)?.refuses == true else { return delegate.performDrop(info: info) }
        delegate.dropExited(info: info)
        return false
    }
}

/// Tells the views that a drag passes over. It holds their boxes, so it always reaches the newest delegates.
@MainActor
struct DragSession {
    private let providers: [NSItemProvider]
    private var position: CGPoint = .zero
    private var target: Box?
    private var isRefused: Bool = false

    init(providers: [NSItemProvider]) {
        self.providers = providers
    }

    mutating func move(to position: CGPoint, over root: Box?) {
        self.position = position
        let next: Box? = root?.hitTest(position)?.lineage.first {
            $0.dropTarget?.accepts(info(in: $0)) == true
        }
        if next !== target {
            tell { $0.dropExited(info: $1) }
            target = next
            tell { $0.dropEntered(info: $1) }
        }
        isRefused = tell { $0.dropUpdated(info: $1)?.refuses == true } ?? false
    }

    func end(dropping: Bool) {
        if dropping, !isRefused { tell { $0.performDrop(info: $1) } } else { tell { $0.dropExited(info: $1) } }
    }

    private func info(in box: Box) -> DropInfo {
        DropInfo(location: box.point(fromWindow: position), providers: providers)
    }

    @discardableResult
    private func tell<Answer>(_ message: (any DropDelegate, DropInfo) -> Answer) -> Answer? {
        guard let target, target.isAttached, let responder = target.dropTarget else { return nil }
        return message(responder.delegate, info(in: target))
    }
}
