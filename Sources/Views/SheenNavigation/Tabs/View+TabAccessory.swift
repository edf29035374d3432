extension EnvironmentValues {
    private enum TabAccessoryKey: EnvironmentKey {
        static var defaultValue: AnyView? { nil }
    }

    var tabAccessory: AnyView? {
        get { self[TabAccessoryKey.self] }
        set { self[TabAccessoryKey.self] = newValue }
    }
}

extension View {
    /// Shows views just above a tab view's bar.
    public func tabViewBottomAccessory(@ViewBuilder content: () -> some View) -> some View {
        environment(\.tabAccessory, AnyView(HStack(content: content)))
    }
}
