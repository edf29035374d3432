// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension Tab where Label == SheenControls.Label<Text, Image> {
    /// A tab with a title and a symbol.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, systemImage: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(
            LocalizedStringKey(showing: title), systemImage: systemImage, value: value, role: role, content: content)
    }

    /// A tab with a title and an image.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, image: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.init(LocalizedStringKey(showing: title), image: image, value: value, role: role, content: content)
    }

    /// A tab with a title and a symbol, and no value.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Value == Never {
        self.init(LocalizedStringKey(showing: title), systemImage: systemImage, role: role, content: content)
    }

    /// A tab with a title and an image, and no value.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Value == Never {
        self.init(LocalizedStringKey(showing: title), image: image, role: role, content: content)
    }
}

extension TabContent {
    /// Shows a text on the tab.
    @_disfavoredOverload
    public func badge(_ resource: LocalizedStringResource) -> some TabContent<TabValue> {
        badge(LocalizedStringKey(showing: resource))
    }
}

extension TabSection where Footer == EmptyView {
    /// A group with a translated title, which is not shown.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @TabContentBuilder<SelectionValue> content: () -> Content)
    where Header == Text, Content.TabValue == SelectionValue {
        self.init(LocalizedStringKey(showing: title), content: content)
    }
}
