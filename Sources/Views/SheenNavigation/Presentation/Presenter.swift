/// One showing of a sheet or a dialog, from when its binding asks for it until that no longer does.
@MainActor
final class Presentation: Dismissible {
    let itemID: AnyHashable
    fileprivate var close: () -> Void = {}
    fileprivate(set) var isOver: Bool = false

    init(itemID: AnyHashable) {
        self.itemID = itemID
    }

    func dismiss() {
        if !isOver { close() }
    }
}

/// What a binding asks to have shown.
struct PresentationRequest<Item> {
    let current: () -> (id: AnyHashable, item: Item)?
    let withdraw: () -> Void

    init(_ isPresented: Binding<Bool>) where Item == Void {
        current = { isPresented.wrappedValue ? (true, ()) : nil }
        withdraw = { isPresented.wrappedValue = false }
    }

    init(_ item: Binding<Item?>) where Item: Identifiable {
        current = { item.wrappedValue.map { ($0.id, $0) } }
        withdraw = { item.wrappedValue = nil }
    }
}

@MainActor
private final class PresentationSlot: ReloadedState {
    private var current: Presentation?
    /// Counts showings, so that each starts with fresh state even while the last is on its way out.
    private(set) var serial: Int = 0

    func presentation(for id: AnyHashable?, close: @escaping () -> Void) -> Presentation? {
        defer { current?.close = close }
        guard id != current?.itemID else { return current }
        current?.isOver = true
        current = id.map(Presentation.init)
        serial += 1
        return current
    }
}

/// Shows views over the window while a request stands.
struct Presenter<Item, Layers: View>: ViewModifier {
    @Retained({ _ in PresentationSlot() }) private var slot: PresentationSlot
    let request: PresentationRequest<Item>
    let layers: (Item, Presentation) -> Layers

    func body(content: Content) -> some View {
        let asked = request.current()
        // An action may already have asked for the next item, which must stay.
        let presentation = slot.presentation(for: asked?.id) { [request, id = asked?.id] in
            if request.current()?.id == id { request.withdraw() }
        }
        content
        WindowOverlay {
            if let asked, let presentation {
                layers(asked.item, presentation)
                    .modifyingEnvironment { $0.beginPresentation(presentation) }
                    .id(SerialID(slot.serial))
            }
        }
    }
}

extension EnvironmentValues {
    /// Drops what belongs to the place where the presentation was declared.
    fileprivate mutating func beginPresentation(_ presentation: Presentation) {
        (dismissible, keyboardShortcut) = (presentation, nil)
        (stackScreen, rowPusher, pageIndexMode, tabAccessory) = (nil, nil, nil, nil)
        (search, outerSearch, searchSuggestions, searchScopes, searchFocus) = (nil, nil, nil, nil, nil)
        replaceListKind(.sidebar, with: .insetGrouped)
        if controlContext != .standard { dropAnchorStyling() }
    }
}
