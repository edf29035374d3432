@_exported import SheenViews

/// What a renderer shows a view in: a widget, a DOM node, a line of text. Subclass it.
open class Target {
    /// The view that the target last showed.
    public internal(set) var view: AnyView

    /// A target that shows `view`.
    public init<Content: View>(_ view: Content) {
        self.view = AnyView(view)
    }
}

/// Shows views on a platform of your own, as a ``StackReconciler`` tells it to.
@MainActor @preconcurrency
public protocol Renderer: AnyObject {
    associatedtype TargetType: Target

    /// Makes the target of a view and appends it to `parent`. Return `parent` itself to have the view's children
    /// mounted there, or `nil` to leave out the view and its children.
    func mountTarget(to parent: TargetType, with host: MountedHost) -> TargetType?
    /// The same, in front of `sibling`. Without it, the parent's children are mounted afresh in their new order.
    func mountTarget(before sibling: TargetType, to parent: TargetType, with host: MountedHost) -> TargetType?
    /// Moves a target in front of `sibling`, or with `nil` to the end. Without it, the parent's children are
    /// mounted afresh in their new order.
    func move(target: TargetType, before sibling: TargetType?, in parent: TargetType, with host: MountedHost)
    /// Makes a target match its view again.
    func update(target: TargetType, with host: MountedHost)
    /// Removes a target with all that is inside it, and calls `completion`, now or later, when it has gone.
    func unmount(target: TargetType, from parent: TargetType, with host: MountedHost, completion: @escaping () -> Void)

    /// Whether ``primitiveBody(for:)`` gives views of this type their body. It is asked once for each type.
    func isPrimitiveView(_ type: Any.Type) -> Bool
    /// The renderer's own body for a view.
    func primitiveBody(for view: Any) -> AnyView?
}

extension Renderer {
    public func mountTarget(before sibling: TargetType, to parent: TargetType, with host: MountedHost) -> TargetType? {
        host.isOutOfOrder = true
        return mountTarget(to: parent, with: host)
    }

    public func move(target: TargetType, before sibling: TargetType?, in parent: TargetType, with host: MountedHost) {
        host.isOutOfOrder = true
    }

    public func isPrimitiveView(_ type: Any.Type) -> Bool { false }

    public func primitiveBody(for view: Any) -> AnyView? { nil }
}
