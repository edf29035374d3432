/// How strong the background behind a view is.
public struct BackgroundProminence: Hashable, Sendable {
    private let isIncreased: Bool

    public static let standard: BackgroundProminence = Self(isIncreased: false)
    public static let increased: BackgroundProminence = Self(isIncreased: true)
}

extension EnvironmentValues {
    private enum BackgroundProminenceKey: EnvironmentKey {
        static var defaultValue: BackgroundProminence { .standard }
    }

    /// Standard unless the app sets it, since a selected row is grey.
    public var backgroundProminence: BackgroundProminence {
        get { self[BackgroundProminenceKey.self] }
        set { self[BackgroundProminenceKey.self] = newValue }
    }
}
