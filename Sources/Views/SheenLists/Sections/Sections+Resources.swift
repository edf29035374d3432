// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension Section where Parent == Text, Content: View, Footer == EmptyView {
    /// A section with a title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), content: content)
    }

    /// A section with a title, whose rows show only while `isExpanded` is true.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), isExpanded: isExpanded, content: content)
    }
}
