import SheenViews

extension Group: Scene where Content: Scene {
    /// Groups scenes.
    @_disfavoredOverload @MainActor @preconcurrency
    public init(@SceneBuilder content: () -> Content) {
        self.init(wrapping: content())
    }

    public var body: Never { neverBody("Group") }
    public var _graphView: AnyView { content._graphView }
}

extension Group: Commands where Content: Commands {
    /// Groups commands.
    @_disfavoredOverload @MainActor @preconcurrency
    public init(@CommandsBuilder content: () -> Content) {
        self.init(wrapping: content())
    }

    public var body: Never { neverBody("Group") }
    public var _commandViews: AnyView { content._commandViews }
}

extension Scene {
    /// Changes an environment value for the scene's views.
    public func transformEnvironment<Value>(
        _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
    ) -> some Scene {
        _SceneList(_graphView.transformEnvironment(keyPath, transform: transform))
    }
}
