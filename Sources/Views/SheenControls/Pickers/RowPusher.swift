/// How a navigation container lets a control lead to a page of list rows.
package struct RowPusher {
    /// Makes a link from its label, and from its page's rows, which are given a way back.
    package let link:
        @MainActor (_ label: AnyView, _ rows: @escaping (_ pop: @escaping () -> Void) -> AnyView) -> AnyView

    package init(link: @escaping @MainActor (AnyView, @escaping (@escaping () -> Void) -> AnyView) -> AnyView) {
        self.link = link
    }
}

extension EnvironmentValues {
    private enum RowPusherKey: EnvironmentKey {
        static var defaultValue: RowPusher? { nil }
    }

    package var rowPusher: RowPusher? {
        get { self[RowPusherKey.self] }
        set { self[RowPusherKey.self] = newValue }
    }
}
