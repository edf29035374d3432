import SheenControls

/// The views that a row has besides its content.
struct RowParts {
    enum EditControl: Equatable {
        case delete
        case tick(Bool)
    }

    var background: AnyView?
    var badge: Text?
    var isBadgeProminent: Bool = false
    var swipeButtons: SwipeButtons?
    var hasChevron: Bool = false
    var hasHandle: Bool = false
    var editControl: EditControl?

    var hasTrailing: Bool { badge != nil || hasChevron || hasHandle }
    var isEmpty: Bool { background == nil && swipeButtons == nil && editControl == nil && !hasTrailing }
}

enum RowAccessory: ViewTraitKey {
    case background, leading, trailing, swipeButtons

    static var defaultValue: RowAccessory? { nil }
}

extension Box {
    /// One of a row's accessories, unless it is on its way out.
    func accessory(_ kind: RowAccessory) -> Box? {
        children.dropFirst(2).first { !$0.isLeaving && $0[trait: RowAccessory.self] == kind }
    }
}

/// A row's companion. It owns the row's model, which its first box hands to the row.
struct RowAccessories: View {
    struct Anchor: ElementView, Element {
        let model: RowModel
    }

    @Retained({ _ in RowModel() }) private var model: RowModel

    var body: some View {
        let parts = model.parts.value
        Anchor(model: model)
        if !parts.isEmpty { PartViews(parts: parts, model: model) }
    }
}

private struct PartViews: View {
    private static let faint: Color = .system("tertiaryLabel")

    let parts: RowParts
    let model: RowModel

    var body: some View {
        if let background = parts.background {
            ZStack { background }.allowsHitTesting(false).trait(RowAccessory.self, .background)
        }
        if let control = parts.editControl { leading(control).trait(RowAccessory.self, .leading) }
        if parts.hasTrailing { trailing.trait(RowAccessory.self, .trailing) }
        if let buttons = parts.swipeButtons { buttons.trait(RowAccessory.self, .swipeButtons) }
    }

    @ViewBuilder private func leading(_ control: RowParts.EditControl) -> some View {
        switch control {
        case .delete:
            Pressable(action: { [model] in RowSwipe.uncover(.trailing, of: model) }) { state in
                disc(.minus, Color.red).focusRing(state.showsFocus)
            }
            .semantics(Semantics(role: .button, label: "Remove"))
        case .tick(true): disc(.check, TintShapeStyle())
        case .tick(false): Circle().strokeBorder(Self.faint, lineWidth: 1.5).frame(width: 22, height: 22)
        }
    }

    private func disc(_ glyph: Glyph.Form, _ style: some ShapeStyle) -> some View {
        Circle().fill(style).frame(width: 22, height: 22).overlay { Glyph(glyph, size: 10).foregroundStyle(.white) }
    }

    private var trailing: some View {
        HStack(spacing: 8) {
            RowBadge(text: parts.badge, isProminent: parts.isBadgeProminent).lineLimit(1)
            if parts.hasChevron { Glyph(.chevronRight, size: 12).foregroundStyle(Self.faint).padding(.trailing, -2) }
            if parts.hasHandle {
                VStack(spacing: 3) {
                    ForEach(0..<3) { _ in Capsule().fill(Self.faint).frame(width: 20, height: 2) }
                }
                .semantics(Semantics(role: .image, label: "Reorder"))
            }
        }
    }
}
