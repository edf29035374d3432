// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension View {
    /// Shows a text at the end of a list row, or on a tab.
    @_disfavoredOverload
    public func badge(_ resource: LocalizedStringResource?) -> some View {
        badge(resource.map(LocalizedStringKey.init(showing:)))
    }
}
