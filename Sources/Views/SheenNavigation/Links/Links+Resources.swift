// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension NavigationLink where Label == Text {
    /// A link that adds a value to the path, with a title.
    @_disfavoredOverload
    public init<Value: Hashable>(_ title: LocalizedStringResource, value: Value?) where Destination == Never {
        self.init(LocalizedStringKey(showing: title), value: value)
    }

    /// A link to a view, with a title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder destination: () -> Destination) {
        self.init(LocalizedStringKey(showing: title), destination: destination)
    }

    /// A link to a view, with a title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, destination: Destination) {
        self.init(LocalizedStringKey(showing: title), destination: destination)
    }

    /// A link to a view that is shown while a binding is true, with a title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination)
    {
        self.init(LocalizedStringKey(showing: title), isActive: isActive, destination: destination)
    }

    /// A link to a view that is shown while a binding is true, with a title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, destination: Destination, isActive: Binding<Bool>) {
        self.init(LocalizedStringKey(showing: title), destination: destination, isActive: isActive)
    }

    /// A link to a view that is shown while a binding has the tag, with a title.
    @_disfavoredOverload
    public init<Tag: Hashable>(
        _ title: LocalizedStringResource, tag: Tag, selection: Binding<Tag?>,
        @ViewBuilder destination: () -> Destination
    ) {
        self.init(LocalizedStringKey(showing: title), tag: tag, selection: selection, destination: destination)
    }

    /// A link to a view that is shown while a binding has the tag, with a title.
    @_disfavoredOverload
    public init<Tag: Hashable>(
        _ title: LocalizedStringResource, destination: Destination, tag: Tag, selection: Binding<Tag?>
    ) {
        self.init(LocalizedStringKey(showing: title), destination: destination, tag: tag, selection: selection)
    }
}
