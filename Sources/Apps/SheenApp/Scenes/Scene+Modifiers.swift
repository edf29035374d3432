import SheenStorage
import SheenViews

extension Scene {
    /// Sets the size that the window opens at.
    public func defaultSize(_ size: CGSize) -> some Scene {
        windowSettings { $0.defaultSize = size }
    }

    /// Sets the size that the window opens at.
    public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene {
        defaultSize(CGSize(width: width, height: height))
    }

    /// Sets an environment value for the scene's views.
    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some Scene {
        _SceneList(_graphView.environment(keyPath, value))
    }

    /// Supplies an observable object to the scene's views.
    public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some Scene {
        _SceneList(_graphView.environment(object))
    }

    /// Supplies an observable object to the scene's views.
    public func environmentObject<Object: ObservableObject>(_ object: Object) -> some Scene {
        _SceneList(_graphView.environmentObject(object))
    }

    /// Sets the store of the scene's `@AppStorage` properties.
    public func defaultAppStorage(_ store: UserDefaults) -> some Scene {
        _SceneList(_graphView.defaultAppStorage(store))
    }

    /// Sets how the window's size follows its content.
    public func windowResizability(_ resizability: WindowResizability) -> some Scene {
        windowSettings { $0.resizability = resizability }
    }

    /// Runs `action` with the old and the new value when `value` changes.
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
    ) -> some Scene {
        _SceneList(_graphView.modifier(SceneChange(value: value, reportsInitial: initial, action: action)))
    }

    /// Runs `action` when `value` changes.
    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene
    {
        onChange(of: value, initial: initial) { _, _ in action() }
    }

    /// Runs `action` with the new value when `value` changes.
    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (_ newValue: Value) -> Void)
        -> some Scene
    {
        onChange(of: value) { _, new in action(new) }
    }

    func windowSettings(_ change: @escaping (inout WindowSettings) -> Void) -> some Scene {
        _SceneList(_graphView.transformPreference(WindowSettingsKey.self, change))
    }
}

/// Every window runs the scenes, but a change is reported once.
private struct SceneChange<Value: Equatable>: ViewModifier {
    @Environment(\.windowRequest) private var request: WindowRequest
    let value: Value
    let reportsInitial: Bool
    let action: (Value, Value) -> Void

    func body(content: Content) -> some View {
        content.onChange(of: value, initial: reportsInitial) { if request == .first { action($0, $1) } }
    }
}
