import SheenViews

/// Is as tall as its content while there is room, and scrolls when there is not, starting at what is selected.
/// Popups and dialogs use it, so it takes no scroll options from the view that opened it, and leaves keys to its items.
package struct FittedScrollView<Content: View>: View {
    @Retained(ScrollController.init) private var controller: ScrollController
    @Environment(\.self) private var environment: EnvironmentValues
    private let content: Content

    package init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    package var body: some View {
        var options: ScrollOptions = ScrollOptions()
        options.bounce = PerAxis(.basedOnSize)
        options.isMirrored = environment.mirrorsLayout
        options.takesKeys = false
        let viewport = ScrollViewport(controller: controller, axes: .vertical, sizing: .fitted, alignment: .topLeading)
        let frame = ScrollFrame(
            controller: controller, axes: .vertical, options: options, insets: EdgeInsets(), background: nil,
            foreground: Color.primary.rgba(in: environment), purpose: .popup)
        return content.modifier(viewport).modifier(frame).onAppear { [controller] in
            guard let selected = controller.viewportBox?.selectedDescendant?.node else { return }
            controller.scroll(to: .view(selected, anchor: nil), animation: nil)
        }
    }
}
