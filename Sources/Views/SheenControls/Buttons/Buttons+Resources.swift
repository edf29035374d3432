// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension Button where Label == Text {
    /// A button with a translated title.
    @_disfavoredOverload @preconcurrency
    public init(_ title: LocalizedStringResource, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void) {
        self.init(LocalizedStringKey(showing: title), role: role, action: action)
    }
}

extension Button where Label == SheenControls.Label<Text, Image> {
    /// A button with a translated title and a symbol.
    @_disfavoredOverload @preconcurrency
    public init(
        _ title: LocalizedStringResource, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(LocalizedStringKey(showing: title), systemImage: systemImage, role: role, action: action)
    }

    /// A button with a translated title and an image resource.
    @_disfavoredOverload @preconcurrency
    public init(
        _ title: LocalizedStringResource, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) {
        self.init(LocalizedStringKey(showing: title), image: image, role: role, action: action)
    }
}
