extension NavigationLink {
    /// A link to a view.
    @_disfavoredOverload
    public init(destination: Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: { destination }, label: label)
    }

    /// A link to a view that is shown while a binding is true.
    @_disfavoredOverload
    public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
        self.init(isActive: isActive, destination: { destination }, label: label)
    }

    /// A link to a view that is shown while a binding has the tag.
    @_disfavoredOverload
    public init<Tag: Hashable>(
        destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
    ) {
        self.init(tag: tag, selection: selection, destination: { destination }, label: label)
    }
}

extension NavigationLink where Label == Text {
    /// A link that adds a value to the path, with a title.
    public init<Value: Hashable>(_ titleKey: LocalizedStringKey, value: Value?) where Destination == Never {
        self.init(value: value) { Text(titleKey) }
    }

    /// A link to a view, with a title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(titleKey) }
    }

    /// A link to a view, with a title.
    public init(_ titleKey: LocalizedStringKey, destination: Destination) {
        self.init(titleKey) { destination }
    }

    /// A link to a view that is shown while a binding is true, with a title.
    public init(_ titleKey: LocalizedStringKey, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
        self.init(isActive: isActive, destination: destination) { Text(titleKey) }
    }

    /// A link to a view that is shown while a binding is true, with a title.
    public init(_ titleKey: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>) {
        self.init(titleKey, isActive: isActive) { destination }
    }

    /// A link to a view that is shown while a binding has the tag, with a title.
    public init<Tag: Hashable>(
        _ titleKey: LocalizedStringKey, tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination
    ) {
        self.init(tag: tag, selection: selection, destination: destination) { Text(titleKey) }
    }

    /// A link to a view that is shown while a binding has the tag, with a title.
    public init<Tag: Hashable>(
        _ titleKey: LocalizedStringKey, destination: Destination, tag: Tag, selection: Binding<Tag?>
    ) {
        self.init(titleKey, tag: tag, selection: selection) { destination }
    }

    /// A link that adds a value to the path, with a title.
    @_disfavoredOverload
    public init<Value: Hashable>(_ title: some StringProtocol, value: Value?) where Destination == Never {
        self.init(value: value) { Text(title) }
    }

    /// A link to a view, with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(title) }
    }

    /// A link to a view, with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination) {
        self.init(title) { destination }
    }

    /// A link to a view that is shown while a binding is true, with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
        self.init(isActive: isActive, destination: destination) { Text(title) }
    }

    /// A link to a view that is shown while a binding is true, with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>) {
        self.init(title, isActive: isActive) { destination }
    }

    /// A link to a view that is shown while a binding has the tag, with a title.
    @_disfavoredOverload
    public init<Tag: Hashable>(
        _ title: some StringProtocol, tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination
    ) {
        self.init(tag: tag, selection: selection, destination: destination) { Text(title) }
    }

    /// A link to a view that is shown while a binding has the tag, with a title.
    @_disfavoredOverload
    public init<Tag: Hashable>(
        _ title: some StringProtocol, destination: Destination, tag: Tag, selection: Binding<Tag?>
    ) {
        self.init(title, tag: tag, selection: selection) { destination }
    }
}
