/// One popup: what it hangs from, and how it is closed.
@MainActor
package final class Popup {
    /// Where a popup lies, if the window has room there.
    package enum Placement: Equatable {
        /// Under the view, or else over it.
        case below
        /// After the view, as a submenu does.
        case beside
        /// From a point of the window.
        case at(CGPoint)
    }

    /// How a menu of a bar gives way to those beside it.
    struct Neighbours {
        let step: @MainActor (Int) -> Void
        /// Gets the mouse's position in the window.
        let hover: @MainActor (CGPoint) -> Void
    }

    let anchor: BoxReference
    let card: BoxReference
    var placement: Placement = .below
    let liesAbove: Cell<Bool> = Cell(false)
    var parent: Popup?
    var neighbours: Neighbours?
    var isPresented: Binding<Bool> = .constant(false)
    private var lastAnchorFrame: CGRect = .zero

    init(graph: Graph) {
        (anchor, card) = (BoxReference(graph: graph), BoxReference(graph: graph))
    }

    /// In the window's space. It stays as it was once the view has gone.
    var anchorFrame: CGRect {
        if case .at(let point) = placement { return CGRect(origin: point, size: .zero) }
        if let box = anchor.box { lastAnchorFrame = box.frame(in: nil) }
        return lastAnchorFrame
    }

    package func dismiss() {
        isPresented.wrappedValue = false
    }

    /// Closes this popup and those that it came from, as far as the one under `point`.
    package func dismissAll(keepingThoseAt point: CGPoint? = nil) {
        if let point, card.box?.frame(in: nil).contains(point) == true { return }
        dismiss()
        parent?.dismissAll(keepingThoseAt: point)
    }
}

private struct PopupModifier<Card: View>: ViewModifier {
    @Retained(Popup.init) private var popup: Popup
    @Environment(\.popup) private var parent: Popup?
    @Binding var isPresented: Bool
    let placement: Popup.Placement
    let card: () -> Card

    func body(content: Content) -> some View {
        let popup = popup
        (popup.placement, popup.parent, popup.isPresented) = (placement, parent, $isPresented)
        let overlay = WindowOverlay {
            if isPresented { ModalPopup(popup: popup, content: card).transition(.revealing(popup)) }
        }
        return content.referenced(by: popup.anchor).background { overlay }
            .onDisappear { if popup.isPresented.wrappedValue { popup.dismiss() } }
    }
}

extension View {
    /// Shows `content` on a card next to this view and inside the window, until a click outside or Escape.
    package func popup<Content: View>(
        isPresented: Binding<Bool>, placement: Popup.Placement = .below, @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        modifier(PopupModifier(isPresented: isPresented, placement: placement, card: content))
    }

    /// Drops the looks that belong to the view that a popup hangs from.
    package func detachedFromAnchorStyling() -> some View {
        modifyingEnvironment { $0.dropAnchorStyling() }
    }
}

extension EnvironmentValues {
    package mutating func dropAnchorStyling() {
        let plain = EnvironmentValues()
        (textAttributes, paragraph, foregroundStyles) = (plain.textAttributes, plain.paragraph, [])
        (controlContext, controlSize, hidesLabels, imageScale) = (.standard, .regular, false, .medium)
        (keyboardShortcut, buttonRepeatBehavior) = (nil, .automatic)
        self[StyleStack<LabelStyleConfiguration>.self] = []
        self[StyleStack<PrimitiveButtonStyleConfiguration>.self] = []
    }

    private enum PopupKey: EnvironmentKey {
        static var defaultValue: Popup? { nil }
    }

    /// The popup that the view is in.
    package var popup: Popup? {
        get { self[PopupKey.self] }
        set { self[PopupKey.self] = newValue }
    }
}
