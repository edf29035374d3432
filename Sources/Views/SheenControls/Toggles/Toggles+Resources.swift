// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension Toggle where Label == Text {
    /// A toggle with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, isOn: Binding<Bool>) {
        self.init(LocalizedStringKey(showing: title), isOn: isOn)
    }

    /// One toggle for several values, with a translated title.
    @_disfavoredOverload
    public init<Sources: RandomAccessCollection>(
        _ title: LocalizedStringResource, sources: Sources, isOn: KeyPath<Sources.Element, Binding<Bool>>
    ) {
        self.init(LocalizedStringKey(showing: title), sources: sources, isOn: isOn)
    }
}

extension Toggle where Label == SheenControls.Label<Text, Image> {
    /// A toggle with a translated title and a symbol.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, systemImage: String, isOn: Binding<Bool>) {
        self.init(LocalizedStringKey(showing: title), systemImage: systemImage, isOn: isOn)
    }

    /// A toggle with a translated title and an image resource.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, image: ImageResource, isOn: Binding<Bool>) {
        self.init(LocalizedStringKey(showing: title), image: image, isOn: isOn)
    }

    /// A toggle of several values, with a translated title and an image resource.
    @_disfavoredOverload
    public init<Sources: RandomAccessCollection>(
        _ title: LocalizedStringResource, image: ImageResource, sources: Sources,
        isOn: KeyPath<Sources.Element, Binding<Bool>>
    ) {
        self.init(LocalizedStringKey(showing: title), image: image, sources: sources, isOn: isOn)
    }

    /// A toggle of several values, with a translated title and a symbol.
    @_disfavoredOverload
    public init<Sources: RandomAccessCollection>(
        _ title: LocalizedStringResource, systemImage: String, sources: Sources,
        isOn: KeyPath<Sources.Element, Binding<Bool>>
    ) {
        self.init(LocalizedStringKey(showing: title), systemImage: systemImage, sources: sources, isOn: isOn)
    }
}
