import SheenViews

// What takes a `LocalizedStringKey` takes a `LocalizedStringResource` too.

extension CommandMenu {
    /// The same, with the title in a resource.
    @_disfavoredOverload
    public init(_ name: LocalizedStringResource, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: name), content: content)
    }
}

extension MenuBarExtra {
    /// An item with a translated title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, systemImage: String? = nil, image: String? = nil,
        isInserted: Binding<Bool>? = nil, @ViewBuilder content: () -> Content
    ) where Label == Text {
        self.init(
            LocalizedStringKey(showing: title), systemImage: systemImage, image: image, isInserted: isInserted,
            content: content)
    }
}

extension Window {
    /// A window with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, id: String, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), id: id, content: content)
    }
}

extension WindowGroup {
    /// A window with a translated title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, id: String? = nil, @ViewBuilder content: () -> Content) {
        self.init(LocalizedStringKey(showing: title), id: id, content: content)
    }

    /// A window for each value that `openWindow` is given.
    @_disfavoredOverload
    public init<Value: Codable & Hashable, Inner: View>(
        _ title: LocalizedStringResource, id: String? = nil, for type: Value.Type,
        @ViewBuilder content: @escaping (Binding<Value?>) -> Inner
    ) where Content == PresentedWindowContent<Value, Inner> {
        self.init(LocalizedStringKey(showing: title), id: id, for: type, content: content)
    }

    /// A window for each value that `openWindow` is given, and one for a default value.
    @_disfavoredOverload
    public init<Value: Codable & Hashable, Inner: View>(
        _ title: LocalizedStringResource, id: String? = nil, for type: Value.Type = Value.self,
        @ViewBuilder content: @escaping (Binding<Value>) -> Inner, defaultValue: @escaping () -> Value
    ) where Content == PresentedWindowContent<Value, Inner> {
        self.init(LocalizedStringKey(showing: title), id: id, for: type, content: content, defaultValue: defaultValue)
    }
}
