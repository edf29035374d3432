/// A group of tabs. Its header is for a sidebar, so in a bar its tabs simply follow one another.
public struct TabSection<Header: View, Content: TabContent, Footer: View, SelectionValue: Hashable>: TabContent {
    public typealias TabValue = SelectionValue

    public let _views: AnyView

    public var body: _Tabs<TabValue> { return _Tabs(_views) }
}

extension TabSection where Footer == EmptyView {
    /// A group with any header, which is not shown.
    public init(@TabContentBuilder<SelectionValue> content: () -> Content, @ViewBuilder header: () -> Header)
    where Content.TabValue == SelectionValue {
        _views = content()._views
    }

    /// A group with no header.
    public init(@TabContentBuilder<SelectionValue> content: () -> Content)
    where Header == EmptyView, Content.TabValue == SelectionValue {
        _views = content()._views
    }

    /// A group with a translated title, which is not shown.
    public init(_ titleKey: LocalizedStringKey, @TabContentBuilder<SelectionValue> content: () -> Content)
    where Header == Text, Content.TabValue == SelectionValue {
        _views = content()._views
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @TabContentBuilder<SelectionValue> content: () -> Content)
    where Header == Text, Content.TabValue == SelectionValue {
        _views = content()._views
    }
}
