/// Whether a scene is in use. A window is active until it closes.
public enum ScenePhase: Hashable, Comparable, Sendable {
    case background, inactive, active
}

extension EnvironmentValues {
    private enum ScenePhaseKey: EnvironmentKey {
        static var defaultValue: ScenePhase { .active }
    }

    /// Active while the window is open. As it closes, this becomes inactive and then background.
    public var scenePhase: ScenePhase {
        get { self[ScenePhaseKey.self] }
        set { self[ScenePhaseKey.self] = newValue }
    }
}
