import SheenViews

/// A part of an app that the system puts on screen.
@_typeEraser(_SceneList)
@MainActor @preconcurrency
public protocol Scene {
    associatedtype Body: Scene

    /// The scenes that this one is made of.
    @SceneBuilder var body: Body { get }

    /// Sheen's hook for running the scene in the view graph. Apps neither call nor implement it.
    var _graphView: AnyView { get }
}

extension Scene {
    public var _graphView: AnyView { AnyView(SceneBody(scene: Dynamic(self))) }
}

extension Never: Scene {}

private struct SceneBody<Base: Scene>: View {
    let scene: Dynamic<Base>

    var body: AnyView { scene.value.body._graphView }
}

/// A scene that is one or more windows.
public struct _SceneList: Scene {
    public let _graphView: AnyView

    package init(_ view: some View) {
        _graphView = AnyView(view)
    }

    /// Erases the type of `scene`.
    public init<Content: Scene>(erasing scene: Content) {
        _graphView = scene._graphView
    }

    public var body: Never { neverBody("Scene") }
}

/// Builds one scene from the statements of a closure.
@MainActor @preconcurrency
@resultBuilder
public struct SceneBuilder {
    /// Joins the statements. The first window among them opens at launch.
    public static func buildPartialBlock<First: Scene>(first: First) -> First { first }

    public static func buildPartialBlock(accumulated: some Scene, next: some Scene) -> _SceneList {
        _SceneList(TupleView((accumulated._graphView, next._graphView)))
    }

    /// An `if` with no `else`.
    public static func buildOptional(_ scene: (some Scene)?) -> _SceneList { _SceneList(scene?._graphView) }

    /// An `if #available`, which on Linux always holds.
    public static func buildLimitedAvailability(_ scene: some Scene) -> _SceneList { _SceneList(scene._graphView) }
}
