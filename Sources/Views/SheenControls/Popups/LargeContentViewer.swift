/// At the largest text sizes, shows a view that cannot grow on a card when it is held.
private struct LargeContentViewer<Large: View>: ViewModifier {
    @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize
    @State private var isShown: Bool = false
    let large: Large

    func body(content: Content) -> some View {
        content
            .modifier(MenuTrigger(isForButton: true, isActive: typeSize.isAccessibilitySize) { _ in isShown = true })
            .popup(isPresented: $isShown) {
                VStack { large }.font(.largeTitle).dynamicTypeSize(.accessibility5).padding(24).disabled(true)
            }
    }
}

extension View {
    /// Shows the view enlarged on a long press, at the accessibility sizes of text.
    public func accessibilityShowsLargeContentViewer() -> some View { modifier(LargeContentViewer(large: self)) }

    /// Shows other views on a long press, at the accessibility sizes of text.
    public func accessibilityShowsLargeContentViewer(@ViewBuilder _ content: () -> some View) -> some View {
        modifier(LargeContentViewer(large: content()))
    }
}
