/// A part of a user interface, described by other views.
///
/// The compiler erases `some View` only in functions that can be replaced, which are those of an app under `sheen run`.
@_typeEraser(AnyView)
@MainActor @preconcurrency
public protocol View {
    associatedtype Body: View

    /// The views that this one is made of.
    @ViewBuilder var body: Body { get }

    /// Sheen's hook for making the view's node. Apps neither call nor implement it.
    static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self>
}

extension View {
    public static func _makeNode(_ view: Self, parent: _Node) -> _ViewNode<Self> {
        Body.self == Never.self ? OpaqueNode(view, parent: parent) : BodyNode(view, parent: parent)
    }
}

extension Never: View {
    public typealias Body = Never

    public var body: Never { self }
}

/// The body of a view that only a renderer can show. The graph never asks for it.
public func neverBody(_ type: String) -> Never {
    fatalError("\(type) is a primitive view, and has no body")
}

/// A view that has a node of its own kind in place of a body.
package protocol PrimitiveView: View where Body == Never {}

extension PrimitiveView {
    public var body: Never { neverBody("\(Self.self)") }
}
