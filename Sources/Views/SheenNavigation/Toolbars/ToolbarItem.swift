/// One item of a bar.
public struct ToolbarItem<ID, Content: View>: ToolbarContent {
    private let identifier: ID
    private let group: ToolbarItemGroup<Content>

    /// An item at a placement.
    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
        identifier = ()
        group = ToolbarItemGroup(placement: placement, content: content)
    }

    /// An item with an id.
    public init(
        id: String, placement: ToolbarItemPlacement = .automatic, showsByDefault: Bool = true,
        @ViewBuilder content: () -> Content
    ) where ID == String {
        identifier = id
        group = ToolbarItemGroup(
            placement: showsByDefault ? placement : ToolbarItemPlacement(slot: .hidden), content: content)
    }

    public var body: some ToolbarContent { group }
}

extension ToolbarItem: CustomizableToolbarContent where ID == String {}

extension ToolbarItem: @MainActor Identifiable where ID: Hashable {
    public var id: ID { identifier }
}

/// Several items at one placement.
public struct ToolbarItemGroup<Content: View>: ToolbarContent {
    public let _views: AnyView

    /// An item for each view.
    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        let style = ToolbarItemStyle(placement: placement)
        _views =
            placement.isSecondary
            ? AnyView(Spacer().trait(SecondaryActionsKey.self, AnyView(content())).modifier(style))
            : AnyView(content().modifier(style))
    }

    public var body: Never { return neverBody("ToolbarItemGroup") }
}

private struct ToolbarItemStyle: ViewModifier {
    @Environment(\.stackScreen) private var screen: StackScreen?
    let placement: ToolbarItemPlacement

    func body(content: Content) -> some View {
        let chrome = screen?.chrome.value
        let isBelow: Bool = placement.slot == .bottom || placement.slot == .status
        let look: ControlAppearance = ControlAppearance.current.value
        content
            .modifyingEnvironment { [placement] in
                $0.tint = $0.tint ?? (look.barButton.color ?? look.navigationBar.tint).map(AnyShapeStyle.init)
                if placement.slot != .center, let font = look.barButton.font { $0.font = font }
                $0.controlContext = placement.slot == .center ? .standard : .toolbar
                $0.paragraph.lineLimit = 1
                $0.imageScale = .large
                if placement.isEmphasized { $0.textAttributes.weight = .semibold }
            }
            .detachedFromAnchorStyling()
            .colorScheme(preferring: (isBelow ? chrome?.bottom : chrome?.top)?.colorScheme)
            .trait(ToolbarSlot.self, placement.slot)
    }
}

/// Whether a spacer keeps its length or grows.
public struct SpacerSizing: Sendable {
    fileprivate let isFlexible: Bool

    /// It keeps its length.
    public static let fixed: SpacerSizing = Self(isFlexible: false)
    /// It takes the room that there is in a bottom bar.
    public static let flexible: SpacerSizing = Self(isFlexible: true)
}

/// A gap between the items of a bar.
public struct ToolbarSpacer: CustomizableToolbarContent {
    private let sizing: SpacerSizing
    private let placement: ToolbarItemPlacement

    /// Only in a bottom bar can it be flexible.
    public init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic) {
        (self.sizing, self.placement) = (sizing, placement)
    }

    public var body: some ToolbarContent {
        ToolbarItem(placement: placement) {
            Spacer(minLength: 0).frame(width: sizing.isFlexible && placement.slot == .bottom ? nil : 0)
        }
    }
}
