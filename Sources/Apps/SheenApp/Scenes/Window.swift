import SheenViews

/// A window of which there is never a second: opening it again brings it to the front.
public struct Window<Content: View>: Scene {
    private let id: String
    private let group: WindowGroup<Content>

    /// A window that `openWindow` knows by `id`.
    public init(_ title: Text, id: String, @ViewBuilder content: () -> Content) {
        (self.id, group) = (id, WindowGroup(title, id: id, content: content))
    }

    /// A window with a translated title.
    public init(_ titleKey: LocalizedStringKey, id: String, @ViewBuilder content: () -> Content) {
        self.init(Text(titleKey), id: id, content: content)
    }

    /// A window whose title is shown as it is.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, id: String, @ViewBuilder content: () -> Content) {
        self.init(Text(title), id: id, content: content)
    }

    public var body: some Scene {
        group.windowSettings { [id] in $0.soleRequest = .other(id: id, value: nil) }
    }
}
