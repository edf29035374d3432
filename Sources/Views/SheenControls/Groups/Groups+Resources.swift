// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension ControlGroup {
    /// A group with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), content: content)
    }

    /// A group with a translated title and a symbol.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), systemImage: systemImage, content: content)
    }

    /// A group with a translated title and an image resource.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, image: ImageResource, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), image: image, content: content)
    }
}

extension DisclosureGroup where Label == Text {
    /// A group with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder content: @escaping () -> Content) {
        self.init(LocalizedStringKey(showing: title), content: content)
    }

    /// A group with a translated title, whose state the app keeps.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, isExpanded: Binding<Bool>, @ViewBuilder content: @escaping () -> Content
    ) {
        self.init(LocalizedStringKey(showing: title), isExpanded: isExpanded, content: content)
    }
}

extension GroupBox where Label == Text {
    /// A box with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), content: content)
    }
}
