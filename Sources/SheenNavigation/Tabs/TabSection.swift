/// A group of tabs. Its header is for a sidebar, so in a bar its tabs simply follow one another.
public struct TabSection<Header: View, Value: Hashable>: TabContent {
    public typealias TabValue = Value

    public let _views: AnyView

    /// A group with any header.
    public init(@TabContentBuilder<Value> content: () -> _Tabs<Value>, @ViewBuilder header: () -> Header) {
        _views = content()._views
    }

    /// A group with no header.
    public init(@TabContentBuilder<Value> content: () -> _Tabs<Value>) where Header == EmptyView {
        _views = content()._views
    }

    /// A group with a title.
    public init(_ title: some StringProtocol, @TabContentBuilder<Value> content: () -> _Tabs<Value>)
    where Header == Text {
        _views = content()._views
    }

    public var body: _Tabs<Value> { return _Tabs(_views) }
}
