// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension ColorPicker where Label == Text {
    /// A picker with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(LocalizedStringKey(showing: title), selection: selection, supportsOpacity: supportsOpacity)
    }

    /// A picker of a Core Graphics colour, with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, selection: Binding<CGColor>, supportsOpacity: Bool = true) {
        self.init(LocalizedStringKey(showing: title), selection: selection, supportsOpacity: supportsOpacity)
    }
}
