internal import CAccessibleObject
import SheenViews

/// What accessibility needs of a window.
@MainActor
package protocol AccessibleHost: AnyObject {
    var scene: SceneHost { get }
    var title: String { get }
    var hasKeyboard: Bool { get }
    /// The corner on the screen, and how many of the screen's units a point has.
    var placement: (origin: CGPoint, scale: CGFloat) { get }

    func assistanceDidChange(to isActive: Bool)
    /// Brings the views up to date, with or without a frame.
    func applyChanges()
}

/// A window on the bus. It keeps an object for each element of its tree, and passes the tree's changes on.
@MainActor
package final class AccessibleWindow: AccessibleObject {
    /// An animation would otherwise have the tree walked in every frame.
    private static let refreshDelay: DispatchTimeInterval = .milliseconds(30)

    private(set) weak var host: (any AccessibleHost)?
    private(set) var tree: SemanticTree?
    private unowned let application: AccessibleApplication
    private var objects: [ObjectIdentifier: AccessibleView] = [:]
    private var notification: AccessibleNotification?
    private var isRefreshDue: Bool = false

    init(of host: any AccessibleHost, in application: AccessibleApplication) {
        self.host = host
        self.application = application
        super.init(interfaces: SheenIsWindow, parent: application)
        showOwnState(isActive: false)
    }

    /// Tells that the views may have changed. It costs nothing while there is no client.
    package func setNeedsRefresh() {
        guard tree != nil, !exchange(&isRefreshDue, with: true) else { return }
        DispatchQueue.main.asyncAfter(deadline: .now() + Self.refreshDelay) { [weak self] in
            self?.isRefreshDue = false
            self?.refresh()
        }
    }

    func listeningDidChange(to isListening: Bool) {
        if isListening { buildElements() } else { dropElements() }
    }

    private func buildElements() {
        guard tree == nil, let host, let root = host.scene.host.rootBox else { return }
        let tree = SemanticTree(of: root)
        self.tree = tree
        root.graph.assistance.onRequest = { [weak self] in self?.follow($0) }
        host.assistanceDidChange(to: true)
        // No client knows of any element yet, so none is news.
        _ = tree.refresh()
        setNeedsRefresh()
    }

    func dropElements() {
        guard let old = exchange(&tree, with: nil) else { return }
        old.root.box.graph.assistance.onRequest = { _ in }
        objects = [:]
        notification = nil
        host?.assistanceDidChange(to: false)
    }

    func refresh() {
        guard let tree, let host else { return }
        tree.isWindowActive = host.hasKeyboard
        let changes: [SemanticTree.Change] = tree.refresh()
        showOwnState(isActive: host.hasKeyboard)
        for change in changes { tell(change) }
        if let focused = tree.cursor.element {
            // An object has to be known as it was, for its focus to be a change.
            let object: AccessibleObject = object(for: focused)
            if tree.takeNewFocus() != nil { object.show(focused.description) }
        }
        application.didSend()
    }

    private func tell(_ change: SemanticTree.Change) {
        switch change {
        case .inserted(let element):
            guard let parent = element.parent else { return }
            object(for: parent).tellOfChild(object(for: element), at: element.index, isAdded: true)
        case .removed(let element, let index, let hasMoved):
            if let parent = element.parent, let child = objects[ObjectIdentifier(element)] {
                object(for: parent).tellOfChild(child, at: index, isAdded: false)
            }
            for gone in element.flattened.reversed() where !hasMoved { objects[ObjectIdentifier(gone)] = nil }
        case .updated(let element):
            // Orca says nothing of a new focus that it has first heard of through another change.
            let awaitsFocus: Bool =
                element === tree?.cursor.element && tree?.isWindowActive == true
                && !element.description.states.contains("focused")
            if !awaitsFocus { objects[ObjectIdentifier(element)]?.show(element.description) }
        }
    }

    /// Objects are made when they are first asked for.
    func object(for element: SemanticElement) -> AccessibleObject {
        guard let parent = element.parent else { return self }
        if let known = objects[ObjectIdentifier(element)] { return known }
        let container: AccessibleObject = object(for: parent)
        let view: AccessibleView =
            (container as? AccessibleView)?.takeUnbuiltRow(at: element.index)
            ?? AccessibleView(showing: element.description, in: container)
        objects[ObjectIdentifier(element)] = view
        view.element = element
        view.show(element.description)
        return view
    }

    private func follow(_ request: Assistance.Request) {
        tree?.cursor.follow(request)
        setNeedsRefresh()
        guard case .announce(let words) = request, let index = tree?.root.childCount else { return }
        if let old = exchange(&notification, with: nil) { tellOfChild(old, at: index, isAdded: false) }
        // Orca before version 45 ignores AT-SPI's own event for this. Every version reads a notification.
        let new = AccessibleNotification(in: self)
        notification = new
        new.show(AccessibleDescription(role: "notification", name: words))
        tellOfChild(new, at: index, isAdded: true)
        new.show(
            AccessibleDescription(
                role: "notification", name: words, states: ["visible", "showing", "enabled", "sensitive"]))
        application.didSend()
    }

    private func showOwnState(isActive: Bool) {
        let states: Set<String> = ["visible", "showing", "enabled", "sensitive", "resizable"]
        show(
            AccessibleDescription(
                role: "frame", name: host?.title ?? "", states: states.union(isActive ? ["active"] : [])))
    }

    override var window: AccessibleWindow? { self }
    override var indexInParent: Int { application.windows.firstIndex { $0 === self } ?? -1 }
    override func bounds(ofCharacterAt offset: Int?) -> CGRect? { host?.scene.host.rootBox?.bounds }

    override var childCount: Int {
        // A client that listens for nothing shows itself only by asking.
        buildElements()
        return (tree?.root.childCount ?? 0) + (notification == nil ? 0 : 1)
    }

    override func child(at index: Int) -> AccessibleObject? {
        guard (0..<childCount).contains(index) else { return nil }
        return tree?.root.child(covering: index).map(object) ?? notification
    }

    override func child(at point: CGPoint) -> AccessibleObject? { tree?.root.child(at: point).map(object) }
}

private final class AccessibleNotification: AccessibleObject {
    private weak var owner: AccessibleWindow?

    init(in window: AccessibleWindow) {
        owner = window
        super.init(interfaces: 0, parent: window)
    }

    override var indexInParent: Int { owner?.tree?.root.childCount ?? -1 }
}
