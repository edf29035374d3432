// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension Menu where Label == Text {
    /// A menu with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), content: content)
    }

    /// A menu with a translated title and a primary action.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, @ViewBuilder content: () -> Content, primaryAction: @escaping () -> Void
    ) {
        self.init(LocalizedStringKey(showing: title), content: content, primaryAction: primaryAction)
    }
}

extension Menu where Label == SheenControls.Label<Text, Image> {
    /// A menu with a translated title and a symbol.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), systemImage: systemImage, content: content)
    }

    /// A menu with a translated title, a symbol and a primary action.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, systemImage: String, @ViewBuilder content: () -> Content,
        primaryAction: @escaping () -> Void
    ) {
        self.init(
            LocalizedStringKey(showing: title), systemImage: systemImage, content: content, primaryAction: primaryAction
        )
    }

    /// A menu with a translated title and an image resource.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, image: ImageResource, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), image: image, content: content)
    }

    /// A menu with a translated title, an image resource and a primary action.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, image: ImageResource, @ViewBuilder content: () -> Content,
        primaryAction: @escaping () -> Void
    ) {
        self.init(LocalizedStringKey(showing: title), image: image, content: content, primaryAction: primaryAction)
    }
}
