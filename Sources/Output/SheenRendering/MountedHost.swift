import SheenViews

/// A primitive view, container or modifier that a renderer is asked to show.
@MainActor @preconcurrency
public final class MountedHost {
    package let box: Box
    /// `nil` once the host has been removed.
    var parent: MountedHost?
    var children: [MountedHost] = []
    var placement: Placement = .omitted
    /// Set by a renderer that cannot place the host where it was asked to.
    var isOutOfOrder: Bool = false

    enum Placement {
        case own(Target)
        /// Its children go into the target above.
        case transparent
        case omitted
    }

    init(box: Box, parent: MountedHost?) {
        self.box = box
        self.parent = parent
        box.counterpart = self
    }

    /// The view, for ``mapAnyView(_:transform:)``. Every container and modifier is also a `ParentView` there.
    public var view: AnyView { AnyView(content: box.takesChildren ? MountedParent(box: box) : MountedLeaf(box: box)) }

    /// The environment that the view is in.
    public var environment: EnvironmentValues { box.origin?.environment ?? EnvironmentValues() }

    /// Whether the view's content must not be shown. Texts and images arrive masked; a control's value is the
    /// renderer's to leave out.
    public var isRedacted: Bool { box.isRedacted }

    /// The value that selects the view in a picker or list: its tag, or the id that `ForEach` gives it.
    public func tag<Value: Hashable>(as type: Value.Type) -> Value? { box.tag(as: type) }

    /// The targets that stand for this host in the target above, each with its own host.
    var topTargets: [(target: Target, host: MountedHost)] {
        switch placement {
        case .own(let target): [(target, self)]
        case .transparent: children.flatMap { $0.topTargets }
        case .omitted: []
        }
    }

    /// The nearest host, this one included, that has a target of its own.
    var container: (target: Target, host: MountedHost)? {
        switch placement {
        case .own(let target): (target, self)
        case .transparent: parent?.container
        case .omitted: nil
        }
    }

    /// The first target that comes after this host in the target above.
    var followingTarget: Target? {
        guard let parent, let index = parent.children.lastIndex(where: { $0 === self }) else { return nil }
        for later in index + 1..<parent.children.count {
            if let first = parent.children[later].topTargets.first { return first.target }
        }
        if case .transparent = parent.placement { return parent.followingTarget }
        return nil
    }
}

extension Box {
    var mountedHost: MountedHost? { counterpart.map { unsafeDowncast($0, to: MountedHost.self) } }
}

extension Node {
    /// The node's view, with nothing in it of a text or an image that is redacted.
    fileprivate var maskedView: AnyView {
        let view: AnyView = anyView
        guard environment.paragraph.isRedacted else { return view }
        if let text = view.content as? Text { return AnyView(text.masked(ifRedactedIn: environment)) }
        return view.content is Image ? AnyView(Image(systemName: "rectangle.fill")) : view
    }
}

/// Stands for a box's view, which is copied only when a renderer asks for it.
private struct MountedLeaf: View {
    let box: Box

    var body: AnyView { box.origin?.maskedView ?? AnyView(EmptyView()) }
}

private struct MountedParent: View, ParentView {
    let box: Box

    var children: [AnyView] { box.children.compactMap { $0.node?.maskedView } }

    var body: AnyView { MountedLeaf(box: box).body }
}

/// Calls `transform` with the view inside `anyView` if that is a `Wanted`, and otherwise returns `nil`.
@MainActor @preconcurrency
public func mapAnyView<Wanted, Result>(_ anyView: AnyView, transform: (Wanted) -> Result) -> Result? {
    let mounted: AnyView? = (anyView.content as? MountedLeaf)?.body ?? (anyView.content as? MountedParent)?.body
    let inner = mounted.flatMap { $0.content as? Wanted }
    return (inner ?? anyView.content as? Wanted).map(transform)
}
