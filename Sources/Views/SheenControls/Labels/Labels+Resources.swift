// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension ContentUnavailableView
where Label == SheenControls.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    /// A translated title under a symbol.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, systemImage name: String, description: Text? = nil) {
        self.init(LocalizedStringKey(showing: title), systemImage: name, description: description)
    }

    /// A translated title under an image from an asset catalogue.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, image name: String, description: Text? = nil) {
        self.init(LocalizedStringKey(showing: title), image: name, description: description)
    }
}

extension Label where Title == Text, Icon == Image {
    /// A translated title with a symbol.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, systemImage name: String) {
        self.init(LocalizedStringKey(showing: title), systemImage: name)
    }

    /// A translated title with an image from an asset catalogue.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, image name: String) {
        self.init(LocalizedStringKey(showing: title), image: name)
    }

    /// A translated title with an image resource.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, image resource: ImageResource) {
        self.init(LocalizedStringKey(showing: title), image: resource)
    }
}

extension LabeledContent where Label == Text, Content == Text {
    /// A string with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, value: some StringProtocol) {
        self.init(LocalizedStringKey(showing: title), value: value)
    }

    /// A formatted value with a translated title.
    @_disfavoredOverload
    public init<Format: FormatStyle>(_ title: LocalizedStringResource, value: Format.FormatInput, format: Format)
    where Format.FormatInput: Equatable, Format.FormatOutput == String {
        self.init(LocalizedStringKey(showing: title), value: value, format: format)
    }
}
