// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension Picker where Label == Text {
    /// A picker with a translated title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content
    ) {
        self.init(LocalizedStringKey(showing: title), selection: selection, content: content)
    }
}

extension Picker where Label == SheenControls.Label<Text, Image> {
    /// A picker with a translated title and a symbol.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, systemImage: String, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.init(LocalizedStringKey(showing: title), systemImage: systemImage, selection: selection, content: content)
    }

    /// A picker with a translated title and an image resource.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, image: ImageResource, selection: Binding<SelectionValue>,
        @ViewBuilder content: () -> Content
    ) {
        self.init(LocalizedStringKey(showing: title), image: image, selection: selection, content: content)
    }
}
