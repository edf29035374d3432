// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension View {
    /// Shows a translated tooltip when the mouse rests on the view.
    @_disfavoredOverload
    public func help(_ text: LocalizedStringResource) -> some View {
        help(LocalizedStringKey(showing: text))
    }
}
